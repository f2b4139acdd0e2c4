//! The whole terminal: the scrollback and prompt, beside the files and the cluster.

use yew::prelude::*;

use super::cluster::Cluster;
use super::inspector::{Inspector, Subject};
use super::scrollback::Scrollback;
use super::session::Same;
use super::{Action, Session, files, toolbar};
use crate::frame::{self, use_modes};
use crate::ui::tabs;

/// The properties of [`Terminal`].
#[derive(PartialEq, Properties)]
pub struct TerminalProps {
    /// What to draw.
    pub session: Session,
    /// Leads to [`Session::act`].
    pub dispatch: Callback<Action>,
    /// One column, for half a screen. It leaves the focus where it is.
    #[prop_or_default]
    pub compact: bool,
    /// Drawn until a command has been run.
    #[prop_or_default]
    pub invitation: Html,
    /// A command to offer under the prompt.
    #[prop_or_default]
    pub suggestion: Option<AttrValue>,
    /// More buttons for the toolbar.
    #[prop_or_default]
    pub tools: Html,
}

const PANES: [&str; 2] = ["Files", "Cluster"];

/// A terminal that fills its parent's height.
#[function_component]
pub fn Terminal(props: &TerminalProps) -> Html {
    let TerminalProps { session, dispatch, compact, .. } = props;
    let (pane, subject) = (use_state_eq(|| 0), use_state(|| None::<Subject>));
    let inspect = use_callback(subject.setter(), |subject, setter| setter.set(Some(subject)));
    let embedded = use_modes().embedded;
    let show_pane = pane.setter();
    use_effect_with(session.showings, move |_| show_pane.set(0));

    let files = html! {
        <files::Files session={session.clone()} {dispatch} />
    };
    let cluster = html! {
        <Cluster
            now={Same(session.timeline.now().clone())}
            previous={session.timeline.previous().cloned().map(Same)}
            open_file={session.open_file()}
            inspect={&inspect}
        />
    };
    let side = match &session.editing {
        Some(editing) => files::waiting_editor(editing, dispatch),
        None if *compact => {
            let choose = pane.setter();
            let panes = html! {
                <>
                    <div class="terminal-pane" hidden={*pane != 0}>{files}</div>
                    <div class="terminal-pane" hidden={*pane != 1}>{cluster}</div>
                </>
            };
            let tabs = tabs("Files and cluster", &PANES, *pane, &Callback::from(move |to| choose.set(to)), panes);
            html! { <div class="panel terminal-tabs">{tabs}</div> }
        }
        None => html! {
            <>
                <section class="panel terminal-pane" aria-label="Files">{files}</section>
                <section class="panel terminal-pane" aria-label="Cluster">
                    <div class="panel-header"><h2>{"Cluster"}</h2>{toolbar::clock(session)}</div>
                    {cluster}
                </section>
            </>
        },
    };
    let add_files = dispatch.reform(Action::AddFiles);
    let close = subject.setter();
    html! {
        <div
            class={classes!("terminal", compact.then_some("compact"), session.editing.is_some().then_some("editing"))}
            ondragover={|event: DragEvent| event.prevent_default()}
            ondrop={move |event| frame::files::dropped(&event, add_files.clone())}
        >
            <div class="panel terminal-main">
                {toolbar::view(session, dispatch, &props.tools)}
                <Scrollback
                    session={session.clone()}
                    {dispatch}
                    {inspect}
                    invitation={props.invitation.clone()}
                    suggestion={&props.suggestion}
                    autofocus={!compact && !embedded}
                />
            </div>
            <div class="terminal-side">{side}</div>
            if let Some(subject) = &*subject {
                <Inspector subject={subject.clone()} session={session.clone()} on_close={move |()| close.set(None)} />
            }
        </div>
    }
}
