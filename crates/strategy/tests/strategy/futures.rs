//! The coach's picture and its sentence, read as a player reads them.

use omg_model::{Level, Producer, RuleSet, Rules, Seat};
use omg_reasons::{Futures, Period, words};
use omg_strategy::Cancel;
use omg_strategy::coach::{self, Comparison, Judged, Kind};
use omg_words::name;

use crate::{RULE_SETS, analysis, cancelled, command, planning, play, setup};

/// Returns whether the mistake gets a sentence, and not the gap alone.
pub(crate) fn check(mistake: &Judged) -> bool {
    let futures = mistake.futures(&Cancel::default()).unwrap();
    let Some(sentence) = words::sentence(&futures) else {
        assert!(futures.best.is_empty() && futures.own.is_empty(), "{futures:#?}");
        return false;
    };
    let outlines = [mistake.best(), &mistake.chosen].map(|it| words::outline(&it.outline));
    let picture = format!("{}\n{}", outlines.join("\n"), in_words(&futures));
    let (_, payoff) = sentence.split_once(": ").unwrap();
    let about = [0, futures.payoff.unwrap().period];
    let periods = [&futures.best, &futures.own].map(|side| about.map(|place| side.get(place)));
    let cells = String::from_iter(periods.into_iter().flatten().flatten().map(cell));
    for (said, shown) in [(&*sentence, &picture), (payoff, &cells)] {
        // A chance that is not given is a certainty, and no coins are 0.
        let is_shown =
            |figure: &&str| ["0", "100"].contains(figure) || figures(shown).contains(figure);
        assert!(figures(said).iter().all(is_shown), "{sentence}\n{shown}");
        let mut named =
            Producer::ALL.map(name::producer).into_iter().filter(|it| said.contains(it));
        assert!(named.all(|it| shown.contains(&it)), "{sentence}\n{shown}");
    }
    assert!(score(&futures.best) >= score(&futures.own) - 1e-9, "{sentence}\n{picture}");
    let is_plain =
        !["your", "the other", "."].iter().any(|it| payoff.trim_end_matches('.').contains(it));
    assert!(is_plain, "{sentence}");
    true
}

fn figures(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|it| !it.is_empty()).collect()
}

fn cell(period: &Period) -> String {
    let words::PeriodWords { heading, lines } = words::period(period);
    format!("    {heading}. {}\n", lines.join(". "))
}

fn in_words(futures: &Futures) -> String {
    let [own, best] =
        [&futures.own, &futures.best].map(|it| String::from_iter(it.iter().map(cell)));
    format!("  played\n{own}  best\n{best}")
}

/// What a reader adds up, taking a purchase that is not named to gain 1 VP.
fn score(future: &[Period]) -> f64 {
    let mut coins = 0.0;
    let mut vp = 0.0;
    for period in future {
        coins += f64::from(period.coins);
        vp += f64::from(period.other_purchases);
        for purchase in &period.purchases {
            assert!(purchase.paid >= purchase.cost, "{purchase:?}");
            coins -= purchase.chance.unwrap_or(1.0) * f64::from(purchase.paid);
            vp += purchase.chance.unwrap_or(1.0) * f64::from(purchase.vp);
        }
    }
    vp + coins / f64::from(Rules::COINS_A_VP)
}

#[test]
fn mistakes_are_explained_in_plain_words() {
    let mut text = String::new();
    for (rule_set, seed) in RULE_SETS.into_iter().zip([201, 104]) {
        let setup = setup(rule_set, seed);
        let (decisions, _) = play(&setup, |game| command(game, Level::Normal, seed));
        for mistake in analysis(&setup, &decisions).mistakes(Seat::A) {
            let futures = mistake.futures(&Cancel::default()).unwrap();
            let [played, best] =
                [&mistake.chosen, mistake.best()].map(|it| words::outline(&it.outline));
            let reason = words::sentence(&futures).unwrap_or_else(|| words::gap(mistake.loss()));
            let rules = rule_set.name();
            let round = mistake.round;
            let picture = in_words(&futures);
            text +=
                &format!("{rules} round {round}: {played}\nBetter: {best}\n{picture}{reason}\n\n");
        }
    }
    insta::assert_snapshot!(text);
}

/// The coach's sentence about the first seat's mistake in a tabletop game between `normal` players.
/// The text is empty if the mistake gets the gap alone.
fn tabletop_sentence(seed: u64, round: u16, kind: Kind) -> String {
    let setup = setup(RuleSet::Tabletop, seed);
    let (decisions, _) = play(&setup, |game| {
        command(game, Level::Normal, [seed, !seed][game.prompt().unwrap().seat.index()])
    });
    let analysis = analysis(&setup, &decisions);
    let mistake = analysis.mistakes(Seat::A).find(|it| (it.round, it.kind) == (round, kind));
    let mistake = mistake.expect("the game has that mistake");
    check(mistake);
    words::sentence(&mistake.futures(&Cancel::default()).unwrap()).unwrap_or_default()
}

#[test]
fn a_building_that_the_player_has_just_built_is_not_said_to_come_sooner_by_waiting() {
    let sentence = tabletop_sentence(47_119_379_795, 3, Kind::Purchase);
    assert!(!sentence.contains("built sooner"), "{sentence}");
}

#[test]
fn coins_that_the_coach_would_hold_back_are_not_blamed_on_the_card_in_the_slot() {
    // The player's own plan can earn the same 12 coins as the best plan.
    let sentence = tabletop_sentence(47_119_379_793, 2, Kind::Plan);
    assert!(!sentence.contains("12 coins this round"), "{sentence}");
}

#[test]
fn a_purchase_that_the_player_can_surely_afford_is_not_called_unlikely() {
    for (seed, round) in [(47_119_379_793, 5), (47_119_379_795, 9)] {
        let sentence = tabletop_sentence(seed, round, Kind::Plan);
        assert!(!sentence.contains("would be only"), "{sentence}");
    }
}

#[test]
fn the_best_alone_has_one_future() {
    let game = planning(&setup(RuleSet::Digital, 11), 4);
    let view = game.view(game.prompt().unwrap().seat);
    let never = Cancel::default();
    let best = coach::advise(&view, &never).unwrap().remove(0).choice;
    let alone = Comparison { best, own: None, with_odds: true };
    let futures = coach::futures(&view, &alone, &never).unwrap();
    assert_eq!((futures.best.len(), futures.own.len(), futures.payoff), (3, 0, None));
    assert_eq!(coach::futures(&view, &alone, &cancelled()), None);
}

#[test]
fn a_player_without_odds_is_told_no_chance() {
    let setup = setup(RuleSet::Digital, 108);
    let (decisions, _) = play(&setup, |game| command(game, Level::Normal, 108));
    let analysis = analysis(&setup, &decisions);
    let last = analysis.mistakes(Seat::A).last().unwrap();
    let has_chances = [true, false].map(|with_odds| {
        let view = last.game.view(last.seat);
        let comparison = Comparison { with_odds, ..last.comparison() };
        let futures = coach::futures(&view, &comparison, &Cancel::default()).unwrap();
        (in_words(&futures) + &words::sentence(&futures).unwrap_or_default()).contains('%')
    });
    assert_eq!(has_chances, [true, false]);
}
