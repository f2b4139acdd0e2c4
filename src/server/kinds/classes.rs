//! StorageClass and PriorityClass.

use super::edit::annotation;
use crate::value::Value;

/// The name of the newest class that is a default; null if none is.
pub(super) fn newest_default(classes: &[Value], is_default: fn(&Value) -> bool) -> &Value {
    let defaults = classes.iter().filter(|class| is_default(class));
    let newest = defaults.min_by_key(|class| std::cmp::Reverse(class.at("metadata.creationTimestamp").text()));
    newest.map_or(&Value::Null, |class| class.at("metadata.name"))
}

pub(super) fn is_default_storage(class: &Value) -> bool {
    let keys = ["storageclass.kubernetes.io/is-default-class", "storageclass.beta.kubernetes.io/is-default-class"];
    keys.iter().any(|key| annotation(class, key).text() == "true")
}
