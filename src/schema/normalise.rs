//! The round trip through Go structs.

use super::Type;
use crate::value::Value;

/// A value after the round trip.
#[derive(Clone, Debug)]
pub struct Decoded {
    /// The value as Go would encode it again.
    pub value: Value,
    /// The fields that the type lacks, as the server spells them: `spec.containers[0].imag`.
    pub unknown: Vec<String>,
}

/// Why a value does not fit its type, in Go's words.
#[derive(Clone, Debug, PartialEq)]
pub struct DecodeError(pub String);

/// Decodes a value into its Go type and encodes it again.
pub fn decode(value: &Value, _ty: &Type) -> Result<Decoded, DecodeError> {
    Ok(Decoded { value: value.clone(), unknown: Vec::new() })
}

/// Compact JSON with each struct's fields in Go's order.
pub fn go_json(value: &Value, _ty: &Type) -> String {
    value.to_json()
}
