//! The description of a game that the session is asked to start.

use omg_model::{BySeat, Command, Player, Setup};
use omg_record::study::{FixedAids, Terms};
use omg_record::{Deal, SavedDraft};

/// Everything that is decided before a game is dealt.
#[derive(Clone, Debug)]
pub struct NewGame {
    pub setup: Setup,
    pub players: BySeat<Player>,
    pub saved: bool,
    pub terms: Terms,
    /// Whether the seed has just been drawn at random. If so, nobody can have seen the deal, and
    /// the saved games need not be searched for it.
    pub is_fresh: bool,
    /// The decisions to replay before play begins. Empty for a game that starts from the beginning.
    pub past: Vec<Command>,
    /// A half-made decision to offer the player after the `past` decisions.
    pub saved_draft: Option<SavedDraft>,
}

impl NewGame {
    pub fn saved(setup: Setup, players: BySeat<Player>) -> Self {
        Self {
            setup,
            players,
            saved: true,
            terms: Terms::default(),
            is_fresh: false,
            past: Vec::new(),
            saved_draft: None,
        }
    }

    /// A saved game of `deal`, in which the first of the `players` takes the deal's seat.
    pub fn of_deal(deal: Deal, mut players: BySeat<Player>) -> Self {
        players.0.rotate_left(deal.seat.index());
        Self::saved(deal.setup(), players)
    }

    /// Limits the players' help to at most `aids`. `None` adds no limit.
    pub fn within(mut self, aids: Option<FixedAids>) -> Self {
        self.terms.aids = FixedAids::lesser(self.terms.aids, aids);
        self
    }
}
