//! The public state of a game, and the phases and stages of a round.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use crate::{
    Assistant, AssistantId, BySeat, Card, Cards, Goods, Hire, Prompt, Resources, RuleSet, Rules,
    RulesVersion, Seat, Site, Worker,
};

/// Everything that both players can see. It has no field that could hold a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub rule_set: RuleSet,
    pub rules_version: RulesVersion,
    /// The current round, counting from 1. It is 0 during set-up.
    pub round: u16,
    /// The number of the final round, if that is known yet. The end of the game can still come
    /// sooner.
    pub last_round: Option<u16>,
    pub phase: Phase,
    /// Who goes first this round.
    pub first: Seat,
    /// The market's cards, in the order in which they were revealed.
    pub market: SmallVec<[MarketCard; 16]>,
    pub market_totals: Resources,
    pub piles: Piles,
    pub offer: ArrayVec<Assistant, { Rules::ASSISTANTS_ON_OFFER }>,
    pub areas: BySeat<Area>,
    /// The cards that both players saw being discarded, and that have not been reshuffled since.
    pub seen_in_discards: Cards,
    /// The cards that both players saw go from a hand into a chain, and that are still goods.
    pub seen_in_goods: Cards,
    pub progress: Progress,
    /// The pending decision. `None` while the game runs between decisions, and once it is over.
    pub prompt: Option<Prompt>,
    /// Who ended the game by giving up.
    pub resigned: Option<Seat>,
}

/// A phase of the game, as the players see it named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Phase {
    GameStart,
    Preparation,
    Planning,
    Sunset,
    Production,
    CleanUp,
    GameEnd,
}

impl Phase {
    /// The phase's name, as logs spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::GameStart => "set-up",
            Self::Preparation => "preparation",
            Self::Planning => "planning",
            Self::Sunset => "sunset",
            Self::Production => "production",
            Self::CleanUp => "clean-up",
            Self::GameEnd => "end",
        }
    }
}

/// The public part of one player's side of the table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub site: Site,
    pub hand_size: u8,
    pub slot_filled: bool,
    /// The worker's job. `None` until both players have finalised their plans.
    pub worker: Option<Worker>,
    /// The planned hire. `None` until both players have finalised their plans.
    pub hire: Option<Hire>,
    /// The goods paid for moving assistants in this round.
    pub fee_paid: Option<Goods>,
}

/// How many cards each pile holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Piles {
    pub draw: u8,
    pub discard: u8,
}

impl Piles {
    #[inline]
    pub const fn total(self) -> u8 {
        self.draw + self.discard
    }
}

/// The half of the market in which a card was revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Sunrise,
    Sunset,
}

/// A card in the market.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarketCard {
    pub card: Card,
    /// Whether it shows a half sun, rolled or printed.
    pub sun: bool,
    pub row: Row,
}

/// How far the round has come. This is plain data, so a game can be copied at any decision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub stage: Stage,
    /// Decisions made so far.
    pub decisions: u32,
    pub cards_owed: BySeat<u8>,
    pub discards_due: BySeat<u8>,
    pub fees_due: BySeat<u8>,
}

/// The part of the round that comes next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    NewRound,
    Swap(Seat),
    Deal,
    Reveal(Row),
    Planning,
    /// Making sure that the piles can supply the round's goods.
    Stocktake,
    Production(Seat),
    CleanUp,
    Over,
}

impl Table {
    /// A bare table, before anything is dealt.
    pub fn new(rule_set: RuleSet, last_round: Option<u16>, first: Seat) -> Self {
        Self {
            rule_set,
            rules_version: rule_set.latest(),
            round: 0,
            last_round,
            phase: Phase::GameStart,
            first,
            market: SmallVec::new(),
            market_totals: Resources::NONE,
            piles: Piles::default(),
            offer: ArrayVec::new(),
            areas: BySeat::default(),
            seen_in_discards: Cards::NONE,
            seen_in_goods: Cards::NONE,
            progress: Progress::default(),
            prompt: None,
            resigned: None,
        }
    }

    #[inline]
    pub const fn rules(&self) -> &'static Rules {
        self.rule_set.rules_in(self.rules_version)
    }

    #[inline]
    pub fn is_final_round(&self) -> bool {
        self.last_round == Some(self.round)
    }

    /// Both seats, this round's first player first.
    #[inline]
    pub const fn turn_order(&self) -> [Seat; 2] {
        [self.first, self.first.other()]
    }

    #[inline]
    pub fn site(&self, seat: Seat) -> &Site {
        &self.areas[seat].site
    }

    #[inline]
    pub fn on_offer(&self, id: AssistantId) -> Option<Assistant> {
        self.offer.iter().copied().find(|assistant| assistant.id == id)
    }
}
