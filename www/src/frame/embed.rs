//! The strip under an embedded page.

use yew::prelude::*;

use super::app::Message;
use super::{Place, header, work};

pub(super) fn footer(place: &Place, presenter: bool) -> Html {
    let target = place.clone();
    // The reader takes their changes along.
    let carry_work = move |event: MouseEvent| {
        if let Some(document) = work::current() {
            event.target_unchecked_into::<web_sys::HtmlAnchorElement>().set_href(&target.href_showing(&document));
        }
    };
    let label = if presenter { "Leave presenter mode" } else { "Presenter mode" };
    html! {
        <footer class="embed-footer">
            { header::action(label, "present", move || Message::Present(!presenter)) }
            <a href={place.href()} target="_blank" rel="noopener" onclick={carry_work}>{ "Open in applylab" }</a>
        </footer>
    }
}
