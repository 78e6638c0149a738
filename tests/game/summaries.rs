//! Production summaries as snapshots. Each shows its position, as insta's `info`, above its result.

mod coverage;
mod rounds;

use std::collections::BTreeSet;
use std::path::Path;

use omg_deck::standard_setup;
use omg_files::Resolution;
use omg_model::{Action, Level, RuleSet, RulesVersion, Summary, View};

use self::coverage::Case;
use self::rounds::Round;
use crate::bots::{Match, boxes};

/// Games between two `normal` players, chosen for chains that run several buildings deep.
const GAMES: [(RuleSet, u64); 2] = [(RuleSet::Digital, 46), (RuleSet::Tabletop, 130)];

/// What no position file can show, since it takes a plan or both players.
const ROUNDS: [Chosen; 8] = [
    Chosen {
        name: "a-moved-assistant",
        tests: "The fee for moving an assistant is paid before production",
        case: Case::MovedAssistant,
        rule_set: RuleSet::Digital,
        deal: boxes::cheap,
    },
    Chosen {
        name: "an-outbid-hire",
        tests: "Both name one assistant, and the second player pays nothing",
        case: Case::Outbid,
        rule_set: RuleSet::Digital,
        deal: boxes::cheap,
    },
    Chosen {
        name: "a-hire-beyond-the-purse",
        tests: "A player who cannot pay for an assistant pays nothing",
        case: Case::NotHired,
        rule_set: RuleSet::Digital,
        deal: boxes::standard,
    },
    Chosen {
        name: "a-build-beyond-the-purse",
        tests: "A card that cannot be paid for goes back, and neither its name nor its cost is told",
        case: Case::NotBuilt,
        rule_set: RuleSet::Digital,
        deal: boxes::standard,
    },
    Chosen {
        name: "a-kept-card-stops-a-building",
        tests: "A building fails for want of a kept card, and the summary does not give that away",
        case: Case::KeptCard,
        rule_set: RuleSet::Digital,
        deal: boxes::standard,
    },
    Chosen {
        name: "a-resting-worker",
        tests: "A player with nobody at work makes nothing",
        case: Case::NoWork,
        rule_set: RuleSet::Digital,
        deal: boxes::standard,
    },
    Chosen {
        name: "a-building-left-unstarted",
        tests: "Producing by hand, a player may leave a building unstarted",
        case: Case::Passed,
        rule_set: RuleSet::Tabletop,
        deal: boxes::standard,
    },
    Chosen {
        name: "an-overpaid-build",
        tests: "A payment above the cost gets no change",
        case: Case::Overpaid,
        rule_set: RuleSet::Tabletop,
        deal: boxes::standard,
    },
];

/// The first round of bots' games in which the `case` happens.
struct Chosen {
    name: &'static str,
    tests: &'static str,
    case: Case,
    rule_set: RuleSet,
    deal: boxes::Dealer,
}

struct Shot {
    name: String,
    position: Vec<String>,
    summary: String,
    cases: BTreeSet<Case>,
}

/// Reports every snapshot that differs, and not only the first.
fn check(folder: &str, shots: &[Shot]) {
    let differs = |shot: &&Shot| {
        let mut settings = insta::Settings::new();
        settings.set_snapshot_path(format!("snapshots/{folder}"));
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.set_info(&shot.position);
        let assert = || settings.bind(|| insta::assert_snapshot!(&*shot.name, shot.summary));
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(assert)).is_err()
    };
    let differing: Vec<_> = shots.iter().filter(differs).map(|shot| &shot.name).collect();
    assert!(differing.is_empty(), "these snapshots differ, as shown above: {differing:?}");
}

