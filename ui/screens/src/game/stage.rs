//! The stage, which shows the sunset and production with both towns side by side. It is drawn only
//! from public log entries.

use omg_model::{Area, Entry, Event, Outcome, Phase, Seat, Spot, Spots, Table, Work};
use omg_words::{Line, Subject, coins, tr};

use super::beat::Midway;
use super::playback::Playback;
use super::scene::Scene;
use crate::parts::{Fill, Lot, PlayerSide, Run, Tile, Town, tiles, town};

/// The most cards that a town shows, so that each card's name and facts fit on a small panel.
const MOST_CARDS: usize = 4;
/// The most cards that a town shows while the other town is at work and takes more room.
const MOST_WAITING: usize = 3;

shared_with_slint! {
    stage;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub act: Act,
        /// Whether the card that is being turned could decide if a building produces.
        pub is_tense: bool,
        pub wings: Vec<Wing>,
        /// Each seat's town, with only the buildings that take part in this round. The towns are
        /// kept out of `wings`, where every change of coins would redraw all the buildings.
        pub towns: Vec<Town>,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Act { #[default] None, Sunset, Production }

    /// One player's half of the stage.
    #[derive(Debug, PartialEq)]
    pub struct Wing {
        pub side: PlayerSide,
        pub is_at_work: bool,
        /// For each spot, the index of its building among the buildings on show.
        pub places: Vec<usize>,
        /// The coins made so far.
        pub earned: String,
        /// A sentence about what is happening in this player's town.
        pub sentence: String,
    }
}

/// A round, as far as it has been shown.
struct Round<'a> {
    scene: Scene<'a>,
    /// The table just before the sunset's first card, with both plans revealed.
    before_sunset: &'a Table,
    shown: Vec<&'a Entry>,
    playback: &'a Playback,
    /// The progress of production. `None` until production is under way.
    midway: Option<&'a Midway>,
}

/// The stage's view. `None` unless the sunset or production is being animated.
pub(crate) fn view(scene: Scene, playback: &Playback) -> Option<View> {
    let act = match playback.table.phase {
        _ if !playback.is_playing() => return None,
        Phase::Sunset => Act::Sunset,
        Phase::Production => Act::Production,
        _ => return None,
    };
    let shown = Vec::from_iter(scene.log.iter().filter(|it| it.table.round == scene.table.round));
    let is_dusk = |entry: &&&Entry| entry.event == Event::PhaseBegan(Phase::Sunset);
    let before_sunset = &shown.iter().find(is_dusk)?.table;
    let round = Round { scene, before_sunset, shown, playback, midway: playback.midway.as_deref() };
    let (wings, towns) = Seat::ALL.into_iter().map(|seat| round.wing(seat)).unzip();
    let is_tense = playback.beat.as_ref().is_some_and(|beat| beat.is_tense);
    Some(View { act, is_tense, wings, towns })
}

