//! The stored form of a whole sandbox.
