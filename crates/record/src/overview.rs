use std::fmt;
use std::time::SystemTime;

use chrono::{DateTime, Utc};
use omg_model::{BySeat, Player, RuleSet, Seat, Verdict};

use crate::study::Terms;
use crate::{Deal, Record};

/// What anybody may know of a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    pub players: BySeat<Player>,
    pub rule_set: RuleSet,
    /// When it was last played.
    pub played: DateTime<Utc>,
    pub round: u16,
    /// The verdict and the VP, or `None` while unfinished.
    pub result: Option<(Verdict, BySeat<u32>)>,
    pub was_resigned: bool,
    pub terms: Terms,
    /// Who was shown advice, or a rating of their plan.
    pub advised: BySeat<bool>,
    /// `None` while the game is unfinished, since it gives every card away.
    pub seed: Option<u64>,
    deal: Secret,
}

/// It is never printed.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Secret(Option<Deal>);

impl fmt::Debug for Secret {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("..")
    }
}

impl Overview {
    pub fn new(record: &Record, played: SystemTime) -> Self {
        let table = record.table();
        // chrono's own conversion panics on a file with an absurd date.
        let since_1970 = played.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let seconds = since_1970.as_secs().try_into().ok();
        Self {
            players: record.players().clone(),
            rule_set: table.rule_set,
            played: seconds.and_then(DateTime::from_timestamp_secs).unwrap_or_default(),
            round: table.round,
            result: record.results().map(|results| {
                (results.verdict, BySeat::from_fn(|seat| results.standings[seat].score.total()))
            }),
            was_resigned: table.resigned.is_some(),
            terms: record.terms(),
            advised: BySeat::from_fn(|seat| record.was_advised(seat)),
            seed: record.results().map(|_| record.setup().seed),
            deal: Secret(Deal::of(record.setup(), Player::first_person(record.players()))),
        }
    }

    /// `None` while the game is unfinished, or unless it has the standard cards.
    pub fn deal(&self) -> Option<Deal> {
        self.result.and(self.deal.0)
    }

    /// Whether it has the cards of a deal that is known already.
    pub fn has_cards_of(&self, deal: Deal) -> bool {
        self.deal.0.is_some_and(|own| own.has_cards_of(deal))
    }

    /// Where the person of that name sat.
    pub fn seat_of(&self, name: &str) -> Option<Seat> {
        let key = omg_words::name_key(name);
        Seat::ALL.into_iter().find(|&seat| {
            let Player { name, computer } = &self.players[seat];
            computer.is_none() && omg_words::name_key(name) == key
        })
    }
}
