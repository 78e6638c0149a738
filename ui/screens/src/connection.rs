//! The window's connection to the session, and to the trainer that uses the session.

use std::future::pending;

use omg_record::Settings;
use omg_session_actor::{Error, SessionEvent, SessionThread};
use omg_training::{Trainer, Warning};
use tokio::runtime::Handle;
use tokio::sync::{broadcast, oneshot};
use tokio::task::JoinSet;
use tracing::{Instrument, Span};

use crate::app::{Message, trace};
use crate::effect::{Actors, Outcome, Request};

const STOPPED: SessionEvent = SessionEvent::Broke(Error::Stopped);

pub struct Connection {
    actors: Actors,
    runtime: Handle,
    events: broadcast::Receiver<(SessionEvent, Span)>,
    warnings: broadcast::Receiver<Warning>,
    /// The questions in progress. They start on the session's runtime in the order asked.
    questions: JoinSet<Answered>,
}

struct Answered {
    outcome: Outcome<Message>,
    asker: Option<oneshot::Sender<()>>,
    cause: Span,
}

impl Connection {
    /// Connects to the session. This blocks until the settings arrive, because the first frame
    /// needs them.
    pub fn open(thread: &SessionThread) -> (Self, Settings) {
        let session = thread.session.clone();
        let runtime = thread.runtime.clone();
        let events = session.subscribe();
        let settings = futures_lite::future::block_on(session.open());
        let trainer = {
            let _on_the_actors_thread = runtime.enter();
            Trainer::spawn(session.clone())
        };
        let warnings = trainer.subscribe();
        let actors = Actors { session, trainer };
        (Self { actors, runtime, events, warnings, questions: JoinSet::new() }, settings)
    }

    pub fn ask(&mut self, Request { call, mut asker }: Request<Message>) {
        let cause = trace::question();
        let answer = call(&self.actors).instrument(cause.clone());
        let question = async move {
            let outcome = tokio::select! {
                biased;
                () = withdrawal(&mut asker) => Outcome::Done,
                outcome = answer => outcome,
            };
            Answered { outcome, asker, cause }
        };
        self.questions.spawn_on(question, &self.runtime);
    }

    /// Waits for the next event or answer, and returns it with the span that caused it. Returns
    /// `None` when a question ends whose answer nobody wants.
    ///
    /// The future runs on any executor, and nothing is lost if it is dropped before it completes.
    pub async fn next(&mut self) -> Option<(Message, Span)> {
        tokio::select! {
            biased;
            event = self.events.recv() => {
                let (event, cause) = event.unwrap_or((STOPPED, Span::none()));
                Some((Message::Event(event), cause))
            }
            Ok(warning) = self.warnings.recv() => Some((Message::TrainerWarned(warning), Span::none())),
            Some(ended) = self.questions.join_next() => match ended {
                Ok(Answered { asker: Some(asker), .. }) if asker.is_closed() => None,
                Ok(Answered { outcome: Outcome::Done, .. }) => None,
                Ok(Answered { outcome: Outcome::Answer(message), cause, .. }) => Some((message, cause)),
                Ok(_) | Err(_) => Some((Message::Event(STOPPED), Span::none())),
            },
        }
    }

    /// Whether no question is in progress, and no event or warning is waiting to be read.
    pub fn is_idle(&self) -> bool {
        self.questions.is_empty() && self.events.is_empty() && self.warnings.is_empty()
    }
}

async fn withdrawal(asker: &mut Option<oneshot::Sender<()>>) {
    match asker {
        Some(asker) => asker.closed().await,
        None => pending().await,
    }
}

#[cfg(test)]
mod tests {
    use futures_lite::future::block_on;

    use super::*;
    use crate::effect::{Effect, Effects, Timer};

    #[test]
    fn a_withdrawn_question_is_never_answered_and_one_that_panics_is() {
        let folder = tempfile::tempdir().unwrap();
        let thread = SessionThread::start(Some(folder.path().into())).unwrap();
        let mut connection = Connection::open(&thread).0;
        let mut effects = Effects::new();
        let reply = |_: Result<(), _>| Timer::Toast;
        let (done, is_done) = oneshot::channel();
        let answered = effects.ask(|_| async { done.send(()).or(Err(Error::Stopped)) }, reply);
        let thinking = effects.ask(|_| pending(), reply);
        let _faulty = effects.ask(|_| async { panic!("a fault") }, reply);
        for effect in effects.take(Message::Elapsed) {
            let Effect::Ask(request) = effect else { unreachable!() };
            connection.ask(request);
        }
        block_on(is_done).unwrap();
        drop((answered, thinking));

        let heard = Vec::from_iter((0..3).filter_map(|_| block_on(connection.next())));
        assert!(matches!(heard[..], [(Message::Event(SessionEvent::Broke(Error::Stopped)), _)]));
        assert!(connection.is_idle());
    }
}
