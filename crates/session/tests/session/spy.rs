//! A subscriber that runs a test's code inside the actors, wherever they trace.

use std::collections::HashMap;
use std::fmt::Debug;

use tracing::field::Field;
use tracing::span::{Attributes, Id};
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::layer::Context;
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::Scope;
use tracing_subscriber::{Layer, Registry};

/// An actor taking a message, or the turn manager beginning a phase or telling an event,
/// or the session publishing a step.
#[derive(Clone, Default)]
pub(crate) struct Sighting {
    /// The fields of the spans around it. The nearest wins.
    fields: HashMap<&'static str, String>,
    /// Those spans that are an actor's, outermost first, such as "deck: draw".
    pub(crate) path: Vec<String>,
    pub(crate) is_event: bool,
    pub(crate) is_published: bool,
}

impl Sighting {
    pub(crate) fn get(&self, field: &str) -> &str {
        self.fields.get(field).map_or("", String::as_str)
    }
}

pub(crate) fn spy(
    watch: impl Fn(&Sighting) + Send + Sync + 'static,
) -> impl Subscriber + Send + Sync {
    tracing_subscriber::registry().with(Spy(watch))
}

struct Spy<F>(F);

impl<F: Fn(&Sighting) + 'static> Layer<Registry> for Spy<F> {
    fn on_new_span(&self, attributes: &Attributes<'_>, id: &Id, context: Context<'_, Registry>) {
        let mut own = Sighting::default();
        attributes.record(&mut |field: &Field, value: &dyn Debug| {
            own.fields.insert(field.name(), format!("{value:?}").replace('"', ""));
        });
        let span = context.span(id).unwrap();
        let is_an_actors = !own.get("actor").is_empty();
        span.extensions_mut().insert(own);
        if is_an_actors {
            self.0(&sighting(span.scope()));
        }
    }

    fn on_event(&self, event: &Event<'_>, context: Context<'_, Registry>) {
        let is_story = event.metadata().target().starts_with("omg_turn")
            && *event.metadata().level() == Level::INFO;
        let is_published = event.metadata().target() == "omg_session_actor::event"
            && event.fields().any(|field| field.name() == "entries");
        if let Some(scope) = context.event_scope(event).filter(|_| is_story || is_published) {
            self.0(&Sighting { is_event: true, is_published, ..sighting(scope) });
        }
    }
}

fn sighting(scope: Scope<'_, Registry>) -> Sighting {
    let mut seen = Sighting::default();
    for span in scope.from_root() {
        let own = span.extensions().get::<Sighting>().unwrap().clone();
        match (own.get("actor"), own.get("name")) {
            ("", _) => {}
            (_, "") => seen.path.push(
                format!("round {}, {} {}", own.get("round"), own.get("phase"), own.get("seat"))
                    .trim()
                    .into(),
            ),
            (actor, name) => seen.path.push(format!("{actor}: {name}")),
        }
        seen.fields.extend(own.fields);
    }
    seen
}
