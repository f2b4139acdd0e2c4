//! The simulated API server: a request in, a response out.

pub mod kinds;
mod protocol;
mod trace;

pub use protocol::*;
pub use trace::{Stage, StageRecord, Trace};
