//! Components that several pages share.

mod clicker;
mod controls;
mod dialog;
mod editor;

pub use clicker::{Cue, use_clicker};
pub use controls::{button, icon, move_focus, sentence, span, switch, tabs};
pub use dialog::Dialog;
pub use editor::{Editor, Focus, LineStyle, Lines, OwnerLine};
