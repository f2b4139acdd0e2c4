//! Validation of the schemas in a CRD.
