//! Whatever lies over the screen.

use omg_slint::{AppWindow, Choice, Item, Lane, SheetKind, SummaryColumn, Tile, Verb};
use slint::ComponentHandle;

use super::kit::{Kit, synced};
use super::tab::{self, Aids};
use super::{chains, faces, games, review, summary};
use crate::app::State;
use crate::game::Game;
use crate::intent::{Intent, Piece, Saved};
use crate::sheet::Sheet;

/// The contents of a sheet. Each kind uses a few of the fields.
#[derive(Default)]
pub(super) struct Page {
    pub(super) kind: SheetKind,
    pub(super) title: String,
    pub(super) art: &'static str,
    pub(super) text: String,
    /// A warning, set apart from the text.
    pub(super) alert: String,
    pub(super) tiles: Vec<Tile>,
    pub(super) items: Vec<Item>,
    pub(super) choices: Vec<Choice>,
    /// The choices are all there is, and stand in a column.
    pub(super) stacked: bool,
    pub(super) docked: bool,
    pub(super) summary: Vec<SummaryColumn>,
    pub(super) lanes: Vec<Lane>,
}

impl Page {
    pub(super) fn new(kind: SheetKind, title: impl Into<String>) -> Self {
        Self { kind, title: title.into(), ..Self::default() }
    }

    pub(super) fn list(title: impl Into<String>) -> Self {
        Self::new(SheetKind::List, title)
    }

    pub(super) fn dialog(title: impl Into<String>, text: String, choices: Vec<Choice>) -> Self {
        Self { text, choices, ..Self::new(SheetKind::Dialog, title) }
    }
}

pub(super) fn paint(window: &AppWindow, kit: &Kit, state: &State, aids: &Aids) {
    let page =
        state.sheets.last().and_then(|sheet| page(kit, state, aids, sheet)).unwrap_or_default();
    window.global::<omg_slint::Ui>().set_sheet(page.kind);
    let ui = window.global::<omg_slint::Sheet>();
    ui.set_title(page.title.into());
    ui.set_art(page.art.into());
    ui.set_text(page.text.into());
    ui.set_alert(page.alert.into());
    ui.set_docked(page.docked);
    ui.set_stacked(page.stacked);
    ui.set_tiles(synced(ui.get_tiles(), page.tiles));
    ui.set_items(synced(ui.get_items(), page.items));
    ui.set_choices(synced(ui.get_choices(), page.choices));
    ui.set_summary(synced(ui.get_summary(), page.summary));
    ui.set_lanes(synced(ui.get_lanes(), page.lanes));
}

fn page(kit: &Kit, state: &State, aids: &Aids, sheet: &Sheet) -> Option<Page> {
    let turn = || state.game().and_then(Game::open_turn);
    Some(match sheet {
        Sheet::Menu => menu(kit, state.game()),
        Sheet::Settings => Page::new(SheetKind::Settings, "Settings"),
        Sheet::Rules => Page { lanes: chains::lanes(kit), ..Page::new(SheetKind::Rules, "Rules") },
        Sheet::About => Page::new(SheetKind::About, "About"),
        Sheet::Log => Page::new(SheetKind::Log, "Game log"),
        Sheet::Name(seat) => {
            let title = format!("Name of player {}", seat.index() + 1);
            Page { items: vec![names(kit, state)], ..Page::new(SheetKind::Names, title) }
        }
        Sheet::Games { page } => games::page(kit, &state.games, *page),
        Sheet::Delete(listing) => {
            let what = listing.game.as_ref().map_or(listing.file_name.clone(), |game| {
                format!("{}, last played {}", games::players(game), games::played(game))
            });
            let text = format!("{what}\n\nIt will be gone for good.");
            let delete = kit.choice("Delete it", "glyphs/trash", Saved::Delete(listing.id.clone()));
            let choices = vec![delete, kit.primary("Keep it", Verb::Back)];
            Page {
                art: "glyphs/trash",
                ..Page::dialog(
                    if listing.game.is_ok() { "Delete this game?" } else { "Delete this file?" },
                    text,
                    choices,
                )
            }
        }
        Sheet::Summary { round } => {
            let (seating, log, _) = state.story()?;
            let (summary, text) = summary::of_round(kit, seating, log, *round);
            let choices = vec![kit.primary("Continue", Verb::Back)];
            let title = format!("Production in round {round}");
            Page { summary, text, choices, ..Page::new(SheetKind::Summary, title) }
        }
        Sheet::Gallery { title, pieces } => {
            let tiles = pieces.iter().map(|&piece| kit.piece(piece)).collect();
            Page { tiles, ..Page::new(SheetKind::Gallery, title) }
        }
        Sheet::Inspect(piece) => inspect(kit, *piece),
        Sheet::Notice(notice) => {
            let choices = vec![kit.primary("Got it", Verb::Back)];
            Page {
                art: notice.art,
                docked: notice.is_lesson,
                ..Page::dialog(&notice.title, notice.text.clone(), choices)
            }
        }
        Sheet::Review { review: None, .. } => Page {
            text: "Playing each round again, many times over…".into(),
            ..Page::list("Review")
        },
        Sheet::Review { names, review: Some(done) } => {
            Page { items: review::items(names, done), ..Page::list("Review") }
        }
        Sheet::Commit { card, best_case } => tab::commit(kit, card, *best_case),
        Sheet::Swap => tab::swap(kit),
        Sheet::Unbuilt(card) => tab::unbuilt(kit, card),
        Sheet::Payment => tab::payment(kit, &turn()?.bill()?),
        Sheet::Advice => tab::advice(kit, turn()?.planning()?),
        Sheet::Forecast => tab::whole_forecast(kit, turn()?, aids)?,
    })
}

fn menu(kit: &Kit, game: Option<&Game>) -> Page {
    let detail = match game.map(|game| &game.lesson) {
        Some(Some(_)) => "A lesson is not saved",
        Some(None) => "It is saved as you play",
        None => "",
    };
    let choices = vec![
        kit.primary("Back to the game", Verb::Back),
        kit.choice("Rules", "glyphs/book", Verb::OpenRules),
        kit.choice("Settings", "glyphs/gear", Verb::OpenSettings),
        Choice {
            detail: detail.into(),
            ..kit.choice("Leave the game", "glyphs/back", Verb::Leave)
        },
    ];
    Page { stacked: true, ..Page::dialog("Menu", String::new(), choices) }
}

fn inspect(kit: &Kit, piece: Piece) -> Page {
    let page = Page::dialog(faces::name(piece), faces::describe(piece).join("\n\n"), Vec::new());
    Page { tiles: vec![kit.piece(piece)], ..page }
}

/// Names used before, and then some to pick from.
fn names(kit: &Kit, state: &State) -> Item {
    let mut names: Vec<_> =
        state.settings.recent_names.iter().map(|name| omg_text::plain_name(name)).collect();
    let stock = ["Fox", "Owl", "Miller", "Baker", "Cooper", "Weaver"].map(String::from);
    names.extend(stock.into_iter().filter(|name| !state.settings.recent_names.contains(name)));
    let choices =
        names.into_iter().take(6).map(|name| kit.choice(&name, "", Intent::PickName(name.clone())));
    Item { choices: kit.list(choices.collect()), ..Item::default() }
}
