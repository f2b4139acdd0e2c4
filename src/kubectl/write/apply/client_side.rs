//! Client-side apply: kubectl reads the live object, works out a three-way patch and sends it.

use crate::kubectl::annotations::{LAST_APPLIED, last_applied, save_config};
use crate::kubectl::write::{deletion, wait};
use crate::kubectl::{Context, DryRun, Error, Result, Target};
use crate::merge::{Reason, three_way};
use crate::server::{Action, DeleteOptions, PatchType, StatusReason};
use crate::value::Value;
use crate::yaml;

/// How often a patch is worked out afresh after a conflict.
const RETRIES: usize = 5;

/// Creates or patches one object, leaves the result in the target, and gives the word for what happened.
pub(super) fn apply(
    context: &mut Context,
    target: &mut Target,
    delete_options: &DeleteOptions,
) -> Result<&'static str> {
    let pretend = context.dry_run()? == DryRun::Client;
    save_config(&mut target.object);
    let live = match target.fetch(context) {
        Ok(live) => live,
        Err(error) if !error.is(StatusReason::NotFound) => return Err(target.unretrievable(error)),
        Err(_) if pretend => return Ok("created"),
        Err(_) => {
            let created = context.write(target.create(target.object.clone()));
            target.object = created.map_err(|error| error.with_source("creating", &target.source))?;
            return Ok("created");
        }
    };
    if pretend {
        target.object = live;
        return Ok("configured");
    }
    if last_applied(&live).is_none() {
        context.host.err(&format!(
            "Warning: resource {} is missing the {LAST_APPLIED} annotation which is required by kubectl apply. \
             kubectl apply should only be used on resources created declaratively by either kubectl create \
             --save-config or kubectl apply. The missing annotation will be patched automatically.\n",
            target.plural_name()
        ));
    }
    let mut attempt = patch(context, target, &live, None);
    let refused = |error: &Error| error.is(StatusReason::Conflict) || error.is(StatusReason::Invalid);
    if context.flags.on("force") && attempt.outcome.as_ref().is_err_and(refused) {
        let outcome = recreate(context, target, live, delete_options);
        attempt = Attempt { patch: Some(target.object.clone()), outcome, recreated: true };
    }
    target.object = attempt.outcome.map_err(|error| {
        let sent =
            attempt.patch.as_ref().map(Value::to_json).unwrap_or_default() + if attempt.recreated { "\n" } else { "" };
        error.with_source(&format!("applying patch:\n{sent}\nto:\n{}\nfor:", target.describe()), &target.source)
    })?;
    Ok(if attempt.patch.is_some_and(|patch| patch.is_zero()) { "unchanged" } else { "configured" })
}

/// One try at changing the live object.
pub(in crate::kubectl::write) struct Attempt {
    /// What was sent, if it could be worked out. An empty patch is not sent.
    patch: Option<Value>,
    /// Whether that was the whole object, after a delete.
    recreated: bool,
    /// The object as it then is.
    pub outcome: Result<Value>,
}

/// Patches `live` towards the target's object. `lock` is a resource version that the patch must find.
pub(in crate::kubectl::write) fn patch(
    context: &mut Context,
    target: &Target,
    live: &Value,
    lock: Option<&Value>,
) -> Attempt {
    let mut attempt = patch_once(context, target, live, lock);
    for retry in 0..RETRIES {
        if !attempt.outcome.as_ref().is_err_and(|error| error.is(StatusReason::Conflict)) {
            break;
        }
        if retry > 0 {
            context.host.wait();
        }
        match context.send(target.request(Action::Get)) {
            Ok(live) => attempt = patch_once(context, target, &live, lock),
            Err(error) => return Attempt { patch: None, recreated: false, outcome: Err(error) },
        }
    }
    Attempt { outcome: attempt.outcome.map_err(|error| error.with_source("patching", &target.source)), ..attempt }
}

fn patch_once(context: &mut Context, target: &Target, live: &Value, lock: Option<&Value>) -> Attempt {
    let mut reasons = Vec::new();
    let (patch, outcome) = match three_way_patch(context, target, live, &mut reasons) {
        Err(error) => (None, Err(error)),
        Ok((_, patch)) if patch.is_zero() => (Some(patch), Ok(live.clone())),
        Ok((patch_type, mut patch)) => {
            if let Some(version) = lock {
                patch.set("metadata.resourceVersion", version);
            }
            let request = context.write_options().map(|options| target.patch(patch_type, patch.clone()).with(options));
            (Some(patch), request.and_then(|request| context.send_explained(request, reasons)))
        }
    };
    Attempt { patch, recreated: false, outcome }
}

fn three_way_patch(
    context: &mut Context,
    target: &Target,
    live: &Value,
    reasons: &mut Vec<Reason>,
) -> Result<(PatchType, Value)> {
    let (original, file) = (last_applied(live).unwrap_or(""), &target.object);
    let last =
        if original.is_empty() { Ok(Value::Null) } else { yaml::json::parse(original).map(|parsed| parsed.value) };
    let built = if target.resource.is_custom() {
        let last = last.map_err(|_| "Invalid JSON Document".to_owned());
        last.map(|last| (PatchType::Merge, three_way::json(&last, file, live, reasons)))
    } else {
        let (ty, overwrite) = (context.host.client().type_of(&target.resource), !turned_off(context, "overwrite"));
        let last = last.ok().filter(|last| matches!(last, Value::Map(_) | Value::Null));
        let patch = last.ok_or_else(|| "invalid JSON document".to_owned()).and_then(|last| {
            three_way::strategic(&last, file, live, &ty, overwrite, reasons).map_err(|fault| fault.to_string())
        });
        // kubectl tries two schemas from the server before its own, and each fails in the same way.
        if let (Err(fault), false) = (&patch, turned_off(context, "openapi-patch")) {
            context.host.err(&format!("warning: error calculating patch from openapi v3 spec: {fault}\n"));
            context.host.err(&format!("warning: error calculating patch from openapi spec: {fault}\n"));
        }
        patch.map(|patch| (PatchType::Strategic, patch))
    };
    built.map_err(|fault| {
        let (modified, current) = (file.to_json(), live.to_json());
        Error::new(format!(
            "creating patch with:\noriginal:\n{original}\nmodified:\n{modified}\n\ncurrent:\n{current}\n\nfor: {fault}"
        ))
    })
}

/// Whether a switch that is on by default was turned off. `diff` has neither switch.
fn turned_off(context: &Context, name: &str) -> bool {
    context.flags.has(name) && !context.flags.on(name)
}

/// `--force`: deletes the object and creates the file's. If that is refused, the old one is created again.
fn recreate(context: &mut Context, target: &Target, live: Value, delete_options: &DeleteOptions) -> Result<Value> {
    deletion::send(context, target, delete_options)?;
    wait::until_gone(context, target, wait::timeout(context), "context deadline exceeded")?;
    context.write(target.create(target.object.clone())).map_err(|refusal| match context.write(target.create(live)) {
        Ok(_) => refusal,
        Err(second) => refusal.between(
            "an error occurred force-replacing the existing object with the newly provided one:\n\n",
            &format!(".\n\nAdditionally, an error occurred attempting to restore the original object:\n\n{second}"),
        ),
    })
}
