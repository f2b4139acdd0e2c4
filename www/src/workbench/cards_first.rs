//! After a key, the cards are drawn at once, and the explanation and the editors' marks a frame later.
//! Explaining costs about as much as several cards, and is skipped when the next key comes first.

use yew::prelude::*;

use super::screen::Screen;
use super::state::State;
use super::{detail, sources};
use crate::ui::AfterFrame;

/// The parts that show an explanation.
#[derive(Clone)]
pub(super) struct Drawn {
    pub sources: Html,
    pub detail: Html,
    /// Held so that freeing the old outcomes also waits.
    _state: State,
}

#[hook]
pub(super) fn use_cards_first(screen: &Screen<'_>) -> Drawn {
    let (last, waiting, redraw) = (use_mut_ref(|| None), use_mut_ref(|| None), use_force_update());
    if let Some(drawn) = last.borrow().clone().filter(|_| screen.state.is_freshly_typed()) {
        let state = screen.state.clone();
        waiting.replace(Some(AfterFrame::new(move || {
            state.insight();
            redraw.force_update();
        })));
        return drawn;
    }
    let drawn = Drawn { sources: sources::view(screen), detail: detail::view(screen), _state: screen.state.clone() };
    waiting.take();
    last.replace(Some(drawn.clone()));
    drawn
}
