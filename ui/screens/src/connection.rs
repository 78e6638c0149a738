//! The window's end of a session.

use std::future::pending;

use omg_record::Settings;
use omg_session_actor::{Error, SessionActor, SessionEvent, SessionThread};
use tokio::runtime::Handle;
use tokio::sync::{broadcast, oneshot};
use tokio::task::JoinSet;
use tracing::{Instrument, Span};

use crate::app::{Message, trace};
use crate::effect::Request;

const STOPPED: SessionEvent = SessionEvent::Broke(Error::Stopped);

pub struct Connection {
    session: SessionActor,
    runtime: Handle,
    events: broadcast::Receiver<(SessionEvent, Span)>,
    /// They start on the session's runtime in the order asked.
    questions: JoinSet<Answered>,
}

struct Answered {
    message: Option<Message>,
    asker: Option<oneshot::Sender<()>>,
    cause: Span,
}

impl Connection {
    /// Waits for the settings, which the first frame needs.
    pub fn open(thread: &SessionThread) -> (Self, Settings) {
        let (session, runtime) = (thread.session.clone(), thread.runtime.clone());
        let events = session.subscribe();
        let settings = futures_lite::future::block_on(session.open());
        (Self { session, runtime, events, questions: JoinSet::new() }, settings)
    }

    pub fn ask(&mut self, Request { call, mut asker }: Request<Message>) {
        let cause = trace::question();
        let answer = call(self.session.clone()).instrument(cause.clone());
        let question = async move {
            let message = tokio::select! {
                biased;
                () = withdrawal(&mut asker) => None,
                message = answer => message,
            };
            Answered { message, asker, cause }
        };
        self.questions.spawn_on(question, &self.runtime);
    }

    /// The next event or answer and the span that it came of, or `None` as a withdrawn question
    /// ends. It runs on any executor, and nothing is lost if the wait is abandoned.
    pub async fn next(&mut self) -> Option<(Message, Span)> {
        tokio::select! {
            biased;
            event = self.events.recv() => {
                let (event, cause) = event.unwrap_or((STOPPED, Span::none()));
                Some((Message::Event(event), cause))
            }
            Some(ended) = self.questions.join_next() => match ended {
                Ok(Answered { asker: Some(asker), .. }) if asker.is_closed() => None,
                Ok(Answered { message: Some(message), cause, .. }) => Some((message, cause)),
                Ok(_) | Err(_) => Some((Message::Event(STOPPED), Span::none())),
            },
        }
    }

    /// Nothing more will come until something is asked.
    pub fn is_idle(&self) -> bool {
        self.questions.is_empty() && self.events.is_empty()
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
        let (mut connection, mut effects) = (Connection::open(&thread).0, Effects::new());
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
