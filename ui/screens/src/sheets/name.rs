//! The sheet in which a player's name is picked or typed. Slint's text field holds the text until
//! the player submits it.

use omg_model::{Player, Seat};
use omg_words::{plain_name, tr};

use super::Behaviour;
use crate::action::Action;
use crate::context::{Beneath, Context};
use crate::effect::Effects;
use crate::game::seating::LONGEST_NAME as LONGEST;
use crate::parts::toast::Toast;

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

/// The sheet's state, which is the seat whose player is being named.
pub(crate) struct State(pub(crate) Seat);

impl Behaviour for State {
    type Message = Message;
    type Reply = ();
    type View = View;

    fn update(
        &mut self,
        Message::Done { name }: Message,
        context: Context,
        _: Beneath,
        _: &mut Effects<()>,
    ) -> Option<Action> {
        let seat = self.0;
        let name = plain_name(&name);
        if name.chars().count() > LONGEST {
            return Some(Action::Toast(Toast::NameTooLong { longest: LONGEST }));
        }
        if name.is_empty() {
            return Some(Action::Close.then(Action::Rename(seat, Player::default_name(seat))));
        }
        let remember = Action::change_settings(context.settings, |settings| {
            settings.recent_names.retain(|recent| *recent != name);
            settings.recent_names.insert(0, name.clone());
            settings.recent_names.truncate(REMEMBERED);
        });
        Some(Action::Close.then(remember).then(Action::Rename(seat, name)))
    }

    fn view(&self, Context { settings, .. }: Context, _: Beneath) -> View {
        let seat = self.0;
        let name = &settings.players[seat].name;
        let recent = &settings.recent_names;
        let fitted = |name: &String| plain_name(name).chars().take(LONGEST).collect();
        let stock =
            [tr!("Fox"), tr!("Owl"), tr!("Miller"), tr!("Baker"), tr!("Cooper"), tr!("Weaver")];
        let stock = stock.into_iter().filter(|name| !recent.contains(name));
        View {
            title: tr!("Name of player {}", seat.index() + 1),
            current: if *name == Player::default_name(seat) { String::new() } else { fitted(name) },
            longest: LONGEST,
            suggestions: recent.iter().map(fitted).chain(stock).take(SUGGESTED).collect(),
        }
    }
}
