use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use chrono::{Local, NaiveDate};
use omg_model::{CardSet, RuleSet};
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
    pub rounds: Option<u8>,
    pub rule_set: Option<RuleSet>,
    /// Holds until another set is chosen.
    pub cards: Option<Arc<CardSet>>,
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
