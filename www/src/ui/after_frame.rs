//! Work that must not hold up the next frame.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::timers::callback::Timeout;

/// A call that waits until the browser has drawn a frame. Dropping this cancels it.
pub struct AfterFrame {
    _frame: AnimationFrame,
    _timer: Rc<RefCell<Option<Timeout>>>,
}

impl AfterFrame {
    /// Schedules `call`.
    pub fn new(call: impl FnOnce() + 'static) -> AfterFrame {
        let timer = Rc::<RefCell<_>>::default();
        let slot = timer.clone();
        // A frame's callbacks run before it is drawn, and a timer that they set runs after.
        let frame = request_animation_frame(move |_| *slot.borrow_mut() = Some(Timeout::new(0, call)));
        AfterFrame { _frame: frame, _timer: timer }
    }
}
