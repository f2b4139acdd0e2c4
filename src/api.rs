//! The stable Rust API.
