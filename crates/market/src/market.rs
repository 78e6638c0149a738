use omg_model::{Card, Cards, Dice, MarketCard, Row, Rules, Stream};

/// The cards on display, and the sun rolls.
#[derive(Clone, Debug)]
pub struct Market {
    display: Cards,
    /// Half suns at sunrise and at sunset.
    suns: [u8; 2],
    /// `None` if the suns are printed on the cards.
    dice: Option<Dice>,
}

/// The answer to revealing a card.
#[derive(Clone, Copy, Debug)]
pub struct Reveal {
    /// Whether the card shows a half sun, rolled or printed.
    pub sun: bool,
    /// Whether its half sun completed the row's sun.
    pub closes_row: bool,
}

impl Market {
    /// A market that shows these `cards`, which are none but in the middle of a round.
    pub fn new(rules: &Rules, seed: u64, cards: &[MarketCard]) -> Self {
        let dice = (!rules.printed_suns).then(|| Dice::new(seed, Stream::Suns));
        let mut market = Self { display: Cards::NONE, suns: [0; 2], dice };
        cards.iter().for_each(|shown| market.place(shown));
        market
    }

    #[inline]
    pub fn reveal(&mut self, card: Card, row: Row) -> Reveal {
        let (suns, out_of) = Rules::SUN_ODDS;
        let sun = self.dice.as_mut().map_or(card.sun, |dice| dice.below(out_of) < suns);
        self.place(&MarketCard { card, sun, row });
        Reveal { sun, closes_row: self.suns[row as usize] >= Rules::SUNS_A_ROW }
    }

    /// Gives up every card on display.
    #[inline]
    pub fn clear(&mut self) -> Cards {
        self.suns = [0; 2];
        std::mem::take(&mut self.display)
    }

    pub fn display(&self) -> Cards {
        self.display
    }

    #[inline]
    fn place(&mut self, shown: &MarketCard) {
        self.display.insert(shown.card.id);
        self.suns[shown.row as usize] += u8::from(shown.sun);
    }
}
