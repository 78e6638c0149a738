//! Past games, a page at a time: continuing, analysing and deleting them.

use chrono::Local;
use omg_model::{RuleSet, Seat};
use omg_record::{Described, Overview};
use omg_session_actor::{Error, Page, SavedGame};
use omg_words::tr;

use crate::parts::{Item, Tone};
use crate::question::Question;
use crate::seating::{Seating, shortened};
use crate::{App, Sheet, art};

const LONGEST_FILE_NAME: usize = 40;
const ROWS: usize = 6;
const COMPACT_ROWS: usize = 4;

shared_with_slint! {
    games;

    #[derive(Debug)]
    pub enum Message {
        Resume { row: usize },
        Analyse { row: usize },
        OpenRivalry { row: usize },
        Rematch { row: usize },
        AskToDelete { row: usize },
        Delete,
        Newer,
        Older,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub text: String,
        pub rows: Vec<GameRow>,
        /// The rows of the longest page, so that the buttons stay put while paging.
        pub room_for: usize,
        pub has_newer: bool,
        pub has_older: bool,
        pub delete_title: String,
        pub delete_text: String,
    }

    /// A file that cannot be opened is neither finished nor unfinished.
    #[derive(Debug, PartialEq)]
    pub struct GameRow {
        pub item: Item,
        pub finished: bool,
        pub unfinished: bool,
    }
}

#[derive(Default)]
pub(crate) struct State {
    first: usize,
    /// `None` until it has been read.
    page: Option<Result<Page, Error>>,
}

impl State {
    /// The place in the list is kept, to come back to.
    pub(crate) fn forget_page(&mut self) {
        self.page = None;
    }
}

pub(crate) fn update(app: &mut App, message: Message) {
    _ = try_update(app, message);
}

fn try_update(app: &mut App, message: Message) -> Option<()> {
    let at = |row: usize| app.games.page.as_ref()?.as_ref().ok()?.games.get(row).cloned();
    match message {
        Message::Resume { row } => app.open_game(Question::Resume(at(row)?.id)),
        Message::Analyse { row } => app.ask_for_analysis(Some(at(row)?.id)),
        Message::Rematch { row } => app.open_game(Question::Rematch(at(row)?.id, app.options.aids)),
        Message::OpenRivalry { row } => app.open_rivalry(at(row)?.game.ok()?.overview.players),
        Message::AskToDelete { row } => app.open(Sheet::Delete(at(row)?)),
        Message::Delete => {
            if let Sheet::Delete(saved) =
                app.sheets.pop_if(|sheet| matches!(sheet, Sheet::Delete(_)))?
            {
                app.effects.ask(Question::Delete(saved.id));
            }
        }
        Message::Newer => app.turn_to(app.games.first.saturating_sub(app.rows())),
        Message::Older => app.turn_to(app.games.first + app.rows()),
    }
    Some(())
}

impl App {
    pub(crate) fn open_games(&mut self) {
        self.turn_to(0);
        self.open(Sheet::Games);
    }

    pub(crate) fn reload_page(&mut self) {
        self.turn_to(self.games.first);
    }

    pub(crate) fn take_page(&mut self, page: Result<Page, Error>) {
        match page {
            // Its last game has been deleted.
            Ok(Page { first, total, .. }) if first > 0 && first >= total => {
                self.turn_to(total.saturating_sub(1) / self.rows() * self.rows());
            }
            page => self.games.page = Some(page),
        }
    }

    fn turn_to(&mut self, first: usize) {
        self.games.first = first;
        self.effects.ask(Question::SavedGames(first..first + ROWS));
    }

    fn rows(&self) -> usize {
        if self.shell.compact { COMPACT_ROWS } else { ROWS }
    }
}

pub(crate) fn view(app: &App) -> View {
    let saying = |text| View { text, ..View::default() };
    match (app.sheets.last(), &app.games.page) {
        (Some(Sheet::Delete(saved)), _) => {
            let (delete_title, what) = match &saved.game {
                Ok(_) => {
                    let Item { title, text, .. } = row(saved).item;
                    (tr!("Delete this game?"), [title, text].join("\n"))
                }
                Err(_) => (tr!("Delete this file?"), file_name(saved)),
            };
            let delete_text = [what, tr!("It will be gone for good.")].join("\n\n");
            View { delete_title, delete_text, ..View::default() }
        }
        (Some(Sheet::Games), None) => saying(tr!("Looking through the saved games…")),
        (Some(Sheet::Games), Some(Err(error))) => saying(error.to_string()),
        (Some(Sheet::Games), Some(Ok(Page { total: 0, .. }))) => {
            saying(tr!("Every game is saved as you play, and will be listed here."))
        }
        (Some(Sheet::Games), Some(Ok(page))) => View {
            rows: page.games.iter().take(app.rows()).map(row).collect(),
            room_for: page.total.min(app.rows()),
            has_newer: page.first > 0,
            has_older: page.first + app.rows() < page.total,
            ..View::default()
        },
        _ => View::default(),
    }
}

fn file_name(saved: &SavedGame) -> String {
    shortened(&omg_words::plain_name(&saved.file_name), LONGEST_FILE_NAME)
}

fn played(game: &Overview) -> String {
    game.played.with_timezone(&Local).format(&tr!("strftime" => "%-d %b %Y, %H:%M")).to_string()
}

fn row(saved: &SavedGame) -> GameRow {
    let Described { overview: game, was_resigned, terms, seed } = match &saved.game {
        Ok(game) => game,
        Err(cause) => {
            let (title, text) = (tr!("{} cannot be opened:", file_name(saved)), cause.to_string());
            let item = Item { art: "glyphs/warning".into(), title, text, tone: Tone::Bad };
            return GameRow { item, finished: false, unfinished: false };
        }
    };
    let seating = Seating::new(game.players.clone());
    let (art, state) = match game.result.map(|(verdict, vp)| (verdict.winner(), vp)) {
        None => ("marks/half-sun".into(), tr!("Unfinished, in round {}", game.round)),
        Some((None, vp)) => ("marks/crown".into(), tr!("A shared win on {} VP", vp[Seat::A])),
        Some((Some(seat), _)) if *was_resigned => (
            art::crest(seat),
            tr!("{} resigned in round {}", seating.names[seat.other()], game.round),
        ),
        Some((Some(seat), vp)) if vp[seat] == vp[seat.other()] => {
            (art::crest(seat), tr!("{} won the tie-break on {} VP", seating.names[seat], vp[seat]))
        }
        Some((Some(seat), vp)) => (
            art::crest(seat),
            tr!("{} won, {} to {}", seating.names[seat], vp[seat], vp[seat.other()]),
        ),
    };
    let rules = if game.rule_set == RuleSet::Tabletop { tr!("tabletop") } else { tr!("digital") };
    let length = game.result.map(|_| tr!("{n} round" | "{n} rounds" % game.round));
    let opponents =
        game.players.0.iter().filter_map(|player| player.computer).map(crate::start::level);
    let facts = [
        Some(state),
        terms.practice.then(|| tr!("practice")),
        terms.rematch.then(|| tr!("rematch")),
        Some(rules),
        length.filter(|_| !was_resigned),
        seed.map(|seed| tr!("seed {}", seed)),
    ];
    let text = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let title = [seating.both()]
        .into_iter()
        .chain(opponents)
        .chain([played(game)])
        .collect::<Vec<_>>()
        .join(" · ");
    let item = Item { art, title, text, tone: Tone::Plain };
    GameRow { item, finished: game.result.is_some(), unfinished: game.result.is_none() }
}
