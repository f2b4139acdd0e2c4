//! The web app: components that draw the engine's plain data. No Kubernetes logic lives here.

#[cfg(any(target_arch = "wasm32", test))]
mod allocator;
pub mod fight;
pub mod frame;
pub mod lessons;
pub mod pages;
pub mod terminal;
pub mod ui;
pub mod workbench;
