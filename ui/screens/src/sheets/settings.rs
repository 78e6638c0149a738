//! The settings.

use omg_record::Settings;
pub use omg_record::{Speed, Volume};
use omg_sound::Sound;
use omg_words::{Language, tr};

use crate::question::Question;
use crate::{App, Screen};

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
        pub odds: bool,
        pub advice: bool,
        pub aids_are_fixed: bool,
    }
}

pub(crate) fn update(app: &mut App, message: Message) {
    match message {
        Message::ChooseSpeed { speed } => app.change_settings(|settings| settings.speed = speed),
        Message::ChooseVolume { volume } => {
            app.change_settings(|settings| settings.volume = volume);
            app.effects.play([Sound::Coins]);
        }
        Message::ChooseLanguage { place } => {
            app.options.language = None;
            app.change_settings(|settings| settings.language = languages().nth(place).flatten());
            app.language().speak(|| app.reword());
        }
        Message::ToggleOdds => app.change_settings(|settings| settings.odds ^= true),
        Message::ToggleAdvice => app.change_settings(|settings| settings.advice ^= true),
    }
    // An open tab may now want its plan rated.
    app.with_tab(|_, _| None);
}

pub(crate) fn view(app: &App) -> View {
    let Settings { speed, volume, language, odds, advice, .. } = app.settings;
    let fixed = app.fixed_aids().map(|_| app.allowed());
    let (odds, advice) = fixed.map_or((odds, advice), |fixed| (fixed.odds, fixed.advice));
    let chosen = app.options.language.or(language);
    let name =
        |language: Option<_>| language.map_or_else(|| tr!("As the system"), Language::own_name);
    View {
        speed,
        volume,
        languages: languages().map(name).collect(),
        language: languages().position(|language| language == chosen).unwrap_or(0),
        odds,
        advice,
        aids_are_fixed: fixed.is_some(),
    }
}

/// `None` follows the system.
fn languages() -> impl Iterator<Item = Option<Language>> {
    [None].into_iter().chain(Language::ALL.map(Some))
}

impl App {
    pub fn language(&self) -> Language {
        self.options.language.or(self.settings.language).unwrap_or(self.options.system_language)
    }

    /// How loud an [`Effect::Play`](crate::Effect::Play) is, from 0 to 1. Each step is 6 dB.
    pub fn gain(&self) -> f32 {
        match self.settings.volume {
            Volume::Off => 0.0,
            Volume::Low => 0.25,
            Volume::Medium => 0.5,
            Volume::High => 1.0,
        }
    }

    /// Brings the few things that are held as words into the language that is being spoken.
    fn reword(&mut self) {
        match &mut self.screen {
            Screen::Start => {}
            Screen::Game(game) => game.seating.reword(),
            Screen::Analysis(board) => {
                board.seating.reword();
                board.behind.iter_mut().for_each(|game| game.seating.reword());
                let id = board.id.clone();
                self.ask_for_analysis(id);
            }
        }
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.effects.ask(Question::ChangeSettings { before, after: self.settings.clone() });
        }
    }
}
