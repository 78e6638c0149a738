//! The sunset, production and its summary, as one picture. But for [`Foretold`], it comes from public entries.

use omg_model::{Area, Entry, Event, Outcome, Phase, Row, Seat, Spot, Spots, Table, Work};
use omg_words::{RoundSummary, goods, percent, resources, tr};

use super::Game;
use super::playback::Playback;
use super::scene::Scene;
use crate::parts::{Chip, Lot, Run, Side, Tile, Token, Town, chips, tiles, town};

shared_with_slint! {
    stage;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub act: Act,
        /// During the sunset only its own cards, with the one that the totals do not count yet.
        pub market: Vec<Token>,
        pub suns: usize,
        /// That card could decide a building.
        pub is_tense: bool,
        pub totals: Vec<Chip>,
        pub totals_label: String,
        pub wings: Vec<Wing>,
        /// Only the buildings that have a part in this round. In a wing, each coin would redraw them all.
        pub towns: Vec<Town>,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Act { #[default] None, Sunset, Production, Summary }

    /// One player's half.
    #[derive(Debug, PartialEq)]
    pub struct Wing {
        pub side: Side,
        /// By spot, a building's place in its town.
        pub places: Vec<usize>,
        pub goods: Vec<Chip>,
        pub goods_label: String,
        /// The coins made so far.
        pub gain: u32,
    }
}

/// The chances that a plan showed to a player who has nobody to hide them from.
///
/// The summary shows no others: the true ones tell of the hand, and any others contradict the plan.
pub(crate) struct Foretold {
    pub(crate) round: u16,
    pub(crate) seat: Seat,
    /// By spot, that the building would make anything.
    pub(crate) chances: Vec<f64>,
}

/// A round, as far as it is known and as far as it has been shown.
struct Round<'a> {
    scene: Scene<'a>,
    /// The table with the plans shown, before the sunset's first card.
    dusk: &'a Table,
    shown: Vec<&'a Entry>,
    playback: Option<&'a Playback>,
    foretold: Option<&'a Foretold>,
}

/// That of the round whose `summary` is open, or else what is being played.
pub(crate) fn view(
    mut scene: Scene,
    game: Option<&Game>,
    summary: Option<u16>,
    odds: bool,
) -> Option<View> {
    let playback = game
        .map(|game| &game.playback)
        .filter(|playback| summary.is_none() && playback.is_playing());
    let act = match (summary, playback.map(|playback| playback.table.phase)) {
        (Some(round), _) => {
            scene.table = RoundSummary::of(scene.log, round, &scene.seating.names)?.table;
            Act::Summary
        }
        (_, Some(Phase::ResourceFinalisation)) => Act::Sunset,
        (_, Some(Phase::ProductionResolution)) => Act::Production,
        _ => return None,
    };
    let table = scene.table;
    let shown = Vec::from_iter(scene.log.iter().filter(|entry| entry.table.round == table.round));
    let is_dusk = |entry: &&&Entry| entry.event == Event::PhaseBegan(Phase::ResourceFinalisation);
    let dusk = &shown.iter().find(is_dusk)?.table;
    let foretold = game.and_then(|game| game.foretold.as_ref());
    let foretold = foretold.filter(|it| it.round == table.round && odds && act == Act::Summary);
    let round = Round { scene, dusk, shown, playback, foretold };

    let beat = playback.and_then(|playback| playback.beat.as_ref());
    let cards = table.market.iter().chain(beat.and_then(|beat| beat.arriving.as_ref()));
    let cards = cards.filter(|it| act != Act::Sunset || it.row == Row::Sunset);
    let (wings, towns) = Seat::ALL.into_iter().map(|seat| round.wing(seat)).unzip();
    Some(View {
        act,
        market: cards.map(|it| tiles::token(&it.card, it.sun)).collect(),
        suns: table.market.iter().filter(|it| it.row == Row::Sunset && it.sun).count(),
        is_tense: beat.is_some_and(|beat| beat.is_tense),
        totals: chips::totals(table.market_totals),
        totals_label: tr!("Market totals: {}", resources(table.market_totals)),
        wings,
        towns,
    })
}

