//! One of the player's buildings, in the detail panel.

use omg_model::{Building, Edit, Mode, Outlook, Producer, Spot, Staff, Work, Worker};
use omg_slint::{Choice, Column, Tone};
use omg_text::percent;

use super::Detail;
use crate::art;
use crate::intent::{Piece, Placing, TurnIntent};
use crate::turn::Planning;
use crate::view::tab::Open;
use crate::view::{chips, faces};

impl Open<'_> {
    pub(super) fn building(&self, spot: Spot, building: &Building) -> Detail {
        let piece = Piece::Building(*building);
        let mut detail = Detail::new(building.card.name(), self.prose(&faces::describe(piece)));
        detail.face = self.kit.face(&building.card);
        if let Some((producer, outlook)) = building.card.producer().zip(self.outlook(spot)) {
            match self.turn.planning() {
                Some(planning) => {
                    detail.columns = self.columns(producer, outlook);
                    self.plan_building(&mut detail, planning, spot, building);
                }
                None => self.work_building(&mut detail, spot, producer),
            }
        }
        self.add_enlarge(&mut detail.more, piece);
        detail
    }

    fn columns(&self, producer: Producer, outlook: Outlook) -> Vec<Column> {
        let column = |label: &str, tone, words: String, chips| Column {
            label: label.into(),
            description: slint::format!("{label}: {words}"),
            chips: self.kit.list(chips),
            tone,
        };
        let Outlook { market, hand, missing } = outlook;
        vec![
            column(
                "Market gives",
                Tone::Good,
                omg_text::resources(market),
                chips::used(producer, market),
            ),
            column(
                "Hand covers",
                Tone::Warn,
                omg_text::resources(hand),
                chips::used(producer, hand),
            ),
            column("Missing", Tone::Bad, omg_text::recipe(missing), chips::recipe(missing)),
        ]
    }

    fn plan_building(
        &self,
        detail: &mut Detail,
        planning: &Planning,
        spot: Spot,
        building: &Building,
    ) {
        let (kit, plan, odds) = (self.kit, &planning.intention.plan, self.odds(spot));
        let chain = omg_text::card(&building.card).pop().unwrap_or_default();
        let chances = odds.map(|odds| {
            let [efficient, sloppy] =
                [odds.efficient_without_hand, odds.sloppy_without_hand].map(percent);
            match building.assistant {
                None => format!("Spending no cards: {efficient} efficient, {sloppy} sloppy."),
                Some(_) => {
                    format!("Starts {}, or {efficient} spending no cards.", percent(odds.efficient))
                }
            }
        });
        detail.body = match chances {
            Some(chances) if kit.compact => chances,
            Some(chances) => format!("{chances}\n{chain}"),
            None => chain,
        };

        if building.assistant.is_some() {
            let walk = kit.choice(
                "Move assistant",
                "people/assistant",
                TurnIntent::Place(Placing::Move(spot)),
            );
            detail.main.push(Choice { detail: "2 coins".into(), ..walk });
            if plan.moves.iter().any(|step| step.to == spot) {
                detail.main.push(kit.choice(
                    "Move back",
                    "glyphs/undo",
                    TurnIntent::CancelMove(spot),
                ));
            }
        } else {
            let modes = [
                ("Efficient", Mode::Efficient, odds.map(|odds| odds.efficient)),
                ("Sloppy", Mode::Sloppy, odds.map(|odds| odds.sloppy)),
            ];
            detail.main.extend(modes.map(|(label, mode, chance)| {
                let (staff, is_on) =
                    (Staff::from(mode), plan.worker == Some(Worker { spot, mode }));
                let detail = match chance {
                    Some(chance) => {
                        slint::format!("{} to make {}", percent(chance), staff.output())
                    }
                    None => slint::format!("Makes {}", staff.output()),
                };
                Choice {
                    detail,
                    ..kit.toggle(label, &art::staff(staff), is_on, TurnIntent::Work(spot, mode))
                }
            }));
        }

        let has_chain =
            building.card.producer().is_some_and(|producer| !producer.chain().is_empty());
        if has_chain && self.view.table.rules().automatic {
            let is_on = !plan.orders.chains_off.contains(spot);
            let label = if is_on { "Chain is on" } else { "Chain is off" };
            detail.more.push(kit.toggle(
                label,
                "marks/chain",
                is_on,
                TurnIntent::ToggleChain(spot),
            ));
        }
    }

    fn work_building(&self, detail: &mut Detail, spot: Spot, producer: Producer) {
        let kit = self.kit;
        let done: Vec<_> = self.work_at(spot).map(omg_text::work).collect();
        if !done.is_empty() {
            detail.body = done.join("\n");
        }
        let has_started = self.work_at(spot).any(|work| matches!(work, Work::Started { .. }));
        let start = kit.toggle(
            if has_started { "Producing" } else { "Start it" },
            "glyphs/play",
            has_started,
            Edit::Start(spot),
        );
        detail.main.push(start);
        if !producer.chain().is_empty() {
            let has_chained = self.work_at(spot).any(|work| matches!(work, Work::Chained { .. }));
            let less = kit.choice("Chain less", "glyphs/minus", Edit::ChainLess(spot));
            detail.more.push(Choice { disabled: !has_chained, ..less });
            detail.more.push(kit.choice("Chain more", "glyphs/plus", Edit::ChainMore(spot)));
        }
    }
}
