//! Games through the five real actors, as each round's position and summary.

use std::collections::BTreeSet;

use omg_model::{Action, Blueprint, BySeat, Event, Good, Position, Setup, View, Workplace};
use omg_turn::{Game, TurnActor};
use omg_words::{RoundSummary, good, name, recipe, resources};

use super::Shot;
use super::coverage::{Case, cases};

#[derive(Default)]
pub(super) struct Round {
    /// Which rules and cards, and who went first.
    heading: String,
    positions: BySeat<Vec<String>>,
    summary: String,
    pub(super) cases: BTreeSet<Case>,
}

impl Round {
    pub(super) fn named(self, name: String) -> Shot {
        let position = [vec![self.heading], self.positions.0.concat()].concat();
        Shot { name, position, summary: self.summary, cases: self.cases }
    }
}

/// `decide` plays both seats, from a copy of the game, until it gives `None`.
pub(super) fn through_the_actors(
    setup: &Setup,
    mut decide: impl FnMut(&Game) -> Option<Action>,
) -> Vec<Round> {
    let names = BySeat(["North", "South"].map(String::from));
    let mut copy = Game::for_replay(setup);
    let mut log = Vec::new();
    let mut rounds = Vec::new();
    let mut round = Round::default();
    let play = async {
        let turn = TurnActor::spawn(setup);
        let mut report = turn.begin(Vec::new()).await.unwrap().unwrap();
        loop {
            log.extend(report.entries);
            for command in report.decisions.iter().map(|decision| &decision.command) {
                let before = copy.view(command.seat).snapshot();
                copy.replay(command).unwrap();
                for entry in copy.take_report().entries {
                    let Event::Produced { seat, summary } = entry.event else { continue };
                    let view = before.view();
                    let position =
                        view.position(view.site(), view.table.areas[seat].worker, &view.own.orders);
                    round.cases.extend(cases(
                        &summary,
                        &position,
                        view.cards.resources(view.own.orders.keep),
                    ));
                    round.positions[seat].push(format!("== {} ==", names[seat]));
                    round.positions[seat]
                        .extend(describe(&position).into_iter().chain(plan(&view)));
                    if seat != view.table.first {
                        round.heading =
                            format!("{}. {} went first", heading(setup), names[view.table.first]);
                        round.summary =
                            RoundSummary::of(&log, view.table.round, &names).unwrap().to_string();
                        rounds.push(std::mem::take(&mut round));
                    }
                }
            }
            let Some((prompt, action)) = copy.prompt().zip(decide(&copy)) else { break };
            report = turn.play(prompt.answer(action)).await.unwrap().unwrap();
        }
    };
    tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(play);
    rounds
}

fn heading(setup: &Setup) -> String {
    let standard = omg_deck::standard_cards(setup.rule_set, setup.seed);
    let cards = match (setup.cards.cards() == standard.cards(), setup.cards == standard) {
        (_, true) => "the standard cards",
        (true, false) => "the standard buildings, and test assistants",
        (false, false) => "test cards, whose prices are not the game's",
    };
    format!("The {} rules, with {cards}", setup.rule_set.name())
}

/// What the resolver was given, in words.
pub(super) fn describe(position: &Position) -> Vec<String> {
    let facts = [
        Some(format!("Market {}", resources(position.market))),
        Some(format!("Hand {}", resources(position.hand))),
        position.final_round.then(|| "The final round".into()),
        (position.supply < 20).then(|| format!("Cards in the piles {}", position.supply)),
    ];
    facts.into_iter().flatten().chain(position.buildings.iter().map(building)).collect()
}

fn building(building: &Workplace) -> String {
    let Blueprint::Producer(producer, needs) = building.blueprint else {
        return name::card_in_full(&omg_model::Card::new(building.blueprint, 0, 0));
    };
    let facts = [
        Some(format!("{} needs {}", producer.name(), recipe(needs))),
        (building.goods > 0)
            .then(|| format!("holds {}", good(producer.good(), building.goods.into()))),
        building.staff.map(name::staff),
        (!building.chain).then(|| "chain off".into()),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join("; ")
}

fn plan(view: &View) -> impl Iterator<Item = String> {
    let kept = view.own.orders.keep;
    let slot = view.own.slot.map(|card| view.cards[card]);
    let kept_goods = view.own.orders.keep_goods;
    let facts = [
        Some(match kept.is_empty() {
            true => "Keeps no card".into(),
            false => format!(
                "Keeps {} ({}), apart from the hand above",
                name::cards(view.cards.faces(kept)),
                resources(view.cards.resources(kept))
            ),
        }),
        (!kept_goods.is_empty()).then(|| {
            let names = Vec::from_iter(Vec::<Good>::from(kept_goods).into_iter().map(name::good));
            format!("Keeps {} from payments", names.join(" and "))
        }),
        slot.map(|card| format!("Means to build {} for {}", name::card(&card), card.cost)),
        view.table.areas[view.seat]
            .hire
            .map(|hire| view.cards.assistants()[usize::from(hire.assistant.0)])
            .map(|it| {
                format!("Means to hire assistant {} for {}, worth {} VP", it.id.0, it.cost, it.vp)
            }),
    ];
    facts.into_iter().flatten()
}
