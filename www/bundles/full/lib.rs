//! Links every page.

use wasm_bindgen::prelude::wasm_bindgen;

/// Draws the app.
#[wasm_bindgen]
pub fn start() {
    applylab_www::frame::start(applylab_www::pages::full);
}
