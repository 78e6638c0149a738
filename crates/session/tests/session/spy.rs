//! A subscriber that runs a test's code inside the actors, wherever they trace.

use std::fmt::Debug;

use tracing::field::Field;
use tracing::span::{Attributes, Id};
use tracing::{Event, Subscriber};
use tracing_subscriber::layer::Context;
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::Scope;
use tracing_subscriber::{Layer, Registry};

/// Ends the path of one of the turn manager's events.
pub(crate) const EVENT: &str = "event";

/// Calls `watch` for each new span and game event, with a path such as
/// `["game digital", "round 2", "phase Preparation", "message deck draw"]`.
pub(crate) fn spy(
    watch: impl Fn(&[String]) + Send + Sync + 'static,
) -> impl Subscriber + Send + Sync {
    tracing_subscriber::registry().with(Spy(watch))
}

struct Spy<F>(F);

struct Label(String);

impl<F: Fn(&[String]) + 'static> Layer<Registry> for Spy<F> {
    fn on_new_span(&self, attributes: &Attributes<'_>, id: &Id, context: Context<'_, Registry>) {
        let mut label = attributes.metadata().name().to_owned();
        attributes.record(&mut |_: &Field, value: &dyn Debug| {
            label += &format!(" {value:?}").replace('"', "");
        });
        let span = context.span(id).unwrap();
        span.extensions_mut().insert(Label(label));
        self.0(&path(span.scope()));
    }

    fn on_event(&self, event: &Event<'_>, context: Context<'_, Registry>) {
        if let Some(scope) = context.event_scope(event).filter(|_| event.fields().any(is_event)) {
            self.0(&[path(scope), vec![EVENT.into()]].concat());
        }
    }
}

fn is_event(field: Field) -> bool {
    field.name() == EVENT
}

fn path(scope: Scope<'_, Registry>) -> Vec<String> {
    scope.from_root().map(|span| span.extensions().get::<Label>().unwrap().0.clone()).collect()
}
