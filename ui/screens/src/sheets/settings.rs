//! The settings.

use omg_record::Settings;
pub use omg_record::Speed;

use crate::App;
use crate::question::Question;

shared_with_slint! {
    settings;

    #[derive(Debug)]
    pub enum Message {
        ChooseSpeed { speed: Speed },
        ToggleOdds,
        ToggleAdvice,
    }

    #[derive(Debug, PartialEq)]
    pub struct View {
        pub speed: Speed,
        pub odds: bool,
        pub advice: bool,
        pub aids_are_fixed: bool,
    }
}

pub(crate) fn update(app: &mut App, message: Message) {
    app.change_settings(|settings| match message {
        Message::ChooseSpeed { speed } => settings.speed = speed,
        Message::ToggleOdds => settings.odds ^= true,
        Message::ToggleAdvice => settings.advice ^= true,
    });
    // An open tab may now want its plan rated.
    app.with_tab(|_, _| None);
}

pub(crate) fn view(app: &App) -> View {
    let Settings { speed, odds, advice, .. } = app.settings;
    let fixed = app.fixed_aids().map(|_| app.allowed());
    let (odds, advice) = fixed.map_or((odds, advice), |fixed| (fixed.odds, fixed.advice));
    View { speed, odds, advice, aids_are_fixed: fixed.is_some() }
}

impl App {
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.effects.ask(Question::ChangeSettings { before, after: self.settings.clone() });
        }
    }
}
