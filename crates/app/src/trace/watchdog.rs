//! Logs which actor a hung program is waiting for. The watchdog has its own thread, so an actor in
//! an endless loop cannot block it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tracing::span::{Attributes, Id};
use tracing::{Subscriber, warn};
use tracing_subscriber::Layer;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

use super::fields::Fields;

/// How long a reply may take before a warning. A healthy actor replies far sooner.
const PATIENCE: Duration = Duration::from_secs(1);

/// The messages that are still unanswered, keyed by their `wait` spans.
#[derive(Clone, Default)]
pub(super) struct Watchdog(Arc<Mutex<HashMap<Id, Wait>>>);

struct Wait {
    since: Instant,
    fields: Fields,
}

impl Watchdog {
    pub(super) fn start() -> Self {
        let watchdog = Self::default();
        let own = watchdog.clone();
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(PATIENCE / 4);
                own.warn_of_slow_reply();
            }
        });
        watchdog
    }

    /// Warns once about each overdue wait, oldest first, so the last line names the actor that is
    /// holding up the others.
    fn warn_of_slow_reply(&self) {
        let mut overdue: Vec<_> =
            self.waits().extract_if(|_, wait| wait.since.elapsed() >= PATIENCE).collect();
        overdue.sort_by_key(|(_, wait)| wait.since);
        for (_, Wait { fields, .. }) in overdue {
            warn!(
                target: "omg_actor",
                game = fields.get("game").and_then(serde_json::Value::as_u64),
                round = fields.get("round").and_then(serde_json::Value::as_u64),
                phase = fields.text("phase"),
                seat = fields.text("seat"),
                who = fields.text("who"),
                on = fields.text("on"),
                ask = fields.text("ask"),
                "still waiting"
            );
        }
    }

    fn waits(&self) -> MutexGuard<'_, HashMap<Id, Wait>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Watchdog {
    fn on_new_span(&self, attributes: &Attributes<'_>, id: &Id, context: Context<'_, S>) {
        if attributes.metadata().name() != "wait" {
            return;
        }
        let mut fields = Fields::around(context.span_scope(id));
        attributes.record(&mut fields);
        let mut scope = context.span_scope(id).into_iter().flatten();
        let asker = scope.find_map(|span| span.extensions().get::<Fields>()?.get("actor").cloned());
        fields.0.extend(asker.map(|asker| ("who", asker)));
        self.waits().insert(id.clone(), Wait { since: Instant::now(), fields });
    }

    /// The asking actor enters the span when the answer arrives, so the wait ends here. The span
    /// may close much later, once all the work that it caused is done.
    fn on_enter(&self, id: &Id, _: Context<'_, S>) {
        self.waits().remove(id);
    }

    fn on_close(&self, id: Id, _: Context<'_, S>) {
        self.waits().remove(&id);
    }
}
