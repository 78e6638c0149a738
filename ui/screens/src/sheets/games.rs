//! The Past games sheet. It lists the saved games a page at a time, to continue, analyse or delete.

pub(crate) mod wording;

use omg_session_actor::{Error, Page, SavedGame, Source};
use omg_words::tr;

use super::dialog::Dialog;
use super::{Behaviour, train, waiting};
use crate::action::Action;
use crate::context::{Beneath, Context};
use crate::effect::{Effect, Effects, FileDialog, Pending, Purpose};
use crate::game::opening::GameToOpen;
use crate::parts::{Art, Control, Item};

const ROWS: usize = 6;
const COMPACT_ROWS: usize = 4;

shared_with_slint! {
    games;

    #[derive(Debug)]
    pub enum Message {
        Press { row: usize, place: usize },
        TurnPage { older: bool },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub text: String,
        pub rows: Vec<GameRow>,
        /// The number of rows on the longest page, so that the buttons do not move between pages.
        pub room_for: usize,
        /// The Newer and Older buttons, if there is more than one page.
        pub pages: Vec<Control>,
    }

    #[derive(Debug, PartialEq)]
    pub struct GameRow {
        pub item: Item,
        pub buttons: Vec<Control>,
    }
}

#[derive(Default)]
pub(crate) struct State {
    /// The number of games that come before the wanted page.
    first: usize,
    /// The page that was read last, if any. It stays on show while the next page is read.
    page: Option<Result<Page, Error>>,
    /// The request for the wanted page. `None` until that page has been requested.
    asking: Option<Pending>,
}

pub(crate) type Reply = Result<Page, Error>;

#[derive(Clone, Copy)]
enum MenuItem {
    Continue,
    Analyse,
    Profile,
    Rematch,
    SaveCopy,
    Delete,
}

impl Behaviour for State {
    type Message = Message;
    type Reply = Reply;
    type View = View;

    fn catch_up(&mut self, _: Context, effects: &mut Effects<Reply>) {
        let rows = self.first..self.first + ROWS;
        self.asking.get_or_insert_with(|| {
            effects.ask(async move |session| session.saved_games(rows).await, |page| page)
        });
    }

    fn update(
        &mut self,
        message: Message,
        context: Context,
        _: Beneath,
        effects: &mut Effects<Reply>,
    ) -> Option<Action> {
        match message {
            Message::TurnPage { older: false } => {
                self.turn_to(self.first.saturating_sub(rows(context)))
            }
            Message::TurnPage { older: true } => self.turn_to(self.first + rows(context)),
            Message::Press { row, place } => {
                let saved = self.page.as_ref()?.as_ref().ok()?.games.get(row)?;
                return choose(*choices(saved, context).get(place)?, saved, context, effects);
            }
        }
        None
    }

    fn receive(&mut self, page: Reply, context: Context) -> Option<Action> {
        match page {
            // The last game on this page has been deleted.
            Ok(Page { first, total, .. }) if first > 0 && first >= total => {
                self.turn_to(total.saturating_sub(1) / rows(context) * rows(context));
            }
            page => self.page = Some(page),
        }
        None
    }

    fn forget(&mut self) {
        self.asking = None;
    }

    fn view(&self, context: Context, _: Beneath) -> View {
        let saying = |text| View { text, ..View::default() };
        let row = |saved| GameRow {
            item: wording::list_item_for_file(saved, context.help.may_train()),
            buttons: choices(saved, context).into_iter().map(button).collect(),
        };
        match &self.page {
            None => saying(tr!("Looking through the saved games…")),
            Some(Err(error)) => saying(error.to_string()),
            Some(Ok(Page { total: 0, .. })) => {
                saying(tr!("Every game is saved as you play, and will be listed here."))
            }
            Some(Ok(page)) => View {
                text: String::new(),
                rows: page.games.iter().take(rows(context)).map(row).collect(),
                room_for: page.total.min(rows(context)),
                pages: pages(page.first > 0, page.first + rows(context) < page.total),
            },
        }
    }
}

impl State {
    fn turn_to(&mut self, first: usize) {
        self.first = first;
        self.asking = None;
    }
}