impl Round<'_> {
    fn wing(&self, seat: Seat) -> (Wing, Town) {
        let Scene { table, seating, .. } = self.scene;
        let (area, at_dusk) = (&table.areas[seat], &self.dusk.areas[seat]);
        let mut done = work_of(seat, self.shown.iter().copied());
        done.extend(self.playback.iter().flat_map(|playback| &playback.done[seat]));

        let cast = self.cast(seat);
        let mut lots = Vec::from_iter(
            tiles::buildings(table, seat)
                .filter(|tile| cast.contains(Spot(tile.id)))
                .map(|tile| self.lot(seat, tile, &done)),
        );
        let spots = Vec::from_iter(lots.iter().map(|lot| Spot(lot.tile.id)));
        if at_dusk.slot_filled && area.site.spots() == at_dusk.site.spots() {
            let slot = tiles::slot(table, seat, &seating.names[seat]);
            lots.extend(slot.map(|tile| Lot { tile, ..Lot::default() }));
        }
        let delivered = deliveries(area, at_dusk, &done);
        let cards = Vec::from_iter(spots.iter().map(|&spot| area.site[spot].card));
        let run = |from, to| Run::sure_if(delivered.contains(&(spots[from], spots[to])));
        let place = |spot| spots.iter().filter(|it| it.index() < spot).count();
        let wing = Wing {
            side: seating.side(table, seat),
            places: (0..=area.site.buildings().len()).map(place).collect(),
            goods: chips::goods(&area.site.goods()),
            goods_label: tr!("{}'s goods: {}", seating.names[seat], goods(&area.site.goods())),
            gain: done.iter().map(Work::gain).sum(),
        };
        (wing, Town::new(lots, town::links(&cards, run)))
    }

    /// The buildings that are staffed, that work or supply, and that are bought or hired for.
    fn cast(&self, seat: Seat) -> Spots {
        let (area, at_dusk) = (&self.scene.table.areas[seat], &self.dusk.areas[seat]);
        let showing = self.playback.iter().flat_map(|playback| &playback.showing);
        let entries = || self.shown.iter().copied().chain(showing.clone());
        let work = work_of(seat, entries());
        let staffed = at_dusk.site.assistants().map(|(spot, _)| spot);
        let hires = entries().filter_map(|entry| match entry.event {
            Event::Purchased { seat: whose, outcome: Outcome::Hired { spot, .. } }
                if whose == seat =>
            {
                Some(spot)
            }
            _ => None,
        });
        (staffed.chain(at_dusk.worker.map(|worker| worker.spot)))
            .chain(hires.chain(at_dusk.hire.map(|hire| hire.spot)))
            .chain(work.iter().map(Work::spot))
            .chain(deliveries(area, at_dusk, &work).into_iter().map(|(from, _)| from))
            .chain((area.site.spots() - at_dusk.site.spots()).iter())
            .collect()
    }

    fn lot(&self, seat: Seat, tile: Tile, done: &[Work]) -> Lot {
        let (table, spot, at_dusk) = (self.scene.table, Spot(tile.id), &self.dusk.areas[seat]);
        let card = &table.site(seat)[spot].card;
        let staff = at_dusk.site.get(spot).and_then(|it| town::staff(spot, it, at_dusk.worker));
        let offices = at_dusk.site.office_resources();
        let mut lot = town::worked(tile, card, staff, table.market_totals + offices, done);
        let own = self.foretold.filter(|it| it.seat == seat && staff.is_some());
        if let Some(&chance) = own.and_then(|it| it.chances.get(spot.index())) {
            lot.band.text = tr!("{} chance", percent(chance));
            lot.tile.label = tr!("{} Its chance was {}.", lot.tile.label, percent(chance));
        }
        lot
    }
}

fn work_of<'a>(seat: Seat, entries: impl Iterator<Item = &'a Entry>) -> Vec<Work> {
    let work = entries.filter_map(|entry| match entry.event {
        Event::Worked { seat: whose, work } if whose == seat => Some(work),
        _ => None,
    });
    work.collect()
}

/// Production starts from the goods at dusk, less any fee that was paid since.
fn deliveries(area: &Area, at_dusk: &Area, work: &[Work]) -> Vec<(Spot, Spot)> {
    let (mut site, fee) =
        (at_dusk.site.clone(), area.fee_paid.filter(|_| at_dusk.fee_paid.is_none()));
    site.take_goods(&fee.unwrap_or_default());
    town::deliveries(&site, work)
}
