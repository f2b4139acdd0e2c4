//! A model of kubectl and kube-apiserver v1.34.3 that needs no cluster and does no I/O.
//!
//! [`Sandbox`], [`Options`] and [`Output`] are the whole stable API. The hidden modules serve the web
//! app and may change in any release.

// Modules are listed in layer order: each imports only from those above it.
#[doc(hidden)]
pub mod value;

#[doc(hidden)]
pub mod yaml;

#[doc(hidden)]
pub mod schema;

#[doc(hidden)]
pub mod merge;

#[doc(hidden)]
pub mod server;

#[doc(hidden)]
pub mod kubectl;

#[doc(hidden)]
pub mod controllers;

#[doc(hidden)]
pub mod shell;

#[doc(hidden)]
pub mod sandbox;

#[doc(hidden)]
pub mod explain;

#[doc(hidden)]
pub mod workbench;

#[doc(hidden)]
pub mod fight;

#[doc(hidden)]
pub mod lesson;

#[doc(hidden)]
pub mod stored;

mod api;

#[allow(unused_imports)]
pub use api::*;
