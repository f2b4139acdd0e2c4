//! A presenter's keys, beyond those of the clicker.

use applylab::fight::SCENARIOS;
use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::state::{Action, LOAD_STEP, State};
use crate::frame::Store;

const LEGEND: [(&str, &str); 8] = [
    ("→", "next"),
    ("←", "back"),
    ("P", "play"),
    ("D", "deploy"),
    ("↑↓", "load"),
    ("W", "why"),
    ("M", "manifest"),
    ("1–7", "scenario"),
];

pub(super) fn legend() -> Html {
    let key = |(key, meaning): (&str, &str)| html! { <li><kbd>{key}</kbd>{" "}{meaning}</li> };
    html! { <ul class="fight-keys" aria-label="Keys">{for LEGEND.map(key)}</ul> }
}

/// Acts on the keys while there is a store.
#[hook]
pub(super) fn use_keys(store: Option<Store<State>>) {
    use_effect_with(store, |store| {
        let listener = store.clone().map(|store| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&gloo::utils::document(), "keydown", options, move |event| {
                if let Some(action) = event.dyn_ref().and_then(|event| action(event, &store)) {
                    event.prevent_default();
                    store.dispatch(action);
                }
            })
        });
        move || drop(listener)
    });
}

fn action(event: &KeyboardEvent, state: &State) -> Option<Action> {
    let target = event.target_dyn_into::<Element>();
    let within = |selector| target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))));
    if event.ctrl_key() || event.meta_key() || event.alt_key() || within("dialog, select, [role=textbox]") {
        return None;
    }
    let fight = &state.fight;
    Some(match event.key().to_lowercase().as_str() {
        "p" => Action::PlayOrPause,
        "d" => Action::Deploy,
        "m" => Action::ToggleManifest,
        "w" => Action::Open(fight.lanes()[0].events(fight.now()).next_back().map(|(time, it)| (time, it.clone()))),
        "arrowup" if !within("input") => Action::Load(fight.load() + LOAD_STEP),
        "arrowdown" if !within("input") => Action::Load(fight.load() - LOAD_STEP),
        key => Action::Choose(SCENARIOS.get(key.parse::<usize>().ok()?.checked_sub(1)?)?, false),
    })
}
