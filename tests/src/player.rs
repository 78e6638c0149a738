//! Somebody who plays by what the screen shows, through its controls.

use omg_slint::{
    Art, Banner, Dialog, Forecast, Hand, Results, ScreenKind, SheetKind, Shell, Site, Tab,
    TaskKind, Theme, Tile, TileKind, Tone,
};
use slint::{LogicalPosition, Model, SharedString};

use crate::{FRAME, Input, TestWindow};

/// Far more than the longest game takes.
const MOST_STEPS: usize = 20_000;
const SWIPE: f32 = 120.0;

/// A production building with no assistant.
fn is_vacant(tile: &Tile) -> bool {
    tile.built && tile.face.good != Art::None && !tile.label.contains("assistant worth")
}

pub struct Player<'a>(pub &'a TestWindow);

impl Player<'_> {
    pub fn finish_game(&self) {
        self.finish_watching(|_| {});
    }

    /// Plays on until the results have been shown in full, with a `turn` before each step.
    pub fn finish_watching(&self, mut turn: impl FnMut(&TestWindow)) {
        self.play_until(|window| {
            if !self.is_over() {
                turn(window);
            }
            self.is_over()
        });
    }

    #[track_caller]
    pub fn play_until(&self, mut is_far_enough: impl FnMut(&TestWindow) -> bool) {
        for _ in 0..MOST_STEPS {
            if is_far_enough(self.0) {
                return;
            }
            assert!(!self.is_over(), "the game ended first");
            self.step();
        }
        panic!("the game goes nowhere: {:#?}", self.0.tree());
    }

    fn is_over(&self) -> bool {
        let results = self.0.global::<Results>();
        self.0.global::<Shell>().get_screen() == ScreenKind::Results
            && results.get_revealed() as usize == results.get_scores().row_count()
    }

    /// Plays on until a tab is open, and its button says `answer`.
    pub fn reach(&self, answer: &str) {
        self.play_until(|_| self.answer() == answer);
        self.0.wait_until_armed();
    }

    /// Plays on until a sheet of this kind is showing.
    pub fn reach_sheet(&self, kind: SheetKind) {
        self.play_until(|window| window.sheet() == kind);
    }

    /// Does the next thing that the screen asks for.
    pub fn step(&self) {
        let (window, banner) = (self.0, self.0.global::<Banner>());
        match window.sheet() {
            SheetKind::None if self.tab().get_open() => self.take_turn(),
            SheetKind::None if banner.get_proceed_label().is_empty() => window.wait(FRAME * 8),
            SheetKind::None
                if window.input.get() == Input::Touch
                    && banner.get_proceed_label() == "Start Turn" =>
            {
                self.swipe_up()
            }
            SheetKind::None => window.press(&banner.get_proceed_label()),
            SheetKind::Summary => window.press("Continue"),
            _ => window.press(&self.way_past_dialog()),
        }
    }

    pub fn tab(&self) -> Tab<'_> {
        self.0.global::<Tab>()
    }

    pub fn site(&self) -> Vec<Tile> {
        self.tab().get_town().lots.iter().map(|lot| lot.tile).collect()
    }

    pub fn hand(&self) -> Vec<Tile> {
        self.0.global::<Hand>().get_cards().iter().map(|card| card.tile).collect()
    }

    pub fn is_planning(&self) -> bool {
        self.0.global::<Forecast>().get_task() == TaskKind::Plan
    }

    /// What the button that ends the turn says, or nothing if no tab is open.
    pub fn answer(&self) -> SharedString {
        self.0.global::<Forecast>().get_answer_label()
    }

    /// The button that dismisses a notice, or else the one that overrules the tab's doubts.
    pub fn way_past_dialog(&self) -> SharedString {
        let labels =
            Vec::from_iter(self.0.global::<Dialog>().get_answers().iter().map(|it| it.label));
        labels.iter().find(|&label| label == "Got it").unwrap_or(&labels[0]).clone()
    }

    pub fn select_building(&self, spot: usize) {
        self.0.press(&self.site()[spot].label);
    }

    /// Puts the worker where the most valuable good is likely.
    pub fn place_worker(&self) {
        let prospect = |tile: &Tile| match tile.tone {
            Tone::Good => 2 * tile.face.value,
            Tone::Warn => tile.face.value,
            _ => 0,
        };
        if let Some(best) = self.site().into_iter().filter(is_vacant).max_by_key(prospect) {
            self.0.press(&best.label);
            self.0.press(if best.tone == Tone::Good { "Efficient" } else { "Sloppy" });
        }
    }

    /// Plans to build a hand card: by dragging it, if there is a pointer.
    pub fn build(&self, card: &Tile) {
        let window = self.0;
        if window.input.get() == Input::Keyboard {
            window.press(&card.label);
        } else if let Some(slot) = self.empty_slot() {
            window.drag(window.find(&card.label).centre(), window.find(&slot.label).centre());
        }
    }

    pub fn empty_slot(&self) -> Option<Tile> {
        self.site().into_iter().find(|tile| tile.kind == TileKind::Slot)
    }

    fn swipe_up(&self) {
        let sides = self.0.global::<Site>().get_sides();
        let active = sides.iter().find(|side| side.active).expect("it is somebody's turn");
        let from = self.0.find(&format!("{}'s tab,", active.name)).centre();
        self.0.drag(from, LogicalPosition::new(from.x, from.y - SWIPE));
    }

    fn take_turn(&self) {
        self.0.wait_until_armed();
        if self.is_planning() {
            self.place_worker();
            if !self.hire() {
                self.build_cheaply();
            }
        }
        self.0.press(&self.answer());
    }

    fn build_cheaply(&self) {
        let coins = self.tab().get_owner().coins;
        let cheapest = self.hand().into_iter().min_by_key(|card| card.face.cost);
        if let Some(card) =
            cheapest.filter(|card| card.face.cost <= coins && self.empty_slot().is_some())
        {
            self.build(&card);
        }
    }

    /// Says whether there was anybody to hire, under rules in which that is planned.
    pub fn hire(&self) -> bool {
        let (window, tab) = (self.0, self.tab());
        let is_within_reach =
            |tile: &Tile| tile.tone == Tone::Good && tile.face.cost <= tab.get_owner().coins;
        let Some(assistant) = tab.get_offer().iter().find(is_within_reach) else { return false };
        let Some(building) = self.site().into_iter().find(is_vacant) else { return false };
        if !window.global::<Forecast>().get_forfeit_button().shown {
            return false;
        }
        if window.global::<Theme>().get_compact() {
            window.press("Hire");
        }
        window.press(&assistant.label);
        window.press("Hire them");
        window.press(&building.label);
        true
    }
}
