//! A game played by direct calls, as the measure of what a session must make of it.

use omg_model::{BySeat, Command, Entry, Level, Player, Private, RuleSet, Seat, Setup};
use omg_strategy::{Cancel, decide};
use omg_turn::{Decision, Game};

pub(crate) const RULE_SETS: [RuleSet; 2] = [RuleSet::Digital, RuleSet::Tabletop];

pub(crate) struct Script {
    pub(crate) setup: Setup,
    /// What the two people decide.
    pub(crate) moves: Vec<Move>,
    /// The resolver's too.
    pub(crate) decisions: Vec<Decision>,
    pub(crate) log: Vec<Entry>,
}

/// A person's command, and how things stood just before it.
pub(crate) struct Move {
    pub(crate) command: Command,
    pub(crate) round: u16,
    pub(crate) log_length: usize,
    pub(crate) secrets: BySeat<Private>,
}

impl Script {
    pub(crate) fn new(rule_set: RuleSet, seed: u64, level: Level) -> Self {
        let setup = omg_deck::standard_setup(rule_set, 4, seed);
        let mut game = Game::logged(&setup);
        let mut moves = Vec::new();
        let mut decisions = Vec::new();
        let mut log = Vec::new();
        loop {
            let report = game.take_report();
            decisions.extend(report.decisions);
            log.extend(report.entries);
            let Some(prompt) = game.prompt() else { return Self { setup, moves, decisions, log } };
            let action = decide(level, &game.view(prompt.seat), seed, &Cancel::default()).unwrap();
            let command = prompt.answer(action);
            let secrets = BySeat::from_fn(|seat| game.view(seat).own.clone());
            game.play(&command).unwrap();
            moves.push(Move { command, round: report.table.round, log_length: log.len(), secrets });
        }
    }

    pub(crate) fn under_both_rule_sets() -> [Self; 2] {
        RULE_SETS.map(|rule_set| Self::new(rule_set, 987_654_321_987, Level::Greedy))
    }

    pub(crate) fn commands(&self) -> Vec<Command> {
        self.decisions.iter().map(|decision| decision.command.clone()).collect()
    }

    /// The move that ends round 1, which needs all five actors.
    pub(crate) fn end_of_round_one(&self) -> usize {
        self.moves.iter().rposition(|step| step.round == 1).unwrap()
    }
}

pub(crate) fn people() -> BySeat<Player> {
    BySeat::from_fn(|seat: Seat| Player {
        name: ["Ada", "Bo"][seat.index()].into(),
        computer: None,
    })
}
