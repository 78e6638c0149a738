//! The player's own town with the plan or the draft at work in it, and the assistants on offer.

use omg_model::{Card, Good, Mode, Site, Spot, Staff, Work, Worker};
use omg_strategy::{Forecast, Job};
use omg_words::{name, percent, tr};

use super::Open;
use crate::game::plan::Selection;
use crate::parts::tiles::{self, Piece};
use crate::parts::{Art, Band, Lot, Remark, Run, Tile, Tone, Town, town};

impl Open<'_> {
    pub(crate) fn town(&self) -> Town {
        let (rules, hire) = (self.view.table.rules(), self.tab.hire().map(|hire| hire.spot));
        let buildings = tiles::staffed(self.site(), rules, self.worker(), hire);
        let lots = buildings.map(|tile| self.building(tile)).chain(self.slot()).collect();

        let built = self.site().buildings().iter().map(|building| building.card);
        let cards =
            Vec::from_iter(built.chain(self.ghost().filter(|_| self.tab.build().is_some())));
        let mut links = town::links(&cards, self.traffic());
        for link in &mut links {
            link.ghost = link.from.max(link.to) == self.site().buildings().len();
        }
        Town::new(lots, links)
    }

    /// The links that are lit, in words.
    pub(super) fn supplies(&self) -> Vec<Remark> {
        let cards = Vec::from_iter(self.site().buildings().iter().map(|building| building.card));
        let links = town::links(&cards, self.traffic()).into_iter();
        let remarks = links.filter(|link| link.run != Run::Idle).map(|link| {
            let [from, to] = [link.from, link.to].map(|place| name::card(&cards[place]));
            let text = match link.run {
                Run::Sure => tr!("The {} feeds the {}.", from, to),
                _ => tr!("The {} may feed the {}.", from, to),
            };
            Remark { art: link.art, text, tone: Tone::Plain }
        });
        remarks.collect()
    }

    pub(super) fn offer(&self) -> Vec<Tile> {
        let tiles = self.view.table.offer.iter().map(|&assistant| {
            let note = if self.tab.is_hiring(assistant.id) {
                Some((tr!("Hiring"), Tone::Warn))
            } else {
                let is_open = omg_turn::may_employ(&self.view, assistant.id).is_ok();
                is_open.then(|| (tr!("For hire"), Tone::Good))
            };
            let tile = Piece::Assistant(assistant).tile(self.view.table.rules());
            self.selectable(tile.noted(note), Selection::Assistant(assistant.id))
        });
        tiles.collect()
    }

    pub(super) fn site(&self) -> &Site {
        self.tab.site().unwrap_or(self.view.site())
    }

    pub(super) fn forecast(&self) -> Option<&Forecast> {
        self.tab.planning()?.forecast.as_ref().filter(|_| self.help.forecast)
    }

    /// The card that is to be built, or lies in the slot.
    pub(crate) fn ghost(&self) -> Option<Card> {
        self.tab.build().or(self.view.own.slot).map(|card| self.view.cards[card])
    }

    /// What the draft has this building do.
    pub(super) fn work_at(&self, spot: Spot) -> impl Iterator<Item = &Work> + Clone {
        let work = self.tab.draft().into_iter().flat_map(|draft| &draft.account.work);
        work.filter(move |work| work.spot() == spot)
    }

    /// Whether a card would feed or be fed by the town. Everybody has coal, so that is no news.
    pub(super) fn is_linked(&self, card: &Card) -> bool {
        let site = self.view.site();
        card.producer().is_some_and(|producer| {
            let takes =
                |good| producer.chain_goods().contains(good) && !site.makers(good).is_empty();
            site.chain_goods().contains(producer.good())
                || Good::ALL.into_iter().filter(|&good| good != Good::Coal).any(takes)
        })
    }

    fn worker(&self) -> Option<Worker> {
        let planned = self.tab.planning().map(|planning| planning.intention.plan.worker);
        planned.unwrap_or(self.view.table.areas[self.view.seat].worker)
    }

    fn building(&self, tile: Tile) -> Lot {
        let (spot, building) = (Spot(tile.id), &self.site()[Spot(tile.id)]);
        let staff = town::staff(spot, building, self.worker());
        let draggable = staff.is_some() && self.tab.planning().is_some();
        let tile = Tile { draggable, ..self.selectable(tile, Selection::Building(spot)) };
        let mut lot = match (self.tab.draft(), self.forecast()) {
            (Some(draft), _) => {
                let outlook = draft.outlooks[spot.index()].filter(|_| staff.is_some());
                let mut lot = town::lot(tile, &building.card, outlook, staff);
                for work in self.work_at(spot) {
                    lot.tile.label = format!("{} {}", lot.tile.label, omg_words::work(work));
                }
                let chain = Run::sure_if(town::has_chained(&draft.account.work, spot));
                Lot { chain, band: Band::made(self.work_at(spot)), ..lot }
            }
            (_, Some(forecast)) => self.foreseen(tile, staff, forecast),
            _ => town::lot(tile, &building.card, None, staff),
        };
        let orders = self.tab.planning().map(|planning| planning.intention.plan.orders);
        if orders.is_some_and(|orders| orders.chains_off.contains(spot)) {
            lot.tile.label = format!("{} {}.", lot.tile.label, tr!("Chain is off"));
            lot.chain = Run::Off;
        }
        let works = staff.is_some() || lot.band.shown && !lot.band.muted;
        lot.is_idle = !works && self.tab.placing.is_none() && self.worker().is_some();
        lot.tile.label = [lot.tile.label, self.joins(&building.card)].concat();
        lot
    }

    /// A free building shows what an efficient worker could expect there, unless its chain runs anyway.
    fn foreseen(&self, tile: Tile, staff: Option<Staff>, forecast: &Forecast) -> Lot {
        let (spot, plan) = (Spot(tile.id), &forecast.plan);
        let trial = forecast.jobs.get(spot, Mode::Efficient).filter(|_| staff.is_none());
        let outlook = trial.map_or(plan.outlooks[spot.index()], |job| job.outlook);
        let mut lot = town::lot(tile, &self.site()[spot].card, outlook, staff);
        lot.chain = Run::of(plan.chance(|case| town::has_chained(&case.account.work, spot)));
        let note;
        if staff.is_some() || plan.all.iter().any(|case| case.made(spot) > 0) {
            let chance = plan.chance(|case| case.made(spot) > 0);
            lot.band = Band {
                makes: town::goods_span(plan.makes(spot, |case| case.made(spot) > 0)),
                ..Band::of(chance, self.help.odds)
            };
            note = match chance {
                1.0 => tr!("Will make {}", lot.band.makes),
                0.0 => tr!("Will make nothing"),
                _ if self.help.odds => tr!("{} to make {}", percent(chance), lot.band.makes),
                _ => tr!("May make {}", lot.band.makes),
            };
        } else if let Some(&Job { chance, .. }) = trial.filter(|_| self.help.odds) {
            lot.band = Band {
                muted: true,
                art: Art::None,
                chance: percent(chance),
                ..Band::of(chance, true)
            };
            note =
                tr!("Nobody works here. An efficient worker would start it: {}", percent(chance));
        } else {
            return lot;
        }
        Lot { tile: lot.tile.noted(Some((note, lot.band.tone))), ..lot }
    }

    fn slot(&self) -> Option<Lot> {
        let (table, seat) = (self.view.table, self.view.seat);
        let slot = tiles::slot(table, seat, &self.seating.names[seat])?;
        let Some(card) = self.ghost() else {
            return Some(Lot { tile: self.selectable(slot, Selection::Slot), ..Lot::default() });
        };
        let tile = Piece::Card(card).tile(table.rules());
        let label = tr!("In the slot: {}{}", tile.label, self.joins(&card));
        let selected = [Selection::Slot, Selection::Card(card.id)].contains(&self.tab.selection);
        let lot = town::lot(Tile { id: slot.id, label, selected, ..tile }, &card, None, None);
        let is_declined = self.tab.draft().is_some() && self.tab.build().is_none();
        let band = if is_declined { Band::of(0.0, false) } else { Band::default() };
        Some(Lot { ghost: true, is_idle: is_declined, band, ..lot })
    }

    /// Whether goods go from one lot to another.
    fn traffic(&self) -> impl Fn(usize, usize) -> Run {
        let possible = self.forecast().map(|forecast| &forecast.plan);
        let cases = possible.iter().flat_map(|possible| &possible.all);
        let cases =
            Vec::from_iter(cases.map(|case| town::deliveries(self.site(), &case.account.work)));
        let drafted =
            self.tab.draft().map(|draft| town::deliveries(self.view.site(), &draft.account.work));
        let is_certain = possible.is_none_or(|possible| !possible.piles_are_low);
        let cases = drafted.map_or(cases, |only| vec![only]);
        move |from, to| {
            let pair = (Spot(from as u8), Spot(to as u8));
            match cases.iter().filter(|deliveries| deliveries.contains(&pair)).count() {
                0 => Run::Idle,
                all if all == cases.len() && is_certain => Run::Sure,
                _ => Run::Maybe,
            }
        }
    }

    /// A card's links in sentences, each after a space.
    fn joins(&self, card: &Card) -> String {
        let (Some(own), site) = (card.producer(), self.view.site()) else { return String::new() };
        let others = || omg_model::Producer::ALL.into_iter().filter(|&other| site.has(other));
        let takes = others().filter(|other| own.chain_goods().contains(other.good()));
        let feeds = others().filter(|other| other.chain_goods().contains(own.good()));
        let takes = takes.map(|other| tr!("Takes your {}.", name::good(other.good())));
        let feeds = feeds.map(|other| tr!("Feeds your {}.", name::producer(other)));
        takes.chain(feeds).flat_map(|sentence| [" ".into(), sentence]).collect()
    }
}
