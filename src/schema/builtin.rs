//! The built-in types.

use std::rc::Rc;

use super::Type;

/// The type of a built-in kind, such as `("apps/v1", "Deployment")`.
pub fn of_kind(_api_version: &str, _kind: &str) -> Option<Rc<Type>> {
    None
}

/// A built-in type by its OpenAPI name, such as `io.k8s.api.core.v1.PodSpec`.
pub fn model(_name: &str) -> Option<Rc<Type>> {
    None
}
