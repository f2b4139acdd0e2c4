//! Types, list keys and patch strategies, generated from the server's OpenAPI or read from a CRD.

mod types;

pub use types::{ApplyList, Field, ListType, MapType, PatchList, Shape, StructType, Type};
