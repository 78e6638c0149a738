use omg_record::Settings;
use omg_session_actor::{Error, Event, Questions, SessionActor, SessionThread};
use tokio::sync::broadcast::Receiver;
use tracing::{Instrument, Span};

use crate::Message;
use crate::question::{Answer, Question, Topic};

/// The window's end of a session.
pub struct Connection {
    session: SessionActor,
    events: Receiver<(Event, Span)>,
    questions: Questions<(Topic, Span), Answer>,
}

impl Connection {
    /// Waits for the settings, which the first frame needs.
    pub fn open(thread: &SessionThread) -> (Self, Settings) {
        let (session, questions) = (thread.session.clone(), Questions::on(thread.runtime.clone()));
        let events = session.subscribe();
        let settings = futures_lite::future::block_on(session.open());
        (Self { session, events, questions }, settings)
    }

    pub fn ask(&mut self, question: Question) {
        let (topic, span) = (question.topic(), crate::trace::question());
        self.questions
            .ask((topic, span.clone()), question.put_to(self.session.clone()).instrument(span));
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.questions.withdraw(|(asked, _)| *asked == topic);
    }

    /// The next event or answer, and the span that it came of. It runs on any executor, and nothing
    /// is lost if the wait is abandoned.
    pub async fn next(&mut self) -> (Message, Span) {
        tokio::select! {
            biased;
            event = self.events.recv() => {
                let (event, cause) = event.unwrap_or((Event::Broke(Error::Stopped), Span::none()));
                (Message::Event(event), cause)
            }
            Some(((topic, cause), answer)) = self.questions.answer() => {
                (answer.map_or_else(|error| Message::Failed(topic, error), Message::Answered), cause)
            }
        }
    }

    /// Nothing more will come until something is asked.
    pub fn is_idle(&self) -> bool {
        self.questions.is_empty() && self.events.is_empty()
    }
}
