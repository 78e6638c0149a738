//! The sheet that sums up a round's production, line by line. Its text comes from [`RoundSummary`].

use omg_model::{Outcome, Phase, Seat};
use omg_words::{Line, RoundSummary, Subject, name};

use super::Behaviour;
use crate::action::{Action, ToScreen};
use crate::context::{Beneath, Context};
use crate::effect::Effects;
use crate::parts::{Art, Chip, PlayerSide, Tone, art, chips};

shared_with_slint! {
    summary;

    #[derive(Debug)]
    pub enum Message {
        /// Closes the summary, and lets the game go on if it was waiting at this summary.
        Proceed,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        pub phase: String,
        pub totals: Vec<Chip>,
        pub totals_label: String,
        /// One column for each seat.
        pub columns: Vec<SummaryColumn>,
        pub comparison: String,
        /// The whole summary as text, for a screen reader.
        pub spoken: String,
    }

    #[derive(Debug, PartialEq)]
    pub struct SummaryColumn {
        pub side: PlayerSide,
        pub purse: Vec<Chip>,
        pub rows: Vec<SummaryRow>,
    }

    #[derive(Debug, PartialEq)]
    pub struct SummaryRow {
        pub art: Art,
        /// Whether `art` is the picture of a building, which is wider than it is high.
        pub is_building_picture: bool,
        pub heading: String,
        pub text: String,
        pub note: String,
        pub coins: String,
        pub tone: Tone,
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
        let Some(scene) = beneath.scene else { return View::default() };
        let Some(summary) = RoundSummary::of(scene.log, self.round, &scene.seating.names) else {
            return View::default();
        };
        let column = |seat| SummaryColumn {
            side: scene.seating.side(summary.table, seat),
            purse: (summary.columns[seat].purse.parts().into_iter())
                .map(|(word, count)| chips::coins(count).with_prefix(word, 0))
                .collect(),
            rows: summary.columns[seat].lines.iter().map(row).collect(),
        };
        View {
            title: summary.title(),
            phase: name::phase(Phase::Production),
            totals: chips::totals(summary.table.market_totals),
            columns: Seat::ALL.map(column).into(),
            spoken: summary.aloud(),
            totals_label: summary.market,
            comparison: summary.comparison,
        }
    }
}

fn row(line: &Line) -> SummaryRow {
    let (art, is_building_picture) = match line.subject {
        Subject::Work(work) => (art::producer(work.producer()), true),
        Subject::Purchase(Outcome::Built { card, .. }) => (art::building(card.blueprint), true),
        Subject::Purchase(Outcome::Hired { assistant, .. }) => (art::assistant(&assistant), false),
        Subject::Purchase(_) => (Art::GlyphsCross, false),
        Subject::Fee => (Art::PeopleAssistant, false),
        Subject::NoWork => (Art::GlyphsRest, false),
        Subject::Goods => (Art::MarksCoin, false),
    };
    let has_failed = match line.subject {
        Subject::Work(work) => work.made() == 0,
        Subject::Purchase(outcome) => outcome.payment().is_none(),
        Subject::Fee | Subject::NoWork | Subject::Goods => false,
    };
    SummaryRow {
        art,
        is_building_picture,
        heading: line.heading.clone(),
        text: line.text.clone(),
        note: line.notes.join(" "),
        coins: line.signed_coins(),
        tone: if has_failed { Tone::Bad } else { Tone::Plain },
    }
}
