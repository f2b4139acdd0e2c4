//! What is known about the value at one place in an object.

use std::rc::Rc;

use crate::value::{Str, Value};

/// The type of a value.
#[derive(Debug)]
pub struct Type {
    /// How the value is built.
    pub shape: Shape,
}

/// How a value is built.
#[derive(Debug)]
pub enum Shape {
    /// Anything: maps merge by field and lists are atomic.
    Any,
    /// A string, number or boolean.
    Scalar,
    /// A map with named fields.
    Struct(StructType),
    /// A map with any keys.
    Map(MapType),
    /// A list.
    List(ListType),
}

/// A map with named fields.
#[derive(Debug)]
pub struct StructType {
    /// The fields, sorted by name.
    pub fields: Vec<Field>,
    /// Whether server-side apply treats the whole as one value.
    pub atomic: bool,
    /// Whether fields that are not listed are kept, as [`Shape::Any`].
    pub open: bool,
}

impl StructType {
    /// The field of that name.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.binary_search_by(|field| (*field.name).cmp(name)).ok().map(|index| &self.fields[index])
    }
}

/// One named field.
#[derive(Debug)]
pub struct Field {
    /// Its name in JSON.
    pub name: Str,
    /// Its type.
    pub ty: Rc<Type>,
    /// The default that the OpenAPI schema states. Server-side apply uses it for a list key that is left out.
    pub default: Option<Value>,
    /// Whether a strategic patch may clear the keys that it does not name (`retainKeys`).
    pub retain_keys: bool,
    /// Whether a strategic patch replaces this map whole (`replace`).
    pub replace: bool,
}

/// A map with any keys.
#[derive(Debug)]
pub struct MapType {
    /// The type of each value.
    pub values: Rc<Type>,
    /// Whether server-side apply treats the whole as one value.
    pub atomic: bool,
}

/// A list. The two ways of merging it have separate schemas, and they disagree.
#[derive(Debug)]
pub struct ListType {
    /// The type of each item.
    pub items: Rc<Type>,
    /// How a strategic patch treats it.
    pub patch: PatchList,
    /// How server-side apply treats it.
    pub apply: ApplyList,
}

/// How a strategic patch treats a list.
#[derive(Clone, Debug, PartialEq)]
pub enum PatchList {
    /// The patch's list replaces it.
    Replace,
    /// Items are matched on this field.
    MergeByKey(Str),
    /// Scalars are merged as a set.
    MergeValues,
}

/// How server-side apply treats a list.
#[derive(Clone, Debug, PartialEq)]
pub enum ApplyList {
    /// One value with one set of owners.
    Atomic,
    /// Each value is owned on its own.
    Set,
    /// Items are matched on these fields.
    Map(Vec<Str>),
}

impl Type {
    /// The type of a schemaless value.
    pub const ANY: &Type = &Type { shape: Shape::Any };

    /// The named field, if this is a struct that has it.
    pub fn field(&self, name: &str) -> Option<&Field> {
        if let Shape::Struct(fields) = &self.shape { fields.field(name) } else { None }
    }

    /// The type of the value under a key, or `None` if this type has no such key.
    pub fn child(&self, key: &str) -> Option<&Type> {
        match &self.shape {
            Shape::Struct(fields) => fields.field(key).map(|field| &*field.ty).or(fields.open.then_some(Type::ANY)),
            Shape::Map(map) => Some(&map.values),
            Shape::Any => Some(Type::ANY),
            Shape::Scalar | Shape::List(_) => None,
        }
    }

    /// The list's description, if this is a list.
    pub fn as_list(&self) -> Option<&ListType> {
        if let Shape::List(list) = &self.shape { Some(list) } else { None }
    }
}
