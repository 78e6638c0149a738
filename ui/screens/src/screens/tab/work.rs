//! The tab's Work step, in which the player places the worker. It shows the town, and the hand as
//! resources.

use omg_model::{CardId, Edit, Spot};
use omg_words::{resources, tr};

use super::state::{Placing, State};
use super::{Effects, Open};
use crate::game::help::Help;
use crate::parts::{Art, Chip, Fill, HandCard, Town, chips};

shared_with_slint! {
    work;

    #[derive(Debug)]
    pub enum Message {
        ChooseBuilding { spot: Spot },
        /// The player has dragged a worker or an assistant from one building to another.
        DropStaff { from: Spot, to: Spot },
        ToggleKeep { card: CardId },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub shown: bool,
        pub town: Town,
        /// The legend for the kinds of recipe slot that the town shows.
        pub key: Vec<Chip>,
        /// The hand, on a small panel only. A larger screen shows whole cards in the Buy step.
        pub hand: Vec<HandCard>,
        pub hand_size: usize,
        pub hand_label: String,
    }
}

pub(super) fn update(
    tab: &mut State,
    effects: &mut Effects,
    message: Message,
    help: Help,
) -> Option<()> {
    match message {
        Message::ChooseBuilding { spot } => {
            tab.site()?.get(spot)?;
            match tab.placing {
                Some(placing) => tab.place(effects, placing, spot),
                None if help.picks_mode => tab.selected = Some(spot),
                None => tab.send_worker(effects, spot, help),
            }
        }
        Message::DropStaff { from, to } => {
            tab.planning().and(tab.site()?.get(to))?;
            match tab.site()?.get(from)?.assistant {
                Some(_) => tab.place(effects, Placing::Move(from), to),
                None => tab.send_worker(effects, to, help),
            }
        }
        Message::ToggleKeep { card } if !tab.view()?.own.hand.contains(card) => {}
        Message::ToggleKeep { card } if tab.draft().is_some() => {
            keep_from_production(tab, effects, card)?
        }
        Message::ToggleKeep { card } => tab.replan(effects, |next| {
            if !next.plan.orders.keep.remove(card) {
                next.plan.orders.keep.insert(card);
            }
        }),
    }
    Some(())
}

/// Toggles Keep on a card during production. If the draft spends the card, another card of the same
/// resource takes its place where possible, so that the rest of the player's draft stays unchanged.
fn keep_from_production(tab: &mut State, effects: &mut Effects, card: CardId) -> Option<()> {
    let view = tab.view()?;
    let spent = tab.draft()?.production.cards;
    let kept = tab.orders()?.keep;
    if !spent.contains(card) && kept.contains(card) {
        tab.lay_out(effects, |orders| _ = orders.keep.remove(card));
        return Some(());
    }
    let spare = view.cards.faces(view.own.hand - spent - kept);
    let stand_in =
        spare.filter(|it| it.resource() == view.cards[card].resource()).min_by_key(|it| it.cost);
    let stand_in = stand_in.map(|it| it.id);
    tab.drafts_orders()?.keep.insert(card);
    match stand_in {
        _ if !spent.contains(card) => {}
        Some(spend) => tab.revise(effects, Edit::Exchange { keep: card, spend }),
        None => tab.revise(effects, Edit::Best),
    }
    Some(())
}

pub(crate) fn view(open @ Open { view, .. }: &Open) -> View {
    let mut town = open.town_on_show();
    let hand = open.hand();
    let key = key(&town);
    let hand =
        Vec::from_iter(hand.iter().filter(|_| open.compact).map(|card| open.hand_card(card)));
    // A larger screen draws the construction slot after the last building, so leave room for it.
    town.size += usize::from(!open.compact);
    View {
        shown: true,
        town,
        key,
        hand_size: hand.len(),
        hand,
        hand_label: tr!("Your hand is {}.", resources(view.cards.resources(view.own.hand))),
    }
}

fn key(town: &Town) -> Vec<Chip> {
    let is_shown = |fill| town.lots.iter().flat_map(|lot| &lot.slots).any(|slot| slot.fill == fill);
    let signs = [
        (Fill::Market, Art::MarksSlotMarket, tr!("in the market")),
        (Fill::Hand, Art::MarksSlotHand, tr!("in your hand")),
        (Fill::Empty, Art::MarksSlotEmpty, tr!("missing")),
        (Fill::Spared, Art::MarksSlotSpared, tr!("done without")),
    ];
    let shown = signs.into_iter().filter(|&(fill, ..)| is_shown(fill));
    shown.flat_map(|(_, art, words)| [chips::icon(art), chips::words(words + "  ")]).collect()
}
