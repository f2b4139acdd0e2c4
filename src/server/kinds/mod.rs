//! What is particular to each built-in kind: defaults, validation and table columns.
#![allow(dead_code)]

mod field;
mod kind;
mod metadata;
pub mod names;
mod rules;
mod table;

pub use metadata::validate_metadata;
pub use rules::{Cell, Column, Context, ErrorKind, FieldError, Rules};
pub use table::human_duration;

use kind::Kind;

static KINDS: &[&Kind] = &[];

/// The rules of a built-in kind. Every kind that has them is modelled in full; the rest merge by schema only.
pub fn rules(group: &str, kind: &str) -> Option<&'static dyn Rules> {
    KINDS.iter().find(|known| known.kind == kind && known.group == group).map(|known| *known as &dyn Rules)
}
