//! The two annotations that kubectl itself writes.

use super::Context;
use crate::value::Value;

/// Where client-side apply keeps the manifest that it last applied.
pub const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// Where `--record` keeps the command line.
pub const CHANGE_CAUSE: &str = "kubernetes.io/change-cause";

/// The text of an object's last-applied annotation, if it has one.
pub fn last_applied(object: &Value) -> Option<&str> {
    object.at("metadata.annotations")[LAST_APPLIED].as_str()
}

/// Sets one annotation. kubectl rewrites the whole map as text, so a null in it becomes empty.
pub fn set_annotation(object: &mut Value, key: &str, text: &str) {
    let annotations = object.ensure("metadata.annotations").make_map();
    annotations.values_mut().filter(|value| value.is_null()).for_each(|value| *value = "".into());
    annotations.insert(key, text);
}

/// Stores an object in its own last-applied annotation, as `apply` and `--save-config` do.
pub fn save_config(object: &mut Value) {
    set_annotation(object, LAST_APPLIED, "");
    object.ensure("metadata.annotations").make_map().remove(LAST_APPLIED);
    let text = object.to_json() + "\n";
    set_annotation(object, LAST_APPLIED, &text);
}

impl Context<'_> {
    /// Does what `--record` asks. Without the flag, a change cause that is already there is still renewed.
    pub fn record(&self, object: &mut Value) {
        let wanted = match self.flags.has("record") {
            true => self.flags.on("record"),
            false => object.at("metadata.annotations").get(CHANGE_CAUSE).is_some(),
        };
        if wanted && self.command.flag("record").is_some() {
            set_annotation(object, CHANGE_CAUSE, &self.command_line());
        }
    }

    /// The command as `--record` spells it: operands first, then each flag in its long form.
    fn command_line(&self) -> String {
        let mut words = vec![self.command.path()];
        words.extend(self.operands.iter().cloned());
        for (flag, values) in self.flags.given() {
            words.push(format!("--{}={}", flag.name, values.join(",")));
        }
        words.join(" ")
    }
}
