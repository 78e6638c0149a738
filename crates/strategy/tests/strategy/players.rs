use std::sync::Arc;

use omg_model::{Action, Card, CardSet, Level, Mode, Question, Resources, RuleSet, Setup};
use omg_simulation::{Simulation, Summary};
use omg_strategy::{Cancel, Choice, Computer, decide, quick_choice};
use omg_turn::Game;

use crate::{RULE_SETS, cancelled, command, decisions, planning, setup};

const LEVELS: [Level; 6] =
    [Level::Random, Level::Greedy, Level::Easy, Level::Normal, Level::Hard, Level::Expert];

fn play(
    levels: [Level; 2],
    playouts: u32,
    games: u64,
    deal: impl Fn(u64) -> Setup + Sync,
) -> Summary {
    let players = levels.map(|level| Computer::new(level).with_playouts(playouts));
    Simulation::new(players, games).run(deal, |_| {}).unwrap()
}

#[test]
fn the_baselines_score_what_an_independent_prototype_did() {
    for (level, vp) in [(Level::Random, 11.2), (Level::Greedy, 17.0)] {
        let summary = play([level; 2], 0, 2000, |seed| setup(RuleSet::Digital, seed));
        assert!((summary.mean_vp[0] - vp).abs() < 0.7, "{level:?}: {:?}", summary.mean_vp);
        assert!((summary.mean_market_size - 8.74).abs() < 0.1);
    }
}

#[test]
fn each_level_beats_the_one_below() {
    use Level::*;
    for rule_set in RULE_SETS {
        for (levels, least) in
            [([Easy, Random], 0.8), ([Normal, Easy], 0.65), ([Normal, Greedy], 0.88)]
        {
            let rate = play(levels, 0, 600, |seed| setup(rule_set, seed)).win_rates[0].rate;
            assert!(rate > least, "{rule_set:?}, {levels:?}: {rate}");
        }
    }
}

#[test]
fn the_search_improves_on_the_rules_of_thumb() {
    let deal = |seed| omg_deck::standard_setup(RuleSet::Digital, 4, seed);
    let [hard, normal] = play([Level::Hard, Level::Normal], 600, 80, deal).mean_vp;
    assert!(hard > normal + 0.3, "{hard} VP against {normal}");
}

/// A simulation fails at the first illegal move.
#[test]
fn every_level_plays_legally_with_the_smallest_deck_and_with_cards_too_dear_to_build() {
    let printed = omg_deck::standard_cards(RuleSet::Tabletop, 0);
    let charburners = printed.faces(printed.charburners());
    let few = charburners.chain(printed.faces(printed.deck()).step_by(2).take(40)).copied();
    let dear = printed.cards().iter().map(|&card| Card { cost: 60, ..card });
    let mut free_help = printed.assistants().to_vec();
    free_help.iter_mut().for_each(|help| (help.cost, help.requires) = (0, Resources::NONE));
    for cards in [few.collect(), dear.collect()] {
        let cards = Arc::new(CardSet::new(cards, free_help.clone()).unwrap());
        for (rule_set, level) in RULE_SETS.into_iter().flat_map(|r| LEVELS.map(|level| (r, level)))
        {
            let games = if matches!(level, Level::Hard | Level::Expert) { 2 } else { 30 };
            let deal = |seed| Setup::new(rule_set, 10, seed, Arc::clone(&cards));
            let summary = play([level, Level::Random], 12, games, deal);
            assert!(summary.games == games && summary.hires > 0, "{rule_set:?}, {level:?}");
        }
    }
}

/// The whole expert is too slow for so many games. Its quick choice has the same impatience.
#[test]
fn two_experts_do_not_wait_for_each_other_to_end_a_tabletop_game() {
    let rounds = |seed| {
        let mut game = Game::new(&setup(RuleSet::Tabletop, seed));
        while let Some(prompt) = game.prompt().filter(|_| game.table().round <= 25) {
            let choice =
                quick_choice(&game.view(prompt.seat)).or_else(|| game.suggest().map(Choice::from));
            choice.unwrap().steps().for_each(|action| game.answer(&action).unwrap());
        }
        game.table().round
    };
    let longest = (0..200).map(rounds).max();
    assert!(longest <= Some(20), "{longest:?}");
}

#[test]
fn greedy_commits_the_most_vp_within_reach_and_works_sloppily_only_when_short() {
    for game in (0..10).flat_map(|seed| decisions(&setup(RuleSet::Digital, seed), Level::Greedy)) {
        let view = game.view(game.prompt().unwrap().seat);
        let hand = view.cards.faces(view.own.hand);
        let in_reach: Vec<_> =
            hand.filter(|c| u32::from(c.cost) <= view.site().coins() + 2).collect();
        match command(&game, Level::Greedy, 0).action {
            Action::Commit(id) => {
                let card = view.cards[id];
                assert!(in_reach.contains(&&card));
                assert!(
                    in_reach.iter().all(|other| (other.vp, card.cost) <= (card.vp, other.cost))
                );
            }
            Action::Finalise(plan) => {
                assert_eq!((plan.hire, plan.orders), (None, view.own.orders));
                let worker = plan.worker.unwrap();
                let position = view.position(view.site(), None, &plan.orders);
                let odds =
                    omg_strategy::position_odds(&position, view.cards.resources(view.unseen()));
                assert!(
                    worker.mode == Mode::Sloppy
                        || odds[worker.spot.index()].unwrap().efficient == 1.0
                );
            }
            action => panic!("{action:?} does not answer {:?}", Question::Plan),
        }
    }
}

#[test]
fn nobody_moves_out_of_turn_and_a_cancelled_search_gives_nothing() {
    let game = planning(&setup(RuleSet::Digital, 3), 2);
    let seat = game.prompt().unwrap().seat;
    for level in LEVELS {
        assert_eq!(decide(level, &game.view(seat.other()), 0, &Cancel::default()), None);
    }
    for level in [Level::Hard, Level::Expert] {
        assert_eq!(decide(level, &game.view(seat), 0, &cancelled()), None, "{level:?}");
    }
}
