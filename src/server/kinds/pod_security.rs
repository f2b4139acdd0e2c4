//! The Pod Security labels of a namespace.

use super::Context;
use super::field::inspect;
use super::kind::Old;
use crate::server::Status;
use crate::value::Value;

const PREFIX: &str = "pod-security.kubernetes.io/";

pub(super) fn approve_namespace(namespace: &Value, _: Old, _: &dyn Context) -> Result<(), Status> {
    let findings = inspect(namespace, &|root| {
        let labels = root.at("metadata.labels");
        for mode in ["enforce", "audit", "warn"] {
            let keys = [format!("{PREFIX}{mode}"), format!("{PREFIX}{mode}-version")];
            let [level, version] = keys.each_ref().map(|key| labels.key(key));
            if !level.is_null() && !level.is("privileged baseline restricted") {
                level.invalid("must be one of privileged, baseline, restricted");
            }
            let minor = version
                .text()
                .strip_prefix("v1.")
                .filter(|minor| minor.parse::<u32>().is_ok_and(|n| n.to_string() == *minor));
            if !version.is_null() && !version.is("latest") && minor.is_none() {
                version.invalid("must be \"latest\" or \"v1.x\"");
            }
        }
    });
    match &findings.faults[..] {
        [] => Ok(()),
        faults => Err(Status::invalid("Namespace", namespace.at("metadata.name").text(), faults)),
    }
}

pub(super) fn approve_pod(pod: &Value, _: Old, context: &dyn Context) -> Result<(), Status> {
    let namespaces = context.objects("", "namespaces");
    let own = namespaces.iter().find(|namespace| namespace.at("metadata.name") == pod.at("metadata.namespace"));
    match own.map(|namespace| namespace.at("metadata.labels")[&*format!("{PREFIX}enforce")].text()) {
        Some("baseline" | "restricted") => {
            Err(Status::not_simulated("a Pod in a namespace that enforces Pod Security"))
        }
        _ => Ok(()),
    }
}
