//! The player's settings, and how they are saved in `settings.json`.

mod reader;

use std::path::PathBuf;

use omg_model::{BySeat, Player, RuleSet, Seat, Setup};
use omg_words::Language;
use serde::{Deserialize, Serialize};

use crate::disk::Lock;
use crate::versioned::{self, Versioned};
use crate::{Error, Library, disk};

const VERSION: u64 = 1;

/// How fast animations play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Off,
}

/// How loud the sounds are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Volume {
    Off,
    Low,
    #[default]
    Medium,
    High,
}

/// What is remembered from one game to the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub speed: Speed,
    /// Whether planning shows the odds.
    pub odds: bool,
    /// Whether planning offers advice.
    pub advice: bool,
    /// The players of the last game.
    pub players: BySeat<Player>,
    pub recent_names: Vec<String>,
    pub rounds: u8,
    pub rule_set: RuleSet,
    /// The chosen language, or `None` to use the system's language.
    pub language: Option<Language>,
    pub volume: Volume,
    /// The file that new games take their cards from. `None` for the standard ones.
    pub card_set: Option<String>,
    /// The window's width and height in logical pixels, when it was last neither maximised nor full
    /// screen.
    pub window_size: Option<[u16; 2]>,
    pub maximised: bool,
    pub fullscreen: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            odds: true,
            advice: false,
            players: BySeat::from_fn(|seat| Player {
                name: Player::default_name(seat),
                computer: None,
            }),
            recent_names: Vec::new(),
            rounds: Setup::DEFAULT_ROUNDS,
            rule_set: RuleSet::default(),
            language: None,
            volume: Volume::default(),
            card_set: None,
            window_size: None,
            maximised: false,
            fullscreen: false,
        }
    }
}

impl Settings {
    /// Copies from `after` each setting that differs between `before` and `after`.
    fn follow(&mut self, before: &Self, after: &Self) {
        fn follow<T: Clone + PartialEq>(saved: &mut T, before: &T, after: &T) {
            if before != after {
                saved.clone_from(after);
            }
        }
        let Self {
            speed,
            odds,
            advice,
            players,
            recent_names,
            rounds,
            rule_set,
            language,
            volume,
            card_set,
            window_size,
            maximised,
            fullscreen,
        } = self;
        follow(speed, &before.speed, &after.speed);
        follow(odds, &before.odds, &after.odds);
        follow(advice, &before.advice, &after.advice);
        follow(rounds, &before.rounds, &after.rounds);
        follow(rule_set, &before.rule_set, &after.rule_set);
        follow(language, &before.language, &after.language);
        follow(volume, &before.volume, &after.volume);
        follow(card_set, &before.card_set, &after.card_set);
        follow(window_size, &before.window_size, &after.window_size);
        follow(maximised, &before.maximised, &after.maximised);
        follow(fullscreen, &before.fullscreen, &after.fullscreen);
        for seat in Seat::ALL {
            follow(&mut players[seat], &before.players[seat], &after.players[seat]);
        }
        if before.recent_names != after.recent_names {
            // Keep the names that another window added, after this window's names.
            let known = [&before.recent_names, &after.recent_names];
            recent_names.retain(|name| !known.iter().any(|names| names.contains(name)));
            recent_names.splice(..0, after.recent_names.iter().cloned());
        }
    }
}

impl Library {
    /// The saved settings, or the defaults if there are none. An invalid value is replaced by its
    /// default, and is returned in the list as `"key": value`.
    ///
    /// # Errors
    /// If the file cannot be used. The file is then renamed, so that no later save overwrites it.
    pub fn settings(&self) -> Result<(Settings, Vec<String>), Error> {
        let read = |path: &_| reader::read(&disk::read_found(path)?);
        versioned::or_set_aside(&self.settings_path(), read)
    }

    /// # Errors
    /// If the file cannot be written, or a broken file is in the way and cannot be renamed.
    pub fn save_settings(&self, settings: &Settings) -> Result<(), Error> {
        match self.settings() {
            Ok((saved, bad)) if saved == *settings && bad.is_empty() => return Ok(()),
            Ok(_) | Err(Error::SetAside { .. }) => {}
            Err(error) => return Err(error),
        }
        let file = Versioned { version: VERSION, contents: settings };
        let mut json = serde_json::to_vec_pretty(&file).map_err(std::io::Error::from)?;
        json.push(b'\n');
        disk::check_size(&json)?;
        Ok(disk::replace(&self.settings_path(), &json)?)
    }

    /// Saves only the settings that differ between `before` and `after`, so that another window's
    /// changes are kept.
    pub fn change_settings(&self, before: &Settings, after: &Settings) -> Result<(), Error> {
        let _lock = Lock::wait_for(&self.root().join("settings.lock"));
        let mut saved = match self.settings() {
            Err(Error::SetAside { .. }) => before.clone(),
            saved => saved?.0,
        };
        saved.follow(before, after);
        self.save_settings(&saved)
    }

    fn settings_path(&self) -> PathBuf {
        self.root().join("settings.json")
    }
}
