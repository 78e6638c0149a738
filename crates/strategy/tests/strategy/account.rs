//! What must hold of every analysis, over many seeded games between `easy` and `normal`.

use omg_model::{Action, Level, RuleSet, Seat};
use omg_reasons::{Decider, Luck, Margin};
use omg_strategy::coach::{Analysis, Judged, Kind, StepKind, rate};
use omg_strategy::{Cancel, Choice};

use crate::{analysis, command, play, reasons};

fn check_games(rule_set: RuleSet, games: u64) {
    let (mut other, mut given) = (0.0, reasons::Tally::default());
    for seed in 0..games {
        let setup = omg_deck::standard_setup(rule_set, 4 + seed as u8 % 7, 40_000 + seed);
        let (decisions, results) = play(&setup, |game| {
            let seat = game.prompt().unwrap().seat;
            command(game, [Level::Easy, Level::Normal][seat.index()], seed)
        });
        let analysis = analysis(&setup, &decisions);
        let [own, rivals] = results.standings.0.map(|it| f64::from(it.score.total()));
        let sum: f64 = analysis.steps.iter().map(|step| step.vp).sum();
        assert!((sum - (own - rivals)).abs() < 1e-6, "seed {seed}: {sum} for {own} to {rivals}");
        let unexplained = analysis.steps.iter().filter(|step| step.kind == StepKind::Other);
        other += unexplained.map(|step| step.vp.abs()).sum::<f64>();

        check_the_sunsets(&analysis);
        check_the_verdict(&analysis, results.verdict.winner());
        let charged = analysis.steps.iter().filter(|step| step.seat.is_some());
        for (place, (judged, step)) in analysis.decisions().zip(charged).enumerate() {
            let sign = if judged.seat == Seat::A { -1.0 } else { 1.0 };
            assert_eq!((step.seat, step.vp), (Some(judged.seat), sign * f64::from(judged.loss())));
            given.check(judged);
            if (place as u64 + seed).is_multiple_of(3) {
                assert_eq!(
                    live_ratings(judged),
                    [judged.loss(); 2],
                    "seed {seed}, decision {}",
                    judged.place
                );
            }
        }
    }
    let other = other / games as f64;
    println!("{}: {other:.2} VP a game is `other`; {given:?}", rule_set.name());
    assert!(other < 1.1, "{other}");
    given.assert_varied();
}

/// Before any card is committed, and after.
fn live_ratings(judged: &Judged) -> [f32; 2] {
    let (choice, mut committed) = (&judged.chosen.choice, (*judged.game).clone());
    choice.commit.iter().for_each(|&card| committed.answer(&Action::Commit(card)).unwrap());
    [(&*judged.game, choice.clone()), (&committed, Choice::from(choice.action.clone()))].map(
        |(game, choice)| {
            rate(&game.view(judged.seat), &choice, None, &Cancel::default()).unwrap().gap()
        },
    )
}

/// What a sunset is said to have allowed is what the best production by hand then makes.
fn check_the_sunsets(analysis: &Analysis) {
    for judged in analysis.decisions().filter(|it| ![Kind::Plan, Kind::Swap].contains(&it.kind)) {
        let of_the_round = analysis.moments.iter().filter(|it| it.round == judged.round);
        let said = of_the_round.flat_map(|it| &it.fortunes).find_map(|it| match it.luck {
            Luck::Sunset { coins: [_, made], .. } if it.seat == judged.seat => Some(made),
            _ => None,
        });
        assert_eq!(said, Some(judged.best().coins), "decision {}", judged.place);
    }
}

/// Whatever is said to have won the game must cover the lead.
fn check_the_verdict(analysis: &Analysis, winner: Option<Seat>) {
    let story = analysis.story(winner);
    let Margin { vp, decisions, draws, sunsets, other } = story.margin;
    assert!(vp >= 0 && (decisions + draws + sunsets + other - vp as f32).abs() < 0.01, "{story:?}");
    let credited = match story.decider {
        Decider::Decisions => decisions,
        Decider::Luck => draws + sunsets,
        Decider::Both | Decider::Nothing | Decider::GaveUp(_) => return,
    };
    assert!(credited + other + 0.5 >= vp as f32, "{story:?}");
}

#[test]
fn every_digital_game_adds_up_with_one_rating_and_true_reasons() {
    check_games(RuleSet::Digital, 140);
}

#[test]
fn every_tabletop_game_adds_up_with_one_rating_and_true_reasons() {
    check_games(RuleSet::Tabletop, 100);
}
