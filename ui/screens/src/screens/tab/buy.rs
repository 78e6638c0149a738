//! The tab's Buy step, in which the player chooses one building or one assistant. It shows whole
//! cards side by side.
//!
//! This step also shows the hand when the player must decide on a swap, or discard half their
//! cards.

use omg_model::{Assistant, AssistantId, Buy, Card, CardId, Edit, Good, Refusal};
use omg_strategy::Forecast;
use omg_words::{buildings, coins, name, percent, tr};

use super::state::{Placing, State, Task};
use super::{Action, Effects, Open};
use crate::game::lesson::Hint;
use crate::parts::tiles::{self, Piece};
use crate::parts::toast::Toast;
use crate::parts::{Art, Band, Fate, HandCard, Remark, Tile, Tone, chips};

shared_with_slint! {
    buy;

    /// A tap on a card or an assistant. Tapping the chosen one again cancels the choice.
    #[derive(Debug)]
    pub enum Message {
        ChooseCard { card: CardId },
        ChooseAssistant { assistant: AssistantId },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub shown: bool,
        /// A sentence about what the player can pay, and with which goods.
        pub statement: Remark,
        pub caption: Remark,
        pub wares: Vec<Ware>,
        /// The Keep buttons of the first `wares`, on a larger screen, which shows the hand nowhere
        /// else. They are a separate list, so that pressing Keep does not redraw the card.
        pub keep_buttons: Vec<HandCard>,
        pub count: usize,
        /// The construction slot. Its kind is `Slot` while it is empty.
        pub slot: Tile,
        pub has_slot: bool,
        /// The names of the player's buildings, for when the town itself is out of sight.
        pub town: String,
    }

    #[derive(Debug, PartialEq)]
    pub struct Ware {
        pub tile: Tile,
        /// The tag under the card. It is shown only if there is something special to say.
        pub tag: Band,
        pub is_assistant: bool,
    }
}

pub(super) fn update(tab: &mut State, effects: &mut Effects, message: Message) -> Option<Action> {
    let card = match message {
        Message::ChooseCard { card } => card,
        Message::ChooseAssistant { assistant } => return hire(tab, effects, assistant),
    };
    let view = tab.view()?;
    let is_chosen = tab.build() == Some(card);
    let is_in_slot = view.own.slot == Some(card);
    let face = view.cards.faces(view.own.hand).find(|it| it.id == card).copied();
    match &mut tab.task {
        Task::Discard { cards, .. } => {
            if !cards.remove(card) {
                cards.insert(face?.id);
            }
        }
        Task::Swap { .. } | Task::Pay { .. } => return Some(Action::inspect(Piece::Card(face?))),
        _ if is_chosen => tab.buy_nothing(effects),
        Task::Plan(_) => return tab.plan_to_build(effects, card),
        Task::Produce { .. } if is_in_slot => tab.revise(effects, Edit::Buy(Some(Buy::Build))),
        Task::Produce { .. } => return Some(Action::toast(Toast::NotInTheSlot)),
    }
    None
}

/// Starts or cancels a hire. An assistant who cannot be hired is refused at once, before the player
/// has picked a building for them.
fn hire(tab: &mut State, effects: &mut Effects, assistant: AssistantId) -> Option<Action> {
    let view = tab.view()?;
    match omg_turn::may_employ(&view, assistant) {
        _ if tab.is_hiring(assistant) => tab.buy_nothing(effects),
        Err(refusal) => return Some(Action::toast(Toast::Failed(refusal.into()))),
        Ok(_) if !tab.may_hire_now() => return Some(Action::toast(Toast::HiredAfterProduction)),
        Ok(_) => tab.placing = Some(Placing::Hire(assistant)),
    }
    None
}

pub(crate) fn view(open @ Open { tab, view, .. }: &Open) -> View {
    let slot_card = view.own.slot.map(|card| view.cards[card]);
    // During production it is too late to choose another card, so a small panel hides the hand.
    let hand = if tab.draft().is_some() && open.compact { Vec::new() } else { open.hand() };
    let mut offer = Vec::from_iter(view.table.offer.iter().filter(|_| tab.has_steps()));
    offer.sort_by_key(|assistant| omg_turn::may_employ(view, assistant.id).is_err());
    let cards = Vec::from_iter(slot_card.iter().filter(|_| tab.has_steps()).chain(&hand));
    let for_sale = cards.iter().map(|card| open.card_for_sale(card));
    let wares =
        Vec::from_iter(for_sale.chain(offer.into_iter().map(|it| open.assistant_for_hire(it))));
    let keep_buttons = cards.iter().filter(|_| !open.compact && tab.has_steps());
    let names = open.site().buildings().iter().map(|building| tiles::short_name(&building.card));
    View {
        shown: true,
        statement: open.statement().unwrap_or_default(),
        caption: open
            .lasting_remark()
            .filter(|_| open.compact && tab.has_steps())
            .unwrap_or_else(|| open.caption()),
        count: wares.len(),
        wares,
        keep_buttons: keep_buttons.map(|card| open.hand_card(card)).collect(),
        slot: open.slot_on_show(),
        has_slot: tab.has_steps(),
        town: tr!("Your town: {}", Vec::from_iter(names).join(", ")),
    }
}

