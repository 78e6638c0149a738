//! Games to test with.

use std::fs;

use omg_model::{BySeat, Command, Level, Player, Results, RuleSet, Setup};
use omg_record::{FileId, Library, Record};
use omg_strategy::{Cancel, decide};
use omg_turn::{Decision, Game};
use tempfile::{NamedTempFile, TempDir};

pub(crate) const RULE_SETS: [RuleSet; 2] = [RuleSet::Digital, RuleSet::Tabletop];

/// A whole game between two computer players.
pub(crate) struct Played {
    pub(crate) setup: Setup,
    pub(crate) players: BySeat<Player>,
    pub(crate) decisions: Vec<Decision>,
    pub(crate) results: Results,
}

impl Played {
    pub(crate) fn new(rule_set: RuleSet) -> Self {
        let setup = omg_deck::standard_setup(rule_set, 4, 7);
        let mut game = Game::logged(&setup);
        while let Some(prompt) = game.prompt() {
            let view = game.view(prompt.seat);
            let action = decide(Level::Greedy, &view, setup.seed, &Cancel::default()).unwrap();
            game.play(&prompt.answer(action)).unwrap();
        }
        Self {
            setup,
            players: named(["Ada", "Bo"]),
            decisions: game.take_report().decisions,
            results: game.results().unwrap(),
        }
    }

    pub(crate) fn under_both_rule_sets() -> [Self; 2] {
        RULE_SETS.map(Self::new)
    }

    pub(crate) fn commands(&self) -> Vec<Command> {
        self.decisions.iter().map(|decision| decision.command.clone()).collect()
    }

    /// The record, as it is written.
    pub(crate) fn text(&self) -> String {
        let file = NamedTempFile::new().unwrap().into_temp_path();
        Record::write(&file, &self.setup, &self.players, &self.decisions).unwrap();
        fs::read_to_string(file).unwrap()
    }

    /// Saves the first `count` decisions as a game of its own.
    pub(crate) fn save(&self, library: &Library, count: usize) -> FileId {
        let mut journal = library.begin(&self.setup, &self.players, Default::default());
        journal.save(&self.decisions[..count], None).unwrap();
        journal.id().unwrap().clone()
    }
}

pub(crate) fn named(names: [&str; 2]) -> BySeat<Player> {
    BySeat(names.map(|name| Player { name: name.into(), computer: None }))
}

/// The library lasts as long as the folder.
pub(crate) fn empty_library() -> (TempDir, Library) {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::new(folder.path());
    (folder, library)
}

/// Gives edited lines their right checksums, by the rule in `docs/saved-games.md`.
pub(crate) fn resealed(text: &str) -> String {
    let mut crc = crc32fast::Hasher::new();
    let seal = |line: &str| {
        let body = line.rsplit_once(r#","check":"#).map_or(line, |(body, _)| body);
        crc.update(body.as_bytes());
        format!("{body},\"check\":\"{:08x}\"}}\n", crc.clone().finalize())
    };
    text.lines().map(seal).collect()
}
