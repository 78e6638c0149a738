//! A town as a picture: recipes as slots, chains as links, and chances as bands.

use std::ops::RangeInclusive;

use omg_model::{
    Blueprint, Building, Card, Outlook, Recipe, Resources, Site, Spot, Staff, Work, Worker,
};
use omg_words::{percent, recipe, resources, tr};

use super::Art;
use crate::parts::{Band, Fill, Link, Lot, Run, Slot, Tile, Tone, Town, art};

/// A longer recipe has one slot, with a number, for all the units that are alike.
const MOST_SLOTS: u16 = 6;
const LIKELY: f64 = 0.7;
const UNLIKELY: f64 = 0.35;

/// With no `outlook`, its recipe is as printed.
pub(crate) fn lot(tile: Tile, card: &Card, outlook: Option<Outlook>, staff: Option<Staff>) -> Lot {
    let Blueprint::Producer(_, needs) = card.blueprint else {
        return Lot { tile, ..Lot::default() };
    };
    let Some(outlook @ Outlook { market, hand, missing }) = outlook else {
        let bare = Outlook::of(needs, Resources::NONE, Resources::NONE);
        return Lot { tile, slots: slots(needs, bare, Fill::Printed), ..Lot::default() };
    };
    let is_spared = staff.is_some_and(|staff| missing.total() <= staff.slack());
    let supply = tr!(
        "Market gives: {}. Hand covers: {}. Missing: {}.",
        resources(market),
        resources(hand),
        recipe(missing)
    );
    Lot {
        tile: Tile { label: format!("{} {supply}", tile.label), ..tile },
        slots: slots(needs, outlook, if is_spared { Fill::Spared } else { Fill::Empty }),
        ..Lot::default()
    }
}

/// A building with the `work` that it has done so far, against the `market` if it has `staff`.
pub(crate) fn worked(
    tile: Tile,
    card: &Card,
    staff: Option<Staff>,
    market: Resources,
    work: &[Work],
) -> Lot {
    let spot = Spot(tile.id);
    let outlook = match (card.blueprint, staff) {
        (Blueprint::Producer(_, needs), Some(_)) => {
            Some(Outlook::of(needs, market, start(work, spot).unwrap_or_default()))
        }
        _ => None,
    };
    Lot {
        band: Band::made(work.iter().filter(|work| work.spot() == spot)),
        chain: Run::sure_if(has_chained(work, spot)),
        ..lot(tile, card, outlook, staff)
    }
}

/// The hand cards with which a building started, if it did.
pub(crate) fn start(work: &[Work], at: Spot) -> Option<Resources> {
    work.iter().find(|work| work.is_start() && work.spot() == at).map(Work::hand_cards)
}

/// `lack` is how a missing unit is drawn.
pub(crate) fn slots(needs: Recipe, outlook: Outlook, lack: Fill) -> Vec<Slot> {
    let Outlook { market, hand, .. } = outlook;
    let kinds = match needs {
        Recipe::Exactly(needs) => Vec::from_iter(
            needs.iter().map(|(kind, all)| (art::resource(kind), all, market[kind], hand[kind])),
        ),
        Recipe::Any(all) => {
            vec![(Art::ResourcesAny, all, market.total() as u8, hand.total() as u8)]
        }
    };
    let mut slots = Vec::new();
    for (art, all, market, hand) in kinds {
        for (fill, units) in
            [(Fill::Market, market), (Fill::Hand, hand), (lack, all - market - hand)]
        {
            let (repeats, count) =
                if needs.total() > MOST_SLOTS { (units.min(1), units) } else { (units, 1) };
            slots.extend((0..repeats).map(|_| Slot { art, fill, count }));
        }
    }
    slots
}

/// Who works the building at `spot`.
pub(crate) fn staff(spot: Spot, building: &Building, worker: Option<Worker>) -> Option<Staff> {
    let worker = worker.filter(|worker| worker.spot == spot).map(|worker| worker.mode.into());
    building.assistant.map(|_| Staff::Assistant).or(worker)
}

