//! What the teacher explains, and when.

use omg_model::{Event, Mode, Outcome, Phase, Seat, Table, Work};
use omg_text::{coins, goods, recipe};

use super::steps::{best_worker, workshop};
use crate::game::{Gate, Stage};
use crate::intent::Selection;
use crate::sheet::Notice;
use crate::turn::Turn;

const PUPIL: Seat = Seat::A;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Topic {
    Welcome,
    Market,
    Hand,
    Efficient,
    Building,
    Sloppy,
    Chain,
    Assistant,
    FinalRound,
    Chained,
    NoChange,
}

impl Topic {
    pub(super) const ALL: [Self; 11] = [
        Self::Welcome,
        Self::Market,
        Self::Hand,
        Self::Efficient,
        Self::Building,
        Self::Sloppy,
        Self::Chain,
        Self::Assistant,
        Self::FinalRound,
        Self::Chained,
        Self::NoChange,
    ];

    /// The page, if this is the moment for it.
    pub(super) fn page(self, stage: &Stage, turn: Option<&Turn>) -> Option<Notice> {
        let (art, title, text) = match turn {
            Some(turn) => self.in_the_tab(turn)?,
            None => self.at_the_table(stage)?,
        };
        Some(Notice { art, title: title.into(), text, is_lesson: true })
    }

    fn at_the_table(self, stage: &Stage) -> Option<(&'static str, &'static str, String)> {
        let Table { round, phase, .. } = stage.table;
        let is_dealt = phase == Phase::Planning && stage.is_at_rest();
        let this_round = stage.log.iter().rev().take_while(|entry| entry.table.round == round);
        let mut produced =
            this_round.map(|entry| &entry.event).filter(|_| stage.gate() == Some(Gate::Summary));
        Some(match self {
            Self::Welcome if is_dealt => (
                "marks/app-icon",
                "Welcome to the market",
                "You start with a Charburner and 7 coal. Goods such as coal are your money. \
                 Spend them on buildings that make dearer goods, because buildings are also \
                 victory points (VP). After four rounds, the most VP wins."
                    .into(),
            ),
            Self::Market if is_dealt => (
                "marks/half-sun",
                "Half a market",
                "The sunrise turned up resources until two half suns showed. More will come at \
                 sunset, but you must plan before you see them: that is the gamble of each \
                 round. The market is never used up, so both players can count on all of it."
                    .into(),
            ),
            Self::Chained => produced.find_map(|event| match event {
                Event::Worked { seat: PUPIL, work: work @ Work::Chained { .. } } => Some((
                    "marks/chain",
                    "Your chain ran",
                    format!(
                        "{}. That added {} on top of the worker's own output. It ran only because \
                         the building started, which is why a safe sloppy start often beats a \
                         risky efficient one.",
                        omg_text::work(work),
                        coins(work.gain())
                    ),
                )),
                _ => None,
            })?,
            Self::NoChange => produced.find_map(|event| {
                let Event::Purchased { seat: PUPIL, outcome } = event else { return None };
                let (cost, payment) = match outcome {
                    Outcome::Built { card, payment } => (u32::from(card.cost), payment),
                    Outcome::Hired { assistant, payment, .. } => (assistant.cost.into(), payment),
                    _ => return None,
                };
                let text = format!(
                    "That cost {}, but you paid {}, worth {}. Goods cannot be split and nobody \
                     gives change, so it pays to keep a few cheap goods such as coal.",
                    coins(cost),
                    goods(payment),
                    coins(payment.coins())
                );
                (payment.coins() > cost).then_some(("marks/coin", "No change is given", text))
            })?,
            _ => return None,
        })
    }

    fn in_the_tab(self, turn: &Turn) -> Option<(&'static str, &'static str, String)> {
        let (view, planning) = turn.view().zip(turn.planning())?;
        let worker = best_worker(&view, planning)?;
        let (round, building) = (view.table.round, view.site()[worker.spot].card);
        let is_selected = turn.selection == Selection::Building(worker.spot);
        let has_worker = planning.intention.plan.worker.is_some();
        Some(match self {
            Self::Hand => (
                "marks/cards",
                "Your private tab",
                "Your buildings are above and your hand is below. Each hand card is either a \
                 building to construct, for the coins at its top left, or one unit of the \
                 resource in its corner. Follow the blue outline."
                    .into(),
            ),
            Self::Efficient if is_selected && worker.mode == Mode::Efficient => (
                "people/efficient",
                "Efficient or sloppy?",
                format!(
                    "An efficient worker makes 2 goods, but needs every resource on the card. A \
                     sloppy one makes only 1, but may be one resource short. The market and your hand already \
                     cover your {}, so there is no risk in being efficient.",
                    building.name()
                ),
            ),
            Self::Building if round == 1 && has_worker => (
                "marks/hammer",
                "Build something",
                format!(
                    "Coal is worth just 1 coin, so you need a better building. Commit the {} \
                     now, face down, and you pay for it after production. Choose with care: it \
                     cannot be taken back, and it is no longer a resource.",
                    workshop(&view)?.name()
                ),
            ),
            Self::Sloppy if is_selected && worker.mode == Mode::Sloppy => {
                let outlook = planning.preview.as_ref()?.outlooks[worker.spot.index()]?;
                let text = format!(
                    "Even with your hand, the {} lacks {}. An efficient worker would make \
                     nothing unless the sunset brought all of that. A sloppy one can do without \
                     one unit: compare the chances on the two buttons.",
                    building.name(),
                    recipe(outlook.missing)
                );
                ("people/sloppy", "When to be sloppy", text)
            }
            Self::Chain if round == 2 && has_worker && worker.spot.index() > 0 => (
                "marks/chain",
                "Chains are where the money is",
                format!(
                    "{} Once the {} has made a good, its chain runs as often as you can feed \
                     it. The cards that it would take say so, and Keep protects one.",
                    omg_text::card(&building).last()?,
                    building.name()
                ),
            ),
            Self::Assistant if round == 3 && has_worker => (
                "people/assistant",
                "Hire an assistant",
                "You have only one worker, so your other buildings stand idle. Instead of \
                 building, hire an assistant: they work one building every round, and are worth \
                 VP. You must own buildings of the colours they show. In a full game they ask \
                 for two to five."
                    .into(),
            ),
            Self::FinalRound if view.table.is_final_round() => (
                "marks/crown",
                "The final round",
                "Now every building may run its chain, staffed or not. At the end each 5 coins \
                 score 1 VP, so a building that costs less than 5 coins for each of its VP is \
                 still worth buying."
                    .into(),
            ),
            _ => return None,
        })
    }
}
