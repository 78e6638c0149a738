//! Explains a player's latest production, with details that only that player may know.

use omg_model::{
    Account, Action, Card, Cards, Command, Idle, Input, Producer, Seat, Setup, Snapshot, View, Work,
};
use omg_production::resolve;
use omg_turn::Game;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hindsight {
    /// The hand cards that the production spent.
    pub spent_cards: Vec<Card>,
    /// Each building that did not start only because the player kept cards, with those cards.
    pub kept_from: Vec<(Producer, Vec<Card>)>,
    /// Each building that started in an automatic production but ran no chain, with the reason.
    pub unchained: Vec<(Producer, Unchained)>,
}

/// Why a chain did not run.
#[derive(Clone, Debug, PartialEq)]
pub enum Unchained {
    /// The player had none of this input.
    Lacked(Input),
    SwitchedOff,
    /// The player kept these cards, and the chain had no others to take.
    Kept(Vec<Card>),
    /// Other work used up all of this input.
    WentElsewhere(Input),
}

impl Hindsight {
    /// Explains `seat`'s latest production among the `decisions`, if there is one.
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
        let orders = view.binding_orders();
        let worker = view.table.areas[seat].worker;
        let mut position = view.position(view.site(), worker, &orders);
        let account = omg_production::account(&position, &production.steps).ok()?;
        let spendable = position.hand;

        position.hand = view.cards.resources(view.own.hand);
        let unkept = resolve(&position).account;
        let faces = |cards: Cards| view.cards.faces(cards).copied().collect();
        let kept_from = account.work.iter().filter_map(|idle| {
            let Work::Idle { spot, producer, why: Idle::Short(_), .. } = *idle else { return None };
            let is_start = |work: &&Work| work.is_start() && work.spot() == spot;
            let needed = unkept.work.iter().find(is_start)?.hand_cards();
            let kept =
                view.cards.first_of(orders.keep, needed.min_each(unkept.hand_spent - spendable));
            (!kept.is_empty()).then(|| (producer, faces(kept)))
        });
        let work = account.work.iter().filter(|_| view.table.rules().automatic);
        let unchained =
            work.filter_map(|work| Some((work.producer(), why_unchained(&view, &account, work)?)));
        Some(Self {
            spent_cards: faces(production.cards),
            kept_from: kept_from.collect(),
            unchained: unchained.collect(),
        })
    }
}

/// Why a building that started ran no chain. `view` is the view just before the production.
fn why_unchained(view: &View, account: &Account, started: &Work) -> Option<Unchained> {
    let orders = view.own.orders;
    let spent = account.hand_spent;
    let mut inputs = account.skipped_chain(started)?.iter().copied();
    let held = view.own.hand;
    let spendable = view.own.hand - orders.keep;
    let never_had = inputs.clone().find(|&input| match input {
        Input::Hand(kind) => view.cards.resources(held)[kind] == 0,
        Input::Stock(good) => !account.ever_had(good),
    });
    if let Some(input) = never_had {
        return Some(Unchained::Lacked(input));
    }
    if orders.chains_off.contains(started.spot()) {
        return Some(Unchained::SwitchedOff);
    }
    inputs.find_map(|input| match input {
        Input::Stock(good) => (account.goods[good] == 0).then_some(Unchained::WentElsewhere(input)),
        Input::Hand(kind) if view.cards.resources(spendable)[kind] > spent[kind] => None,
        Input::Hand(kind) => Some(match orders.keep & held & view.cards.of_resource(kind) {
            kept if kept.is_empty() => Unchained::WentElsewhere(input),
            kept => Unchained::Kept(view.cards.faces(kept).copied().collect()),
        }),
    })
}

fn replayed(setup: &Setup, decisions: &[Command], seat: Seat) -> Option<Snapshot> {
    let mut game = Game::for_replay(setup);
    for command in decisions {
        game.replay(command).ok()?;
        game.take_report();
    }
    Some(game.view(seat).snapshot())
}
