//! A scripted player, who reads the screen and plays through the window's controls.

use omg_slint::{
    Art, Banner, Buy, Command, Commands, Dialog, Lot, Results, ScreenKind, SheetKind, Shell, Site,
    Tab, TaskKind, Tile, TileKind, Tone, Ware, Work,
};
use slint::{LogicalPosition, Model, SharedString};

use crate::{FRAME, Input, TestWindow};

/// The limit on steps in one game. It is far more than the longest game takes.
const MOST_STEPS: usize = 20_000;
const MOST_PAGES: usize = 6;
const SWIPE: f32 = 120.0;

/// Whether `tile` is a production building with no assistant.
fn is_vacant(tile: &Tile) -> bool {
    tile.built && tile.face.good != Art::None && !tile.label.contains("assistant worth")
}

pub struct Player<'a>(pub &'a TestWindow);

impl Player<'_> {
    pub fn finish_game(&self) {
        self.finish_watching(|_| {});
    }

    /// Plays on until the results have been shown in full, and calls `turn` before each step.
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
            && results
                .get_scores()
                .iter()
                .all(|it| results.get_revealed() as usize == it.tallies.row_count())
    }

    /// Plays on until a tab is open at this task.
    pub fn reach(&self, task: TaskKind) {
        self.play_until(|_| self.tab().get_task() == task);
        self.0.wait_until_armed();
    }

    /// Plays on until a sheet of this kind is showing.
    pub fn reach_sheet(&self, kind: SheetKind) {
        self.play_until(|window| window.sheet() == kind);
    }

    /// Does the next thing that the screen asks for.
    pub fn step(&self) {
        let window = self.0;
        let banner = self.0.global::<Banner>();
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
            SheetKind::Inspect => window.press("Got it"),
            _ => window.press(&self.way_past_dialog()),
        }
    }

    pub fn tab(&self) -> Tab<'_> {
        self.0.global::<Tab>()
    }

    /// The player's buildings. The tab's Work step must be in view.
    pub fn site(&self) -> Vec<Tile> {
        self.0.global::<Work>().get_town().lots.iter().map(|lot| lot.tile).collect()
    }

    /// The player's hand cards. The tab's Buy step must be in view.
    pub fn hand(&self) -> Vec<Tile> {
        self.wares().filter(|ware| !ware.is_assistant).map(|ware| ware.tile).collect()
    }

    pub fn is_planning(&self) -> bool {
        self.tab().get_task() == TaskKind::Plan
    }

    /// The label of the tab's last footer button, such as "End Turn". It is empty if no tab is
    /// open.
    pub fn answer(&self) -> SharedString {
        let last = self.0.global::<Commands>().get_footer().iter().last();
        last.map(|button| button.control.label).unwrap_or_default()
    }

    pub fn go_to_work(&self) {
        if !self.0.global::<Work>().get_shown() {
            self.0.press("1. Work");
        }
    }

    pub fn go_to_buy(&self) {
        if !self.0.global::<Buy>().get_shown() && self.answer() == "Next: Buy" {
            self.0.press("Next: Buy");
        }
    }

    /// Ends the turn, from either the Work step or the Buy step.
    pub fn end_turn(&self) {
        self.go_to_buy();
        self.0.press(&self.answer());
    }

    /// Presses the card called `name`, after turning the pages until the card is in view.
    #[track_caller]
    pub fn press_card(&self, name: &str) {
        let is_in_view = || self.0.tree().iter().any(|it| it.is_target() && it.is_called(name));
        for _ in 0..MOST_PAGES {
            if !is_in_view() && self.0.shows("More") {
                self.0.press("More");
            }
        }
        self.0.press(name);
    }

    /// The label of the button that gets past the open dialog. That button dismisses a notice, or
    /// goes ahead despite the tab's warning.
    pub fn way_past_dialog(&self) -> SharedString {
        let labels =
            Vec::from_iter(self.0.global::<Dialog>().get_answers().iter().map(|it| it.label));
        labels.iter().find(|&label| label == "Got it").unwrap_or(&labels[0]).clone()
    }

    pub fn select_building(&self, spot: usize) {
        self.go_to_work();
        self.0.press(&self.site()[spot].label);
    }

    /// Puts the worker on the building whose tag promises the most coins. A tie goes to the
    /// building that makes the most valuable good.
    pub fn place_worker(&self) {
        self.go_to_work();
        let promise = |lot: &Lot| {
            let coins = lot.band.chips.iter().find_map(|chip| chip.count.parse::<i32>().ok());
            let weight = if lot.band.tone == Tone::Good { 2 } else { 1 };
            (weight * coins.unwrap_or(0), lot.tile.face.value)
        };
        let lots = self.0.global::<Work>().get_town().lots;
        if let Some(best) = lots.iter().filter(|lot| is_vacant(&lot.tile)).max_by_key(promise) {
            self.0.press(&best.tile.label);
            let jobs = self.0.global::<Commands>().get_jobs();
            let is_mode = |command| [Command::Efficient, Command::Sloppy].contains(&command);
            if !jobs.iter().any(|job| is_mode(job.command) && job.control.on) {
                self.0.press("Efficient:");
            }
        }
    }

    pub fn build(&self, name: &str) {
        self.go_to_buy();
        self.press_card(name);
    }

    /// Plans to build the hand card that `cost` ranks lowest. `cost` returns `None` to rule a card
    /// out. Returns false if no card qualifies, or there is no room to build.
    pub fn build_by(&self, cost: impl Fn(i32) -> Option<i32>) -> bool {
        self.go_to_buy();
        let slot = self.0.global::<Buy>().get_slot();
        let ranked = self.hand().into_iter().filter_map(|card| Some((cost(card.face.cost)?, card)));
        let card = ranked
            .min_by_key(|&(rank, _)| rank)
            .filter(|_| slot.kind == TileKind::Slot && slot.id > 0);
        card.inspect(|(_, card)| self.press_card(&card.label)).is_some()
    }

    fn wares(&self) -> impl Iterator<Item = Ware> {
        Vec::from_iter(self.0.global::<Buy>().get_wares().iter()).into_iter()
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
                let coins = self.tab().get_owner().side.coins;
                self.build_by(|cost| (cost <= coins).then_some(cost));
            }
        }
        self.end_turn();
    }

    /// Plans to hire an assistant, and returns whether that was possible. It returns false under
    /// rules in which hiring is not part of the plan.
    pub fn hire(&self) -> bool {
        self.go_to_work();
        let may_rest =
            self.0.global::<Commands>().get_jobs().iter().any(|it| it.command == Command::Rest);
        let Some(building) = self.site().into_iter().find(is_vacant).filter(|_| may_rest) else {
            return false;
        };
        self.go_to_buy();
        let coins = self.tab().get_owner().side.coins;
        let is_within_reach =
            |it: &Ware| it.is_assistant && it.tag.tone != Tone::Bad && it.tile.face.cost <= coins;
        let Some(assistant) = self.wares().find(is_within_reach) else { return false };
        self.press_card(&assistant.tile.label);
        self.select_building(building.id as usize);
        true
    }
}
