//! What surrounds every page: routes, the header, notices, saves, links and files.

mod app;
mod bridge;
mod embed;
pub mod files;
mod header;
mod host;
mod modes;
mod notices;
mod page;
mod route;
mod saved_work;
mod share;
mod slot;
mod work;

pub use app::{not_found, start};
pub use host::host;
pub use modes::{Modes, use_modes};
pub use notices::{Notice, notify};
pub use page::{Page, Store};
pub use route::{Place, Route, navigate};
pub use share::share;
pub use work::{save_as, saved, send, show};
