//! The autoscaler's page: a fight as a chart that plays.

mod chart;
mod detail;
mod keys;
mod lane;
mod screen;
mod state;
mod story;
mod tracks;
mod transport;

use yew::Html;

use crate::frame::{self, Route};

/// Draws the page.
pub fn page(route: &Route) -> Html {
    frame::host::<state::State>(route)
}

/// Seconds as `1:05`.
fn clock(seconds: i64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
