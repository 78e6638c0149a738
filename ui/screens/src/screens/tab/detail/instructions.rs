//! What the detail panel says while no card is selected.

use omg_model::{Input, Rules};
use omg_strategy::Unchained;
use omg_words::{cards, coins, name, tr};

use super::{Subject, View};
use crate::parts::{Remark, Tone};
use crate::screens::tab::state::{Placing, Planning, Task};
use crate::screens::tab::{Drawer, Open};

impl Open<'_> {
    pub(super) fn instructions(&self) -> View {
        let drawer = |view| View { subject: Subject::Drawer, ..view };
        match (self.drawer(), &self.tab.task) {
            (Drawer::Rival, _) => {
                let rival = self.rival();
                let (coins, cards) = (coins(rival.coins), cards(rival.hand_size.into()));
                let body = tr!(
                    "They have {}, and {} in hand. Tap a building to see it large.",
                    coins,
                    cards
                );
                drawer(prose(rival.name, body))
            }
            (Drawer::Offer, _) => drawer(prose(
                tr!("Assistants on offer"),
                tr!("An assistant works one building every round. You must own a building of \
                     each kind on their card. Tap one to hire them."),
            )),
            (_, Task::Plan(planning)) if self.view.table.round > 1 => View {
                title: tr!("Where you stand"),
                notes: self.standing(planning),
                ..View::default()
            },
            (_, Task::Plan(_)) => {
                let purchase = if self.view.table.rules().hire_is_planned {
                    tr!("To build, drag a hand card to the slot. Or hire an assistant instead.")
                } else {
                    tr!("To build, drag a hand card to the slot. Hiring comes after production.")
                };
                let work = if self.help.picks_mode {
                    tr!("Tap one of your buildings, and choose how your worker works there.")
                } else {
                    tr!("Tap one of your buildings to put your worker there.")
                };
                let finalise = tr!("Finalise, and see what the sunset adds to the market.");
                let list = [
                    ("people/efficient", work),
                    ("marks/hammer", purchase),
                    ("marks/half-sun", finalise),
                ];
                steps(tr!("Make your plan"), list)
            }
            (_, Task::Produce { .. }) => {
                let best = tr!("The line that makes the most coins is laid out for you.");
                let change = tr!("To change it, tap a building or a hand card.");
                let buy = tr!("Tap your slot to build, or an assistant to hire. Then confirm.");
                steps(
                    tr!("Produce by hand"),
                    [("marks/coin", best), ("marks/chain", change), ("marks/hammer", buy)],
                )
            }
            (_, Task::Swap { early }) => prose(
                if *early { tr!("Swap for the next round?") } else { tr!("Swap your hand?") },
                tr!(
                    "Before the deal you may discard your whole hand and draw as many new cards. It \
                     is all or nothing."
                ),
            ),
            (_, Task::Pay { .. }) => prose(
                tr!("Pay for your moves"),
                tr!("Moving an assistant costs {}, paid in whole goods with no change.", fee()),
            ),
            (_, Task::Discard { .. }) => prose(
                tr!("Discard half your hand"),
                tr!("The piles have run low. The cards that you are least likely to want are \
                     marked. Tap a card to change that."),
            ),
        }
    }

    /// What the last round cost the hand, and what there is to plan with.
    fn standing(&self, Planning { hindsight, .. }: &Planning) -> Vec<Remark> {
        let kept = hindsight.kept_from.iter().map(|(building, cards)| {
            let (building, cards) = (name::producer(*building), name::cards(cards));
            Remark::new(
                "marks/keep",
                Tone::Bad,
                tr!("Last round the {} stood idle because you kept: {}.", building, cards),
            )
        });
        let mut notes: Vec<_> = kept.collect();
        let mut note = |art, tone, text| notes.push(Remark::new(art, tone, text));
        for (building, why) in &hindsight.unchained {
            note("marks/chain", Tone::Plain, unchained(&name::producer(*building), why));
        }
        if !hindsight.burnt.is_empty() {
            note(
                "marks/card-back",
                Tone::Plain,
                tr!("Spent last round: {}.", name::cards(&hindsight.burnt)),
            );
        }
        if self.compact {
            note("marks/cards", Tone::Plain, self.hand_tally());
            note("marks/house", Tone::Plain, self.building_count());
        }
        let Some(forecast) = self.forecast() else { return notes };
        let text = match forecast.free_chains {
            0 if self.view.table.is_final_round() => {
                tr!("Every chain may run now, but you hold nothing for yours.")
            }
            0 => tr!(
                "In the final round every chain may run, unstaffed. You hold nothing for yours yet."
            ),
            gain if self.view.table.is_final_round() => {
                tr!("Every chain may run now, unstaffed. Yours can add {}.", coins(gain))
            }
            gain => tr!(
                "In the final round every chain may run, unstaffed. What you hold now would add {}.",
                coins(gain)
            ),
        };
        note("marks/chain", Tone::Good, text);
        notes
    }
}

fn unchained(building: &str, why: &Unchained) -> String {
    let named = |input| match input {
        Input::Hand(resource) => name::resource(resource),
        Input::Stock(good) => name::good(good),
    };
    match why {
        Unchained::SwitchedOff => tr!("Last round the {}'s chain was switched off.", building),
        Unchained::Lacked(input) => {
            tr!("Last round you had no {} for the {}'s chain.", named(*input), building)
        }
        Unchained::Kept(cards) => {
            tr!(
                "Last round the {}'s chain stood idle because you kept: {}.",
                building,
                name::cards(cards)
            )
        }
        Unchained::WentElsewhere(input) => {
            tr!("Last round no {} was left for the {}'s chain.", named(*input), building)
        }
    }
}

pub(super) fn placing(placing: Placing) -> View {
    let body = match placing {
        Placing::Hire(_) => {
            tr!("Tap the building where the new assistant will work from next round.")
        }
        Placing::Move(_) => {
            tr!("Tap the building to move to. It costs {}, and two assistants may swap.", fee())
        }
    };
    View { subject: Subject::Placing, ..prose(tr!("Choose a building"), body) }
}

pub(super) fn empty_slot() -> View {
    prose(
        tr!("Construction slot"),
        tr!("It is empty. While planning, drag a hand card here, or select one and press Build. \
             You pay for it after production."),
    )
}

fn fee() -> String {
    coins(Rules::MOVE_FEE.into())
}

fn prose(title: String, body: String) -> View {
    View { title, body, ..View::default() }
}

/// Things to do, each with its picture.
fn steps(title: String, steps: [(&str, String); 3]) -> View {
    let steps = steps.map(|(art, text)| Remark { art: art.into(), text, tone: Tone::Plain });
    View { title, steps: steps.into(), ..View::default() }
}
