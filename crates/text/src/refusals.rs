//! Why something is not allowed, said to the player who tried it.

use omg_model::{Input, Refusal};

use crate::amounts::buildings;
use crate::{cards, coins, recipe};

/// A full sentence with the particulars. It may hint at a secret, so it is for that player alone.
pub fn refusal(refusal: &Refusal) -> String {
    match *refusal {
        Refusal::CannotAfford { cost, coins: held } => {
            format!("That costs {}, and your goods are worth {}.", coins(cost.into()), coins(held))
        }
        Refusal::TooManyBuildings { limit } => {
            format!("You already have {limit} buildings, so you cannot build another.")
        }
        Refusal::RequirementUnmet { missing } => {
            format!("To hire this assistant you still need {}.", buildings(missing))
        }
        Refusal::TooManyAssistants { limit } => {
            format!("You already have {limit} assistants, so you cannot hire another.")
        }
        Refusal::CannotStart { missing } => {
            format!("Even with your hand, this building lacks {}.", recipe(missing))
        }
        Refusal::ChainLacks { input: Input::Hand(resource) } => {
            format!("The chain needs more {} than your hand has left.", resource.name())
        }
        Refusal::ChainLacks { input: Input::Stock(good) } => {
            format!("The chain needs more {} than you have at that point.", good.name())
        }
        Refusal::Underpaid { cost, paid } => {
            format!("That pays only {}, and the price is {}.", coins(paid), coins(cost.into()))
        }
        Refusal::WrongDiscardCount { count } => {
            format!("Choose exactly {} to discard.", cards(count.into()))
        }
        _ => advice(refusal).map_or_else(|| sentence(&refusal.to_string()), String::from),
    }
}

/// For refusals where a player is helped by more than the bare reason.
fn advice(refusal: &Refusal) -> Option<&'static str> {
    Some(match refusal {
        Refusal::NotInHand => "That card is not in your hand.",
        Refusal::OfficeHoldsNobody => "Nobody works in a Market Office: choose another building.",
        Refusal::Occupied => "Somebody already works there, and a building holds only one person.",
        Refusal::WorkerMustWork => "Place your worker first: a building is free.",
        Refusal::SlotFilled => "Your construction slot is already filled this round.",
        Refusal::SlotEmpty => "You have no card in your construction slot to build.",
        Refusal::BuildOrHire => "You may build or hire in a round, but not both.",
        Refusal::HireComesLater => "Under these rules, you hire after you have produced.",
        Refusal::Unstaffed => "That building has no worker or assistant, so it cannot start.",
        Refusal::ChainBeforeStart => {
            "Start the building first: until the final round, only one that produced may chain."
        }
        Refusal::GoodsNotHeld => "You do not have those goods to pay with.",
        _ => return None,
    })
}

fn sentence(reason: &str) -> String {
    let mut letters = reason.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

#[cfg(test)]
mod tests {
    use omg_model::Resources;

    use super::*;

    #[test]
    fn a_refusal_gives_its_particulars() {
        assert_eq!(
            refusal(&Refusal::RequirementUnmet { missing: Resources::new([2, 0, 1, 0, 0]) }),
            "To hire this assistant you still need 2 wood buildings + 1 clay building."
        );
        assert_eq!(
            refusal(&Refusal::CannotAfford { cost: 2, coins: 1 }),
            "That costs 2 coins, and your goods are worth 1 coin."
        );
    }

    #[test]
    fn a_bare_reason_becomes_a_sentence() {
        assert_eq!(refusal(&Refusal::NotYourTurn), "It is the other player's turn.");
    }
}
