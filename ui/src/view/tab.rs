//! The private tab. While no tab is open, it is painted empty.

mod detail;
mod dialogs;
mod forecast;
mod hand;
mod site;

use omg_model::{Outlook, Site, Spot, View};
use omg_slint::{AppWindow, Chip, Choice, Side, Tile, TileKind};
use slint::ComponentHandle;

use self::detail::Detail;
pub(super) use self::dialogs::{advice, commit, payment, swap, unbuilt, whole_forecast};
use self::forecast::Forecast;
use super::kit::{Kit, synced};
use super::{chips, table};
use crate::game::Game;
use crate::intent::{Shelf, TurnIntent};
use crate::turn::Turn;

/// The help that the player has asked for.
pub(super) struct Aids {
    pub(super) odds: bool,
    pub(super) advice: bool,
    /// What the lesson asks for next.
    pub(super) teacher: Option<String>,
}

/// What every part of an open tab is painted from.
#[derive(Clone, Copy)]
struct Open<'a> {
    kit: &'a Kit,
    turn: &'a Turn,
    view: View<'a>,
    aids: &'a Aids,
}

#[derive(Default)]
struct Contents {
    owner: Side,
    totals: Vec<Chip>,
    totals_label: String,
    tools: Vec<Choice>,
    site: Vec<Tile>,
    rival_title: String,
    rival: Vec<Tile>,
    offer: Vec<Tile>,
    hand: Vec<Tile>,
    groups: Vec<Choice>,
    detail: Detail,
    forecast: Forecast,
    brief_intent: i32,
}

impl<'a> Open<'a> {
    fn new(kit: &'a Kit, turn: &'a Turn, aids: &'a Aids) -> Option<Self> {
        Some(Self { kit, turn, view: turn.view()?, aids })
    }

    /// The player's buildings as the plan or the draft would leave them.
    fn site(&self) -> &'a Site {
        let planned =
            self.turn.planning().and_then(|planning| Some(&planning.preview.as_ref()?.site));
        planned.or(self.turn.draft().map(|draft| &draft.site)).unwrap_or(self.view.site())
    }

    fn outlook(&self, spot: Spot) -> Option<Outlook> {
        let planned =
            self.turn.planning().and_then(|planning| Some(&planning.preview.as_ref()?.outlooks));
        *planned.or(self.turn.draft().map(|draft| &draft.outlooks))?.get(spot.index())?
    }

    fn contents(&self, game: &Game) -> Contents {
        let (kit, table, seat) = (self.kit, self.view.table, self.view.seat);
        let rival_side = table::side(table, &game.seating, seat.other());
        let mut rival = table::site(kit, table, &game.seating, seat.other());
        rival.retain(|tile| tile.kind != TileKind::Slot);
        let offer = self.offer();
        let (hand, groups) = self.hand();
        Contents {
            owner: Side {
                coins: self.site().coins() as i32,
                ..table::side(table, &game.seating, seat)
            },
            totals: chips::totals(self.view.own_market()),
            totals_label: format!("Your market: {}", omg_text::resources(self.view.own_market())),
            tools: self.tools(&rival_side),
            site: match self.turn.shelf {
                Shelf::Rival if kit.compact => rival.clone(),
                Shelf::Offer if kit.compact => offer.clone(),
                _ => self.buildings(&game.seating.names[seat]),
            },
            rival_title: format!(
                "{}: {}, {} in hand",
                rival_side.name,
                omg_text::coins(rival_side.coins as u32),
                omg_text::cards(rival_side.hand_size as u32)
            ),
            rival,
            offer,
            hand,
            groups,
            detail: self.detail(&rival_side),
            forecast: self.forecast(),
            brief_intent: kit.number(TurnIntent::OpenForecast),
        }
    }

    /// Advice, and the drawers of a small panel.
    fn tools(&self, rival: &Side) -> Vec<Choice> {
        let kit = self.kit;
        let drawer = |label: &str, art: &str, shelf| {
            kit.toggle(label, art, self.turn.shelf == shelf, TurnIntent::Show(shelf))
        };
        let mut tools = Vec::new();
        if kit.compact {
            tools.push(drawer("Rival", &rival.crest, Shelf::Rival));
            tools.push(drawer("Hire", "people/assistant", Shelf::Offer));
        }
        if self.aids.advice && self.turn.planning().is_some() {
            let advice = kit.choice("Advice", "glyphs/bulb", TurnIntent::AskAdvice);
            tools.push(Choice { icon_only: kit.compact, ..advice });
        }
        tools
    }
}

pub(super) fn paint(window: &AppWindow, kit: &Kit, game: Option<&Game>, aids: &Aids) {
    let open = game.and_then(|game| Some((game, Open::new(kit, game.open_turn()?, aids)?)));
    let ui = window.global::<omg_slint::Tab>();
    ui.set_open(open.is_some());
    // A closing tab keeps its colour.
    if let Some((_, open)) = open {
        ui.set_seat(open.view.seat.index() as i32);
    }
    let contents = open.map(|(game, open)| open.contents(game)).unwrap_or_default();
    let Contents { detail, forecast, .. } = contents;

    ui.set_owner(contents.owner);
    ui.set_totals(synced(ui.get_totals(), contents.totals));
    ui.set_totals_label(contents.totals_label.into());
    ui.set_tools(synced(ui.get_tools(), contents.tools));
    ui.set_site(synced(ui.get_site(), contents.site));
    ui.set_rival_title(contents.rival_title.into());
    ui.set_rival(synced(ui.get_rival(), contents.rival));
    ui.set_offer(synced(ui.get_offer(), contents.offer));
    ui.set_hand(synced(ui.get_hand(), contents.hand));
    ui.set_groups(synced(ui.get_groups(), contents.groups));

    ui.set_title(detail.title.into());
    ui.set_face(detail.face);
    ui.set_alert(detail.alert.into());
    ui.set_body(detail.body.into());
    ui.set_steps(synced(ui.get_steps(), detail.steps));
    ui.set_columns(synced(ui.get_columns(), detail.columns));
    ui.set_main(synced(ui.get_main(), detail.main));
    ui.set_more(synced(ui.get_more(), detail.more));

    ui.set_forecast_title(forecast.title.into());
    ui.set_forecast(synced(ui.get_forecast(), forecast.lines));
    ui.set_brief(forecast.brief.into());
    ui.set_teaching(aids.teacher.is_some());
    ui.set_brief_intent(contents.brief_intent);
    ui.set_actions(synced(ui.get_actions(), forecast.actions));
    ui.set_answer(forecast.answer);
}
