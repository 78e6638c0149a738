//! What the timeline calls things: "round 3" and "message deck draw", not "round" and "message".

use std::fmt::Debug;

use tracing::Subscriber;
use tracing::field::Field;
use tracing::span::{Attributes, Id};
use tracing_chrome::EventOrSpan;
use tracing_subscriber::Layer;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

/// Notes each span's name and fields for [`title`], which is not given the fields.
pub(super) struct Titles;

struct Title(String);

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Titles {
    fn on_new_span(&self, attributes: &Attributes<'_>, id: &Id, context: Context<'_, S>) {
        let Some(span) = context.span(id) else { return };
        let mut words = vec![span.name().to_owned()];
        attributes.record(&mut |_: &Field, value: &dyn Debug| words.push(format!("{value:?}")));
        span.extensions_mut().insert(Title(words.join(" ").replace('"', "")));
    }
}

pub(super) fn title<S>(subject: &EventOrSpan<'_, '_, S>) -> String
where
    S: Subscriber + for<'a> LookupSpan<'a> + Send + Sync,
{
    match subject {
        EventOrSpan::Span(span) => {
            span.extensions().get().map_or(span.name(), |Title(title)| title).into()
        }
        EventOrSpan::Event(event) => {
            let mut title = String::new();
            event.record(&mut |field: &Field, value: &dyn Debug| match field.name() {
                "message" => title = format!("{value:?}"),
                // The name of the variant.
                "event" => title.extend(format!("{value:?}").split([' ', '(']).next()),
                _ => {}
            });
            title
        }
    }
}
