//! The player's private notes on their last production, and on what their chains could earn in the
//! final round.

use omg_model::Input;
use omg_strategy::Unchained;
use omg_words::{coins, name, tr};

use super::Open;
use super::state::Planning;
use crate::parts::Art;
use crate::parts::{Remark, Tone};

impl Open<'_> {
    pub(super) fn standing(&self, Planning { hindsight, .. }: &Planning) -> Vec<Remark> {
        let kept = hindsight.kept_from.iter().map(|(building, cards)| {
            let building = name::producer(*building);
            let cards = name::cards(cards);
            Remark::new(
                Art::MarksKeep,
                Tone::Bad,
                tr!("Last round the {} stood idle because you kept: {}.", building, cards),
            )
        });
        let mut notes: Vec<_> = kept.collect();
        let mut note = |art, tone, text| notes.push(Remark::new(art, tone, text));
        for (building, why) in &hindsight.unchained {
            note(Art::MarksChain, Tone::Plain, unchained(&name::producer(*building), why));
        }
        if !hindsight.spent_cards.is_empty() {
            note(
                Art::MarksCardBack,
                Tone::Plain,
                tr!("Spent last round: {}.", name::cards(&hindsight.spent_cards)),
            );
        }
        let Some(forecast) = self.forecast().filter(|_| self.help.tips) else { return notes };
        let text = match forecast.free_chains {
            0 if self.view.table.is_final_round() => {
                tr!("Every chain may run now, but you have nothing to feed yours.")
            }
            0 => tr!(
                "In the final round every chain may run, unstaffed. You have nothing to feed yours yet."
            ),
            gain if self.view.table.is_final_round() => {
                tr!("Every chain may run now, unstaffed. Yours can add {}.", coins(gain))
            }
            gain => tr!(
                "In the final round every chain may run, unstaffed. What you hold now would add {}.",
                coins(gain)
            ),
        };
        note(Art::MarksChain, Tone::Good, text);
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
