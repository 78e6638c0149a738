//! What the detail panel says while nothing is selected.

use omg_slint::{Line, Side};

use super::Detail;
use crate::intent::{Placing, Shelf, TurnIntent};
use crate::turn::Task;
use crate::view::tab::Open;

impl Detail {
    /// Things to do, each with its picture.
    fn steps(title: &str, steps: [(&str, &str); 3]) -> Self {
        let line = |(art, text): (&str, &str)| Line {
            art: art.into(),
            text: text.into(),
            ..Line::default()
        };
        Self { steps: steps.map(line).into(), ..Self::new(title, "") }
    }
}

impl Open<'_> {
    pub(super) fn instructions(&self, rival: &Side) -> Detail {
        let back = || self.kit.choice("My buildings", "glyphs/back", TurnIntent::Show(Shelf::Own));
        match (self.turn.shelf, &self.turn.task) {
            (Shelf::Rival, _) if self.kit.compact => {
                let (coins, cards) =
                    (omg_text::coins(rival.coins as u32), omg_text::cards(rival.hand_size as u32));
                let body = format!(
                    "They have {coins}, and {cards} in hand. Tap a building to see it large."
                );
                Detail { main: vec![back()], ..Detail::new(rival.name.as_str(), body) }
            }
            (Shelf::Offer, _) if self.kit.compact => {
                let body = "An assistant works one building every round. You must own buildings of \
                            the colours on their card. Tap one to hire them.";
                Detail { main: vec![back()], ..Detail::new("Assistants on offer", body) }
            }
            (_, Task::Plan(_)) => {
                let purchase = if self.view.table.rules().hire_is_planned {
                    "To build, drag a hand card to the slot. Or hire an assistant instead."
                } else {
                    "To build, drag a hand card to the slot. Hiring comes after production."
                };
                Detail::steps(
                    "Make your plan",
                    [
                        (
                            "people/efficient",
                            "Tap one of your buildings, and put your worker there.",
                        ),
                        ("marks/hammer", purchase),
                        ("marks/half-sun", "Finalise, and see what the sunset adds to the market."),
                    ],
                )
            }
            (_, Task::Produce { .. }) => Detail::steps(
                "Produce by hand",
                [
                    ("marks/coin", "The line that makes the most coins is laid out for you."),
                    ("marks/chain", "To change it, tap a building or a hand card."),
                    (
                        "marks/hammer",
                        "Tap your slot to build, or an assistant to hire. Then confirm.",
                    ),
                ],
            ),
            (_, Task::Swap { early }) => Detail::new(
                if *early { "Swap for the next round?" } else { "Swap your hand?" },
                "Before the deal you may discard your whole hand and draw as many new cards. It is \
                 all or nothing.",
            ),
            (_, Task::Pay { .. }) => Detail::new(
                "Pay for your moves",
                "Moving an assistant costs 2 coins, paid in whole goods with no change.",
            ),
            (_, Task::Discard { .. }) => Detail::new(
                "Discard half your hand",
                "The piles have run low. The cards that you are least likely to want are marked. \
                 Tap a card to change that.",
            ),
        }
    }

    pub(super) fn placing(&self, placing: Placing) -> Detail {
        let body = match placing {
            Placing::Hire(_) => {
                "Tap the building where the new assistant will work from next round."
            }
            Placing::Move(_) => {
                "Tap the building to move to. It costs 2 coins, and two assistants may swap."
            }
        };
        let cancel = self.kit.choice("Cancel", "glyphs/close", TurnIntent::CancelPlacing);
        Detail { main: vec![cancel], ..Detail::new("Choose a building", body) }
    }
}