impl Round<'_> {
    fn wing(&self, seat: Seat) -> (Wing, Town) {
        let Scene { table, seating, .. } = self.scene;
        let area = &table.areas[seat];
        let at_dusk = &self.before_sunset.areas[seat];
        let mut done = work_of(seat, self.shown.iter().copied());
        done.extend(self.midway.iter().flat_map(|midway| &midway.done[seat]));

        let on_show = self.on_show(seat);
        let buildings = tiles::buildings(table, seat).filter(|it| on_show.contains(Spot(it.id)));
        let mut lots = Vec::from_iter(buildings.map(|tile| self.lot(seat, tile, &done)));
        let spots = Vec::from_iter(lots.iter().map(|lot| Spot(lot.tile.id)));
        let slot = tiles::slot(table, seat, &seating.names[seat]);
        let slot = slot.filter(|slot| on_show.contains(Spot(slot.id)));
        lots.extend(slot.map(|tile| Lot { tile, ..Lot::default() }));

        let delivered = deliveries(area, at_dusk, &done);
        let cards = Vec::from_iter(spots.iter().map(|&spot| area.site[spot].card));
        let run = |from, to| Run::sure_if(delivered.contains(&(spots[from], spots[to])));
        let mut links = town::links(&cards, run);
        links.retain(|link| link.run == Run::Sure);

        let last = lots.len().saturating_sub(1);
        let place = |spot| spots.iter().filter(|it| it.index() < spot).count().min(last);
        let wing = Wing {
            side: seating.side(table, seat),
            is_at_work: self.midway.is_some_and(|midway| midway.seat == seat),
            places: (0..=area.site.buildings().len()).map(place).collect(),
            earned: match done.iter().map(Work::gain).sum() {
                0 => String::new(),
                gain => tr!("earned {}", coins(gain)),
            },
            sentence: self.sentence(seat, &lots),
        };
        (wing, Town::new(lots, links))
    }

    fn sentence(&self, seat: Seat, lots: &[Lot]) -> String {
        let lacks_something =
            lots.iter().flat_map(|lot| &lot.slots).any(|it| it.fill == Fill::Empty);
        match self.midway.map(|midway| (midway.seat, midway.subject)) {
            Some((at_work, _)) if at_work != seat => String::new(),
            Some((_, Subject::Work(work))) => Line::of_work(&work).to_string(),
            Some((_, Subject::Purchase(outcome))) => Line::of_purchase(&outcome).to_string(),
            None if lacks_something && self.scene.table.phase == Phase::Sunset => {
                tr!("Hand cards may still supply what is missing.")
            }
            _ => String::new(),
        }
    }

    /// The spots to show: as many of those that take part in the round as there is room for. The
    /// building at work and its suppliers have priority, and then the staffed buildings.
    fn on_show(&self, seat: Seat) -> Spots {
        let at_dusk = &self.before_sunset.areas[seat];
        let assistants = at_dusk.site.assistants().map(|(spot, _)| spot);
        let staffed = Vec::from_iter(assistants.chain(at_dusk.worker.map(|worker| worker.spot)));
        let room = match self.midway {
            None => MOST_CARDS.max(staffed.len()),
            Some(midway) if midway.seat == seat => MOST_CARDS,
            Some(_) => MOST_WAITING,
        };
        let at_work = self.midway.iter().flat_map(|midway| &midway.spots[seat]).copied();
        let mut on_show = Spots::NONE;
        for spot in at_work.chain(staffed).chain(self.others(seat)) {
            if on_show.iter().count() < room {
                on_show.set(spot, true);
            }
        }
        on_show
    }

    /// The spots of the card in the slot, and of the buildings that work, supply a chain or get a
    /// new assistant.
    fn others(&self, seat: Seat) -> Vec<Spot> {
        let area = &self.scene.table.areas[seat];
        let at_dusk = &self.before_sunset.areas[seat];
        let entries = || self.shown.iter().copied().chain(&self.playback.showing);
        let work = work_of(seat, entries());
        let hires = entries().filter_map(|entry| match entry.event {
            Event::Purchased { seat: whose, outcome: Outcome::Hired { spot, .. } }
                if whose == seat =>
            {
                Some(spot)
            }
            _ => None,
        });
        let slot = at_dusk.slot_filled.then(|| Spot(at_dusk.site.buildings().len() as u8));
        (slot.into_iter().chain(work.iter().map(Work::spot)))
            .chain(deliveries(area, at_dusk, &work).into_iter().map(|(from, _)| from))
            .chain(hires.chain(at_dusk.hire.map(|hire| hire.spot)))
            .collect()
    }

    fn lot(&self, seat: Seat, tile: Tile, done: &[Work]) -> Lot {
        let table = self.scene.table;
        let spot = Spot(tile.id);
        let at_dusk = &self.before_sunset.areas[seat];
        let staff = at_dusk.site.get(spot).and_then(|it| town::staff(spot, it, at_dusk.worker));
        let market = table.market_totals + at_dusk.site.office_resources();
        town::worked(tile, &table.site(seat)[spot].card, staff, market, done)
    }
}

fn work_of<'a>(seat: Seat, entries: impl Iterator<Item = &'a Entry>) -> Vec<Work> {
    let work = entries.filter_map(|entry| match entry.event {
        Event::Worked { seat: whose, work } if whose == seat => Some(work),
        _ => None,
    });
    work.collect()
}

/// The supplier and the customer of each good that `work` moves. Production starts from the goods
/// held just before the sunset, less any fee that has been paid since.
fn deliveries(area: &Area, at_dusk: &Area, work: &[Work]) -> Vec<(Spot, Spot)> {
    let mut site = at_dusk.site.clone();
    let fee = area.fee_paid.filter(|_| at_dusk.fee_paid.is_none());
    site.take_goods(&fee.unwrap_or_default());
    town::deliveries(&site, work)
}
