//! Points, the tie-break, and the standings from round to round.

use omg_model::Producer::{self, *};
use omg_model::{
    Assistant, Blueprint, BySeat, Card, Recipe, Resources, Score, Seat, Site, Spot, Verdict,
};
use omg_scorer::{Scorer, ScorerActor, score};

/// A Charburner with some coal, which is worth a coin each, and a Mill for each number of VP.
fn site(coal: u8, mills: &[u8]) -> Site {
    let card =
        |producer: Producer, vp| Card::new(Blueprint::Producer(producer, Recipe::Any(1)), 0, vp);
    let mut site = Site::default();
    site.build(card(Charburner, 0));
    site.add_goods(Spot::CHARBURNER, coal);
    mills.iter().for_each(|&vp| site.build(card(Mill, vp)));
    site
}

fn with_assistant(mut site: Site, vp: u8) -> Site {
    site.employ(Spot::CHARBURNER, Assistant::new(4, vp, Resources::NONE));
    site
}

#[test]
fn points_come_from_buildings_assistants_and_each_five_coins() {
    assert_eq!(
        score(&with_assistant(site(14, &[2, 4]), 3)),
        Score { buildings: 6, assistants: 3, coins: 2, spare_coins: 4 }
    );
}

#[test]
fn spare_coins_break_a_tie_and_nothing_else() {
    let verdict = |a: &Site, b: &Site| {
        let mut scorer = Scorer::default();
        scorer.tally(BySeat([a, b]), BySeat([0, 0]));
        scorer.results().verdict
    };
    let ahead = site(0, &[3]);
    let level = site(5, &[1]);
    let richer = site(4, &[2]);

    assert_eq!(verdict(&ahead, &richer), Verdict::Won(Seat::A));
    assert_eq!(verdict(&richer, &ahead), Verdict::Won(Seat::B));
    assert_eq!(verdict(&richer, &level), Verdict::WonOnSpareCoins(Seat::A));
    assert_eq!(verdict(&level, &richer), Verdict::WonOnSpareCoins(Seat::B));
    assert_eq!(verdict(&level, &site(0, &[2])), Verdict::Shared);
}

#[test]
fn each_round_keeps_its_standing_and_earnings_add_up() {
    let mut scorer = Scorer::default();
    let rival = site(0, &[]);
    scorer.tally(BySeat([&site(9, &[]), &rival]), BySeat([2, 0]));
    scorer.tally(BySeat([&with_assistant(site(13, &[2, 2]), 3), &rival]), BySeat([7, 0]));

    let results = scorer.results();
    let mine = results.history.iter().map(|round| round[Seat::A]);
    let mine: Vec<_> = mine.map(|then| (then.coins, then.earned, then.built, then.hired)).collect();
    assert_eq!(mine, [(9, 2, 0, 0), (13, 9, 2, 1)]);
    assert_eq!(results.history.last(), Some(&results.standings));
}

#[tokio::test]
async fn the_actor_keeps_the_same_tally() {
    let mut plain = Scorer::default();
    let actor = ScorerActor::spawn(Scorer::default());
    let sites = [site(9, &[2]), site(3, &[])];
    plain.tally(BySeat(sites.each_ref()), BySeat([2, 1]));
    actor.tally(BySeat(sites.each_ref()), BySeat([2, 1])).await.unwrap();
    assert_eq!(actor.results().await.unwrap(), plain.results());
}
