//! What is particular to each built-in kind: defaults, validation and table columns.

mod rules;

pub use rules::{Cell, Column, Context, ErrorKind, FieldError, Rules};
