//! The stored form of the terminal page.
