//! Exports saved games as CSV rows: a simulation's columns, plus the columns that a study needs.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use omg_model::{Action, BySeat, CardName, Mode, Plan, Refusal, RuleSet, Seat, View};
use omg_reasons::{Bought, Outline};
use omg_record::Record;
use omg_record::study::{Aids, Observed};
use omg_strategy::Possibilities;
use omg_strategy::coach::{Grades, Kind, evaluator_version};
use omg_turn::Game;
use serde::Serialize;

use crate::outputs;
use crate::played::{ASSISTANT, Played, Turn};
use crate::rows::Row;

/// One exported row, for one player's round. Unknown values are left blank.
#[derive(Default, Serialize)]
pub struct ExportRow(pub Row<'static>, pub Study, pub GameColumns, pub Quality, pub Versions);

/// The columns about how the player played the round: the time taken, the aids and the odds.
#[derive(Default, Serialize)]
pub struct Study {
    #[serde(serialize_with = "as_text")]
    pub name: String,
    seconds: Option<String>,
    pub(crate) aids: Option<Aids>,
    advice_opened: Option<bool>,
    start_chance: Option<String>,
    pay_chance: Option<String>,
}

/// The columns that describe the game as a whole.
#[derive(Clone, Default, Serialize)]
pub struct GameColumns {
    game_id: String,
    started: Option<String>,
    rules: RuleSet,
    /// The limit on rounds. `None` for a tabletop game, which has no limit.
    pub(crate) rounds: Option<u8>,
    pub(crate) cards: String,
    ending: &'static str,
    /// Whether this row's player had already seen the deal. Unlike the other columns here, it can
    /// differ between the two seats.
    pub rematch: bool,
}

/// The columns that rate the player's decisions in the round.
#[derive(Default, Serialize)]
pub struct Quality {
    #[serde(serialize_with = "to_four_places")]
    pub(crate) loss: Option<f64>,
    /// The combined loss of the round's decisions other than the plan.
    #[serde(serialize_with = "to_four_places")]
    other_loss: Option<f64>,
    #[serde(serialize_with = "to_four_places")]
    expected_coins: Option<f64>,
    best_worker: Option<&'static str>,
    best_mode: Option<Mode>,
    best_purchase: Option<&'static str>,
    failed_purchase: Option<&'static str>,
}

/// The versions of the rules, the program and the evaluator that produced the figures.
#[derive(Clone, Default, Serialize)]
pub struct Versions {
    rules_version: u8,
    program: &'static str,
    evaluator: String,
}

/// What a round's decisions add to its row.
#[derive(Default)]
struct Notes {
    observed: Option<Observed>,
    start_chance: Option<f64>,
    pay_chance: Option<f64>,
}

/// The export's CSV header line.
///
/// # Errors
/// Never in practice, because the header is written to memory.
pub fn header() -> csv::Result<Vec<u8>> {
    outputs::header(ExportRow::default())
}

/// What the export needs to know about a game besides its record.
pub struct Circumstances {
    /// The game's index among the exported games, from 0.
    pub number: u64,
    pub started: Option<DateTime<Utc>>,
    /// Whether each player had already seen this deal in an earlier game.
    pub had_seen_deal: BySeat<bool>,
}

/// The rows of a finished game, one for each player and round.
///
/// # Errors
/// If the decisions do not replay.
pub fn lines(
    record: &Record,
    circumstances: &Circumstances,
    grades: Option<&Grades>,
) -> Result<Vec<ExportRow>, Refusal> {
    let mut replay = Game::for_replay(record.setup());
    let keeps_turns = true;
    let mut played = Played::new(replay.table(), keeps_turns);
    let mut notes = HashMap::<_, Notes>::new();
    for (command, observed) in record.decisions().iter().zip(record.observed()) {
        let notes = notes.entry((command.seat, replay.table().round)).or_default();
        notes.observed = notes.observed.into_iter().chain(*observed).reduce(Observed::and);
        if let Action::Finalise(plan) = &command.action {
            notes.note_chances(&replay.view(command.seat), plan);
        }
        played.play_and_record(&mut replay, Some(&command.action))?;
        // Discard the replay's log entries, which the export does not use.
        replay.take_report();
    }
    played.winner = record.results().and_then(|results| results.verdict.winner());

    let game_columns = GameColumns::of(record, circumstances.started);
    let versions = Versions {
        rules_version: record.setup().rules_version as u8,
        program: concat!("v", env!("CARGO_PKG_VERSION")),
        evaluator: evaluator_version(record.setup().rules()),
    };
    let rows = played.turns.iter().flatten().map(|turn| {
        let player = &record.players()[turn.seat];
        let Notes { observed, start_chance, pay_chance } =
            notes.remove(&(turn.seat, turn.round)).unwrap_or_default();
        let study = Study {
            name: omg_words::plain_name(&player.name),
            seconds: observed.map(|observed| format!("{:.1}", observed.seconds)),
            aids: observed.map(|observed| observed.aids),
            advice_opened: observed.map(|observed| observed.advice_opened),
            start_chance: start_chance.map(|chance| format!("{chance:.4}")),
            pay_chance: pay_chance.map(|chance| format!("{chance:.4}")),
        };
        let rematch = record.knew_cards(turn.seat) || circumstances.had_seen_deal[turn.seat];
        let row = Row::new(
            circumstances.number,
            record.setup().seed,
            turn.seat.index(),
            player.computer,
            &played,
            turn,
        );
        ExportRow(
            row,
            study,
            GameColumns { rematch, ..game_columns.clone() },
            Quality::of(turn, grades),
            versions.clone(),
        )
    });
    Ok(rows.collect())
}

impl GameColumns {
    fn of(record: &Record, started: Option<DateTime<Utc>>) -> Self {
        let setup = record.setup();
        Self {
            game_id: record.game_id().to_string(),
            started: started.map(|time| time.format("%Y-%m-%dT%H:%M:%SZ").to_string()),
            rules: setup.rule_set,
            rounds: (setup.rule_set == RuleSet::Digital).then_some(setup.rounds),
            cards: record.cards_identity().map_or("standard".into(), |it| format!("set-{it:08x}")),
            ending: if record.table().resigned.is_some() { "resigned" } else { "scored" },
            rematch: false,
        }
    }
}

impl Quality {
    fn of(turn: &Turn, grades: Option<&Grades>) -> Self {
        let failed_purchase = turn.planned.filter(|_| turn.bought.is_none());
        let Some(grades) = grades else { return Self { failed_purchase, ..Self::default() } };
        let is_own = |round: u16, seat: Seat| (round, seat) == (turn.round, turn.seat);
        let own = grades.decisions.iter().filter(|it| is_own(it.round, it.seat));
        let plan = own.clone().find(|it| it.kind == Kind::Plan);
        let others = own.filter(|it| it.kind != Kind::Plan);
        let best = plan.and_then(|plan| match &plan.better().unwrap_or(&plan.chosen).outline {
            Outline::Plan(best) => Some(best),
            _ => None,
        });
        let worker = best.and_then(|best| best.worker);
        Self {
            loss: plan.map(|plan| plan.loss().into()),
            other_loss: plan.map(|_| others.fold(0.0, |sum, it| sum + f64::from(it.loss()))),
            expected_coins: grades
                .incomes
                .iter()
                .find(|it| is_own(it.round, it.seat))
                .map(|it| it.expected),
            best_worker: worker.map(|(_, post)| english_name(post.name)),
            best_mode: worker.map(|(mode, _)| mode),
            best_purchase: best.and_then(|best| best.purchase).map(|bought| match bought {
                Bought::Card(card) => english_name(card.name),
                Bought::Assistant { .. } => ASSISTANT,
            }),
            failed_purchase,
        }
    }
}

fn english_name(name: CardName) -> &'static str {
    match name {
        CardName::Producer(producer) => producer.name(),
        CardName::Office(gives) => omg_model::Blueprint::Office(gives).name(),
    }
}

fn to_four_places<S: serde::Serializer>(figure: &Option<f64>, out: S) -> Result<S::Ok, S::Error> {
    figure.map(|figure| format!("{figure:.4}")).serialize(out)
}

impl Notes {
    /// Notes the chances that the window's forecast gives, whether or not the player was shown
    /// them.
    fn note_chances(&mut self, view: &View, plan: &Plan) {
        let Some(possible) = Possibilities::of(view, plan, None) else { return };
        self.start_chance = plan.worker.map(|worker| possible.chance(|it| it.starts(worker.spot)));
        self.pay_chance = possible.cost.map(|_| possible.chance(|it| it.payment.is_some()));
    }
}

/// Prefixes a risky name with an apostrophe. Otherwise a spreadsheet would read "=1+1" as a formula
/// and "3-4" as a date.
fn as_text<S: serde::Serializer>(name: &str, out: S) -> Result<S::Ok, S::Error> {
    let is_risky = |first: char| first.is_numeric() || "=+-@.＝＋－＠".contains(first);
    if name.starts_with(is_risky) { format!("'{name}").serialize(out) } else { name.serialize(out) }
}
