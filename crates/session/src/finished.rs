//! Finished games, which have no secrets left: their analysis, rematches and practice games.

use std::path::PathBuf;
use std::time::SystemTime;

use omg_model::{BySeat, Command, Level, Player, Seat, Setup};
use omg_record::study::Terms;
use omg_record::{Deal, FileId, Overview, Record, SavedDraft};
use omg_strategy::coach::{self, Analysis, Judged};
use omg_strategy::{Cancel, Choice, decide};
use omg_turn::Game;

use crate::new_game::NewGame;
use crate::replay::{self, Frame};

#[derive(Clone, Debug)]
pub struct Finished {
    /// The game's file, or `None` if the game is not among the saved games.
    pub id: Option<FileId>,
    pub setup: Setup,
    pub players: BySeat<Player>,
    pub terms: Terms,
    pub decisions: Vec<Command>,
    pub rounds: u16,
    pub resigned: Option<Seat>,
    /// The game's overview, or `None` if the game was not read from a record.
    pub overview: Option<Overview>,
}

/// Where to get a finished game from.
#[derive(Clone, Debug)]
pub enum Source {
    JustPlayed,
    Saved(FileId),
    /// A record in any folder. The game is not added to the saved games.
    File(PathBuf),
    /// The game that the `expert` computer plays from this deal's seat, against the opponent of the
    /// deal of the day. The game is played out on request.
    Expert(Deal),
}

/// All that the analysis board shows.
#[derive(Debug)]
pub struct Analysed {
    pub game: Finished,
    pub frames: Vec<Frame>,
    pub analysis: Analysis,
}

impl Finished {
    pub(crate) fn recorded(id: Option<FileId>, record: &Record) -> Self {
        Self {
            id,
            setup: record.setup().clone(),
            players: record.players().clone(),
            terms: record.terms(),
            rounds: record.table().round,
            decisions: record.decisions().to_vec(),
            resigned: record.table().resigned,
            overview: Some(Overview::new(record, SystemTime::now())),
        }
    }

    pub(crate) fn by_expert(deal: Deal, cancel: &Cancel) -> Option<Self> {
        let rivals = BySeat([Level::Expert, Deal::DAYS_RIVAL].map(Player::rival));
        let NewGame { setup, players, terms, .. } = NewGame::of_deal(deal, rivals);
        let mut game = Game::logged(&setup);
        while let Some(prompt) = game.prompt() {
            let level = players[prompt.seat].computer?;
            let view = game.view(prompt.seat);
            let action = decide(level, &view, setup.seed, cancel)?;
            game.play(&prompt.answer(action)).ok()?;
        }
        let decisions = game.take_report().decisions.into_iter().map(|it| it.command).collect();
        let rounds = game.table().round;
        Some(Self {
            id: None,
            setup,
            players,
            terms,
            decisions,
            rounds,
            resigned: None,
            overview: None,
        })
    }

    /// Each player's final VP, or `None` if a player resigned.
    pub fn final_vp(&self) -> Option<BySeat<u32>> {
        let mut game = Game::for_replay(&self.setup);
        self.decisions.iter().try_for_each(|command| game.replay(command)).ok()?;
        let standings = game.results()?.standings;
        Some(BySeat::from_fn(|seat| standings[seat].score.total()))
    }

    /// The players of a new game in which a person takes `seat`. If a person played the computer,
    /// the same two play again, whichever seat is taken. If two people played, the `expert`
    /// computer replaces the other person.
    pub fn seating_again(&self, seat: Seat) -> BySeat<Player> {
        let mut players = self.players.clone();
        match [seat, seat.other()].map(|seat| players[seat].computer) {
            [None, Some(_)] => {}
            [Some(_), None] => players.0.reverse(),
            [None, None] => players[seat.other()] = Player::rival(Level::Expert),
            [Some(_), Some(_)] => {
                players[seat] = Player { name: Player::default_name(seat), computer: None };
            }
        }
        players
    }

    /// A practice game that starts at the judged decision. `choice` is already filled in, ready for
    /// the person to change or confirm.
    pub fn again(&self, &Judged { seat, place, .. }: &Judged, choice: Choice) -> NewGame {
        NewGame {
            saved_draft: Some(laid_out(place as u32, choice)),
            terms: Terms { practice: true, ..self.terms },
            past: self.decisions.iter().take(place).cloned().collect(),
            ..NewGame::saved(self.setup.clone(), self.seating_again(seat))
        }
    }

    /// The same deal again, with the same players and aids.
    pub fn rematch(self) -> NewGame {
        let terms = Terms { rematch: true, practice: false, ..self.terms };
        NewGame { terms, ..NewGame::saved(self.setup, self.players) }
    }

    /// A rematch with each player in the other's seat.
    pub fn with_seats_swapped(mut self) -> NewGame {
        self.players.0.reverse();
        self.rematch()
    }

    pub(crate) fn analysed(self, cancel: &Cancel, progress: impl Fn(u16)) -> Option<Analysed> {
        let analysis = coach::analyse(&self.setup, &self.decisions, cancel, progress)?;
        let frames = replay::frames(&self.setup, &self.decisions, self.resigned).ok()?;
        Some(Analysed { frames, analysis, game: self })
    }
}

/// A complete `choice` as a draft, which the player only has to confirm.
pub fn laid_out(decision: u32, choice: Choice) -> SavedDraft {
    let rests = choice.plan().is_some_and(|plan| plan.worker.is_none());
    SavedDraft { decision, action: choice.action, rests, build: choice.build, observed: None }
}
