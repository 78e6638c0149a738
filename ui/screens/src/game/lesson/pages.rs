//! What the teacher explains, and when.

use omg_model::{Card, Event, Good, Goods, Mode, Outcome, Phase, Recipe, Seat, Table, Work};
use omg_words::{coins, goods, name, recipe, tr};

use super::Pupil;
use super::steps::customer;
use crate::game::plan::Selection;
use crate::game::playback::{Gate, Playback};
use crate::parts::LeftInView;

const PUPIL: Seat = Seat::A;

pub(crate) enum Page {
    Welcome,
    Market,
    Hand,
    Efficient(Card),
    Building(Card),
    Sloppy { at: Card, missing: Recipe },
    Chain(Card),
    Assistant,
    Link { good: Good, taker: Card },
    FinalRound,
    SendOff,
    Chained(Work),
    GoodsChained(Work),
    NoChange { cost: u8, payment: Goods },
}

/// The pages that this moment suits, in the order to tell them.
pub(super) fn at_the_table(playback: &Playback) -> Vec<Option<Page>> {
    let Table { round, phase, .. } = playback.table;
    let is_dealt = phase == Phase::Planning && playback.is_at_rest();
    let has_produced = playback.gate() == Some(Gate::Summary);
    let this_round =
        playback.log.iter().rev().take_while(|entry| has_produced && entry.table.round == round);
    let chain = |takes_cards: bool| {
        this_round.clone().find_map(|entry| match entry.event {
            Event::Worked { seat: PUPIL, work: work @ Work::Chained { .. } } => {
                (work.hand_cards().is_empty() != takes_cards).then_some(work)
            }
            _ => None,
        })
    };
    let overpaid = this_round.clone().find_map(|entry| {
        let Event::Purchased { seat: PUPIL, outcome } = entry.event else { return None };
        let (cost, payment) = match outcome {
            Outcome::Built { card, payment } => (card.cost, payment),
            Outcome::Hired { assistant, payment, .. } => (assistant.cost, payment),
            _ => return None,
        };
        (payment.coins() > cost.into()).then_some(Page::NoChange { cost, payment })
    });
    let send_off = (phase == Phase::GameEnd && playback.is_at_rest()).then_some(Page::SendOff);
    vec![
        is_dealt.then_some(Page::Welcome),
        is_dealt.then_some(Page::Market),
        chain(true).map(Page::Chained),
        chain(false).map(Page::GoodsChained),
        overpaid,
        send_off,
    ]
}

pub(super) fn in_the_tab(pupil: &Pupil) -> Option<Vec<Option<Page>>> {
    let (view, worker) = (pupil.view, pupil.best_worker()?);
    let (round, at) = (view.table.round, view.site()[worker.spot].card);
    let missing = pupil.forecast?.outlooks[worker.spot.index()]?.missing;
    let selected = (pupil.selection == Selection::Building(worker.spot)).then_some(worker.mode);
    let has_worker = pupil.intention.plan.worker.is_some();
    let link = customer(&view).map(|(taker, good)| Page::Link { good, taker });
    let has_chain = at.producer().is_some_and(|producer| !producer.chain().is_empty());
    Some(vec![
        Some(Page::Hand),
        (selected == Some(Mode::Efficient) && missing.total() == 0).then_some(Page::Efficient(at)),
        pupil.workshop().filter(|_| round == 1 && has_worker).map(Page::Building),
        (selected.is_some() && missing.total() > 0).then_some(Page::Sloppy { at, missing }),
        (round == 2 && has_worker && worker.spot.index() > 0 && has_chain)
            .then_some(Page::Chain(at)),
        link.filter(|_| round > 3 && has_worker),
        (round == 3 && has_worker).then_some(Page::Assistant),
        view.table.is_final_round().then_some(Page::FinalRound),
    ])
}

impl Page {
    pub(crate) fn left_in_view(&self) -> LeftInView {
        match self {
            Self::Market => LeftInView::Market,
            Self::Efficient(_) | Self::Sloppy { .. } | Self::Assistant => LeftInView::Detail,
            _ => LeftInView::Cards,
        }
    }

