//! Which page draws which route, for each wasm bundle. The linker drops the pages that a bundle never names.

use yew::Html;

use crate::frame::{Place, Route, not_found};
use crate::{fight, lessons, terminal, workbench};

/// The pages of the first screen's bundle.
pub fn first(route: &Route) -> Option<Html> {
    (route.place == Place::Workbench).then(|| workbench::page(route))
}

/// Every page.
pub fn full(route: &Route) -> Option<Html> {
    Some(match route.place {
        Place::Workbench => workbench::page(route),
        Place::Terminal => terminal::page(route),
        Place::Autoscaler => fight::page(route),
        Place::Lessons
        | Place::Lesson(_)
        | Place::Exercise
        | Place::Drill
        | Place::CheatSheet
        | Place::Author
        | Place::Grade => lessons::page(route),
        Place::Unknown(_) => not_found(),
    })
}
