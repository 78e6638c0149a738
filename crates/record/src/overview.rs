use std::fmt;
use std::time::SystemTime;

use chrono::{DateTime, Utc};
use omg_model::{BySeat, Player, RuleSet, Seat, Verdict};

use crate::study::Terms;
use crate::{Deal, DealId, GameId, Reach, Record};

/// What anybody may know of a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    pub id: GameId,
    pub deal_id: DealId,
    pub reach: Reach,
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
    /// Who had seen its cards further than it had come.
    pub knew_cards: BySeat<bool>,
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
            id: record.game_id(),
            deal_id: DealId::of(record.setup()),
            reach: Reach::of(table),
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
            knew_cards: BySeat::from_fn(|seat| record.knew_cards(seat)),
            seed: record.results().map(|_| record.setup().seed),
            deal: Secret(Deal::of(
                record.setup(),
                Player::first_person(record.players()),
                record.players(),
            )),
        }
    }

    /// `None` while the game is unfinished, or unless it has the standard cards.
    pub fn deal(&self) -> Option<Deal> {
        self.result.and(self.deal.0)
    }

    /// Whether it was dealt exactly so, in its length, cards and seat too.
    pub fn is_of(&self, deal: Deal) -> bool {
        self.deal.0.is_some_and(|own| own.has_cards_of(deal))
    }

    /// Whether it is a fair test of a player.
    pub fn counts_for(&self, seat: Seat) -> bool {
        !self.terms.practice && !self.knew_cards[seat]
    }
}
