//! The stored form of a learner's work. It is a log rather than a snapshot, because grading replays it.

use super::{Document, Error, Format};
pub use crate::lesson::progress::{ExerciseWork, Guess, LessonWork, Progress, Step};

impl Format for Progress {
    const KIND: &'static str = "progress";
    const VERSION: u32 = 1;
}

impl Format for LessonWork {
    const KIND: &'static str = "lesson";
    const VERSION: u32 = 1;
}

impl Progress {
    /// Reads an export of a whole course, or the saved work on one lesson.
    pub fn from_document(document: &Document) -> Result<Progress, Error> {
        if document.kind() == LessonWork::KIND {
            return Ok(Progress { lessons: vec![document.read()?], ..Progress::default() });
        }
        document.read()
    }
}
