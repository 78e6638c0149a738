//! A game that is over, and so has no secrets.

use omg_model::{BySeat, Command, Level, Player, Seat, Setup};
use omg_record::Record;
use omg_strategy::Cancel;
use omg_strategy::coach::{self, Analysis};

use crate::manager::NewGame;
use crate::replay::{self, Frame};

#[derive(Clone, Debug)]
pub struct Finished {
    pub setup: Setup,
    pub players: BySeat<Player>,
    pub decisions: Vec<Command>,
    pub resigned: Option<Seat>,
}

/// All that the analysis board shows.
#[derive(Debug)]
pub struct Analysed {
    pub game: Finished,
    pub frames: Vec<Frame>,
    pub analysis: Analysis,
}

impl From<&Record> for Finished {
    fn from(record: &Record) -> Self {
        Self {
            setup: record.setup().clone(),
            players: record.players().clone(),
            decisions: record.decisions().to_vec(),
            resigned: record.table().resigned,
        }
    }
}

impl Finished {
    /// A practice game in which a person takes `seat` after so many decisions. The other seat keeps
    /// its computer, or else is given to the expert, under the name of `stand_in`.
    pub fn again(&self, decisions: usize, seat: Seat, stand_in: String) -> NewGame {
        let mut players = self.players.clone();
        players[seat].computer = None;
        if players[seat.other()].computer.is_none() {
            players[seat.other()] = Player { name: stand_in, computer: Some(Level::Expert) };
        }
        let practice = Some(self.decisions.iter().take(decisions).cloned().collect());
        NewGame { practice, ..NewGame::saved(self.setup.clone(), players) }
    }

    pub(crate) fn analysed(self, cancel: &Cancel) -> Option<Analysed> {
        let analysis = coach::analyse(&self.setup, &self.decisions, cancel)?;
        Some(Analysed { frames: replay::frames(&self).ok()?, analysis, game: self })
    }
}
