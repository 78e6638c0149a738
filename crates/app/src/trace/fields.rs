//! Collects the fields of spans and events, and decides which of a span's fields are repeated on
//! the log lines inside that span.

use std::fmt::Debug;

use serde_json::Value;
use tracing::field::{Field, Visit};
use tracing::span::{Attributes, Id};
use tracing::{Event, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::{LookupSpan, Scope};

/// The fields that make up the scene, which says where the game stands. A span with a `round` sets
/// the whole scene, so a field that it omits is not inherited from an outer span.
const SCENE: [&str; 5] = ["game", "round", "phase", "seat", "replayed"];

/// The fields of a span or an event, in the order in which they were recorded.
#[derive(Clone, Default)]
pub(super) struct Fields(pub(super) Vec<(&'static str, Value)>);

/// Keeps each span's [`Fields`] for the other layers.
pub(super) struct SpanFields;

impl Fields {
    pub(super) fn of(event: &Event) -> Self {
        let mut fields = Self::default();
        event.record(&mut fields);
        fields
    }

    /// The scene of the nearest span that has one, and the tap that caused the work.
    pub(super) fn around<'a, S: LookupSpan<'a>>(scope: Option<Scope<'a, S>>) -> Self {
        let mut scene = Self::default();
        let mut tap = None;
        for span in scope.into_iter().flatten() {
            let extensions = span.extensions();
            let Some(fields) = extensions.get::<Self>() else { continue };
            if scene.0.is_empty() && fields.get("round").is_some() {
                scene.0.extend(fields.0.iter().filter(|(name, _)| SCENE.contains(name)).cloned());
            }
            tap = tap.or_else(|| fields.get("tap").cloned());
        }
        scene.0.extend(tap.map(|tap| ("tap", tap)));
        scene
    }

    pub(super) fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_str()
    }

    /// Takes out an event's message.
    pub(super) fn take_message(&mut self) -> String {
        let message = self.text("message").unwrap_or_default().to_owned();
        self.0.retain(|(name, _)| *name != "message");
        message
    }

    /// Moves the scene fields out of an event's `own` fields and into this scene, where they
    /// override the spans' values. For example, an event can name a different seat.
    pub(super) fn adopt(&mut self, own: &mut Self) {
        for (name, value) in own.0.extract_if(.., |(name, _)| SCENE.contains(name)) {
            self.0.retain(|(known, _)| *known != name);
            self.0.push((name, value));
        }
        self.0.sort_by_key(|(name, _)| {
            SCENE.iter().position(|known| known == name).unwrap_or(SCENE.len())
        });
    }

    pub(super) fn into_json(self) -> Value {
        self.0.into_iter().collect()
    }
}

impl Visit for Fields {
    fn record_debug(&mut self, field: &Field, value: &dyn Debug) {
        self.0.push((field.name(), format!("{value:?}").into()));
    }

    fn record_str(&mut self, field: &Field, value: &str) {
        self.0.push((field.name(), value.into()));
    }

    fn record_u64(&mut self, field: &Field, value: u64) {
        self.0.push((field.name(), value.into()));
    }

    fn record_i64(&mut self, field: &Field, value: i64) {
        self.0.push((field.name(), value.into()));
    }

    fn record_f64(&mut self, field: &Field, value: f64) {
        self.0.push((field.name(), value.into()));
    }

    fn record_bool(&mut self, field: &Field, value: bool) {
        self.0.push((field.name(), value.into()));
    }
}

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for SpanFields {
    fn on_new_span(&self, attributes: &Attributes<'_>, id: &Id, context: Context<'_, S>) {
        let mut fields = Fields::default();
        attributes.record(&mut fields);
        if let Some(span) = context.span(id) {
            span.extensions_mut().insert(fields);
        }
    }
}
