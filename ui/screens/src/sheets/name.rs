//! A player's name, picked or typed. The text lives in its field until it is done.

use omg_model::Player;
use omg_words::{plain_name, tr};

use crate::seating::LONGEST_NAME as LONGEST;
use crate::shell::Toast;
use crate::{App, Sheet};

const REMEMBERED: usize = 5;
const SUGGESTED: usize = 6;

shared_with_slint! {
    name;

    #[derive(Debug)]
    pub enum Message {
        Done { name: String },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        pub current: String,
        pub longest: usize,
        pub suggestions: Vec<String>,
    }
}

pub(crate) fn update(app: &mut App, Message::Done { name }: Message) {
    let Some(&Sheet::Name(seat)) = app.sheets.last() else { return };
    let name = plain_name(&name);
    if name.chars().count() > LONGEST {
        return app.refuse(Toast::NameTooLong { longest: LONGEST });
    }
    app.sheets.pop();
    app.change_settings(|settings| {
        if name.is_empty() {
            settings.players[seat].name = Player::default_name(seat);
            return;
        }
        settings.recent_names.retain(|recent| *recent != name);
        settings.recent_names.insert(0, name.clone());
        settings.recent_names.truncate(REMEMBERED);
        settings.players[seat].name = name;
    });
}

pub(crate) fn view(app: &App) -> View {
    let Some(&Sheet::Name(seat)) = app.sheets.last() else { return View::default() };
    let (name, recent) = (&app.settings.players[seat].name, &app.settings.recent_names);
    let fitted = |name: &String| plain_name(name).chars().take(LONGEST).collect();
    let stock = [tr!("Fox"), tr!("Owl"), tr!("Miller"), tr!("Baker"), tr!("Cooper"), tr!("Weaver")];
    let stock = stock.into_iter().filter(|name| !recent.contains(name));
    View {
        title: tr!("Name of player {}", seat.index() + 1),
        current: if *name == Player::default_name(seat) { String::new() } else { fitted(name) },
        longest: LONGEST,
        suggestions: recent.iter().map(fitted).chain(stock).take(SUGGESTED).collect(),
    }
}
