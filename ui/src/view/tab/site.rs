//! The player's own buildings and slot, and the assistants whom they might hire.

use omg_model::{Buy, Hire, Mode, Spot, Staff, Work, Worker};
use omg_slint::{Tile, Tone};
use omg_strategy::StartOdds;
use omg_text::percent;

use super::Open;
use crate::intent::{Piece, Selection};
use crate::view::{faces, table};

impl Open<'_> {
    pub(super) fn buildings(&self, owner: &str) -> Vec<Tile> {
        let area = &self.view.table.areas[self.view.seat];
        let worker = self.turn.planning().map_or(area.worker, |each| each.intention.plan.worker);
        let buildings = self.site().iter().map(|(spot, building)| {
            let mut tile = self.selectable(Piece::Building(*building), Selection::Building(spot));
            self.kit.staff(&mut tile, spot, worker, self.hire().map(|hire| hire.spot));
            if self
                .turn
                .planning()
                .is_some_and(|each| each.intention.plan.orders.chains_off.contains(spot))
            {
                tile.face.remark = "Chain is off".into();
            }
            noted(tile, self.building_note(spot, worker.filter(|worker| worker.spot == spot)))
        });
        let slot = table::has_slot(self.view.table, self.view.seat).then(|| {
            let mut slot = faces::slot(self.view.seat, owner, area.slot_filled);
            slot.selected = self.turn.selection == Selection::Slot;
            if let Some(card) = self.view.own.slot {
                slot.note = self.view.cards[card].name().into();
            }
            self.kit.tapped(slot, Selection::Slot)
        });
        buildings.chain(slot).collect()
    }

    pub(super) fn offer(&self) -> Vec<Tile> {
        let tiles = self.view.table.offer.iter().map(|&assistant| {
            let tile =
                self.selectable(Piece::Assistant(assistant), Selection::Assistant(assistant.id));
            let note = if self.hire().is_some_and(|hire| hire.assistant == assistant.id) {
                Some(("Hiring".into(), Tone::Warn))
            } else {
                let is_open = omg_turn::may_employ(&self.view, assistant.id).is_ok();
                is_open.then(|| ("For hire".into(), Tone::Good))
            };
            noted(tile, note)
        });
        tiles.collect()
    }

    pub(super) fn selectable(&self, piece: Piece, selection: Selection) -> Tile {
        Tile { selected: self.turn.selection == selection, ..self.kit.tile(piece, selection) }
    }

    /// The hire in the plan, or in the draft.
    pub(super) fn hire(&self) -> Option<Hire> {
        match self.turn.draft().and_then(|draft| draft.production.purchase) {
            Some(purchase) => {
                if let Buy::Hire(hire) = purchase.buy {
                    Some(hire)
                } else {
                    None
                }
            }
            None => self.turn.planning()?.intention.plan.hire,
        }
    }

    pub(super) fn odds(&self, spot: Spot) -> Option<&StartOdds> {
        let odds = self.turn.planning()?.odds.as_ref().filter(|_| self.aids.odds)?;
        odds.buildings.get(spot.index())?.as_ref()
    }

    /// What the draft has this building do.
    pub(super) fn work_at(&self, spot: Spot) -> impl Iterator<Item = &Work> {
        let work = self.turn.draft().into_iter().flat_map(|draft| &draft.account.work);
        work.filter(move |work| work.spot() == spot)
    }

    fn building_note(&self, spot: Spot, worker: Option<Worker>) -> Option<(String, Tone)> {
        if self.turn.draft().is_some() {
            self.work_at(spot).next()?;
            return Some(match self.work_at(spot).map(Work::made).sum::<u16>() {
                0 => ("Idle".into(), Tone::Bad),
                made => (format!("Makes {made}"), Tone::Good),
            });
        }
        let outlook = self.outlook(spot)?;
        let (short, odds) = (outlook.missing.total(), self.odds(spot));
        Some(match (worker.map(|worker| worker.mode), odds) {
            (Some(mode), _) if short <= Staff::from(mode).slack() => {
                ("Will start".into(), Tone::Good)
            }
            (Some(mode), Some(odds)) => {
                let chance = if mode == Mode::Sloppy { odds.sloppy } else { odds.efficient };
                (format!("Starts {}", percent(chance)), Tone::Warn)
            }
            _ if short == 0 && outlook.hand.is_empty() => ("Ready".into(), Tone::Good),
            _ if short == 0 => {
                (format!("Uses {}", omg_text::cards(outlook.hand.total().into())), Tone::Good)
            }
            _ => {
                let chance = odds.map(|odds| format!(" · {}", percent(odds.efficient)));
                let tone = if short == 1 { Tone::Warn } else { Tone::Bad };
                (format!("{short} short{}", chance.unwrap_or_default()), tone)
            }
        })
    }
}

pub(super) fn noted(mut tile: Tile, note: Option<(String, Tone)>) -> Tile {
    if let Some((note, tone)) = note {
        tile.label.push_str(&format!(" {note}."));
        (tile.note, tile.tone) = (note.into(), tone);
    }
    tile
}
