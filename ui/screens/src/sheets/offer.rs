//! A saved game that came as a file, and may be continued or analysed.

use std::path::PathBuf;

use omg_record::Overview;
use omg_words::tr;

use crate::game::opening::{Exit, Opening};
use crate::game::seating::Seating;
use crate::parts::Item;
use crate::sheets::{Sheet, games};

shared_with_slint! {
    offer;

    #[derive(Debug)]
    pub enum Message {
        Agree,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub game: Item,
        pub finished: bool,
    }
}

pub(crate) struct State {
    pub(crate) path: PathBuf,
    pub(crate) game: Overview,
}

impl State {
    pub(crate) fn agree(self) -> Exit {
        match self.game.result {
            Some(_) => Exit::ToAnalysis(self.path),
            None => Exit::ToGame(Opening::File(self.path)),
        }
    }
}

pub(crate) fn view(top: Option<&Sheet>, may_train: bool) -> View {
    let Some(Sheet::Offer(State { game, .. })) = top else { return View::default() };
    let (finished, item) = (game.result.is_some(), games::item(game, may_train));
    let (title, outcome) = if finished {
        (tr!("Analyse this game?"), tr!("You will leave the game in progress."))
    } else {
        (tr!("Continue this game?"), tr!("It goes on among your own saved games."))
    };
    let text = [Seating::new(game.players.clone()).both(), item.text, outcome].join("\n");
    View { game: Item { title, text, ..item }, finished }
}
