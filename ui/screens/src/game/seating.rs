//! The two players of a game, with their names and crests as the screens show them.

use omg_model::{BySeat, Player, Seat, Table};
use omg_words::tr;
use unicode_bidi::{BidiClass, bidi_class};

use super::rivals::RIVALS;
use crate::parts::Art;
use crate::parts::PlayerSide;
use crate::parts::art;
use crate::parts::lettering::replace_undrawable;

/// The most characters of a name that are shown. A record or the settings may hold a longer name.
pub(crate) const LONGEST_NAME: usize = 24;

/// Who is playing.
#[derive(Clone, Debug)]
pub(crate) struct Seating {
    /// The players' names, cleaned up and shortened for display.
    pub(crate) names: BySeat<String>,
    pub(crate) players: BySeat<Player>,
}

impl Seating {
    pub(crate) fn new(players: BySeat<Player>) -> Self {
        let given = BySeat::from_fn(|seat| match &players[seat] {
            Player { name, computer: Some(level) } if *name == omg_words::computer_name() => {
                Player::rival(*level).name
            }
            Player { name, .. } => {
                replace_undrawable(&shortened(&omg_words::plain_name(name), LONGEST_NAME))
            }
        });
        let names = BySeat::from_fn(|seat| isolated(omg_words::player(&given, seat)));
        Self { names, players }
    }

    /// One player's name, prepared for display. The default name of either seat is translated.
    pub(crate) fn name_of(player: &Player) -> String {
        let seat = Seat::ALL[usize::from(player.name == Player::default_name(Seat::B))];
        let mut players = BySeat::from_fn(|_| Player { name: "\u{fffd}".into(), computer: None });
        players[seat] = player.clone();
        Self::new(players).names[seat].clone()
    }

    /// The computer rival's face, or else the seat's own crest.
    pub(crate) fn crest(&self, seat: Seat) -> Art {
        let rival = self.players[seat].computer.filter(|level| RIVALS.contains(level));
        rival.map_or_else(|| art::crest(seat), |level| art::face(Some(level)))
    }

    /// Translates the default names again, after the language has changed.
    pub(crate) fn reword(&mut self) {
        *self = Self::new(self.players.clone());
    }

    /// Both names, such as "Ada and Bo".
    pub(crate) fn both_names(&self) -> String {
        tr!("{} and {}", self.names[Seat::A], self.names[Seat::B])
    }

    /// The players' wins in words, such as "Ada leads Bo by 2 games to 1". The text is empty until
    /// one of them has won.
    pub(crate) fn standing(&self, wins: BySeat<u32>) -> String {
        let leader = if wins[Seat::A] >= wins[Seat::B] { Seat::A } else { Seat::B };
        let [name, rival] = [leader, leader.other()].map(|seat| &self.names[seat]);
        match (wins[leader], wins[leader.other()]) {
            (0, _) => String::new(),
            (won, lost) if won == lost => {
                tr!(
                    "{name} and {rival} have won {n} game each"
                        | "{name} and {rival} have won {n} games each" % won,
                    name,
                    rival
                )
            }
            (won, lost) => {
                tr!(
                    "{name} leads {rival} by {n} game to {lost}"
                        | "{name} leads {rival} by {n} games to {lost}" % won,
                    name,
                    rival,
                    lost
                )
            }
        }
    }

    pub(crate) fn side(&self, table: &Table, seat: Seat) -> PlayerSide {
        PlayerSide {
            name: self.names[seat].clone(),
            crest: self.crest(seat),
            coins: table.site(seat).coins(),
            buildings: table.site(seat).buildings().len(),
            hand_size: table.areas[seat].hand_size,
            active: false,
        }
    }

    pub(crate) fn is_person(&self, seat: Seat) -> bool {
        self.players[seat].computer.is_none()
    }

    pub(crate) fn is_against_the_computer(&self) -> bool {
        self.is_person(Seat::A) != self.is_person(Seat::B)
    }

    /// Whether two people share the screen, so that it must be handed over between turns.
    pub(crate) fn is_shared(&self) -> bool {
        Seat::ALL.into_iter().all(|seat| self.is_person(seat))
    }
}

pub(crate) fn shortened(text: &str, longest: usize) -> String {
    match text.chars().count() {
        length if length <= longest => text.into(),
        _ => text.chars().take(longest - 1).chain(['…']).collect(),
    }
}

/// Puts left-to-right marks around a name in a right-to-left script. Without the marks, the name
/// would reorder the sentence around it.
fn isolated(name: String) -> String {
    let is_right_to_left = |letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL);
    if name.chars().any(is_right_to_left) { format!("\u{200E}{name}\u{200E}") } else { name }
}
