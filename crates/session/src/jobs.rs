//! Thinking that is done off the session's thread, so that it never holds up a request.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::Poll;

use omg_model::Command;
use omg_strategy::Cancel;
use tokio::task::{JoinHandle, spawn_blocking};

use crate::Update;
use crate::link::Busy;

/// What is being thought about. A new job outdates an older one of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Move,
    /// The simplest player's move, in place of one that failed.
    StandIn,
    Odds,
    Advice,
    Review,
}

/// What a job came up with.
pub(crate) enum Finding {
    Move(Command),
    Update(Update),
}

/// A job that ran to its end. It has no finding if it panicked or gave up.
pub(crate) struct Finished {
    pub(crate) kind: Kind,
    pub(crate) finding: Option<Finding>,
    /// Keeps the session busy until the finding has been acted on.
    _job: Job,
}

/// Dropping a job cancels it, and nothing is heard of it again.
struct Job {
    kind: Kind,
    thread: JoinHandle<Option<Finding>>,
    cancel: Cancel,
    _busy: Busy,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.cancel();
        self.thread.abort();
    }
}

#[derive(Default)]
pub(crate) struct Jobs(Vec<Job>);

impl Jobs {
    pub(crate) fn start(
        &mut self,
        kind: Kind,
        busy: Busy,
        think: impl FnOnce(&Cancel) -> Option<Finding> + Send + 'static,
    ) {
        self.0.retain(|job| job.kind != kind);
        let cancel = Cancel::default();
        let signal = cancel.clone();
        let thread = spawn_blocking(move || think(&signal));
        self.0.push(Job { kind, thread, cancel, _busy: busy });
    }

    /// Cancels whatever was about a decision that has now been made.
    pub(crate) fn move_on(&mut self) {
        self.0.retain(|job| job.kind == Kind::Review);
    }

    pub(crate) fn cancel_all(&mut self) {
        self.0.clear();
    }

    /// Waits for a job to finish. Nothing is lost if the wait is abandoned.
    pub(crate) async fn next(&mut self) -> Finished {
        poll_fn(|context| {
            for index in 0..self.0.len() {
                if let Poll::Ready(ending) = Pin::new(&mut self.0[index].thread).poll(context) {
                    let job = self.0.remove(index);
                    let finding = ending.ok().flatten();
                    return Poll::Ready(Finished { kind: job.kind, finding, _job: job });
                }
            }
            Poll::Pending
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;
    use crate::link::Link;

    #[tokio::test]
    async fn an_outdated_job_is_cancelled_where_it_runs_and_never_heard_of() {
        let (link, mut jobs, (tell, told)) = (Link::new(|| {}), Jobs::default(), mpsc::channel());
        let finding = |text: &str| Some(Finding::Update(Update::Warning(text.into())));
        jobs.start(Kind::Advice, link.busy(), move |cancel| {
            tell.send("thinking").unwrap();
            while !cancel.is_cancelled() {
                std::thread::yield_now();
            }
            tell.send("cancelled").unwrap();
            finding("old")
        });
        assert_eq!(told.recv(), Ok("thinking"));

        jobs.start(Kind::Advice, link.busy(), move |_| finding("new"));
        assert_eq!(told.recv_timeout(Duration::from_secs(60)), Ok("cancelled"));
        let found = jobs.next().await.finding;
        assert!(matches!(found, Some(Finding::Update(Update::Warning(text))) if text == "new"));
        assert!(link.wait_idle(Duration::ZERO));
    }
}
