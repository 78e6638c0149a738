//! The phase and the round, under their sky.

use omg_model::Phase;
use omg_words::{name, tr};

use crate::game::scene::Scene;
use crate::screens::Action;
use crate::sheets::Sheet;

shared_with_slint! {
    header;

    #[derive(Debug)]
    pub enum Message {
        OpenMenu,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub phase: String,
        pub phase_number: u8,
        pub round: String,
        pub sky: &'static str,
    }
}

pub(crate) fn update(Message::OpenMenu: Message) -> Action {
    Action::Open(Sheet::GameMenu)
}

pub(crate) fn view(scene: Option<Scene>) -> View {
    let Some(Scene { table, .. }) = scene else { return View::default() };
    View {
        phase: name::phase(table.phase),
        phase_number: table.phase as u8,
        round: match (table.round, table.last_round) {
            (0, _) => String::new(),
            _ if table.is_final_round() => tr!("Final Round"),
            (round, Some(last)) => tr!("Round {} of {}", round, last),
            (round, None) => tr!("Round {}", round),
        },
        sky: match table.phase {
            Phase::GameStart | Phase::Preparation => "scenes/sunrise",
            Phase::Planning => "scenes/day",
            Phase::ResourceFinalisation | Phase::ProductionResolution => "scenes/sunset",
            Phase::CleanUp | Phase::GameEnd => "scenes/night",
        },
    }
}
