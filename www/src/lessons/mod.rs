//! The course: lessons, the drill and the cheat sheet for a learner, and authoring and grading for an instructor.

mod author;
mod cheat_sheet;
mod course;
mod drill;
mod exercise;
mod grade;
mod lesson;
mod opening;
mod parts;
mod prose;
mod reader;
mod recorder;
mod shared;
mod study;
mod walk;

use yew::Html;

use crate::frame::{Place, Route, host, not_found};

/// Draws any page of the course.
pub fn page(route: &Route) -> Html {
    match &route.place {
        Place::Lessons => host::<course::Course>(route),
        Place::Lesson(id) if course::position(id).is_some() => host::<lesson::BuiltIn>(route),
        Place::Exercise => host::<shared::Shared>(route),
        Place::Drill => host::<drill::Drill>(route),
        Place::CheatSheet => cheat_sheet::view(),
        Place::Author => host::<author::Author>(route),
        Place::Grade => host::<grade::Grading>(route),
        _ => not_found(),
    }
}