impl Open<'_> {
    /// The price of what the plan or the draft buys.
    pub(super) fn price(&self) -> Option<u8> {
        match self.tab.hire() {
            Some(hire) => self.view.table.on_offer(hire.assistant).map(|it| it.cost),
            None => self.tab.build().map(|card| self.view.cards[card].cost),
        }
    }

    /// The chance that the player can pay. `None` if nothing is bought, or no forecast is shown.
    pub(super) fn chance_of_paying(&self) -> Option<f64> {
        let plan = &self.forecast()?.plan;
        plan.cost.map(|_| plan.chance(|case| case.payment.is_some()))
    }

    /// The footer's summary of the purchase, and of whether the player can pay for it.
    pub(super) fn purchase_in_brief(&self) -> String {
        if self.tab.newcomer().is_some() {
            return tr!("Assistant: choose their building");
        }
        let Some(price) = self.price().map(|price| coins(price.into())) else {
            return tr!("Nothing");
        };
        let what = self
            .tab
            .build()
            .map_or_else(name::assistant, |it| tiles::short_name(&self.view.cards[it]));
        match self.chance_of_paying() {
            None => tr!("{} for {}", what, price),
            Some(1.0) => tr!("{}: you can afford it", what),
            Some(0.0) => tr!("{}: too costly", what),
            Some(chance) if self.help.odds => tr!("{}: {} to afford it", what, percent(chance)),
            Some(_) => tr!("{}: you may not afford it", what),
        }
    }

    fn caption(&self) -> Remark {
        let text = match self.tab.task {
            Task::Plan(_) if self.tab.may_hire_now() => {
                tr!("Build one hand card, or hire one assistant.")
            }
            Task::Plan(_) => tr!("Choose a hand card to build. You hire later."),
            Task::Produce { .. } => tr!("Build the card in your slot, or hire an assistant."),
            Task::Swap { .. } | Task::Pay { .. } | Task::Discard { .. } => tr!("Your hand"),
        };
        Remark::new(Art::None, Tone::Plain, text)
    }

    fn slot_on_show(&self) -> Tile {
        let table = self.view.table;
        let seat = self.view.seat;
        match self.ghost() {
            Some(card) => {
                let tile = Piece::Card(card).tile(table.rules());
                Tile { label: tr!("In the slot: {}", tile.label), ..tile }
            }
            None => {
                tiles::slot(table, seat, &self.seating.names[seat]).unwrap_or_else(tiles::no_slot)
            }
        }
    }

    fn card_for_sale(&self, card: &Card) -> Ware {
        let held = self.hand_card(card);
        let is_in_hand = self.view.own.hand.contains(card.id);
        let is_chosen = self.tab.build() == Some(card.id) || held.fate == Fate::Discarded;
        let is_for_sale = self.tab.planning().is_some() || !is_in_hand;
        let is_tagged_as_spent = self.is_tagged_as_spent(card);
        // The chosen card is no longer a resource, so the work may earn too little without it.
        let is_too_costly = match self.forecast_with_worker().filter(|_| is_chosen) {
            Some(forecast) => forecast.plan.most_coins() < card.cost.into(),
            None => self.is_too_costly(card.cost),
        };
        let tag = match held.fate {
            Fate::Discarded => Some((Tone::Bad, tr!("To discard"))),
            _ if is_chosen && !is_too_costly => Some((Tone::Good, tr!("To be built"))),
            _ if !is_for_sale => None,
            _ if is_too_costly => Some((Tone::Bad, tr!("Too costly"))),
            // The forecast's coins rely on spending this card, so these arms come before the one
            // that promises the card with a good sunset.
            Fate::Spent if is_tagged_as_spent => Some((Tone::Warn, tr!("Your work needs it"))),
            Fate::MayBeSpent if is_tagged_as_spent => {
                Some((Tone::Warn, tr!("Your work may need it")))
            }
            _ if self.needs_luck(card.cost) => Some((Tone::Warn, tr!("Only with a good sunset"))),
            // A building that is built in the final round never produces, so its chain is no help.
            _ if self.view.table.is_final_round() => None,
            _ => self
                .fed_with(card)
                .map(|good| (Tone::Plain, tr!("Fed by your {}", name::good(good)))),
        };
        let tile = Tile {
            selected: is_chosen,
            hinted: self.is_hinted(Hint::Card(card.id)),
            draggable: self.tab.planning().is_some() && !is_chosen,
            ..Piece::Card(*card).tile(self.view.table.rules())
        };
        Ware::tagged(tile, tag)
    }

    /// Whether a card that the work spends gets a tag that says so. A wide window shows the Work
    /// step beside the Buy step, so there the tag is needed only to avoid promising the card.
    pub(super) fn is_tagged_as_spent(&self, card: &Card) -> bool {
        self.compact || self.needs_luck(card.cost)
    }

    fn assistant_for_hire(&self, assistant: &Assistant) -> Ware {
        let is_chosen =
            self.tab.is_hiring(assistant.id) || self.tab.newcomer() == Some(assistant.id);
        let employable = omg_turn::may_employ(&self.view, assistant.id);
        let tag = match employable {
            Err(Refusal::RequirementUnmet { .. }) if self.compact => {
                Some((Tone::Bad, tr!("You lack the buildings")))
            }
            Err(Refusal::RequirementUnmet { .. }) => Some((Tone::Bad, tr!("Lacks buildings"))),
            Err(Refusal::TooManyAssistants { limit }) => {
                Some((Tone::Bad, tr!("You have {} already", limit)))
            }
            Err(_) => Some((Tone::Bad, tr!("Your slot is filled"))),
            Ok(_) if self.is_too_costly(assistant.cost) => Some((Tone::Bad, tr!("Too costly"))),
            Ok(_)
                if self.tab.planning().is_some()
                    && self.tab.may_hire_now()
                    && omg_turn::may_be_outbid(&self.view, assistant) =>
            {
                Some((Tone::Warn, tr!("Rival may hire first")))
            }
            Ok(_) if is_chosen => Some((Tone::Good, tr!("To be hired"))),
            Ok(_) if self.needs_luck(assistant.cost) => {
                Some((Tone::Warn, tr!("Only with a good sunset")))
            }
            Ok(_) => None,
        };
        let tile = Tile {
            selected: is_chosen,
            ..Piece::Assistant(*assistant).tile(self.view.table.rules())
        };
        let mut ware = Ware { is_assistant: true, ..Ware::tagged(tile, tag) };
        if let Err(Refusal::RequirementUnmet { missing }) = employable
            && !self.compact
        {
            ware.tag.chips = chips::resources(missing);
            ware.tile
                .label
                .insert_str(ware.tile.label.len() - 1, &format!(": {}", buildings(missing)));
        }
        ware
    }

    /// The forecast, once the worker has been placed or rested. Until then, it says too little
    /// about what the player can afford.
    fn forecast_with_worker(&self) -> Option<&Forecast> {
        self.forecast().filter(|_| !self.tab.lacks_worker())
    }

    /// The most coins that the player could have to pay with. `None` until their work is chosen.
    pub(super) fn most_coins(&self) -> Option<u32> {
        self.forecast_with_worker()
            .map(|it| *it.coins_to_spend.end())
            .or(self.tab.draft().map(|it| it.account.coins_after))
    }

    pub(super) fn is_too_costly(&self, cost: u8) -> bool {
        self.most_coins().is_some_and(|most| most < cost.into())
    }

    pub(super) fn needs_luck(&self, cost: u8) -> bool {
        self.forecast_with_worker().is_some_and(|it| *it.coins_to_spend.start() < cost.into())
    }

    /// A good that the town makes and that the card's chain takes. Coal is left out, because every
    /// town makes coal.
    pub(super) fn fed_with(&self, card: &Card) -> Option<Good> {
        let takes = card.producer()?.chain_goods();
        let is_made = |good| good != Good::Coal && !self.view.site().makers(good).is_empty();
        Good::ALL.into_iter().find(|&good| takes.contains(good) && is_made(good))
    }
}

impl Ware {
    fn tagged(mut tile: Tile, tag: Option<(Tone, String)>) -> Self {
        let is_chosen = tile.selected;
        // Warning tags are drawn faintly, so that the cards that the player can buy stand out.
        let say = |(tone, words)| Band {
            muted: !is_chosen && tone != Tone::Plain,
            ..Band::saying(tone, words)
        };
        if let Some((_, words)) = &tag {
            tile.label = format!("{} {words}.", tile.label);
        }
        let band = tag.map(say).unwrap_or_default();
        Self { tile, tag: band, is_assistant: false }
    }
}
