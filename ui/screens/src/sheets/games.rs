//! Past games, a page at a time: continuing, analysing and deleting them.

use chrono::Local;
use omg_model::{BySeat, Player, RuleSet, Seat};
use omg_record::{GameId, Overview};
use omg_session_actor::{Error, Page, SavedGame};
use omg_words::{name, tr};

use crate::effect::{Effects, Pending};
use crate::game::opening::Opening;
use crate::game::seating::{Seating, shortened};
use crate::parts::{Item, Tone};
use crate::sheets::Sheet;

const LONGEST_FILE_NAME: usize = 40;
const ROWS: usize = 6;
const COMPACT_ROWS: usize = 4;

shared_with_slint! {
    games;

    #[derive(Debug)]
    pub enum Message {
        Resume { row: usize },
        Analyse { row: usize },
        OpenProfile { row: usize },
        Rematch { row: usize },
        SaveCopy { row: usize },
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
        pub has_profile: bool,
    }
}

#[derive(Default)]
pub(crate) struct State {
    first: usize,
    /// `None` until it has been read.
    page: Option<Result<Page, Error>>,
    asking: Option<Pending>,
}

pub(crate) type Reply = Result<Page, Error>;

pub(crate) enum Action {
    OpenGame(Opening),
    Analyse(GameId),
    OpenProfile(BySeat<Player>),
    SaveCopy(SavedGame),
    AskToDelete(SavedGame),
    Delete,
}

impl State {
    pub(crate) fn update(
        &mut self,
        message: Message,
        compact: bool,
        effects: &mut Effects<Reply>,
    ) -> Option<Action> {
        let at = |row: usize| self.page.as_ref()?.as_ref().ok()?.games.get(row).cloned();
        self.first = match message {
            Message::Resume { row } => return Some(Action::OpenGame(Opening::Resume(at(row)?.id))),
            Message::Rematch { row } => {
                return Some(Action::OpenGame(Opening::Rematch(at(row)?.id)));
            }
            Message::Analyse { row } => return Some(Action::Analyse(at(row)?.id)),
            Message::OpenProfile { row } => {
                return Some(Action::OpenProfile(at(row)?.game.ok()?.players));
            }
            Message::SaveCopy { row } => return at(row).map(Action::SaveCopy),
            Message::AskToDelete { row } => return at(row).map(Action::AskToDelete),
            Message::Delete => return Some(Action::Delete),
            Message::Newer => self.first.saturating_sub(rows(compact)),
            Message::Older => self.first + rows(compact),
        };
        self.reload(effects);
        None
    }

    pub(crate) fn receive(&mut self, page: Reply, compact: bool, effects: &mut Effects<Reply>) {
        match page {
            // Its last game has been deleted.
            Ok(Page { first, total, .. }) if first > 0 && first >= total => {
                self.first = total.saturating_sub(1) / rows(compact) * rows(compact);
                self.reload(effects);
            }
            page => self.page = Some(page),
        }
    }

    pub(crate) fn turn_to_newest(&mut self, effects: &mut Effects<Reply>) {
        self.first = 0;
        self.reload(effects);
    }

    pub(crate) fn reload(&mut self, effects: &mut Effects<Reply>) {
        let rows = self.first..self.first + ROWS;
        self.asking =
            Some(effects.ask(async move |session| session.saved_games(rows).await, |page| page));
    }

    /// The place in the list is kept, to come back to.
    pub(crate) fn forget_page(&mut self) {
        (self.page, self.asking) = (None, None);
    }
}

fn rows(compact: bool) -> usize {
    if compact { COMPACT_ROWS } else { ROWS }
}

pub(crate) fn view(top: Option<&Sheet>, games: &State, compact: bool, may_train: bool) -> View {
    let saying = |text| View { text, ..View::default() };
    match (top, &games.page) {
        (Some(Sheet::Delete(saved)), _) => {
            let (delete_title, what) = match &saved.game {
                Ok(_) => {
                    let Item { title, text, .. } = row(saved, may_train).item;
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
            rows: page.games.iter().take(rows(compact)).map(|it| row(it, may_train)).collect(),
            room_for: page.total.min(rows(compact)),
            has_newer: page.first > 0,
            has_older: page.first + rows(compact) < page.total,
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

fn row(saved: &SavedGame, may_train: bool) -> GameRow {
    let game = match &saved.game {
        Ok(game) => game,
        Err(cause) => {
            let (title, text) = (tr!("{} cannot be opened:", file_name(saved)), cause.to_string());
            let item = Item { art: "glyphs/warning".into(), title, text, tone: Tone::Bad };
            return GameRow { item, finished: false, unfinished: false, has_profile: false };
        }
    };
    let finished = game.result.is_some();
    let has_person = game.players.0.iter().any(|player| player.computer.is_none());
    GameRow {
        item: item(game, may_train),
        finished,
        unfinished: !finished,
        has_profile: finished && has_person && may_train,
    }
}

pub(crate) fn item(game: &Overview, may_train: bool) -> Item {
    let Overview { was_resigned, terms, seed, .. } = game;
    let seating = Seating::new(game.players.clone());
    let (art, state) = match game.result.map(|(verdict, vp)| (verdict.winner(), vp)) {
        None => ("marks/half-sun".into(), tr!("Unfinished, in round {}", game.round)),
        Some((None, vp)) => ("marks/crown".into(), tr!("A shared win on {} VP", vp[Seat::A])),
        Some((Some(seat), _)) if *was_resigned => (
            seating.crest(seat),
            tr!("{} resigned in round {}", seating.names[seat.other()], game.round),
        ),
        Some((Some(seat), vp)) if vp[seat] == vp[seat.other()] => (
            seating.crest(seat),
            tr!("{} won the tie-break on {} VP", seating.names[seat], vp[seat]),
        ),
        Some((Some(seat), vp)) => (
            seating.crest(seat),
            tr!("{} won, {} to {}", seating.names[seat], vp[seat], vp[seat.other()]),
        ),
    };
    let rules = if game.rule_set == RuleSet::Tabletop { tr!("tabletop") } else { tr!("digital") };
    let length = game.result.map(|_| tr!("{n} round" | "{n} rounds" % game.round));
    let opponents = game.players.0.iter().filter_map(|player| player.computer).map(name::level);
    let facts = [
        Some(state),
        terms.practice.then(|| tr!("practice")),
        terms.rematch.then(|| tr!("rematch")),
        Some(rules),
        length.filter(|_| !was_resigned),
        match game.deal().filter(|_| may_train) {
            Some(deal) => Some(tr!("code {}", deal)),
            None => seed.map(|seed| tr!("seed {}", seed)),
        },
    ];
    let text = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let title = [seating.both()]
        .into_iter()
        .chain(opponents)
        .chain([played(game)])
        .collect::<Vec<_>>()
        .join(" · ");
    Item { art, title, text, tone: Tone::Plain }
}
