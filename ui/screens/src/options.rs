use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use chrono::{Local, NaiveDate};
use omg_model::{CardSet, Level, Player, RuleSet, RulesVersion};
use omg_record::study::FixedAids;
use omg_record::{Deal, Settings};
use omg_words::Language;

/// What the command line can ask of the window. Whatever is `None` comes from the settings.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Deals every new game.
    pub seed: Option<u64>,
    /// Takes the place of the first game's seed, rounds, rules and cards.
    pub deal: Option<Deal>,
    pub calendar: Calendar,
    /// These five are locked on the start screen.
    pub rounds: Option<u8>,
    pub rule_set: Option<RuleSet>,
    pub cards: Option<Arc<CardSet>>,
    pub rival: Option<Level>,
    /// The name of the first person.
    pub participant: Option<String>,
    /// No flag sets it. With it, a test that was written for one deal keeps its cards.
    pub rules_version: Option<RulesVersion>,
    /// A saved game to open.
    pub file: Option<PathBuf>,
    /// Holds until it is switched off.
    pub fullscreen: bool,
    /// There is no window system.
    pub panel: bool,
    /// For a panel left running: it fills the screen, cannot be closed, resumes the last game by
    /// itself, and lowers a tab that has been left open.
    pub kiosk: bool,
    pub data_dir: Option<PathBuf>,
    /// Fixes what players are shown.
    pub aids: Option<FixedAids>,
    /// Holds until another is chosen in Settings.
    pub language: Option<Language>,
    /// For settings that name none.
    pub system_language: Language,
}

/// Says what day it is, each time that it is asked.
#[derive(Clone)]
pub struct Calendar(Arc<dyn Fn() -> NaiveDate + Send + Sync>);

impl Calendar {
    pub fn new(today: impl Fn() -> NaiveDate + Send + Sync + 'static) -> Self {
        Self(Arc::new(today))
    }

    pub(crate) fn today(&self) -> NaiveDate {
        self.0()
    }
}

impl Default for Calendar {
    /// The system's, in its own time zone.
    fn default() -> Self {
        Self::new(|| Local::now().date_naive())
    }
}

impl fmt::Debug for Calendar {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.today().fmt(out)
    }
}

impl Options {
    /// Puts whatever the flags fix into the `settings` of the next game.
    pub(crate) fn impose(&self, settings: &mut Settings) {
        settings.rounds = self.rounds.unwrap_or(settings.rounds);
        settings.rule_set = self.rule_set.unwrap_or(settings.rule_set);
        let seat = Player::first_person(&settings.players);
        if let Some(name) = self.participant.clone() {
            settings.players[seat] = Player { name, computer: None };
        }
        if let Some(level) = self.rival {
            settings.players[seat.other()] = Player::rival(level);
        }
    }

    /// Whether there are windows and file dialogs to offer.
    pub(crate) fn has_desktop(&self) -> bool {
        !self.panel && !self.kiosk
    }

    pub(crate) fn is_fullscreen(&self, settings: &Settings) -> bool {
        self.kiosk || self.fullscreen || settings.fullscreen
    }

    pub(crate) fn language(&self, settings: &Settings) -> Language {
        self.language.or(settings.language).unwrap_or(self.system_language)
    }
}