    /// Its picture, its title and its text.
    pub(crate) fn words(&self) -> (&'static str, String, String) {
        match self {
            Self::Welcome => (
                "marks/app-icon",
                tr!("Welcome to the market"),
                tr!("You start with a Charburner and 7 coal. Goods such as coal are your money. \
                     Spend them on buildings that make dearer goods, because buildings are also \
                     victory points (VP). After five rounds, the most VP wins."),
            ),
            Self::Market => (
                "marks/half-sun",
                tr!("Half a market"),
                tr!(
                    "The sunrise turned up resources until two half suns showed. More will come at \
                     sunset, but you must plan before you see them: that is the gamble of each \
                     round. The market is never used up, so both players can count on all of it."
                ),
            ),
            Self::Hand => (
                "marks/cards",
                tr!("Your private tab"),
                tr!("Below is your hand, which only you see. Each card is either a building to \
                     construct, for the coins at its top left, or one unit of the resource that it \
                     shows. From here on, follow the blue outline."),
            ),
            Self::Efficient(at) => (
                "people/efficient",
                tr!("Efficient or sloppy?"),
                tr!(
                    "An efficient worker makes 2 goods, but needs every resource on the card. A \
                     sloppy one makes only 1, but may be one resource short. The market and your \
                     hand already cover your {}, so there is no risk in being efficient.",
                    name::card(at)
                ),
            ),
            Self::Building(card) => (
                "marks/hammer",
                tr!("Build something"),
                tr!(
                    "Coal is worth just 1 coin, so you need a better building. Commit the {} \
                     now, face down, and you pay for it after production. Choose with care: it \
                     cannot be taken back, and it is no longer a resource.",
                    name::card(card)
                ),
            ),
            Self::Sloppy { at, missing } => (
                "people/sloppy",
                tr!("When to be sloppy"),
                tr!(
                    "Even with your hand, the {} lacks {}. An efficient worker would make \
                     nothing unless the sunset brought all of that. A sloppy one can do without \
                     one unit: compare the chances on the two buttons.",
                    name::card(at),
                    recipe(*missing)
                ),
            ),
            Self::Chain(at) => (
                "marks/chain",
                tr!("Chains are where the money is"),
                tr!(
                    "{} Once the {} has made a good, its chain runs as often as you can feed \
                     it. The cards that it would take say so, and Keep protects one.",
                    omg_words::card(at).pop().unwrap_or_default(),
                    name::card(at)
                ),
            ),
            Self::Link { good, taker } => (
                "marks/chain",
                tr!("Goods make dearer goods"),
                tr!(
                    "The {} in your hand would take your {}. {} \
                     Buildings that feed each other earn the most.",
                    name::card(taker),
                    name::good(*good),
                    omg_words::card(taker).pop().unwrap_or_default()
                ),
            ),
            Self::Assistant => (
                "people/assistant",
                tr!("Hire an assistant"),
                tr!("You have only one worker, who can work only one building. Instead of \
                     building, hire an assistant: they work one building every round, and are worth \
                     VP. You must own a building of each kind that they show, such as grain or \
                     wood. In a full game they ask for two to five."),
            ),
            Self::FinalRound => (
                "marks/crown",
                tr!("The final round"),
                tr!(
                    "Now every building may run its chain, staffed or not. At the end each 5 coins \
                     score 1 VP, so a building that costs less than 5 coins for each of its VP is \
                     still worth buying."
                ),
            ),
            Self::SendOff => (
                "marks/app-icon",
                tr!("You are ready to play"),
                tr!(
                    "A full game is longer, so look for cards marked Chains: they turn your goods into \
                     dearer ones. Save goods and cards for the final round, when every chain runs \
                     free. New game takes you to the set-up."
                ),
            ),
            Self::Chained(work) => (
                "marks/chain",
                tr!("Your chain ran"),
                tr!(
                    "{}. That added {}. Before the final round a chain runs only if its \
                     building starts, which is why a safe sloppy start often beats a \
                     risky efficient one.",
                    omg_words::work(work),
                    coins(work.gain())
                ),
            ),
            Self::GoodsChained(work) => (
                "marks/chain",
                tr!("One building fed another"),
                tr!(
                    "{}. That added {}, and took no card from your hand. Goods that you save for \
                     such a chain are worth far more than their price.",
                    omg_words::work(work),
                    coins(work.gain())
                ),
            ),
            Self::NoChange { cost, payment } => (
                "marks/coin",
                tr!("No change is given"),
                tr!(
                    "That cost {}, but you paid {}, worth {}. Goods cannot be split and nobody \
                     gives change, so it pays to keep a few cheap goods such as coal.",
                    coins((*cost).into()),
                    goods(payment),
                    coins(payment.coins())
                ),
            ),
        }
    }
}
