//! Animates a card coming into the market. The card counts only once it has been turned over and
//! has landed.

use omg_model::{Blueprint, MarketCard, Outlook, Recipe, Resources, Row, Seat, Spot, Staff, Table};

use super::{Beat, Flier, Place, PlaceKind, building, flight, outcome, place};
use crate::parts::{Art, Fill, art, town};

/// A staffed building, and what the market supplies of its recipe so far.
struct Waiting {
    seat: Seat,
    spot: Spot,
    staff: Staff,
    needs: Recipe,
    outlook: Outlook,
}

pub(super) fn reveal(shown: MarketCard, before: &Table) -> Vec<Beat> {
    let arriving = Some(shown);
    let turn = |millis| Beat { millis, arriving, turns_market: true, ..Beat::default() };
    if shown.row == Row::Sunrise {
        return vec![turn(150), outcome(40)];
    }
    let waiting = Vec::from_iter(Seat::ALL.into_iter().flat_map(|seat| waiting(before, seat)));
    // The tension must not depend on the new card, or the pace would give the card away.
    let is_tense = waiting.iter().any(|it| it.outlook.missing.total() == it.staff.slack() + 1);
    let mut beats = vec![Beat { is_tense, ..turn(if is_tense { 500 } else { 280 }) }];
    let fliers = Vec::from_iter(waiting.iter().filter_map(|it| fill(it, shown)));
    if !fliers.is_empty() {
        beats.push(Beat { arriving, ..flight(300, fliers) });
    }
    beats.push(outcome(100));
    beats
}

fn waiting(table: &Table, seat: Seat) -> impl Iterator<Item = Waiting> {
    let area = &table.areas[seat];
    let market = table.market_totals + area.site.office_resources();
    area.site.iter().filter_map(move |(spot, building)| {
        let Blueprint::Producer(_, needs) = building.card.blueprint else { return None };
        let staff = town::staff(spot, building, area.worker)?;
        Some(Waiting {
            seat,
            spot,
            staff,
            needs,
            outlook: Outlook::of(needs, market, Resources::NONE),
        })
    })
}

/// The card's flight into the first empty slot of the building's recipe that accepts it.
fn fill(waiting: &Waiting, shown: MarketCard) -> Option<Flier> {
    let art = art::resource(shown.card.resource()?);
    let slots = town::slots(waiting.needs, waiting.outlook, Fill::Empty);
    let slot = slots
        .iter()
        .position(|it| it.fill == Fill::Empty && [art, Art::ResourcesAny].contains(&it.art))?;
    let to = Place { kind: PlaceKind::Slot, slot, ..building(waiting.seat, waiting.spot) };
    Some(Flier { art, from: place(PlaceKind::Market, 0), to })
}
