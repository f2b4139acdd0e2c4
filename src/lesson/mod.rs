//! Lesson files and their checkers.
