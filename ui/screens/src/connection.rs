use omg_record::Settings;
use omg_session_actor::{Error, Event, Questions, SessionActor, SessionThread};
use tokio::sync::broadcast::Receiver;

use crate::Message;
use crate::question::{Answer, Question, Topic};

/// The window's end of a session.
pub struct Connection {
    session: SessionActor,
    events: Receiver<Event>,
    questions: Questions<Topic, Answer>,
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
        self.questions.ask(question.topic(), question.put_to(self.session.clone()));
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.questions.withdraw(|&asked| asked == topic);
    }

    /// The next event or answer, on any executor. Nothing is lost if the wait is abandoned.
    pub async fn next(&mut self) -> Message {
        tokio::select! {
            biased;
            event = self.events.recv() => Message::Event(event.unwrap_or(Event::Broke(Error::Stopped))),
            Some((topic, answer)) = self.questions.answer() => {
                answer.map_or_else(|error| Message::Failed(topic, error), Message::Answered)
            }
        }
    }

    /// Nothing more will come until something is asked.
    pub fn is_idle(&self) -> bool {
        self.questions.is_empty() && self.events.is_empty()
    }
}
