//! The adapters. Each fills one of the screens' globals from the state, and changes nothing else.

mod chains;
pub(crate) mod chips;
mod faces;
mod games;
mod kit;
mod log;
mod results;
mod review;
mod sheets;
mod start;
mod summary;
mod tab;
mod table;

use std::mem::{Discriminant, discriminant};
use std::time::Duration;

use omg_record::Speed;
use omg_slint::AppWindow;
use slint::ComponentHandle;

use self::kit::Kit;
use crate::app::{Screen, State};
use crate::game::Game;
use crate::intent::{Intent, Selection};
use crate::sheet::Sheet;
use crate::turn::Task;

/// In the order of the buttons in Settings.
pub(crate) const SPEEDS: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Off];
const SLIDE_MILLIS: u64 = 220;

/// How long something takes at `speed`, if it takes `millis` at normal speed.
pub(crate) fn paced(millis: u64, speed: Speed) -> Duration {
    Duration::from_millis(match speed {
        Speed::Slow => millis * 2,
        Speed::Normal => millis,
        Speed::Fast => millis / 2,
        Speed::Off => 0,
    })
}

/// What the player is being asked to look at. When it changes, so does the main control.
#[derive(PartialEq)]
pub(crate) struct Scene {
    screen: Discriminant<Screen>,
    sheets: Vec<Discriminant<Sheet>>,
    task: Option<Discriminant<Task>>,
    /// How much has been shown, once the table has stopped to wait for somebody.
    stop: Option<usize>,
}

impl Scene {
    pub(crate) fn of(state: &State) -> Self {
        let game = state.game();
        let task = game.and_then(Game::open_turn).map(|turn| discriminant(&turn.task));
        let stopped = game.map(|game| &game.stage).filter(|stage| !stage.is_playing());
        Self {
            screen: discriminant(&state.screen),
            sheets: state.sheets.iter().map(discriminant).collect(),
            task,
            stop: stopped.filter(|_| task.is_none()).map(|stage| stage.log.len()),
        }
    }
}

#[derive(Default)]
pub(crate) struct Painter {
    kit: Kit,
    selection: Selection,
}

impl Painter {
    pub(crate) fn paint(&mut self, window: &AppWindow, state: &State) {
        let compact = window.global::<omg_slint::Theme>().get_compact();
        let turn = state.game().and_then(Game::open_turn);
        let in_lesson = state.game().is_some_and(|game| game.lesson.is_some());
        let step =
            turn.filter(|_| in_lesson).and_then(|turn| crate::lesson::next_step(turn, compact));
        self.kit.begin(compact, step.as_ref().map(|(_, intent)| (*intent).into()));
        let latest = state.story().and_then(|(_, log, _)| log.last());
        self.kit.printed_suns = latest.is_some_and(|entry| entry.table.rules().printed_suns);
        let kit = &self.kit;

        let ui = window.global::<omg_slint::Ui>();
        let results = state.game().and_then(|game| Some((game, game.stage.results()?)));
        ui.set_screen(match state.screen {
            Screen::Start => omg_slint::Screen::Start,
            _ if results.is_some() => omg_slint::Screen::Results,
            _ => omg_slint::Screen::Table,
        });
        ui.set_motion(paced(SLIDE_MILLIS, state.settings.speed).as_millis() as i64);
        ui.set_toast(state.toast.as_deref().unwrap_or_default().into());
        ui.set_armed(state.armed);

        let aids = tab::Aids {
            odds: state.settings.odds || in_lesson,
            advice: state.settings.advice || in_lesson,
            teacher: step.map(|(text, _)| text),
        };
        start::paint(window, state);
        table::paint(window, kit, state);
        log::paint(window, kit, state);
        tab::paint(window, kit, state.game(), &aids);
        sheets::paint(window, kit, state, &aids);
        if let Some((game, results)) = results {
            results::paint(window, kit, game, results);
        }

        let selection = turn.map(|turn| turn.selection).unwrap_or_default();
        if std::mem::replace(&mut self.selection, selection) != selection {
            let tab = window.global::<omg_slint::Tab>();
            tab.set_selection_turn(tab.get_selection_turn().wrapping_add(1));
        }
    }

    /// What the control with this number asks for.
    pub(crate) fn intent(&self, number: i32) -> Option<Intent> {
        self.kit.intent(number)
    }

    /// Starts the clock of the beat that is about to be painted, or with no `length`, stops it.
    pub(crate) fn play_beat(window: &AppWindow, length: Duration) {
        window.global::<omg_slint::Beat>().invoke_play(length.as_millis() as i64);
    }

    /// Gives the keyboard to the main control of what is showing.
    pub(crate) fn refocus(window: &AppWindow) {
        window.invoke_take_focus();
        let ui = window.global::<omg_slint::Ui>();
        ui.set_focus_turn(ui.get_focus_turn().wrapping_add(1));
    }

    pub(crate) fn is_following_log(window: &AppWindow) -> bool {
        window.global::<omg_slint::Table>().get_following_log()
    }
}
