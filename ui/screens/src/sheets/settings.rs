//! The settings.

use omg_record::Settings;
pub use omg_record::{Speed, Volume};
use omg_sound::Sound;
use omg_words::{Language, tr};

use crate::game::help::Help;
use crate::options::Options;

shared_with_slint! {
    settings;

    #[derive(Debug)]
    pub enum Message {
        ChooseSpeed { speed: Speed },
        ChooseVolume { volume: Volume },
        /// By its place among `languages`.
        ChooseLanguage { place: usize },
        ToggleOdds,
        ToggleAdvice,
    }

    #[derive(Debug, PartialEq)]
    pub struct View {
        pub speed: Speed,
        pub volume: Volume,
        pub languages: Vec<String>,
        pub language: usize,
        pub fullscreen: bool,
        pub odds: bool,
        pub advice: bool,
        pub aids_are_fixed: bool,
    }
}

/// `forced` is the language that the command line asked for.
pub(crate) fn update(
    message: Message,
    settings: &mut Settings,
    forced: &mut Option<Language>,
) -> Option<Sound> {
    match message {
        Message::ChooseSpeed { speed } => settings.speed = speed,
        Message::ChooseVolume { volume } => {
            settings.volume = volume;
            return Some(Sound::Coins);
        }
        Message::ChooseLanguage { place } => {
            (*forced, settings.language) = (None, languages().nth(place).flatten());
        }
        Message::ToggleOdds => settings.odds ^= true,
        Message::ToggleAdvice => settings.advice ^= true,
    }
    None
}

pub(crate) fn view(settings: &Settings, options: &Options, help: Help) -> View {
    let Settings { speed, volume, language, odds, advice, .. } = *settings;
    let (odds, advice) = if help.is_fixed { (help.odds, help.advice) } else { (odds, advice) };
    let chosen = options.language.or(language);
    let name =
        |language: Option<_>| language.map_or_else(|| tr!("As the system"), Language::own_name);
    View {
        speed,
        volume,
        languages: languages().map(name).collect(),
        language: languages().position(|language| language == chosen).unwrap_or(0),
        fullscreen: options.is_fullscreen(settings),
        odds,
        advice,
        aids_are_fixed: help.is_fixed,
    }
}

/// `None` follows the system.
fn languages() -> impl Iterator<Item = Option<Language>> {
    [None].into_iter().chain(Language::ALL.map(Some))
}
