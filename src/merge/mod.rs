//! Pure functions that combine objects, and say why each field came out as it did.

mod reason;

pub use reason::{Cause, Reason};
