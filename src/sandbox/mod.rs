//! The whole state as one cheaply cloned value.
