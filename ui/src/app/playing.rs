//! The table during a game: its animation, its gates, and the tabs.

use std::time::Duration;

use omg_model::Seat;
use omg_record::Speed;

use super::App;
use crate::game::{Cue, Gate};
use crate::intent::TurnIntent;
use crate::mailbox::Message;
use crate::sheet::Sheet;
use crate::turn::{Effect, Turn};
use crate::view::{Painter, paced};

impl App {
    /// Starts the next beat, unless something is holding the table still.
    pub(super) fn play_on(&mut self) {
        let (speed, is_covered) = (self.state.settings.speed, !self.state.sheets.is_empty());
        let Some(game) = self.state.game_mut().filter(|_| !is_covered) else { return };
        if let Some(page) = game.lesson_page() {
            return self.open(Sheet::Notice(page));
        }
        // A pause that has run into a stop would have no button to lift it.
        game.stage.paused &= game.stage.is_playing();
        if game.stage.beat.is_some() || game.stage.paused || game.holds_the_stage() {
            return;
        }
        let cue = game.stage.go_on(speed != Speed::Off);
        let (round, page) = (game.stage.table.round, game.lesson_page());
        match cue {
            Cue::Beat { millis } => {
                let length = paced(millis, speed);
                Painter::play_beat(&self.window, length);
                self.mailbox.post_after(&self.beat_timer, length, Message::BeatOver);
            }
            Cue::Gate(Gate::Sunset) if !game.seating.is_shared() => {
                game.stage.open_gate();
                self.play_on();
            }
            Cue::Gate(Gate::Summary) => self.open(Sheet::Summary { round }),
            Cue::Gate(Gate::Sunset) | Cue::Rest => {}
        }
        self.state.sheets.extend(page.map(Sheet::Notice));
    }

    pub(super) fn end_beat(&mut self) {
        self.beat_timer.stop();
        Painter::play_beat(&self.window, Duration::ZERO);
        if let Some(game) = self.state.game_mut() {
            game.stage.beat = None;
        }
    }

    pub(super) fn skip(&mut self) {
        self.end_beat();
        if let Some(game) = self.state.game_mut() {
            game.stage.skip();
        }
    }

    pub(super) fn dismiss_summary(&mut self) {
        if let Some(game) = self.state.game_mut()
            && game.stage.gate() == Some(Gate::Summary)
        {
            game.stage.open_gate();
        }
    }

    /// Start Turn, or revealing the sunset.
    pub(super) fn proceed(&mut self) {
        let (session, armed) = (self.session.clone(), self.state.armed);
        let Some(game) = self.state.game_mut().filter(|_| armed) else { return };
        match game.stage.gate() {
            Some(Gate::Sunset) => game.stage.open_gate(),
            _ => game.lift_tab(&session),
        }
    }

    pub(super) fn swipe_tab(&mut self, seat: Seat, far_enough: bool) {
        let Some(game) = self.state.game() else { return };
        let Some(prompt) = game.prompt() else { return };
        let name = &game.seating.names[prompt.seat];
        if prompt.seat != seat {
            self.refuse(format!("It is {name}'s turn, so only their tab opens."));
        } else if !game.seating.is_person(seat) {
            self.refuse("The computer's hand stays hidden.".into());
        } else if far_enough {
            self.proceed();
        } else {
            self.refuse("Swipe further up to open your tab, or press Start Turn.".into());
        }
    }

    pub(super) fn lower_tab(&mut self) {
        if let Some(game) = self.state.game_mut() {
            game.lower_tab();
        }
        self.hide_secrets();
    }

    /// Whatever was said over a tab goes when the tab does.
    pub(super) fn hide_secrets(&mut self) {
        self.state.toast = None;
        self.state.sheets.retain(|sheet| matches!(sheet, Sheet::Notice(_)));
    }

    pub(super) fn take_turn(&mut self, intent: TurnIntent) {
        self.with_turn(|turn, session| turn.handle(session, intent));
    }

    /// Lets the turn in progress change, and carries out what comes of that.
    pub(super) fn with_turn(
        &mut self,
        change: impl FnOnce(&mut Turn, &omg_session::Session) -> Option<Effect>,
    ) {
        let session = self.session.clone();
        let Some(game) = self.state.game_mut().filter(|game| !game.is_deciding()) else { return };
        let Some(turn) = &mut game.turn else { return };
        match change(turn, &session) {
            None => {}
            Some(Effect::Refuse(reason)) => self.refuse(reason),
            Some(Effect::Open(sheet)) => self.open(sheet),
            Some(Effect::CloseSheet) => drop(self.state.sheets.pop()),
            Some(Effect::Decide(action)) => {
                game.decide(&session, action);
                self.hide_secrets();
            }
        }
        let deferred = self.state.game_mut().and_then(|game| game.turn.as_mut()?.take_deferred());
        if let Some(intent) = deferred {
            self.take_turn(intent);
        }
    }
}