/// Each with the figures that it states, and those that it gives.
fn positions() -> Vec<(Shot, [Option<String>; 2])> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("game/positions");
    let shot = |path: &Path| {
        let text = std::fs::read_to_string(path).unwrap();
        let file = omg_files::read_position(path).unwrap();
        let resolution = Resolution::of(&file);
        let stated = text.lines().find(|line| line.starts_with("# Expect: ")).map(String::from);
        let summary = Summary { fee: None, account: resolution.account.clone(), purchase: None };
        let shot = Shot {
            name: path.file_stem().unwrap().to_str().unwrap().into(),
            position: (text
                .lines()
                .filter(|line| line.starts_with('#') && !line.starts_with("# Expect: ")))
            .map(|point| point.trim_start_matches(['#', ' ']).into())
            .chain(["Test cards: the position file gives each recipe".into()])
            .chain(file.position.chain_follows_start.then(|| "Tabletop rules".into()))
            .chain(rounds::describe(&file.position))
            .chain(file.cost.map(|cost| format!("Cost {cost}")))
            .chain(file.building.map(|bought| format!("Buys {}", bought.name())))
            .collect(),
            summary: resolution.summary().join("\n"),
            cases: coverage::cases(&summary, &file.position, Default::default()),
        };
        (shot, [stated, Some(resolution.expectation())])
    };
    folder.read_dir().unwrap().map(|file| shot(&file.unwrap().path())).collect()
}

fn whole_games() -> Vec<Shot> {
    let game = |(rule_set, seed): (RuleSet, u64)| {
        let setup = standard_setup(rule_set, 10, seed).in_version(RulesVersion::First);
        let decide =
            |view: &View| omg_strategy::decide(Level::Normal, view, seed, &Default::default());
        let rounds =
            rounds::through_the_actors(&setup, |game| decide(&game.view(game.prompt()?.seat)));
        rounds
            .into_iter()
            .zip(1..)
            .map(move |(round, number)| round.named(format!("{}-{number:02}", rule_set.name())))
    };
    GAMES.into_iter().flat_map(game).collect()
}

fn chosen_rounds() -> Vec<Shot> {
    let first = |Chosen { name, tests, case, rule_set, deal }| {
        let mut rounds = (0..200).flat_map(|seed| {
            let setup = deal(rule_set, seed).in_version(RulesVersion::First);
            let mut bots = Match::busy(&setup);
            rounds::through_the_actors(&setup, |game| {
                bots.game = game.clone();
                let action = bots.choose()?.action;
                Some(match action {
                    Action::Produce(_) if case == Case::Passed => {
                        Action::Produce(Default::default())
                    }
                    action => action,
                })
            })
        });
        let round: Option<Round> = rounds.find(|round| round.cases.contains(&case));
        let mut shot = round.unwrap_or_else(|| panic!("no game has {name}")).named(name.into());
        shot.position.insert(0, format!("What it tests. {tests}"));
        shot
    };
    ROUNDS.into_iter().map(first).collect()
}

#[test]
fn every_position_gives_its_summary() {
    let shots: Vec<_> = positions().into_iter().map(|(shot, _)| shot).collect();
    check("positions", &shots);
}

#[test]
fn every_position_gives_the_figures_that_it_states() {
    for (shot, [stated, given]) in positions() {
        assert_eq!(stated, given, "{}", shot.name);
    }
}

#[test]
fn whole_games_give_their_summaries_round_by_round() {
    let shots = whole_games();
    for (rule_set, _) in GAMES {
        let mut rounds = shots.iter().filter(|shot| shot.name.starts_with(rule_set.name()));
        assert!(
            rounds.any(|round| round.cases.contains(&Case::DeepChain)),
            "{rule_set:?} has no deep chain"
        );
    }
    check("games", &shots);
}

#[test]
fn each_way_for_a_plan_to_go_gives_its_summary() {
    check("rounds", &chosen_rounds());
}

#[test]
fn every_building_chain_and_variant_has_a_snapshot() {
    let shots =
        positions().into_iter().map(|(shot, _)| shot).chain(whole_games()).chain(chosen_rounds());
    let covered: BTreeSet<_> = shots.flat_map(|shot| shot.cases).collect();
    let missing: Vec<_> = Case::all().filter(|case| !covered.contains(case)).collect();
    assert_eq!(missing, []);
}
