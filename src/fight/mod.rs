//! The autoscaler against a deploy, as plain data for the screen.
