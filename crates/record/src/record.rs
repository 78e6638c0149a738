//! Loads a saved game and checks it by replaying it. Also writes a whole game at once.

use std::fs::File;
use std::path::Path;

use omg_model::{BySeat, Command, Player, Results, Seat, Setup, Table};
use omg_turn::{Decision, Game};
use xxhash_rust::xxh3::xxh3_64;

use crate::format::{Move, Notes};
use crate::lines::{Lines, Reader};
use crate::study::{Aids, Observed, Terms};
use crate::{Error, GameId, disk, format};

/// A saved game, finished or not, whose every decision has been replayed and checked.
///
/// The set-up and the decisions give away every secret. Show them only once the game has [results].
///
/// [results]: Record::results
#[derive(Clone, Debug)]
pub struct Record {
    setup: Setup,
    players: BySeat<Player>,
    decisions: Vec<Command>,
    terms: Terms,
    observed: Vec<Option<Observed>>,
    /// The time spent and the help shown on the decision that was pending when a player resigned.
    observed_before_resigning: Option<Observed>,
    knew_cards: BySeat<bool>,
    table: Table,
    results: Option<Results>,
    log_length: usize,
    is_cut_off: bool,
    pub(crate) lines: Lines,
}

impl Record {
    /// The usual ending of a record's file name.
    pub const EXTENSION: &str = "jsonl";

    /// Writes a whole game at once, replacing any file at `path`. The `decisions` are those that a
    /// [logged](Game::logged) game reports. For a game in progress, use a
    /// [`Journal`](crate::Journal).
    ///
    /// # Errors
    /// If the file cannot be written, or would be too large to load.
    pub fn write(
        path: &Path,
        setup: &Setup,
        players: &BySeat<Player>,
        decisions: &[Decision],
    ) -> Result<(), Error> {
        let mut lines = format::write_opening(setup, players, Terms::default());
        for decision in decisions.iter().cloned() {
            format::write_move(&mut lines, Move::Decision(decision, Notes::default()));
        }
        disk::check_size(lines.bytes())?;
        Ok(disk::replace_in_haste(path, lines.bytes())?)
    }

    /// # Errors
    /// If the file cannot be read, or as [`Record::parse`].
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::parse(&disk::read(&File::open(path)?)?)
    }

    /// Writes the record exactly as it was read, replacing any file at `path`.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn copy_to(&self, path: &Path) -> Result<(), Error> {
        Ok(disk::replace(path, self.lines.bytes())?)
    }

    /// # Errors
    /// If the bytes are not a record, or do not replay as the game that was saved.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        disk::check_size(bytes)?;
        format::recognise(bytes)?;
        let mut reader = Reader::new(bytes);
        let (setup, players, terms) = format::read_opening(&mut reader)?;

        let mut game = Game::for_replay(&setup);
        let mut log_length = game.take_report().entries.len();
        let mut decisions = Vec::new();
        let mut observed = Vec::new();
        let mut observed_before_resigning = None;
        let mut knew_cards = BySeat::<bool>::default();
        while let Some(next) = format::read_move(&mut reader)? {
            let line = reader.line();
            let (ruling, decision) = match next {
                Move::Decision(decision, notes) => {
                    observed.push(notes.observed);
                    knew_cards[decision.command.seat] |= notes.knew_cards;
                    (game.replay(&decision.command), Some(decision))
                }
                Move::Resignation(seat, notes) => {
                    observed_before_resigning = notes.observed;
                    knew_cards[seat] |= notes.knew_cards;
                    (game.resign(seat), None)
                }
            };
            ruling.map_err(|refusal| Error::Illegal { line, refusal })?;
            let report = game.take_report();
            if report.decisions.first() != decision.as_ref() {
                return Err(Error::Diverged { line });
            }
            log_length += report.entries.len();
            decisions.extend(decision.map(|decision| decision.command));
        }
        Ok(Self {
            setup,
            players,
            decisions,
            terms,
            observed,
            observed_before_resigning,
            knew_cards,
            table: game.table().clone(),
            results: game.results(),
            log_length,
            is_cut_off: reader.is_cut_off(),
            lines: reader.into_lines(),
        })
    }

    pub fn game_id(&self) -> GameId {
        GameId::of(self.lines.bytes())
    }

    /// Whether the player had already seen later cards of the deal at any of their moves. This is
    /// always so in a rematch.
    pub fn knew_cards(&self, seat: Seat) -> bool {
        self.terms.rematch || self.knew_cards[seat]
    }

    /// A hash that is the same for every game with this card set. `None` for the standard cards.
    pub fn cards_identity(&self) -> Option<u32> {
        let Setup { rule_set, seed, ref cards, .. } = self.setup;
        let is_own = *cards != omg_deck::standard_cards(rule_set, seed);
        is_own.then(|| xxh3_64(&serde_json::to_vec(cards).unwrap_or_default()) as u32)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn players(&self) -> &BySeat<Player> {
        &self.players
    }

    /// All the decisions in order, both the players' and the resolver's, for [`Game::replay`].
    pub fn decisions(&self) -> &[Command] {
        &self.decisions
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// The time spent and the help shown on each decision, in the order of [`Self::decisions`].
    pub fn observed(&self) -> &[Option<Observed>] {
        &self.observed
    }

    /// Whether a player was ever shown advice, or a rating of their plan.
    pub fn was_advised(&self, seat: Seat) -> bool {
        self.observed_of(seat).any(|how| how.aids == Aids::Advice || how.advice_opened)
    }

    fn observed_of(&self, seat: Seat) -> impl Iterator<Item = Observed> {
        let own = self.decisions.iter().zip(&self.observed).filter(move |(it, _)| it.seat == seat);
        let last = self.observed_before_resigning.filter(|_| self.table.resigned == Some(seat));
        own.filter_map(|(_, how)| *how).chain(last)
    }

    /// The table after the last decision.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The results, or `None` while the game is unfinished. A resignation is not among the
    /// decisions, so replaying the decisions of a resigned game does not reach these results.
    pub fn results(&self) -> Option<&Results> {
        self.results.as_ref()
    }

    /// How many entries the game's log has after the last decision.
    pub fn log_length(&self) -> usize {
        self.log_length
    }

    /// Whether the file ends in part of a decision, which has been left out.
    pub fn is_cut_off(&self) -> bool {
        self.is_cut_off
    }
}
