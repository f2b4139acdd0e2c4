//! kubectl: a client that reaches objects only through requests.

mod host;

pub use host::{EditOutcome, FileError, Host};
