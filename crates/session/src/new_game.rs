use omg_model::{BySeat, Command, Player, Setup};
use omg_record::Unconfirmed;
use omg_record::study::{FixedAids, Terms};

/// All that is settled before the deal.
#[derive(Clone, Debug)]
pub struct NewGame {
    pub setup: Setup,
    pub players: BySeat<Player>,
    pub saved: bool,
    pub terms: Terms,
    /// The decisions that it goes on from.
    pub past: Vec<Command>,
    /// What is laid out already for the next one.
    pub unconfirmed: Option<Unconfirmed>,
}

impl NewGame {
    pub fn saved(setup: Setup, players: BySeat<Player>) -> Self {
        Self {
            setup,
            players,
            saved: true,
            terms: Terms::default(),
            past: Vec::new(),
            unconfirmed: None,
        }
    }

    /// With no more than these `aids`, if they are fixed.
    pub fn within(mut self, aids: Option<FixedAids>) -> Self {
        self.terms.aids = FixedAids::lesser(self.terms.aids, aids);
        self
    }
}