fn rows(context: Context) -> usize {
    if context.compact { COMPACT_ROWS } else { ROWS }
}

fn pages(has_newer: bool, has_older: bool) -> Vec<Control> {
    if !has_newer && !has_older {
        return Vec::new();
    }
    vec![
        Control::new(tr!("Newer")).with_art(Art::GlyphsBack).enabled_if(has_newer),
        Control::new(tr!("Older")).with_art(Art::GlyphsForward).enabled_if(has_older),
    ]
}

/// The buttons of a row. In a study, nobody may delete a game or open another participant's.
fn choices(saved: &SavedGame, context: Context) -> Vec<MenuItem> {
    let options = context.options;
    let mut choices = usual_choices(saved, context);
    if options.aids.is_some() || options.participant.is_some() {
        let is_own = saved.game.as_ref().is_ok_and(options.own_games());
        choices.retain(|choice| is_own && !matches!(choice, MenuItem::Delete));
    }
    choices
}

fn usual_choices(saved: &SavedGame, context: Context) -> Vec<MenuItem> {
    let Ok(game) = &saved.game else { return vec![MenuItem::Delete] };
    if game.result.is_none() {
        return vec![MenuItem::Continue, MenuItem::Delete];
    }
    let has_person = game.players.0.iter().any(|player| player.computer.is_none());
    let mut choices = vec![
        MenuItem::Analyse,
        MenuItem::Profile,
        MenuItem::Rematch,
        MenuItem::SaveCopy,
        MenuItem::Delete,
    ];
    choices.retain(|choice| match choice {
        MenuItem::Profile => has_person && context.help.may_train(),
        MenuItem::SaveCopy => context.options.has_desktop(),
        _ => true,
    });
    choices
}

fn button(choice: MenuItem) -> Control {
    match choice {
        MenuItem::Continue => Control::new(tr!("Continue")).with_art(Art::GlyphsPlay),
        MenuItem::Analyse => Control::new(tr!("Analyse")),
        MenuItem::Profile => Control::icon(Art::GlyphsChart, tr!("Profile")),
        MenuItem::Rematch => Control::new(tr!("Same deal again")),
        MenuItem::SaveCopy => Control::icon(Art::GlyphsSave, tr!("Save a copy")),
        MenuItem::Delete => Control::icon(Art::GlyphsTrash, tr!("Delete")),
    }
}

fn choose(
    choice: MenuItem,
    saved: &SavedGame,
    context: Context,
    effects: &mut Effects<Reply>,
) -> Option<Action> {
    let file = saved.id.clone();
    Some(match choice {
        MenuItem::Continue => Action::OpenGame(GameToOpen::Resume(file)),
        MenuItem::Analyse => Action::open(waiting::State::for_analysis(Source::Saved(file))),
        MenuItem::Profile => {
            Action::open(train::State::at_profile(&saved.game.as_ref().ok()?.players))
        }
        MenuItem::Rematch => Action::OpenGame(GameToOpen::Rematch(file)),
        MenuItem::SaveCopy => {
            let purpose = Purpose::CopyOf(file, saved.file_name.clone());
            effects.push(Effect::Open(FileDialog { title: tr!("Save a copy"), purpose }));
            return None;
        }
        MenuItem::Delete => Action::open(ask_to_delete(saved, context)),
    })
}

fn ask_to_delete(saved: &SavedGame, context: Context) -> Dialog {
    let (title, what) = match &saved.game {
        Ok(game) => {
            let Item { title, text, .. } =
                wording::list_item_for_game(game, context.help.may_train());
            (tr!("Delete this game?"), [title, text].join("\n"))
        }
        Err(_) => (tr!("Delete this file?"), wording::file_name(saved)),
    };
    let file = saved.id.clone();
    Dialog::new(Art::GlyphsTrash, title, [what, tr!("It will be gone for good.")].join("\n\n"))
        .answer(Control::new(tr!("Delete it")).with_art(Art::GlyphsTrash), move || {
            Action::Delete(file.clone())
        })
        .dismiss(Control::new(tr!("Keep it")).primary())
}
