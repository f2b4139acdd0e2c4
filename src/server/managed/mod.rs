//! `metadata.managedFields`.
