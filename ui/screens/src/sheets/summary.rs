//! Why a round's production turned out as it did, in words under the stage's picture.

use omg_model::{Account, Seat, Work};
use omg_words::{Column, Line, RoundSummary, Subject, name, tr};

use crate::game::scene::Scene;
use crate::parts::{Remark, Tone, art};
use crate::sheets::Sheet;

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

pub(crate) fn round(top: Option<&Sheet>) -> Option<u16> {
    if let Some(&Sheet::Summary { round }) = top { Some(round) } else { None }
}

pub(crate) fn view(top: Option<&Sheet>, scene: Option<Scene>) -> View {
    let of = |(round, scene): (_, Scene<'_>)| {
        let summary = RoundSummary::of(scene.log, round, &scene.seating.names)?;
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
        Some(View {
            title: summary.title(),
            notes: Seat::ALL.map(notes).into(),
            spoken: summary.aloud(),
            comparison: summary.comparison,
        })
    };
    round(top).zip(scene).and_then(of).unwrap_or_default()
}

fn note(account: &Account, Line { subject, text }: &Line) -> Option<Remark> {
    let (art, tone, text) = match subject {
        Subject::Fee => ("people/assistant".into(), Tone::Plain, text.clone()),
        Subject::NoWork => ("glyphs/cross".into(), Tone::Plain, text.clone()),
        Subject::Purchase(outcome) => {
            let (art, tone) = art::outcome(outcome);
            (art, tone, text.clone())
        }
        Subject::Work(Work::Chained { .. }) => ("marks/chain".into(), Tone::Plain, text.clone()),
        Subject::Work(work @ (Work::Started { staff, .. } | Work::Idle { staff, .. })) => {
            let aside = Some(omg_words::aside(account, work)).filter(|aside| !aside.is_empty())?;
            let tone = if work.made() == 0 { Tone::Bad } else { Tone::Plain };
            (art::staff(*staff), tone, tr!("{}: {}", name::producer(work.producer()), aside))
        }
        Subject::Purse => return None,
    };
    Some(Remark { art, text, tone })
}
