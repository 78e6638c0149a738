use std::time::Duration;

use omg_sound::Sound;

use crate::question::{Question, Topic};

/// A shorter wait is not worth a word.
pub(crate) const PATIENCE: Duration = Duration::from_millis(150);

/// What the window must do for [`App::update`](crate::App::update).
#[derive(Debug)]
pub enum Effect {
    Ask(Question),
    /// No answer on this topic is wanted any more.
    Withdraw(Topic),
    /// Starts the timer afresh.
    Start(Timer, Duration),
    Stop(Timer),
    /// At whatever volume is set.
    Play(Sound),
    /// Gives the keyboard to the main control of what is showing.
    Refocus,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timer {
    /// A step of animation, which also runs by it.
    Beat,
    /// A new prompt ignores taps until this is over.
    Arming,
    Toast,
    /// A search that outlasts this says that it is still going.
    Search,
    /// Nobody has touched a kiosk for some time.
    Idle,
}

#[derive(Default)]
pub(crate) struct Effects(Vec<Effect>);

impl Effects {
    pub(crate) fn push(&mut self, effect: Effect) {
        self.0.push(effect);
    }

    pub(crate) fn ask(&mut self, question: Question) {
        if question.topic().wants_only_the_latest() {
            self.withdraw([question.topic()]);
        }
        self.push(Effect::Ask(question));
    }

    pub(crate) fn withdraw(&mut self, topics: impl IntoIterator<Item = Topic>) {
        self.0.extend(topics.into_iter().map(Effect::Withdraw));
    }

    pub(crate) fn play(&mut self, sounds: impl IntoIterator<Item = Sound>) {
        self.0.extend(sounds.into_iter().map(Effect::Play));
    }

    pub(crate) fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.0)
    }
}