/// Each supplier among the `cards`, joined to each of its customers. `run` is asked by their places.
pub(crate) fn links(cards: &[Card], run: impl Fn(usize, usize) -> Run) -> Vec<Link> {
    let producers =
        || cards.iter().enumerate().filter_map(|(place, card)| Some((place, card.producer()?)));
    let mut links = Vec::new();
    for (to, customer) in producers() {
        for (from, supplier) in
            producers().filter(|(_, it)| customer.chain_goods().contains(it.good()))
        {
            let art = art::good(supplier.good());
            links.push(Link { from, to, art, run: run(from, to), ghost: false });
        }
    }
    // The lit ones are drawn last, over the others.
    links.sort_by_key(|link| link.run as u8);
    links
}

/// Each supplier and customer between which this `work` moves a good.
pub(crate) fn deliveries(site: &Site, work: &[Work]) -> Vec<(Spot, Spot)> {
    let mut site = site.clone();
    let each = work.iter().flat_map(|work| {
        Vec::from_iter(site.carry_out(work).into_iter().map(|(_, from)| (from, work.spot())))
    });
    each.collect()
}

impl Town {
    pub(crate) fn new(lots: Vec<Lot>, links: Vec<Link>) -> Self {
        Self { size: lots.len(), has_links: !links.is_empty(), lots, links }
    }
}

impl Band {
    /// Without `odds` it says only yes, no or maybe.
    pub(crate) fn of(chance: f64, odds: bool) -> Self {
        let (tone, art) = match chance {
            1.0 => (Tone::Good, Art::GlyphsCheck),
            0.0 => (Tone::Bad, Art::GlyphsCross),
            _ if !odds => (Tone::Warn, Art::GlyphsDice),
            LIKELY.. => (Tone::Good, Art::None),
            UNLIKELY.. => (Tone::Warn, Art::None),
            _ => (Tone::Bad, Art::None),
        };
        let chance = if art == Art::None { percent(chance) } else { String::new() };
        Self { shown: true, tone, art, chance, ..Self::default() }
    }

    /// What a building has made, or will. Nothing is shown of one with no `work`.
    pub(crate) fn made<'a>(work: impl Iterator<Item = &'a Work> + Clone) -> Self {
        let failed = work.clone().any(|work| matches!(work, Work::Idle { .. }));
        match work.map(Work::made).reduce(|sum, made| sum + made) {
            None => Self::default(),
            Some(0) => Self::of(0.0, false),
            // In the final round its chain has run all the same.
            Some(made) if failed => {
                Self { makes: format!("+{made}"), tone: Tone::Warn, ..Self::of(0.0, false) }
            }
            Some(made) => Self { makes: format!("+{made}"), ..Self::of(1.0, false) },
        }
    }
}

impl Run {
    pub(crate) fn of(chance: f64) -> Self {
        match chance {
            1.0 => Self::Sure,
            0.0 => Self::Idle,
            _ => Self::Maybe,
        }
    }

    pub(crate) fn sure_if(runs: bool) -> Self {
        if runs { Self::Sure } else { Self::Idle }
    }
}

pub(crate) fn has_chained(work: &[Work], at: Spot) -> bool {
    work.iter().any(|work| matches!(*work, Work::Chained { spot, .. } if spot == at))
}

/// Such as "+4" or "+4–7".
pub(crate) fn span(counts: impl Iterator<Item = i64> + Clone) -> String {
    match (counts.clone().min(), counts.max()) {
        (Some(least), Some(most)) if least == most => format!("{least:+}"),
        (Some(least @ 0..), Some(most)) => format!("+{least}–{most}"),
        (Some(least), Some(most)) => format!("{least}…{most:+}"),
        _ => String::new(),
    }
}

pub(crate) fn goods_span(counts: Option<RangeInclusive<u16>>) -> String {
    span(counts.into_iter().flatten().map(i64::from))
}
