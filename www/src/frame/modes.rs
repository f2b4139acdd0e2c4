//! How the app is being shown, for the pages that behave differently then.

use yew::prelude::*;

/// The context that the frame gives every page.
#[derive(Clone, Default, PartialEq)]
pub struct Modes {
    /// On a projector: large type, and outcomes hidden until they are revealed. Escape leaves it.
    pub presenter: bool,
    /// In an iframe, without the header.
    pub embedded: bool,
}

/// The current [`Modes`]. The component redraws when they change.
#[hook]
pub fn use_modes() -> Modes {
    use_context().unwrap_or_default()
}

impl Modes {
    /// Tells the style sheets, by attributes on `<html>`.
    pub(super) fn mark_document(&self) {
        let root = gloo::utils::document_element();
        for (name, on) in [("data-presenter", self.presenter), ("data-embed", self.embedded)] {
            // It fails only for an invalid name.
            let _ = root.toggle_attribute_with_force(name, on);
        }
    }
}
