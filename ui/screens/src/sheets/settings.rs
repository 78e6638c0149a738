//! The Settings sheet.

use omg_record::Settings;
pub use omg_record::{Speed, Volume};
use omg_sound::Sound;
use omg_words::{Language, tr};

use super::Behaviour;
use crate::action::Action;
use crate::context::{Beneath, Context};
use crate::effect::Effects;

shared_with_slint! {
    settings;

    #[derive(Debug)]
    pub enum Message {
        ChooseSpeed { speed: Speed },
        ChooseVolume { volume: Volume },
        /// Chooses the language at this index in `View::languages`.
        ChooseLanguage { place: usize },
        ToggleOdds,
        ToggleAdvice,
    }

    #[derive(Debug, Default, PartialEq)]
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

pub(crate) struct State;

impl Behaviour for State {
    type Message = Message;
    type Reply = ();
    type View = View;

    fn update(
        &mut self,
        message: Message,
        Context { settings, .. }: Context,
        _: Beneath,
        effects: &mut Effects<()>,
    ) -> Option<Action> {
        Some(match message {
            Message::ChooseSpeed { speed } => {
                Action::change_settings(settings, |it| it.speed = speed)
            }
            Message::ChooseVolume { volume } => {
                effects.play([Sound::Coins]);
                Action::change_settings(settings, |it| it.volume = volume)
            }
            Message::ChooseLanguage { place } => Action::ChooseLanguage(languages().nth(place)?),
            Message::ToggleOdds => Action::change_settings(settings, |it| it.odds = !it.odds),
            Message::ToggleAdvice => Action::change_settings(settings, |it| it.advice = !it.advice),
        })
    }

    fn view(&self, Context { settings, options, help, .. }: Context, _: Beneath) -> View {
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
}

/// The languages on offer. `None` means the system's language.
fn languages() -> impl Iterator<Item = Option<Language>> {
    [None].into_iter().chain(Language::ALL.map(Some))
}
