//! What must hold of every analysis, over many seeded games between `easy` and `normal`.

use omg_model::{Action, Level, RuleSet, Seat};
use omg_reasons::{Decider, Luck, Margin, Outline};
use omg_strategy::coach::{Analysis, Judged, Kind, LeadChangeKind, rate};
use omg_strategy::{Cancel, Choice};

use crate::{analysis, command, futures, play};

fn check_games(rule_set: RuleSet, games: u64) {
    let mut other = 0.0;
    let mut mistakes = 0;
    let mut explained = 0;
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
        let unexplained = analysis.steps.iter().filter(|step| step.kind == LeadChangeKind::Other);
        other += unexplained.map(|step| step.vp.abs()).sum::<f64>();

        // The futures take long, so each game has those of one mistake checked.
        let all = Vec::from_iter(analysis.decisions().filter(|it| it.is_mistake()));
        if let Some(mistake) = all.get(seed as usize % all.len().max(1)) {
            mistakes += 1;
            explained += u32::from(futures::check(mistake));
        }
        check_the_sunsets(&analysis);
        check_the_verdict(&analysis, results.verdict.winner());
        let charged = analysis.steps.iter().filter(|step| step.seat.is_some());
        for (place, (judged, step)) in analysis.decisions().zip(charged).enumerate() {
            let sign = if judged.seat == Seat::A { -1.0 } else { 1.0 };
            assert_eq!((step.seat, step.vp), (Some(judged.seat), sign * f64::from(judged.loss())));
            check_the_cards_spent(judged);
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
    println!("{}: {other:.2} VP a game is `other`", rule_set.name());
    println!("{explained} of {mistakes} mistakes get a sentence");
    assert!(other < 1.1, "{other}");
    assert!(5 * explained >= 3 * mistakes, "{explained} of {mistakes}");
}

/// A production's words leave no doubt about which cards it spends.
fn check_the_cards_spent(judged: &Judged) {
    let view = judged.game.view(judged.seat);
    for candidate in &judged.candidates {
        if let Outline::Production { cards, kept, .. } = &candidate.outline {
            let held = view.cards.resources(view.own.hand);
            let of_those_kinds: usize = cards.iter().map(|(kind, _)| usize::from(held[kind])).sum();
            assert_eq!(kept.len() + usize::from(cards.total()), of_those_kinds);
        }
    }
}

/// Before any card is committed, and after.
fn live_ratings(judged: &Judged) -> [f32; 2] {
    let choice = &judged.chosen.choice;
    let mut committed = (*judged.game).clone();
    choice.build.iter().for_each(|&card| committed.answer(&Action::Commit(card)).unwrap());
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
        let said = of_the_round.flat_map(|it| &it.strokes_of_luck).find_map(|it| match it.luck {
            Luck::Sunset { coins: [_, made], .. } if it.seat == judged.seat => Some(made),
            _ => None,
        });
        assert_eq!(said, Some(judged.best().coins), "decision {}", judged.place);
    }
}

/// Whatever is said to have won the game must cover the lead.
fn check_the_verdict(analysis: &Analysis, winner: Option<Seat>) {
    let story = analysis.story(winner);
    let Margin { vp, own_losses, rivals_losses, draws, sunsets, other } = story.margin;
    assert!(own_losses <= 0.0 && rivals_losses >= 0.0, "{story:?}");
    let decisions = own_losses + rivals_losses;
    assert!(vp >= 0 && (decisions + draws + sunsets + other - vp as f32).abs() < 0.01, "{story:?}");
    let credited = match story.decider {
        Decider::Decisions => decisions,
        Decider::Luck => draws + sunsets,
        Decider::Both | Decider::Nothing | Decider::GaveUp(_) => return,
    };
    assert!(credited + other + 0.5 >= vp as f32, "{story:?}");
}

#[test]
fn every_digital_game_adds_up_with_one_rating_and_futures_that_agree() {
    check_games(RuleSet::Digital, 140);
}

#[test]
fn every_tabletop_game_adds_up_with_one_rating_and_futures_that_agree() {
    check_games(RuleSet::Tabletop, 100);
}
