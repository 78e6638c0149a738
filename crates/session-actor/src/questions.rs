use tokio::runtime::Handle;
use tokio::task::{AbortHandle, JoinSet};

use crate::error::Error;

/// The questions that a front end is waiting on, each under a topic of its choosing.
///
/// They run on the session's runtime in the order asked, and can be awaited from any executor.
#[derive(Debug)]
pub struct Questions<Topic, Answer> {
    runtime: Handle,
    tasks: JoinSet<Result<Answer, Error>>,
    wanted: Vec<(Topic, AbortHandle)>,
}

impl<Topic, Answer: Send + 'static> Questions<Topic, Answer> {
    pub fn on(runtime: Handle) -> Self {
        Self { runtime, tasks: JoinSet::new(), wanted: Vec::new() }
    }

    pub fn ask(
        &mut self,
        topic: Topic,
        question: impl Future<Output = Result<Answer, Error>> + Send + 'static,
    ) {
        self.wanted.push((topic, self.tasks.spawn_on(question, &self.runtime)));
    }

    /// Drops these questions' futures. An answer that has already come is never given.
    pub fn withdraw(&mut self, is_outdated: impl Fn(&Topic) -> bool) {
        self.wanted
            .extract_if(.., |(topic, _)| is_outdated(topic))
            .for_each(|(_, task)| task.abort());
    }

    pub fn is_empty(&self) -> bool {
        self.wanted.is_empty()
    }

    /// The next answer, or `None` if nothing is asked. Nothing is lost if the wait is abandoned.
    pub async fn answer(&mut self) -> Option<(Topic, Result<Answer, Error>)> {
        loop {
            let (id, answer) = match self.tasks.join_next_with_id().await? {
                Ok(answered) => answered,
                Err(panic) => (panic.id(), Err(Error::Stopped)),
            };
            if let Some(place) = self.wanted.iter().position(|(_, task)| task.id() == id) {
                return Some((self.wanted.remove(place).0, answer));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_withdrawn_question_is_never_answered_and_one_that_panics_is() {
        let mut questions = Questions::on(Handle::current());
        questions.ask("answered", async { Ok(1) });
        tokio::task::yield_now().await;
        questions.ask("thinking", std::future::pending());
        questions.ask("faulty", async { panic!("a fault") });
        questions.withdraw(|&topic| topic != "faulty");
        assert!(matches!(questions.answer().await, Some(("faulty", Err(Error::Stopped)))));
        assert!(questions.answer().await.is_none());
    }
}
