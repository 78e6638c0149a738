//! The player's own buildings and slot, and the assistants whom they might hire.

use omg_model::{Mode, Outlook, Site, Spot, Work, Worker};
use omg_strategy::Forecast;
use omg_words::{percent, tr};

use super::Open;
use crate::game::plan::Selection;
use crate::parts::tiles::{self, Piece};
use crate::parts::{Tile, Tone};

/// Only piles that run out could then stop a building.
const NEAR_ENOUGH: f64 = 0.999;

impl Open<'_> {
    pub(super) fn buildings(&self) -> Vec<Tile> {
        let (table, seat) = (self.view.table, self.view.seat);
        let plan = self.tab.planning().map(|planning| &planning.intention.plan);
        let worker = plan.map_or(table.areas[seat].worker, |plan| plan.worker);
        let hire = self.tab.hire().map(|hire| hire.spot);
        let buildings = tiles::staffed(self.site(), table.rules(), worker, hire).map(|mut tile| {
            let spot = Spot(tile.id);
            if plan.is_some_and(|plan| plan.orders.chains_off.contains(spot)) {
                tile.face.remark = tr!("Chain is off");
            }
            let note = self.building_note(spot, worker.filter(|worker| worker.spot == spot));
            self.selectable(tile.noted(note), Selection::Building(spot))
        });
        let slot = tiles::slot(table, seat, &self.seating.names[seat]).map(|mut slot| {
            if let Some(card) = self.view.own.slot {
                slot.note = omg_words::name::card(&self.view.cards[card]);
            }
            self.selectable(slot, Selection::Slot)
        });
        buildings.chain(slot).collect()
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

    pub(super) fn outlook(&self, spot: Spot) -> Option<Outlook> {
        let planned =
            self.tab.planning().and_then(|planning| Some(&planning.forecast.as_ref()?.outlooks));
        *planned.or(self.tab.draft().map(|draft| &draft.outlooks))?.get(spot.index())?
    }

    pub(super) fn forecast(&self) -> Option<&Forecast> {
        self.tab.planning()?.forecast.as_ref().filter(|_| self.help.forecast)
    }

    /// The chance that this worker's building starts, with the rest of the plan as it is.
    pub(super) fn job_chance(&self, worker: Worker) -> Option<f64> {
        let (_, possible) = self.forecast()?.jobs.iter().find(|(job, _)| *job == worker)?;
        Some(possible.chance(|case| case.starts(worker.spot)))
    }

    /// What the draft has this building do.
    pub(super) fn work_at(&self, spot: Spot) -> impl Iterator<Item = &Work> {
        let work = self.tab.draft().into_iter().flat_map(|draft| &draft.account.work);
        work.filter(move |work| work.spot() == spot)
    }

    fn building_note(&self, spot: Spot, worker: Option<Worker>) -> Option<(String, Tone)> {
        if self.tab.draft().is_some() {
            self.work_at(spot).next()?;
            return Some(match self.work_at(spot).map(Work::made).sum::<u16>() {
                0 => (tr!("Idle"), Tone::Bad),
                made => (tr!("Makes {made}", made), Tone::Good),
            });
        }
        if worker.is_some() || self.site()[spot].assistant.is_some() {
            return Some(match self.forecast()?.plan.chance(|case| case.starts(spot)) {
                1.0 => (tr!("Will start"), Tone::Good),
                0.0 => (tr!("Won't start"), Tone::Bad),
                chance if self.help.odds => (tr!("Starts {}", percent(chance)), Tone::Warn),
                _ => (tr!("May start"), Tone::Warn),
            });
        }
        let (outlook, chance) =
            (self.outlook(spot)?, self.job_chance(Worker { spot, mode: Mode::Efficient })?);
        let (state, tone) = match outlook.missing.total() {
            0 if chance < NEAR_ENOUGH => (tr!("Contested"), Tone::Warn),
            0 if outlook.hand.is_empty() => return Some((tr!("Ready"), Tone::Good)),
            0 => {
                return Some((
                    tr!("Uses {}", omg_words::cards(outlook.hand.total().into())),
                    Tone::Good,
                ));
            }
            1 => (tr!("{} short", 1), Tone::Warn),
            short => (tr!("{} short", short), Tone::Bad),
        };
        let shows_chance = self.help.odds && outlook.missing.total() > 0;
        Some((
            if shows_chance {
                tr!("a shortfall and its chance" => "{} · {}", state, percent(chance))
            } else {
                state
            },
            tone,
        ))
    }
}
