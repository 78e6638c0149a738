//! The timeline that `--trace` writes, in Chrome's trace format. The timeline holds no secrets.
//!
//! A span with an `actor` field is drawn as a slice on that actor's track. If the slice was caused
//! on another track, an arrow leads to it from that track.

mod file;

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Instant;

use serde_json::{Value, json};
use tracing::span::{Attributes, Id};
use tracing::{Event, Subscriber};
use tracing_subscriber::Layer;
use tracing_subscriber::layer::Context;
use tracing_subscriber::registry::LookupSpan;

use self::file::TraceFile;
use super::fields::Fields;

#[derive(Clone)]
pub(super) struct Timeline(Arc<Mutex<Writer>>);

struct Writer {
    file: TraceFile,
    started: Instant,
    /// One track for each actor and thread, so that games running in parallel get separate tracks.
    tracks: Vec<(String, ThreadId)>,
    arrows: u64,
}

/// A moment on a track, in microseconds.
#[derive(Clone, Copy)]
struct Point {
    track: usize,
    time: f64,
}

/// A slice's track, and the time when its span was last exited. The slice ends at that time,
/// because the span itself stays open until all the work that it caused is done.
struct Slice(Point);

/// For a span that is not a slice: the point on the enclosing slice at which the span began.
struct Origin(Point);

impl Timeline {
    pub(super) fn create(path: &Path) -> anyhow::Result<Self> {
        let file = TraceFile::create(path)?;
        let started = Instant::now();
        Ok(Self(Arc::new(Mutex::new(Writer { file, started, tracks: Vec::new(), arrows: 0 }))))
    }

    pub(super) fn finish(&self) -> anyhow::Result<()> {
        self.writer().file.finish()
    }

    fn writer(&self) -> MutexGuard<'_, Writer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Writer {
    fn now(&self) -> f64 {
        self.started.elapsed().as_nanos() as f64 / 1000.0
    }

    fn track(&mut self, actor: &str) -> usize {
        let wanted = (actor.to_owned(), thread::current().id());
        let place = self.tracks.iter().position(|known| *known == wanted).unwrap_or_else(|| {
            self.tracks.push(wanted);
            let start = Point { track: self.tracks.len(), time: 0.0 };
            self.write("M", start, json!({ "name": "thread_name", "args": { "name": actor } }));
            self.tracks.len() - 1
        });
        place + 1
    }

    fn arrow(&mut self, from: Point, to: Point) {
        self.arrows += 1;
        let arrow = json!({ "name": "message", "cat": "game", "id": self.arrows, "bp": "e" });
        self.write("s", from, arrow.clone());
        self.write("f", to, arrow);
    }

    fn write(&mut self, kind: &str, at: Point, mut event: Value) {
        event["ph"] = kind.into();
        event["pid"] = 1.into();
        event["tid"] = at.track.into();
        event["ts"] = at.time.into();
        self.file.append(&event);
    }
}

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for Timeline {
    fn on_new_span(&self, _: &Attributes<'_>, id: &Id, context: Context<'_, S>) {
        let Some(span) = context.span(id) else { return };
        let mut writer = self.writer();
        let time = writer.now();
        let origin = span.parent().and_then(|parent| {
            let known = parent.extensions();
            known.get().map(|Slice(at)| Point { time, ..*at }).or(known.get().map(|Origin(at)| *at))
        });
        let fields = span.extensions().get::<Fields>().cloned().unwrap_or_default();
        let Some(actor) = fields.text("actor") else {
            if let Some(at) = origin {
                span.extensions_mut().insert(Origin(at));
            }
            return;
        };
        let start = Point { track: writer.track(actor), time };
        let round = fields.get("round").unwrap_or_default();
        let phase = fields.text("phase");
        let scene = || format!("round {round}: {}", phase.unwrap_or_default());
        let name = fields.text("name").map_or_else(scene, str::to_owned);
        let args = Fields::around(Some(span.scope())).into_json();
        writer.write("B", start, json!({ "name": name, "args": args }));
        if let Some(origin) = origin.filter(|origin| origin.track != start.track) {
            writer.arrow(origin, start);
        }
        span.extensions_mut().insert(Slice(start));
    }

    fn on_exit(&self, id: &Id, context: Context<'_, S>) {
        let now = self.writer().now();
        if let Some(span) = context.span(id)
            && let Some(Slice(at)) = span.extensions_mut().get_mut()
        {
            at.time = now;
        }
    }

    fn on_close(&self, id: Id, context: Context<'_, S>) {
        let end = context.span(&id).and_then(|span| span.extensions().get().map(|Slice(at)| *at));
        if let Some(end) = end {
            self.writer().write("E", end, json!({}));
        }
    }

    fn on_event(&self, event: &Event<'_>, context: Context<'_, S>) {
        let mut scope = context.event_scope(event).into_iter().flatten();
        let track = scope.find_map(|span| span.extensions().get().map(|Slice(at)| at.track));
        let mut fields = Fields::of(event);
        let mut writer = self.writer();
        let at =
            Point { track: track.unwrap_or_else(|| writer.track("program")), time: writer.now() };
        let instant =
            json!({ "name": fields.take_message(), "s": "t", "args": fields.into_json() });
        writer.write("i", at, instant);
    }
}
