//! Validation of a CRD, apart from its schemas.

use crate::server::kinds::FieldError;
use crate::value::Value;

pub(super) fn check(definition: &Value, old: Option<&Value>) -> Vec<FieldError> {
    crate::server::kinds::validate_metadata(definition, old, crate::server::kinds::names::dns_subdomain)
}
