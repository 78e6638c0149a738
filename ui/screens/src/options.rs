//! The options that the command line passes to the window.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use chrono::{Local, NaiveDate};
use omg_model::{CardSet, Level, Player, RuleSet, RulesVersion};
use omg_record::study::FixedAids;
use omg_record::{Deal, Overview, PersonId, Settings};
use omg_words::Language;

/// What the command line can ask of the window. Whatever is `None` comes from the settings.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The seed from which every new game is dealt.
    pub seed: Option<u64>,
    /// A deal that replaces the first game's seed, rounds, rules and cards.
    pub deal: Option<Deal>,
    pub calendar: Calendar,
    /// The number of rounds. Setting this field or any of the next four locks its control on the
    /// start screen.
    pub rounds: Option<u8>,
    pub rule_set: Option<RuleSet>,
    pub cards: Option<Arc<CardSet>>,
    pub rival: Option<Level>,
    /// The name of the first human player.
    pub participant: Option<String>,
    /// The rules version of new games. No flag sets this. It lets a test that was written for one
    /// deal keep its cards.
    pub rules_version: Option<RulesVersion>,
    /// A saved game to open.
    pub file: Option<PathBuf>,
    /// Starts in fullscreen, until the player switches fullscreen off.
    pub fullscreen: bool,
    /// Whether the program runs on a touch panel, with no window system.
    pub panel: bool,
    /// Kiosk mode, for a panel that is left running. The window fills the screen, cannot be closed,
    /// resumes the last game by itself, and lowers a tab that has been left open.
    pub kiosk: bool,
    pub data_dir: Option<PathBuf>,
    /// Fixes the aids that players are shown, whatever the settings say.
    pub aids: Option<FixedAids>,
    /// The language to use until the player chooses another in Settings.
    pub language: Option<Language>,
    /// The language to use if neither the command line nor the settings name one.
    pub system_language: Language,
}

/// A source of today's date, which is read afresh each time that it is needed.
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
    /// The system's calendar, in the local time zone.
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
    /// Overwrites `settings` with whatever the command line fixes for the next game.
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

    /// A test for the saved games that may be opened. A participant in a study must
    /// not land in another participant's game, where their plans would count as the other's.
    pub(crate) fn own_games(&self) -> impl Fn(&Overview) -> bool + use<> {
        let participant = self.participant.as_deref().map(PersonId::named);
        move |game| {
            let plays =
                |id: &PersonId| game.players.0.iter().any(|it| PersonId::named(&it.name) == *id);
            participant.as_ref().is_none_or(plays)
        }
    }

    /// Whether the program runs on a desktop, and so can offer window controls and file dialogs.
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
