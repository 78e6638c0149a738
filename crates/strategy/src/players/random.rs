//! The `random` baseline, which picks each part of a decision uniformly at random.

use arrayvec::ArrayVec;
use omg_model::{Action, AssistantId, Dice, Hire, Mode, Move, Plan, Rules, Site, Spot, Spots};
use omg_model::{Answer, Buy, Edit, Query, View, Worker};
use omg_turn::{Game, may_commit, may_employ};

type Moves = ArrayVec<Move, { Rules::ASSISTANTS_ON_OFFER }>;

#[inline]
pub(super) fn plan(view: &View, dice: &mut Dice) -> Action {
    let mut assistant = None;
    if view.own.slot.is_none() {
        let hand = &view.own.hand;
        let may_build = hand.iter().next().is_some_and(|card| may_commit(view, card).is_ok());
        let cards = if may_build { view.table.areas[view.seat].hand_size.into() } else { 0 };
        let hires = if view.table.rules().hire_is_planned { hires(view) } else { ArrayVec::new() };
        let pick = dice.below(cards + hires.len() + 1);
        match pick.checked_sub(cards) {
            Some(place) => assistant = hires.get(place).copied(),
            None => return Action::Commit(hand.nth(pick).unwrap_or_default()),
        }
    }
    if view.site().assistants().next().is_none() {
        return staff(view, ArrayVec::new(), assistant, dice);
    }
    staff(view, moves(view.site(), dice), assistant, dice)
}

/// Finds places for the worker and any new `assistant`, once `moves` are made.
#[inline(always)]
fn staff(view: &View, moves: Moves, assistant: Option<AssistantId>, dice: &mut Dice) -> Action {
    let vacancies = view.site().vacancies(&moves);
    let pick = dice.below(2 * vacancies.len() + usize::from(view.table.rules().may_rest));
    let mode = [Mode::Efficient, Mode::Sloppy][pick % 2];
    Action::Finalise(Plan {
        worker: vacancies.nth(pick / 2).map(|spot| Worker { spot, mode }),
        hire: assistant.and_then(|assistant| Some(Hire { assistant, spot: any(vacancies, dice)? })),
        moves,
        orders: view.binding_orders(),
    })
}

/// Produces by the resolver's line. If that line buys nothing, may add a random affordable hire.
pub(super) fn production(view: &View, dice: &mut Dice) -> Option<Action> {
    let game = Game::redeal(view, 0);
    let Action::Produce(line) = game.suggest()? else { return None };
    let hires = hires(view);
    let assistant = hires.get(dice.below(hires.len() + 1)).filter(|_| line.purchase.is_none());
    if let Some((&assistant, spot)) = assistant.zip(any(view.site().vacancies(&[]), dice)) {
        let hire = Edit::Buy(Some(Buy::Hire(Hire { assistant, spot })));
        let revised = game
            .consult(game.prompt()?.decision, &Query::Revise(line.clone(), hire, view.own.orders));
        if let Ok(Answer::Draft(draft)) = revised {
            return Some(Action::Produce(draft.production));
        }
    }
    Some(Action::Produce(line))
}

#[inline]
fn hires(view: &View) -> ArrayVec<AssistantId, { Rules::ASSISTANTS_ON_OFFER }> {
    let colours = view.site().colours();
    let has_room = || !view.site().vacancies(&[]).is_empty();
    let mut hires = ArrayVec::new();
    for assistant in &view.table.offer {
        if colours.covers(assistant.requires)
            && may_employ(view, assistant.id).is_ok()
            && has_room()
        {
            hires.push(assistant.id);
        }
    }
    hires
}

/// Assigns all the assistants to random buildings, and retries until the moves are affordable.
fn moves(site: &Site, dice: &mut Dice) -> Moves {
    loop {
        let mut free: Spots =
            site.iter().filter(|(_, b)| b.good().is_some()).map(|(spot, _)| spot).collect();
        let mut moves = ArrayVec::new();
        for (from, _) in site.assistants() {
            let to = any(free, dice).unwrap_or(from);
            free.set(to, false);
            if to != from {
                moves.push(Move { from, to });
            }
        }
        if moves.is_empty() || moves.len() as u32 * u32::from(Rules::MOVE_FEE) <= site.coins() {
            return moves;
        }
    }
}

fn any(spots: Spots, dice: &mut Dice) -> Option<Spot> {
    spots.nth(dice.below(spots.len()))
}
