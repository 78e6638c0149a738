//! The table's header: the phase and the round, over a sky that matches the phase.

use omg_model::Phase;
use omg_words::{name, tr};

use crate::action::Action;
use crate::game::scene::Scene;
use crate::parts::Art;
use crate::sheets::game_menu;

shared_with_slint! {
    header;

    #[derive(Debug)]
    pub enum Message {
        OpenMenu,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub phase: String,
        pub round: String,
        pub sky: Art,
    }
}

pub(crate) fn update(Message::OpenMenu: Message) -> Action {
    Action::open(game_menu::State)
}

pub(crate) fn view(Scene { table, .. }: Scene) -> View {
    View {
        phase: name::phase(table.phase),
        round: match (table.round, table.last_round) {
            (0, _) => String::new(),
            _ if table.is_final_round() => tr!("Final Round"),
            (round, Some(last)) => tr!("Round {} of {}", round, last),
            (round, None) => tr!("Round {}", round),
        },
        sky: match table.phase {
            Phase::GameStart | Phase::Preparation => Art::ScenesSunrise,
            Phase::Planning => Art::ScenesDay,
            Phase::Sunset | Phase::Production => Art::ScenesSunset,
            Phase::CleanUp | Phase::GameEnd => Art::ScenesNight,
        },
    }
}
