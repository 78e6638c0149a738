//! Two games that differ only in one player's hand look the same until play shows the difference.

use omg_model::{
    Action, Blueprint, Card, Cards, Entry, Event, Idle, Mode, Outcome, Plan, Query, RuleSet,
    RulesVersion, Seat, View, Work,
};
use omg_turn::Game;

use crate::bots::boxes::{self, BOTH};
use crate::bots::{Match, Style, after, ask};
use crate::exchange::exchanged;

const OWNER: Seat = Seat::A;

/// Cards by what is printed on them, in no telling order.
fn faces(view: &View, cards: Cards) -> Vec<String> {
    let face = |card: &Card| format!("{:?}", Card { id: Default::default(), ..*card });
    let mut faces: Vec<_> = view.cards.faces(cards).map(face).collect();
    faces.sort();
    faces
}

fn assert_rival_sees_no_difference([one, other]: [&Game; 2]) {
    let [mine, twin] = [one, other].map(|game| game.view(OWNER.other()));
    assert_eq!((mine.table, mine.own), (twin.table, twin.own));
    assert_eq!(faces(&mine, mine.own.hand), faces(&twin, twin.own.hand));
    assert_eq!(faces(&mine, mine.unseen()), faces(&twin, twin.unseen()));
    if one.prompt().is_some_and(|prompt| prompt.seat != OWNER) {
        for query in [Query::Suggest, Query::Preview(Default::default())] {
            assert_eq!(ask(one, &query), ask(other, &query));
        }
    }
}

/// Whether the owner lays a hand card on the table.
fn shows_a_card(entry: &Entry) -> bool {
    match &entry.event {
        Event::Produced { seat: OWNER, summary } => {
            !summary.account.hand_spent.is_empty()
                || matches!(summary.purchase, Some(Outcome::Built { .. }))
        }
        _ => false,
    }
}

/// Plays both games in step until a card of the owner's is shown or the discards return, and says
/// how many rounds they were compared for.
fn rounds_alike(rule_set: RuleSet, seed: u64, style: Style) -> u16 {
    let setup = boxes::standard(rule_set, seed).in_version(RulesVersion::First);
    let mut bouts =
        [&setup, &exchanged(&setup, OWNER)].map(|s| Match::new(s, [style, Style::Busy]));
    let [hand, other_hand] = bouts.each_ref().map(|bout| {
        let view = bout.game.view(OWNER);
        faces(&view, view.own.hand)
    });
    assert_ne!(hand, other_hand, "the owner should see the difference");
    loop {
        let [one, other] = bouts.each_mut().map(|bout| bout.game.take_report().entries);
        let is_recycled = |entry: &&Entry| matches!(entry.event, Event::Reshuffled { .. });
        let is_shown = one.iter().chain(&other).any(shows_a_card);
        let ends_it = |entry: &&Entry| {
            let is_at_work = matches!(
                entry.event,
                Event::Worked { seat: OWNER, .. } | Event::Purchased { seat: OWNER, .. }
            );
            is_recycled(entry) || is_shown && is_at_work
        };
        let [alike, twin] =
            [&one, &other].map(|all| all.iter().take_while(|e| !ends_it(e)).collect::<Vec<_>>());
        let shared =
            if is_shown { alike.len().min(twin.len()) } else { alike.len().max(twin.len()) };
        assert_eq!(alike[..shared], twin[..shared], "seed {seed}");

        let round = bouts[0].game.table().round;
        if shared < one.len() {
            return round;
        }
        assert_rival_sees_no_difference([&bouts[0].game, &bouts[1].game]);
        let [Some(command), Some(twin)] = bouts.each_mut().map(Match::step) else { return round };
        assert!(command == twin || matches!(command.action, Action::Produce(_)));
    }
}

#[test]
fn a_hand_that_is_never_played_is_never_seen() {
    for rule_set in BOTH {
        for seed in 0..10 {
            assert!(rounds_alike(rule_set, seed, Style::Hoarder) >= 3, "{rule_set:?} {seed}");
        }
    }
}

#[test]
fn a_hand_in_play_shows_only_by_the_cards_laid_down() {
    for rule_set in BOTH {
        let lasted = (0..200).filter(|&seed| rounds_alike(rule_set, seed, Style::Busy) > 2);
        assert!(lasted.count() >= 3, "{rule_set:?}: too few games got beyond the second round");
    }
}

#[test]
fn a_failed_start_states_its_shortfall_against_the_market_alone() {
    let mut checked = 0;
    for seed in 0..10 {
        let mut game = Match::busy(&boxes::standard(RuleSet::Digital, seed)).finish();
        for Entry { event, table, .. } in game.take_report().entries {
            if let Event::Worked { seat, work: Work::Idle { spot, why, .. } } = event
                && let Idle::Short(stated) = why
                && let Blueprint::Producer(_, recipe) = table.site(seat)[spot].card.blueprint
            {
                let market = table.market_totals + table.site(seat).office_resources();
                assert_eq!(stated, recipe.missing(market));
                checked += 1;
            }
        }
    }
    assert!(checked > 10);
}

#[test]
fn a_plan_is_secret_until_both_have_finalised() {
    for rule_set in BOTH {
        let setup = boxes::cheap(rule_set, 3);
        let mut bout = Match::busy(&setup);
        let mut compared = 0;
        while let Some(command) = bout.choose() {
            if let Action::Finalise(plan) = &command.action
                && command.seat == bout.game.table().first
            {
                // The tabletop rules have moves paid for at once, so those stay as they are.
                let mut other = Plan { hire: None, orders: Default::default(), ..plan.clone() };
                other.worker.iter_mut().for_each(|worker| worker.mode = Mode::Sloppy);
                compared += usize::from(other != *plan);
                let [one, other] = [plan.clone(), other].map(|plan| {
                    let mut game = after(&bout.game, Action::Finalise(plan)).unwrap();
                    let report = game.take_report();
                    (report.entries, report.table, game.view(command.seat.other()).own.clone())
                });
                assert_eq!(one, other);
            }
            bout.play(&command);
        }
        assert!(compared > 0);
    }
}
