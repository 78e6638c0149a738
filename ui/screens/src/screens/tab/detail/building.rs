//! One of the player's buildings, in the detail panel.

use omg_model::{Building, Mode, Outlook, Plan, Producer, Rules, Spot, Staff, Work, Worker};
use omg_words::{coins, percent, recipe, resources, tr};

use super::{Column, Subject, View};
use crate::game::lesson::Hint;
use crate::parts::chips;
use crate::parts::tiles::{self, Piece};
use crate::parts::{ButtonState, Tone};
use crate::screens::tab::Open;

impl Open<'_> {
    pub(super) fn building(&self, spot: Spot, building: Building) -> View {
        let face = tiles::face(&building.card, self.view.table.rules());
        let mut view =
            View { face, subject: Subject::Office, ..self.describe(Piece::Building(building)) };
        let Some((producer, outlook)) = building.card.producer().zip(self.outlook(spot)) else {
            return view;
        };
        view.subject = Subject::Workplace;
        let has_chain = !producer.chain().is_empty();
        let Some(plan) = self.tab.planning().map(|planning| &planning.intention.plan) else {
            return self.by_hand(spot, has_chain, view);
        };
        let has_assistant = building.assistant.is_some();
        let chain = omg_words::card(&building.card).pop().unwrap_or_default();
        View {
            body: match self.chances(spot, has_assistant) {
                Some(chances) if self.compact => chances,
                Some(chances) => [chances, chain].join("\n"),
                None => chain,
            },
            columns: if self.help.forecast { columns(producer, outlook) } else { Vec::new() },
            efficient_button: self.work_button(
                plan,
                Worker { spot, mode: Mode::Efficient },
                !has_assistant,
            ),
            sloppy_button: self.work_button(
                plan,
                Worker { spot, mode: Mode::Sloppy },
                !has_assistant,
            ),
            move_button: ButtonState {
                detail: coins(Rules::MOVE_FEE.into()),
                ..ButtonState::shown_if(has_assistant)
            },
            move_back_button: ButtonState::shown_if(plan.moves.iter().any(|step| step.to == spot)),
            chain_button: ButtonState {
                on: !plan.orders.chains_off.contains(spot),
                ..ButtonState::shown_if(has_chain && self.view.table.rules().automatic)
            },
            ..view
        }
    }

    fn chances(&self, spot: Spot, has_assistant: bool) -> Option<String> {
        let odds = self.forecast().filter(|_| self.help.odds)?.alone[spot.index()]?;
        let [efficient, sloppy] =
            [odds.efficient_without_hand, odds.sloppy_without_hand].map(percent);
        Some(if has_assistant {
            tr!("From the market alone, it starts {} of the time.", efficient)
        } else {
            tr!("Market alone: {} efficient, {} sloppy.", efficient, sloppy)
        })
    }

    fn work_button(&self, plan: &Plan, worker: Worker, shown: bool) -> ButtonState {
        let made = Staff::from(worker.mode).output();
        ButtonState {
            detail: match self.job_chance(worker).filter(|_| self.help.odds) {
                Some(chance) => tr!("{} to make {}", percent(chance), made),
                None => tr!("Makes {}", made),
            },
            on: plan.worker == Some(worker),
            hinted: self.is_hinted(Hint::Work(worker.mode)),
            ..ButtonState::shown_if(shown)
        }
    }

    fn by_hand(&self, spot: Spot, has_chain: bool, view: View) -> View {
        let done: Vec<_> = self.work_at(spot).map(omg_words::work).collect();
        let has_started = self.work_at(spot).any(|work| matches!(work, Work::Started { .. }));
        let has_chained = self.work_at(spot).any(|work| matches!(work, Work::Chained { .. }));
        View {
            body: if done.is_empty() { view.body } else { done.join("\n") },
            start_button: ButtonState::switch(has_started),
            chain_less_button: ButtonState {
                disabled: !has_chained,
                ..ButtonState::shown_if(has_chain)
            },
            chain_more_button: ButtonState::shown_if(has_chain),
            ..view
        }
    }
}

fn columns(producer: Producer, Outlook { market, hand, missing }: Outlook) -> Vec<Column> {
    let column = |label: String, tone, words: String, chips| Column {
        description: tr!("{}: {}", label, words),
        label,
        chips,
        tone,
    };
    vec![
        column(tr!("Market gives"), Tone::Good, resources(market), chips::used(producer, market)),
        column(tr!("Hand covers"), Tone::Warn, resources(hand), chips::used(producer, hand)),
        column(tr!("Missing"), Tone::Bad, recipe(missing), chips::recipe(missing)),
    ]
}
