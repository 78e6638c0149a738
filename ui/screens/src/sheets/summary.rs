//! Why a round's production turned out as it did, in words under the stage's picture.

use omg_model::{Account, Seat, Work};
use omg_words::{Column, Line, RoundSummary, Subject, name, tr};

use super::Behaviour;
use crate::action::{Action, ToScreen};
use crate::context::{Beneath, Context};
use crate::effect::Effects;
use crate::parts::Art;
use crate::parts::{Remark, Tone, art};

shared_with_slint! {
    summary;

    #[derive(Debug)]
    pub enum Message {
        /// Closes it, and lets a game that is waiting on it go on.
        Proceed,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        /// For each seat, what the picture does not tell.
        pub notes: Vec<Vec<Remark>>,
        pub comparison: String,
        /// All of it, for a screen reader.
        pub spoken: String,
    }
}

pub(crate) struct State {
    pub(crate) round: u16,
}

impl Behaviour for State {
    type Message = Message;
    type Reply = ();
    type View = View;

    fn update(
        &mut self,
        Message::Proceed: Message,
        _: Context,
        _: Beneath,
        _: &mut Effects<()>,
    ) -> Option<Action> {
        Some(Action::Close.then(Action::Tell(ToScreen::Proceed { round: self.round })))
    }

    fn view(&self, _: Context, beneath: Beneath) -> View {
        let summary =
            beneath.scene.and_then(|it| RoundSummary::of(it.log, self.round, &it.seating.names));
        let Some(summary) = summary else { return View::default() };
        let notes = |seat| {
            let Column { summary, lines, .. } = &summary.columns[seat];
            // The purchase and the failures come first, and so never scroll away.
            let mut lines = Vec::from_iter(lines);
            lines.sort_by_key(|line| match line.subject {
                Subject::Purchase(_) => 0,
                Subject::Work(Work::Idle { .. }) => 1,
                _ => 2,
            });
            lines.into_iter().filter_map(|line| note(&summary.account, line)).collect()
        };
        View {
            title: summary.title(),
            notes: Seat::ALL.map(notes).into(),
            spoken: summary.aloud(),
            comparison: summary.comparison,
        }
    }
}

fn note(account: &Account, Line { subject, text }: &Line) -> Option<Remark> {
    let (art, tone, text) = match subject {
        Subject::Fee => (Art::PeopleAssistant, Tone::Plain, text.clone()),
        Subject::NoWork => (Art::GlyphsCross, Tone::Plain, text.clone()),
        Subject::Purchase(outcome) => {
            let (art, tone) = art::outcome(outcome);
            (art, tone, text.clone())
        }
        Subject::Work(Work::Chained { .. }) => (Art::MarksChain, Tone::Plain, text.clone()),
        Subject::Work(work @ (Work::Started { staff, .. } | Work::Idle { staff, .. })) => {
            let aside = Some(omg_words::aside(account, work)).filter(|aside| !aside.is_empty())?;
            let tone = if work.made() == 0 { Tone::Bad } else { Tone::Plain };
            (art::staff(*staff), tone, tr!("{}: {}", name::producer(work.producer()), aside))
        }
        Subject::Purse => return None,
    };
    Some(Remark { art, text, tone })
}
