use omg_model::{BySeat, Player, Seat, Table};
use omg_words::tr;

use crate::art;
use crate::parts::Side;

/// Who is playing.
#[derive(Clone, Debug)]
pub(crate) struct Seating {
    /// Fit to be shown.
    pub(crate) names: BySeat<String>,
    players: BySeat<Player>,
}

impl Seating {
    pub(crate) fn new(players: BySeat<Player>) -> Self {
        let given = BySeat::from_fn(|seat| players[seat].name.clone());
        let mut names = BySeat::from_fn(|seat| omg_words::player(&given, seat));
        // A hand-over must say which of the two is meant.
        if names[Seat::A] == names[Seat::B] {
            names = BySeat::from_fn(|seat| format!("{} {}", names[seat], seat.index() + 1));
        }
        Self { names, players }
    }

    /// Such as "Ada and Bo".
    pub(crate) fn both(&self) -> String {
        tr!("{} and {}", self.names[Seat::A], self.names[Seat::B])
    }

    pub(crate) fn side(&self, table: &Table, seat: Seat) -> Side {
        Side {
            name: self.names[seat].clone(),
            crest: art::crest(seat),
            coins: table.site(seat).coins(),
            buildings: table.site(seat).buildings().len(),
            hand_size: table.areas[seat].hand_size,
            active: false,
        }
    }

    pub(crate) fn is_person(&self, seat: Seat) -> bool {
        self.players[seat].computer.is_none()
    }

    /// Two people share the screen, so it must be handed over.
    pub(crate) fn is_shared(&self) -> bool {
        Seat::ALL.into_iter().all(|seat| self.is_person(seat))
    }
}
