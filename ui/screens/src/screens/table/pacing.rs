//! Paces the game on the screen: it starts beats, stops at gates and asks the computer to move.

use omg_model::Rules;
use omg_record::Speed;
use omg_words::tr;

use super::{Effects, Reply, State};
use crate::context::Context;
use crate::effect::{Effect, Timer};
use crate::game::lesson::Page;
use crate::game::playback::{Cue, Gate, paced};
use crate::parts::Art;
use crate::screens::tab;
use crate::sheets::dialog::Dialog;
use crate::sheets::{Sheet, inspect, summary};

impl State {
    /// Starts the next beat, and asks the computer to move if its move is due. Returns the sheets
    /// that must open now.
    pub(super) fn play_on(&mut self, context: Context, effects: &mut Effects) -> Vec<Sheet> {
        // A sheet cancels a hand-over, because its closing button could be where Start Turn is, and
        // a double tap would then open a hand.
        self.game.is_handing_over &= !context.is_covered;
        let is_covered =
            context.is_covered || self.open_tab().and_then(tab::State::sheet).is_some();
        let sheets = if is_covered { Vec::new() } else { self.show_more(context, effects) };
        effects.play(self.game.sound_at_stop(context.settings.speed));
        effects.lend(Reply::Game, |effects| self.game.wake_computer(effects));
        sheets
    }

    fn show_more(&mut self, context: Context, effects: &mut Effects) -> Vec<Sheet> {
        if let Some(notice) = self.next_notice() {
            return vec![notice];
        }
        let playback = &mut self.game.playback;
        // A pause ends when the playback reaches a stop, where there is no button to resume it.
        playback.paused &= playback.is_playing();
        let is_hidden = self.tab.as_ref().is_some_and(tab::State::is_early_swap);
        if playback.beat.is_some() || playback.paused || is_hidden {
            return Vec::new();
        }
        let cue = playback.go_on(context.settings.speed != Speed::Off);
        let mut sheets = Vec::from_iter(self.next_notice());
        let playback = &mut self.game.playback;
        let is_alone = !self.game.seating.is_shared();
        match cue {
            Cue::Beat { millis } => {
                effects.push(Effect::Start(Timer::Beat, paced(millis, context.settings.speed)));
                effects.play(playback.beat.iter().flat_map(|beat| &beat.sounds).copied());
            }
            Cue::Gate(Gate::Sunset) if is_alone => {
                playback.open_gate();
                sheets.splice(..0, self.show_more(context, effects));
            }
            Cue::Gate(Gate::Summary) if playback.announce_summary() => {
                sheets.insert(0, summary::State { round: playback.table.round }.into());
            }
            // A lone player has nobody to hide cards from, so their tab opens by itself.
            Cue::Rest if is_alone && self.tab.is_none() && sheets.is_empty() => {
                self.lift_tab(effects)
            }
            Cue::Gate(_) | Cue::Rest => {}
        }
        sheets
    }

    /// The next notice that is due: a page of the lesson, or the announcement of the final round.
    fn next_notice(&mut self) -> Option<Sheet> {
        let table = &self.game.playback.table;
        let lesson = self.game.lesson.as_mut();
        if let Some(page) = lesson.and_then(|it| it.turn_page(table, self.game.cards.cards())) {
            return Some(match page {
                Page::Words { art, title, text } => Dialog::notice(art, title, text).low().into(),
                Page::Card(card) => inspect::State::in_a_lesson(card).into(),
            });
        }
        let is_news =
            table.is_final_round() && !std::mem::replace(&mut self.has_announced_final_round, true);
        is_news.then(|| final_round().into())
    }
}

fn final_round() -> Dialog {
    let chains = tr!("Every building may now run its chain, even with nobody working there.");
    let orders = tr!("Kept cards and goods are released, and all chains are on.");
    let score = tr!(
        "Afterwards every {} coins score 1 VP, and the coins left over break a tie. Cards in hand score nothing.",
        Rules::COINS_A_VP
    );
    Dialog::notice(Art::MarksCrown, tr!("The final round"), [chains, orders, score].join(" "))
}
