//! What only its own player may know of the last production.

use omg_model::{Action, Card, Cards, Command, Idle, Producer, Seat, Setup, Snapshot, Work};
use omg_production::resolve;
use omg_turn::Game;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hindsight {
    /// The hand cards that it spent.
    pub burnt: Vec<Card>,
    /// Each building that would have started, but for these kept cards.
    pub kept_from: Vec<(Producer, Vec<Card>)>,
}

impl Hindsight {
    /// Of `seat`'s latest production among the `decisions`, if there is one.
    pub fn of(setup: &Setup, decisions: &[Command], seat: Seat) -> Option<Self> {
        let (place, production) =
            decisions.iter().enumerate().rev().find_map(|(place, command)| {
                match &command.action {
                    Action::Produce(production) if command.seat == seat => {
                        Some((place, production))
                    }
                    _ => None,
                }
            })?;
        let before = replayed(setup, &decisions[..place], seat)?;
        let view = before.view();
        let (orders, worker) = (view.own.orders, view.table.areas[seat].worker);
        let mut position = view.position(view.site(), worker, &orders);
        let account = omg_production::account(&position, &production.steps).ok()?;
        let spendable = position.hand;

        position.hand = view.cards.resources(view.own.hand);
        let unkept = resolve(&position).account;
        let faces = |cards: Cards| view.cards.faces(cards).copied().collect();
        let kept_from = account.work.iter().filter_map(|idle| {
            let Work::Idle { spot, producer, why: Idle::Short(_), .. } = *idle else { return None };
            let is_start =
                |work: &&Work| matches!(work, Work::Started { .. }) && work.spot() == spot;
            let needed = unkept.work.iter().find(is_start)?.hand_cards();
            let kept =
                view.cards.first_of(orders.keep, needed.overlap(unkept.hand_spent - spendable));
            (!kept.is_empty()).then(|| (producer, faces(kept)))
        });
        Some(Self { burnt: faces(production.cards), kept_from: kept_from.collect() })
    }
}

fn replayed(setup: &Setup, decisions: &[Command], seat: Seat) -> Option<Snapshot> {
    let mut game = Game::for_replay(setup);
    for command in decisions {
        game.replay(command).ok()?;
        game.take_report();
    }
    Some(game.view(seat).snapshot())
}
