//! A player's name, picked or typed. The text lives in its field until it is done.

use omg_model::{Player, Seat};
use omg_record::Settings;
use omg_words::{plain_name, tr};

use crate::game::seating::LONGEST_NAME as LONGEST;
use crate::parts::toast::Toast;
use crate::sheets::Sheet;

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

pub(crate) fn update(
    Message::Done { name }: Message,
    seat: Seat,
    settings: &mut Settings,
) -> Result<(), Toast> {
    let name = plain_name(&name);
    if name.chars().count() > LONGEST {
        return Err(Toast::NameTooLong { longest: LONGEST });
    }
    if !name.is_empty() {
        settings.recent_names.retain(|recent| *recent != name);
        settings.recent_names.insert(0, name.clone());
        settings.recent_names.truncate(REMEMBERED);
    }
    settings.players[seat].name = if name.is_empty() { Player::default_name(seat) } else { name };
    Ok(())
}

pub(crate) fn view(top: Option<&Sheet>, settings: &Settings) -> View {
    let Some(&Sheet::Name(seat)) = top else { return View::default() };
    let (name, recent) = (&settings.players[seat].name, &settings.recent_names);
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
