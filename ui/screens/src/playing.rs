//! The game's progress on the screen: its beats, its gates, and the computer's moves.

use omg_record::Speed;

use crate::effect::{Effect, Timer};
use crate::playback::{Cue, Gate, paced};
use crate::{App, Sheet, sounds};

impl App {
    /// Starts the next beat, and lets the computer keep up with it.
    pub(crate) fn play_on(&mut self) {
        if self.sheets.is_empty() {
            self.show_more();
        }
        let speed = self.settings.speed;
        if let Some((game, effects)) = self.game_mut() {
            effects.play(sounds::at_stop(game, speed));
            game.wake_computer(effects);
        }
    }

    fn show_more(&mut self) {
        let speed = self.settings.speed;
        let Some((game, effects)) = self.game_mut() else { return };
        if let Some(notice) = game.next_notice() {
            return self.tell(notice);
        }
        // A pause that has run into a stop would have no button to lift it.
        game.playback.paused &= game.playback.is_playing();
        if game.playback.beat.is_some() || game.playback.paused || game.is_table_hidden() {
            return;
        }
        let cue = game.playback.go_on(speed != Speed::Off);
        let (round, notice) = (game.playback.table.round, game.next_notice());
        match cue {
            Cue::Beat { millis } => {
                effects.push(Effect::Start(Timer::Beat, paced(millis, speed)));
                effects.play(game.playback.beat.iter().flat_map(|beat| &beat.sounds).copied());
            }
            Cue::Gate(Gate::Sunset) if !game.seating.is_shared() => {
                game.playback.open_gate();
                self.show_more();
            }
            Cue::Gate(Gate::Summary) if game.playback.announce_summary() => {
                self.open(Sheet::Summary { round })
            }
            // A player alone has nobody to hide from.
            Cue::Rest if !game.seating.is_shared() && game.tab.is_none() && notice.is_none() => {
                game.lift_tab(effects)
            }
            Cue::Gate(_) | Cue::Rest => {}
        }
        notice.into_iter().for_each(|notice| self.tell(notice));
    }

    pub(crate) fn end_beat(&mut self) {
        self.effects.push(Effect::Stop(Timer::Beat));
        if let Some((game, _)) = self.game_mut() {
            game.playback.beat = None;
        }
    }
}
