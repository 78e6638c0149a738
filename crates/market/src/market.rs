//! The market's state: adding cards, counting their half suns and clearing the cards away.

use omg_model::{Card, Cards, Dice, MarketCard, Row, Rules, Stream};

/// The cards in the market, and the count of their half suns.
#[derive(Clone, Debug)]
pub struct Market {
    display: Cards,
    /// How many half suns the sunrise and the sunset have shown.
    suns: [u8; 2],
    /// The dice that decide whether a card shows a half sun. `None` if the printed suns are used.
    dice: Option<Dice>,
}

/// The result of adding one card to the market.
#[derive(Clone, Copy, Debug)]
pub struct Reveal {
    /// Whether the card shows a half sun, rolled or printed.
    pub sun: bool,
    /// Whether the row now has both its half suns, which ends the sunrise or the sunset.
    pub closes_row: bool,
}

impl Market {
    /// A market that already shows `cards`. Pass no cards unless a round is in progress.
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
        Reveal { sun, closes_row: self.suns[row as usize] >= Rules::HALF_SUNS_PER_HALF_MARKET }
    }

    /// Empties the market, and returns its cards.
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
