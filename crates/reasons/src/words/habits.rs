//! Describes each habit, as a lesson at the end of a game and as a hint in an exercise.

use omg_words::{decimal, tr};

use crate::{Habit, Lesson};

/// Two sentences: what the player kept doing, and what that cost in which rounds.
pub fn lesson(Lesson { habit, rounds, lost }: &Lesson) -> [String; 2] {
    let list = Vec::from_iter(rounds.iter().map(u16::to_string)).join(", ");
    let cost = tr!(
        "That was the main cause of a loss of {vp} VP, in round {list}."
            | "That was the main cause of a loss of {vp} VP, in rounds {list}." % rounds.len(),
        vp = decimal(*lost),
        list
    );
    let what = match habit {
        Habit::Gambles => tr!("Chose Efficient when Sloppy was surer or would have saved cards."),
        Habit::PlaysSafe => tr!("Chose Sloppy when the second good was worth the risk."),
        Habit::WorksElsewhere => {
            tr!("Sent the worker to one building when another was worth more in the long run.")
        }
        Habit::FailsToMoveAssistants => {
            tr!("Left an assistant where a move was worth its 2 coins.")
        }
        Habit::MovesAssistants => tr!("Paid to move an assistant who was better left."),
        Habit::BuysNothing => tr!("Let the round's one purchase go unused."),
        Habit::BuysTooSoon => tr!("Bought something when the card or the goods were better saved."),
        Habit::BuildsInPlaceOfHiring => tr!("Built when an assistant would have brought more."),
        Habit::HiresInPlaceOfBuilding => tr!("Hired when a building would have brought more."),
        Habit::BuysTooDear => tr!("Built a dear card when a cheaper one would have brought more."),
        Habit::BuysTooCheap => {
            tr!("Built a cheap card when a dearer one would have paid for itself.")
        }
        Habit::SpendsCards => tr!("Spent hand cards that were worth more later."),
        Habit::HoardsCards => tr!("Kept hand cards that were better spent at once."),
        Habit::PaysWithUsefulGoods => tr!("Paid with goods that were better kept."),
        Habit::LeavesChainsIdle => tr!("Left work undone that would have paid."),
        Habit::SwapsGoodHands => tr!("Swapped a hand that had cards to build or to feed a chain."),
        Habit::KeepsPoorHands => tr!("Kept a hand that had little to build or to feed a chain."),
    };
    [what, cost]
}

/// A hint that tells the player where to look, without giving away the answer.
pub fn hint(habit: Habit) -> String {
    match habit {
        Habit::Gambles | Habit::PlaysSafe => tr!("Think again about Efficient and Sloppy."),
        Habit::WorksElsewhere => tr!("Try the worker at another building."),
        Habit::FailsToMoveAssistants | Habit::MovesAssistants => {
            tr!("Think again about where your assistants work.")
        }
        Habit::BuysNothing => tr!("There is something worth buying."),
        Habit::BuysTooSoon => tr!("This purchase costs more than it brings."),
        Habit::BuildsInPlaceOfHiring => tr!("Look at the assistants."),
        Habit::HiresInPlaceOfBuilding => tr!("Look at the cards that you could build."),
        Habit::BuysTooDear => tr!("Look at the cheaper cards."),
        Habit::BuysTooCheap => tr!("Look at the dearer cards."),
        Habit::SpendsCards => tr!("Your work spends a card that is worth more later."),
        Habit::HoardsCards => tr!("One of your kept cards is better spent."),
        Habit::PaysWithUsefulGoods => tr!("Look at the goods with which you pay."),
        Habit::LeavesChainsIdle => tr!("Your town can make more than this."),
        Habit::SwapsGoodHands | Habit::KeepsPoorHands => {
            tr!("Ask what this hand can build, and which chains it feeds.")
        }
    }
}
