use omg_model::{BySeat, Player, Seat};

/// Who is playing.
#[derive(Clone, Debug)]
pub(crate) struct Seating {
    /// Fit to be shown.
    pub(crate) names: BySeat<String>,
    players: BySeat<Player>,
}

impl Seating {
    pub(crate) fn new(players: BySeat<Player>) -> Self {
        let mut names = BySeat::from_fn(|seat| match omg_text::plain_name(&players[seat].name) {
            name if name.is_empty() => Self::default_name(seat),
            name => name,
        });
        // A hand-over must say which of the two is meant.
        if names[Seat::A] == names[Seat::B] {
            names = BySeat::from_fn(|seat| format!("{} {}", names[seat], seat.index() + 1));
        }
        Self { names, players }
    }

    pub(crate) fn default_name(seat: Seat) -> String {
        format!("Player {}", seat.index() + 1)
    }

    pub(crate) fn is_person(&self, seat: Seat) -> bool {
        self.players[seat].computer.is_none()
    }

    /// Two people share the screen, so it must be handed over.
    pub(crate) fn is_shared(&self) -> bool {
        Seat::ALL.into_iter().all(|seat| self.is_person(seat))
    }
}
