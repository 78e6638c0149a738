//! Runs the searches of the computer players and the coach on blocking threads.

use omg_actor::Stopwatch;
use omg_strategy::Cancel;
use tracing::{debug, debug_span};

use crate::trace::blocking;

/// Runs a search on a blocking thread. Dropping the future cancels the search.
///
/// Returns `None` if the search gave up or panicked.
pub async fn think<T: Send + 'static>(
    about: &'static str,
    search: impl FnOnce(&Cancel) -> Option<T> + Send + 'static,
) -> Option<T> {
    let guard = CancelOnDrop(Cancel::default());
    let cancel = guard.0.clone();
    let timed = move || {
        let _within = debug_span!("thought", actor = "thinking", name = about).entered();
        let watch = Stopwatch::start();
        let found = search(&cancel);
        debug!(
            about,
            gave_up = found.is_none().then_some(true),
            took_us = watch.micros(),
            "thought"
        );
        found
    };
    blocking(timed).await?
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn dropping_the_future_stops_the_search_where_it_runs() {
        let (begin, begun) = oneshot::channel();
        let (end, ended) = oneshot::channel();
        let search = think("nothing", move |cancel| {
            begin.send(()).unwrap();
            while !cancel.is_cancelled() {
                std::thread::yield_now();
            }
            end.send(()).ok()
        });
        tokio::select! {
            _ = search => panic!("it ends only when it is cancelled"),
            _ = begun => {}
        }
        assert_eq!(ended.await, Ok(()));
    }
}
