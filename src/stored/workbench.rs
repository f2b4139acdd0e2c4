//! The stored form of the workbench.
