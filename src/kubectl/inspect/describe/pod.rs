//! The descriptions of a Pod and of a Pod template.

use super::container::container;
use super::sheet::{Sheet, fill, shown};
use crate::kubectl::inspect::related::controller;
use crate::kubectl::{Context, Error, Result};
use crate::schema::time;
use crate::server::kinds::human_duration;
use crate::value::Value;

/// For each source of a volume: its field, kubectl's words for it, and what it shows.
const VOLUMES: &[(&str, &str, &[&str])] = &[
    (
        "emptyDir",
        "EmptyDir (a temporary directory that shares a pod's lifetime)",
        &["Medium=medium", "SizeLimit=sizeLimit|<unset>"],
    ),
    ("configMap", "ConfigMap (a volume populated by a ConfigMap)", &["Name=name", "Optional=optional|false"]),
    ("secret", "Secret (a volume populated by a Secret)", &["SecretName=secretName", "Optional=optional|false"]),
    (
        "persistentVolumeClaim",
        "PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)",
        &["ClaimName=claimName", "ReadOnly=readOnly|false"],
    ),
    ("hostPath", "HostPath (bare host directory volume)", &["Path=path", "HostPathType=type|<none>"]),
    (
        "nfs",
        "NFS (an NFS mount that lasts the lifetime of a pod)",
        &["Server=server", "Path=path", "ReadOnly=readOnly|false"],
    ),
];

pub(super) fn pod(context: &mut Context, sheet: &mut Sheet, pod: &Value) -> Result {
    let (spec, status) = (&pod["spec"], &pod["status"]);
    sheet.name(pod);
    sheet.fields(
        spec,
        &[
            "Priority=priority?",
            "Priority Class Name=priorityClassName?",
            "Runtime Class Name=runtimeClassName?",
            "Service Account=serviceAccountName?",
        ],
    );
    sheet.field(
        "Node",
        &if spec["nodeName"].is_null() { "<none>".into() } else { fill("{spec.nodeName}/{status.hostIP}", pod) },
    );
    sheet.time("Start Time", &status["startTime"]);
    sheet.metadata(pod);
    match time::parse(pod.at("metadata.deletionTimestamp").text()) {
        Some(since) => {
            sheet.field(
                "Status",
                &format!("Terminating (lasts {})", human_duration(context.host.client().now() - since)),
            );
            sheet.field("Termination Grace Period", &fill("{metadata.deletionGracePeriodSeconds|0}s", pod));
        }
        None => sheet.fields(status, &["Status=phase"]),
    }
    sheet.fields(pod, &["Reason=status.reason?", "Message=status.message?", "IP=status.podIP"]);
    sheet.fields(spec, &["SeccompProfile=securityContext.seccompProfile.type?"]);
    sheet.line(if status["podIPs"].is_zero() { "IPs:\t<none>" } else { "IPs:" });
    status["podIPs"].items().iter().for_each(|address| sheet.fields(address, &["  IP=ip"]));
    controlled_by(sheet, pod);
    containers(sheet, spec, pod);
    if !status["conditions"].is_zero() {
        sheet.line("Conditions:\n  Type\tStatus");
        status["conditions"].items().iter().for_each(|condition| sheet.line(&fill("  {type} \t{status} ", condition)));
    }
    volumes(sheet, spec, "")?;
    sheet.fields(status, &["QoS Class=qosClass"]);
    placement(sheet, spec);
    Ok(())
}

pub(super) fn controlled_by(sheet: &mut Sheet, object: &Value) {
    let owner = controller(object);
    if !owner.is_null() {
        sheet.field("Controlled By", &fill("{kind}/{name}", &owner));
    }
}

pub(super) fn template(sheet: &mut Sheet, template: &Value) -> Result {
    let spec = &template["spec"];
    sheet.line("Pod Template:");
    sheet.labels("  Labels", template.at("metadata.labels"));
    sheet.level = 1;
    if !template.at("metadata.annotations").is_zero() {
        sheet.annotations(template);
    }
    sheet.fields(spec, &["Service Account=serviceAccountName?"]);
    sheet.level = 0;
    containers(sheet, spec, &Value::Null);
    volumes(sheet, spec, " ")?;
    sheet.level = 1;
    sheet.fields(spec, &["Priority Class Name=priorityClassName?"]);
    placement(sheet, spec);
    sheet.level = 0;
    Ok(())
}

fn containers(sheet: &mut Sheet, spec: &Value, pod: &Value) {
    let indent = if pod.is_null() { " " } else { "" };
    for (title, list) in [("Init Containers", &spec["initContainers"]), ("Containers", &spec["containers"])] {
        if !list.is_zero() {
            sheet.line(&format!("{indent}{indent}{title}:"));
        }
        for item in list.items() {
            sheet.line(&format!("  {indent}{}:", item["name"].text()));
            sheet.level = 2;
            container(sheet, item, pod);
            sheet.level = 0;
        }
    }
}

fn volumes(sheet: &mut Sheet, spec: &Value, indent: &str) -> Result {
    sheet.line(&format!("{indent}{indent}Volumes:{}", if spec["volumes"].is_zero() { "\t<none>" } else { "" }));
    for volume in spec["volumes"].items() {
        let unknown = || Error::not_simulated(&format!("describing the source of volume {}", volume["name"].to_json()));
        let (field, title, fields) =
            VOLUMES.iter().find(|(field, ..)| volume.get(field).is_some()).ok_or_else(unknown)?;
        sheet.line(&format!("  {indent}{}:", volume["name"].text()));
        sheet.level = 2;
        sheet.field("Type", title);
        sheet.fields(&volume[*field], fields);
        sheet.level = 0;
    }
    Ok(())
}

fn placement(sheet: &mut Sheet, spec: &Value) {
    sheet.labels("Node-Selectors", &spec["nodeSelector"]);
    let mut tolerations = spec["tolerations"].items().to_vec();
    tolerations.sort_by(|a, b| a["key"].text().cmp(b["key"].text()));
    sheet.entries("Tolerations", tolerations.iter().map(toleration).collect());
}

fn toleration(toleration: &Value) -> String {
    let part = |field: &str, pattern: &str| {
        if toleration[field].is_null() { String::new() } else { fill(pattern, toleration) }
    };
    let mut text = shown(&toleration["key"]) + &part("value", "={value}") + &part("effect", ":{effect}");
    if toleration["operator"].text() == "Exists" {
        text += if text.is_empty() { "op=Exists" } else { " op=Exists" };
    }
    text + &part("tolerationSeconds", " for {tolerationSeconds}s")
}
