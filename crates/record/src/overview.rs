//! The summary of a saved game that is used for lists and statistics.

use std::fmt;
use std::time::SystemTime;

use chrono::{DateTime, Utc};
use omg_model::{BySeat, Player, RuleSet, Seat, Verdict};

use crate::study::Terms;
use crate::{Deal, DealId, DealProgress, GameId, Record};

/// The facts about a saved game that anybody may know, even while the game is unfinished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    pub id: GameId,
    pub deal_id: DealId,
    pub deal_progress: DealProgress,
    pub players: BySeat<Player>,
    pub rule_set: RuleSet,
    /// When the game was last played.
    pub played: DateTime<Utc>,
    pub round: u16,
    /// The verdict and the VP, or `None` while unfinished.
    pub result: Option<(Verdict, BySeat<u32>)>,
    pub was_resigned: bool,
    pub terms: Terms,
    /// Who was shown advice, or a rating of their plan.
    pub advised: BySeat<bool>,
    /// Which players had already seen later cards of the deal when they made a move.
    pub knew_cards: BySeat<bool>,
    /// The seed. `None` while the game is unfinished, because the seed gives away every card.
    pub seed: Option<u64>,
    deal: Secret,
}

/// A deal that is hidden from `Debug` output, because it gives away the cards.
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
            deal_progress: DealProgress::of(table),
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

    /// The game's deal. `None` while the game is unfinished, or if its cards are not the standard
    /// ones.
    pub fn deal(&self) -> Option<Deal> {
        self.result.and(self.deal.0)
    }

    /// Whether this game has exactly this deal, including the length, the cards and the seat.
    pub fn is_of(&self, deal: Deal) -> bool {
        self.deal.0.is_some_and(|own| own.has_cards_of(deal))
    }

    /// Whether the game counts for the player in `seat`: it is not practice, and they did not know
    /// the cards.
    pub fn counts_for(&self, seat: Seat) -> bool {
        !self.terms.practice && !self.knew_cards[seat]
    }
}
