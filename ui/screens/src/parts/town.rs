//! Builds the picture of a town. Recipes are drawn as slots, chains as links between buildings, and
//! chances as bands under the cards.

use omg_model::{
    Blueprint, Building, Card, Outlook, Recipe, Resources, Site, Spot, Staff, Work, Worker,
};
use omg_words::{recipe, resources, tr};

use super::Art;
use crate::parts::{Band, Fill, Link, Lot, Run, Slot, Tile, Tone, Town, art, chips};

/// The longest recipe that is drawn as slots. A longer recipe says in words how much of it the
/// market supplies.
const MOST_SLOTS: u16 = 8;

/// The lot of one building. Without an `outlook`, the recipe is drawn as printed on the card.
pub(crate) fn lot(tile: Tile, card: &Card, outlook: Option<Outlook>, staff: Option<Staff>) -> Lot {
    let Blueprint::Producer(_, needs) = card.blueprint else {
        return Lot { tile, ..Lot::default() };
    };
    let Some(outlook @ Outlook { market, hand, missing }) = outlook else {
        return Lot { tile, ..Lot::default() };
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
        supply: match needs.total() {
            ..=MOST_SLOTS => String::new(),
            _ if market.total() >= needs.total() => tr!("market: enough"),
            _ => tr!("market: {}", market.total()),
        },
        ..Lot::default()
    }
}

/// The lot of a building, showing the `work` that it has done so far. If the building has `staff`,
/// its recipe also shows what the `market` supplies.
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

/// One slot for each unit of a recipe, or none if the recipe is too long. `lack` says how a missing
/// unit is drawn.
pub(crate) fn slots(needs: Recipe, outlook: Outlook, lack: Fill) -> Vec<Slot> {
    let Outlook { market, hand, .. } = outlook;
    if needs.total() > MOST_SLOTS {
        return Vec::new();
    }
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
            slots.extend((0..units).map(|_| Slot { art, fill }));
        }
    }
    slots
}

/// Who works the building at `spot`.
pub(crate) fn staff(spot: Spot, building: &Building, worker: Option<Worker>) -> Option<Staff> {
    let worker = worker.filter(|worker| worker.spot == spot).map(|worker| worker.mode.into());
    building.assistant.map(|_| Staff::Assistant).or(worker)
}

/// A link from each supplier among `cards` to each building whose chain takes its good. `run`
/// receives the indexes of the supplier and the customer in `cards`.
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
    // The highlighted links are drawn last, over the others.
    links.sort_by_key(|link| link.run as u8);
    links
}

/// The pairs of supplier and customer between which `work` moves a good.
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
    pub(crate) fn saying(tone: Tone, text: String) -> Self {
        Self { shown: true, tone, text, ..Self::default() }
    }

    /// A band that shows what a building has made or will make. With no `work`, the band is hidden.
    pub(crate) fn made<'a>(work: impl Iterator<Item = &'a Work> + Clone) -> Self {
        let Some(first) = work.clone().next() else { return Self::default() };
        let has_failed = work.clone().any(|work| matches!(work, Work::Idle { .. }));
        let made: u16 = work.map(Work::made).sum();
        if made == 0 {
            return Self {
                chips: vec![chips::words(tr!("nothing"))],
                ..Self::saying(Tone::Bad, String::new())
            };
        }
        // In the final round, a building that failed to start can still make goods with its chain.
        let tone = if has_failed { Tone::Warn } else { Tone::Good };
        let goods = chips::counted(art::good(first.producer().good()), format!("+{made}"));
        Self { chips: vec![goods], ..Self::saying(tone, String::new()) }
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
