//! The detail panel: the selection, and what can be done with it.

mod building;
mod instructions;

use omg_model::{Assistant, Buy, Card, Edit};
use omg_slint::{Choice, Column, Face, Line, Side};

use super::Open;
use crate::intent::{Intent, Piece, Placing, Selection, TurnIntent};
use crate::turn::Task;

#[derive(Default)]
pub(super) struct Detail {
    pub(super) title: String,
    pub(super) face: Face,
    /// Why the obvious thing cannot be done.
    pub(super) alert: String,
    pub(super) body: String,
    pub(super) steps: Vec<Line>,
    pub(super) columns: Vec<Column>,
    pub(super) main: Vec<Choice>,
    pub(super) more: Vec<Choice>,
}

impl Detail {
    fn new(title: impl Into<String>, body: impl Into<String>) -> Self {
        Self { title: title.into(), body: body.into(), ..Self::default() }
    }
}

impl Open<'_> {
    pub(super) fn detail(&self, rival: &Side) -> Detail {
        if let Some(placing) = self.turn.placing {
            return self.placing(placing);
        }
        let selected = match self.turn.selection {
            Selection::Nothing => None,
            Selection::Building(spot) => {
                self.site().get(spot).map(|building| self.building(spot, building))
            }
            Selection::Slot => Some(self.slot()),
            Selection::Card(card) => Some(self.card(&self.view.cards[card])),
            Selection::Assistant(id) => {
                self.view.table.on_offer(id).map(|each| self.assistant(each))
            }
        };
        selected.unwrap_or_else(|| self.instructions(rival))
    }

    fn card(&self, card: &Card) -> Detail {
        let (kit, id) = (self.kit, card.id);
        let mut main = match &self.turn.task {
            Task::Plan(planning) => {
                let cost = omg_text::coins(card.cost.into()).into();
                let build = kit.choice("Build", "marks/hammer", TurnIntent::AskToCommit(id));
                let is_kept = planning.intention.plan.orders.keep.contains(id);
                let keep = self.view.table.rules().automatic.then(|| Choice {
                    detail: "Never spend".into(),
                    ..kit.toggle("Keep", "marks/keep", is_kept, TurnIntent::ToggleKeep(id))
                });
                [Choice { detail: cost, ..build }].into_iter().chain(keep).collect()
            }
            Task::Produce { .. } => self.exchanges(card),
            Task::Discard { cards, .. } => {
                vec![kit.toggle(
                    "Discard",
                    "glyphs/trash",
                    cards.contains(id),
                    TurnIntent::ToggleDiscard(id),
                )]
            }
            Task::Swap { .. } | Task::Pay { .. } => Vec::new(),
        };
        self.add_enlarge(&mut main, Piece::Card(*card));
        Detail {
            main,
            face: kit.face(card),
            ..Detail::new(card.name(), self.prose(&omg_text::card(card)))
        }
    }

    /// Spending this card in place of one that the draft spends: one of its own resource, if any.
    fn exchanges(&self, card: &Card) -> Vec<Choice> {
        let spent = self.turn.draft().map(|draft| draft.production.cards).unwrap_or_default();
        let mut others: Vec<_> =
            self.view.cards.faces(spent).filter(|_| !spent.contains(card.id)).collect();
        if others.iter().any(|other| other.resource() == card.resource()) {
            others.retain(|other| other.resource() == card.resource());
        }
        others.sort_by_key(|other| std::cmp::Reverse(other.cost));
        let exchange = |other: &Card| Choice {
            detail: slint::format!("Save {}", other.name()),
            ..self.kit.choice("Spend this", "", Edit::Exchange { keep: other.id, spend: card.id })
        };
        others.into_iter().take(2).map(exchange).collect()
    }

    fn slot(&self) -> Detail {
        let Some(card) = self.view.own.slot.map(|id| self.view.cards[id]) else {
            let body = "It is empty. While planning, drag a hand card here, or select one and press \
                        Build. You pay for it after production.";
            return Detail::new("Construction slot", body);
        };
        let mut main = self.purchase(
            "Build it",
            "marks/hammer",
            |buy| buy == Buy::Build,
            Edit::Buy(Some(Buy::Build)).into(),
        );
        self.add_enlarge(&mut main, Piece::Card(card));
        let body = self.prose(&omg_text::card(&card)[1..]);
        Detail { main, ..Detail::new(format!("In the slot: {}", card.name()), body) }
    }

    fn assistant(&self, assistant: Assistant) -> Detail {
        let hire = TurnIntent::Place(Placing::Hire(assistant.id));
        let is_hiring = self.hire().is_some_and(|hire| hire.assistant == assistant.id);
        let mut main = match &self.turn.task {
            Task::Plan(_) if self.view.table.rules().hire_is_planned => {
                let intent = if is_hiring { TurnIntent::CancelHire } else { hire };
                let detail = omg_text::coins(assistant.cost.into()).into();
                vec![Choice {
                    detail,
                    ..self.kit.toggle("Hire them", "people/assistant", is_hiring, intent)
                }]
            }
            _ => self.purchase("Hire them", "people/assistant", |_| is_hiring, hire.into()),
        };
        self.add_enlarge(&mut main, Piece::Assistant(assistant));
        let refusal = omg_turn::may_employ(&self.view, assistant.id).err();
        let alert = refusal.as_ref().map(omg_text::refusal).unwrap_or_default();
        Detail {
            main,
            alert,
            ..Detail::new("Assistant", self.prose(&omg_text::assistant(&assistant)))
        }
    }

    /// In production by hand: a switch for one purchase, and while it is on, its payment.
    fn purchase(
        &self,
        label: &str,
        art: &str,
        is_this: impl Fn(Buy) -> bool,
        buy: Intent,
    ) -> Vec<Choice> {
        let Some(draft) = self.turn.draft() else { return Vec::new() };
        if draft.production.purchase.is_some_and(|purchase| is_this(purchase.buy)) {
            let payment = self.kit.choice("Payment", "marks/coin", TurnIntent::OpenPayment);
            vec![self.kit.toggle(label, art, true, Edit::Buy(None)), payment]
        } else {
            vec![self.kit.toggle(label, art, false, buy)]
        }
    }

    /// A sentence to a line, where there is room.
    fn prose(&self, sentences: &[String]) -> String {
        sentences.join(if self.kit.compact { " " } else { "\n" })
    }

    /// The button gives up its words when the row is full.
    fn add_enlarge(&self, row: &mut Vec<Choice>, piece: Piece) {
        row.push(Choice {
            icon_only: row.len() > 1,
            ..self.kit.choice("Enlarge", "glyphs/eye", piece)
        });
    }
}
