//! Components that several pages share.

mod advice;
mod after_frame;
mod clicker;
mod controls;
mod dialog;
mod editor;
mod folding;
mod marks;
mod object;
mod output;
mod owners;
mod wire;
mod write;

pub use advice::advice;
pub use after_frame::AfterFrame;
pub use clicker::{Cue, use_clicker};
pub use controls::{badge, button, code, icon, move_focus, sentence, span, switch, table, tabs};
pub use dialog::Dialog;
pub use editor::{Editor, Focus, LineStyle, Lines};
pub use marks::{mark, mark_counts, mark_name};
pub use output::{exit_badge, output, output_text};
pub use owners::{OwnerTag, Roster};
pub use wire::wire;
pub use write::{Explained, WriteDetail, WriteTabs};
