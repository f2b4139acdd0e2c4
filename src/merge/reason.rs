//! Why a merge treated a field as it did. The branch that decides emits the reason; `explain` words it.

use crate::value::{Path, Str};

/// One decision about the value at a path, and everything under it that has no reason of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// Where.
    pub path: Path,
    /// Why.
    pub cause: Cause,
}

/// The rule behind a decision.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The file gives a value that is new since the last apply.
    SetByFile,
    /// A list was merged item by item on these fields.
    ListMerged(Vec<Str>),
}
