//! What the odds and the chance of winning foretell, against what then happens in real games.

use omg_model::{Action, BySeat, Level, Question, RuleSet, View};
use omg_strategy::{Cancel, Possibilities, coach};
use omg_turn::{Game, may_commit};

use crate::{RULE_SETS, command, setup};

/// Forecasts, their sum, and the sum of what happened.
#[derive(Clone, Copy, Default)]
struct Count(f64, f64, f64);

impl Count {
    fn add(&mut self, foretold: f64, happened: f64) {
        *self = Self(self.0 + 1.0, self.1 + foretold, self.2 + happened);
    }

    fn gap(&self) -> f64 {
        (self.1 - self.2).abs() / self.0
    }
}

#[derive(Default)]
struct Calibration {
    /// By tenths of the chance foretold.
    starts: [Count; 10],
    payments: [Count; 10],
    coins: Count,
}

impl Calibration {
    fn of(rule_set: RuleSet, plans: u32) -> Self {
        let mut calibration = Self::default();
        let mut seed = 9_000_000;
        while calibration.coins.0 < plans.into() {
            seed += 1;
            let mut game = Game::for_replay(&setup(rule_set, seed));
            let mut odds = BySeat::<Option<Possibilities>>::default();
            while let Some(prompt) = game.prompt().filter(|_| game.table().round <= 20) {
                let level = [Level::Easy, Level::Normal][prompt.seat.index()];
                let view = game.view(prompt.seat);
                let gamble = gamble(&view).map(|action| prompt.answer(action));
                let command = gamble.unwrap_or_else(|| command(&game, level, seed));
                if let Action::Finalise(plan) = &command.action {
                    odds[prompt.seat] = Possibilities::of(&view, plan, None);
                } else if prompt.question == Question::Produce {
                    calibration.observe(odds[prompt.seat].as_ref().unwrap(), &view);
                }
                game.replay(&command).unwrap();
            }
        }
        calibration
    }

    fn observe(&mut self, odds: &Possibilities, case: &View) {
        let note = |tenths: &mut [Count; 10], chance: f64, happened: bool| {
            tenths[((chance * 10.0) as usize).min(9)].add(chance, happened.into());
        };
        let area = &case.table.areas[case.seat];
        let position = case.position(&area.site, area.worker, &case.own.orders);
        let account = omg_production::resolve(&position).account;
        if let Some(worker) = area.worker {
            let chance = odds.chance(|it| it.starts(worker.spot));
            note(&mut self.starts, chance, account.has_started(worker.spot));
        }
        self.coins.add(odds.expected_gain(), account.gain().into());
        if let Some(cost) = odds.cost {
            let chance = odds.chance(|it| it.payment.is_some());
            note(&mut self.payments, chance, account.coins_after >= cost.into());
        }
    }
}

/// Commits a card that is a little too dear. Good players seldom do, which would leave the middle
/// tenths of the chance of paying too thin to judge.
fn gamble(view: &View) -> Option<Action> {
    let coins = view.site().coins();
    let mut hand = view.cards.faces(view.own.hand);
    let card = hand.find(|card| (coins + 2..coins + 9).contains(&card.cost.into()))?;
    let is_planning = view.table.prompt?.question == Question::Plan;
    (is_planning && may_commit(view, card.id).is_ok()).then_some(Action::Commit(card.id))
}

#[test]
fn a_few_thousand_plans_turn_out_as_foretold() {
    for rule_set in RULE_SETS {
        let Calibration { starts, payments, coins } = Calibration::of(rule_set, 2000);
        for tenth in starts.iter().chain(&payments) {
            // Four standard errors, at their largest.
            assert!(tenth.gap() < 2.0 / tenth.0.sqrt(), "{rule_set:?}: off by {}", tenth.gap());
        }
        assert!(coins.gap() < 0.3, "{rule_set:?}: off by {} coins", coins.gap());
    }
}

#[test]
#[ignore = "slow: cargo test --release -p omg-strategy calibration -- --ignored --nocapture"]
fn every_tenth_of_400_000_plans_is_within_three_points() {
    let mut worst: f64 = 0.0;
    for rule_set in RULE_SETS {
        let Calibration { starts, payments, coins } = Calibration::of(rule_set, 400_000);
        let Count(plans, expected, made) = coins;
        println!("{rule_set:?}: {:.3} coins expected, {:.3} made", expected / plans, made / plans);
        for (name, tenths) in [("start", starts), ("pay", payments)] {
            for tenth @ Count(count, foretold, happened) in tenths {
                let [foretold, happened] = [foretold, happened].map(|sum| 100.0 * sum / count);
                println!(
                    "  {name:6}{count:>6} plans: {foretold:5.1}% foretold, {happened:5.1}% seen"
                );
                worst = worst.max(tenth.gap());
            }
        }
    }
    assert!(worst < 0.03, "one tenth is off by {worst}");
}

/// By tenths, for both players after every round but the last, in games between `normal` players.
fn win_chances(rule_set: RuleSet, games: u64) -> [Count; 10] {
    let mut tenths = [Count::default(); 10];
    for seed in 9_100_000..9_100_000 + games {
        let setup = setup(rule_set, seed);
        let mut game = Game::logged(&setup);
        while game.prompt().is_some() {
            game.play(&command(&game, Level::Normal, seed)).unwrap();
        }
        let decisions: Vec<_> =
            game.take_report().decisions.into_iter().map(|it| it.command).collect();
        let mut chances =
            coach::analyse(&setup, &decisions, &Cancel::default(), |_| {}).unwrap().win_chance;
        let won = chances.pop().unwrap();
        for (chance, won) in
            chances.into_iter().flat_map(|chance| [(chance, won), (1.0 - chance, 1.0 - won)])
        {
            tenths[((chance * 10.0) as usize).min(9)].add(chance, won);
        }
    }
    tenths
}

#[test]
fn the_likely_winner_mostly_wins() {
    let tenths = win_chances(RuleSet::Digital, 60);
    let likely = tenths[7..]
        .iter()
        .fold(Count::default(), |all, it| Count(all.0 + it.0, all.1 + it.1, all.2 + it.2));
    assert!(likely.0 > 100.0 && likely.gap() < 0.1, "{}", likely.gap());
}

#[test]
#[ignore = "a measurement, which takes some minutes in release"]
fn calibration_of_the_chance_of_winning() {
    let gaps = [(RuleSet::Digital, 3000), (RuleSet::Tabletop, 1500)].map(|(rule_set, games)| {
        let tenths = win_chances(rule_set, games);
        for Count(count, foretold, won) in tenths {
            println!(
                "{}: {count} times {:.3}, and won {:.3}",
                rule_set.name(),
                foretold / count,
                won / count
            );
        }
        tenths.iter().map(Count::gap).fold(0.0, f64::max)
    });
    assert!(gaps.iter().all(|&gap| gap < 0.03), "{gaps:?}");
}
