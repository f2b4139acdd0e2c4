//! Links only the frame and the workbench, so that the first screen is a small download.

use wasm_bindgen::prelude::wasm_bindgen;

/// Draws the app. On a route that is not in this bundle it hands over to the full one.
#[wasm_bindgen]
pub fn start() {
    applylab_www::frame::start(applylab_www::pages::first);
}
