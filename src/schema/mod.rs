//! Types, list keys and patch strategies, generated from the server's OpenAPI or read from a CRD.

mod builtin;
mod normalise;
mod quantity;
pub mod time;
mod types;

pub use builtin::{model, of_kind};
pub use normalise::{DecodeError, Decoded, decode, go_json};
pub use quantity::{Quantity, QuantityError, QuantityFormat};
pub use types::{ApplyList, Field, Format, GoField, ListType, MapType, PatchList, Shape, StructType, Type};
