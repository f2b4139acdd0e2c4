//! What a write did and why, as plain data for the screen.
