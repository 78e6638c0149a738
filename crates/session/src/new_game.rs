use omg_model::{BySeat, Command, Player, Setup};
use omg_record::study::{FixedAids, Terms};
use omg_record::{Deal, SavedDraft};

/// All that is settled before the deal.
#[derive(Clone, Debug)]
pub struct NewGame {
    pub setup: Setup,
    pub players: BySeat<Player>,
    pub saved: bool,
    pub terms: Terms,
    /// Its seed has just been drawn at random, so no saved game need be searched for it.
    pub is_fresh: bool,
    /// The decisions that it goes on from.
    pub past: Vec<Command>,
    /// What is laid out already for the next one.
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

    /// The first of the `players` takes the deal's seat.
    pub fn of_deal(deal: Deal, mut players: BySeat<Player>) -> Self {
        players.0.rotate_left(deal.seat.index());
        Self::saved(deal.setup(), players)
    }

    /// With no more than these `aids`, if they are fixed.
    pub fn within(mut self, aids: Option<FixedAids>) -> Self {
        self.terms.aids = FixedAids::lesser(self.terms.aids, aids);
        self
    }
}
