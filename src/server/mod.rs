//! The simulated API server: a request in, a response out.

mod client;
pub mod kinds;
pub mod managed;
mod protocol;
mod request;
pub mod selector;
mod selector_text;
mod state;
mod status;
mod trace;

pub use client::Client;
pub use protocol::*;
pub use state::{Parts, Server, Table, TableColumn};
pub use trace::{Stage, StageRecord, Trace};

pub use crate::schema::time;
