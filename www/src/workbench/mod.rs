//! The workbench page.

use yew::Html;

use crate::frame::Route;

/// Draws the page.
pub fn page(_route: &Route) -> Html {
    Html::default()
}
