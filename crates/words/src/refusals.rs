//! Tells a player why their action is not allowed.

use omg_model::{Input, Refusal};

use crate::amounts::buildings;
use crate::{cards, coins, name, recipe, tr};

/// Explains a refusal in a full sentence. The sentence may hint at a secret, so show it only to the
/// player who was refused.
pub fn refusal(refusal: &Refusal) -> String {
    match *refusal {
        Refusal::CannotAfford { cost, coins: held } => {
            tr!("That costs {}, and your goods are worth {}.", coins(cost.into()), coins(held))
        }
        Refusal::TooManyBuildings { limit } => {
            tr!("You already have {n} building, so you cannot build another."
                | "You already have {n} buildings, so you cannot build another." % limit)
        }
        Refusal::RequirementUnmet { missing } => {
            tr!("To hire this assistant you still need {}.", buildings(missing))
        }
        Refusal::TooManyAssistants { limit } => {
            tr!("You already have {n} assistant, so you cannot hire another."
                | "You already have {n} assistants, so you cannot hire another." % limit)
        }
        Refusal::CannotStart { missing } => {
            tr!("Even with your hand, this building lacks {}.", recipe(missing))
        }
        Refusal::ChainLacks { input } => match input {
            Input::Hand(resource) => {
                tr!("The chain needs more {} than your hand has left.", name::resource(resource))
            }
            Input::Stock(good) => {
                tr!("The chain needs more {} than you have at that point.", name::good(good))
            }
        },
        Refusal::Underpaid { cost, paid } => {
            tr!("That pays only {}, and the price is {}.", coins(paid), coins(cost.into()))
        }
        Refusal::WrongDiscardCount { count } => {
            tr!("Choose exactly {} to discard.", cards(count.into()))
        }
        Refusal::GameOver => tr!("The game is over."),
        Refusal::Stale => tr!("That decision has already been made, or is not yet due."),
        Refusal::NotYourTurn => tr!("It is the other player's turn."),
        Refusal::WrongQuestion => tr!("That does not answer what the game is asking."),
        Refusal::NotInHand => tr!("That card is not in your hand."),
        Refusal::NoSuchBuilding => tr!("There is no such building."),
        Refusal::OfficeHoldsNobody => {
            tr!("Nobody works in a Market Office: choose another building.")
        }
        Refusal::Occupied => {
            tr!("Somebody already works there, and a building holds only one person.")
        }
        Refusal::WorkerMustWork => tr!("Place your worker first: a building is free."),
        Refusal::NobodyToMove => tr!("There is no assistant there to move."),
        Refusal::AlreadyThere => tr!("The assistant already works there."),
        Refusal::SlotFilled => tr!("Your construction slot is already filled this round."),
        Refusal::SlotEmpty => tr!("You have no card in your construction slot to build."),
        Refusal::BuildOrHire => tr!("You may build or hire in a round, but not both."),
        Refusal::HireComesLater => tr!("Under these rules, you hire after you have produced."),
        Refusal::NotOnOffer => tr!("That assistant is not on offer."),
        Refusal::Unstaffed => tr!("That building has no worker or assistant, so it cannot start."),
        Refusal::AlreadyWorked => tr!("That building has already had its turn."),
        Refusal::NeedlessCards => tr!("The building does not need those cards."),
        Refusal::NoCardsLeft => tr!("No card is left to become a good."),
        Refusal::NoChain => tr!("That building has no chain."),
        Refusal::ChainOff => tr!("That chain is switched off."),
        Refusal::ChainBeforeStart => tr!(
            "Start the building first: until the final round, only one that produced may chain."
        ),
        Refusal::ChainTooLate => tr!("A chain must follow its own building's production at once."),
        Refusal::WrongCards => tr!("The cards chosen are not the resources spent."),
        Refusal::GoodsNotHeld => tr!("You do not have those goods to pay with."),
        Refusal::NotAsPlanned => tr!("That is not the purchase that was planned."),
    }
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
        assert_eq!(refusal(&Refusal::NotYourTurn), "It is the other player's turn.");
    }
}
