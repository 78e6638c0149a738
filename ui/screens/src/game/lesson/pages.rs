//! The lesson's pages of explanation. Each page is shown to all players when its topic first
//! matters.

use omg_model::{Card, Phase, Producer, Rules, Table};
use omg_words::tr;

use super::Lesson;
use crate::parts::Art;

pub(crate) enum Page {
    Words {
        art: Art,
        title: String,
        text: String,
    },
    /// A card, shown large with its parts labelled.
    Card(Card),
}

/// The round and the phase in which a page is due, and the function that builds the page.
type Due = (u16, Phase, fn(&[Card]) -> Option<Page>);

const PAGES: [Due; 6] = [
    (0, Phase::GameStart, |_| Some(welcome())),
    (1, Phase::Preparation, a_mill),
    (1, Phase::Planning, |_| Some(market())),
    (1, Phase::Sunset, |_| Some(sunset())),
    (2, Phase::Planning, |_| Some(chains())),
    (3, Phase::Planning, |_| Some(assistants())),
];

impl Lesson {
    /// Returns the next page once `table` has reached that page's round and phase.
    pub(crate) fn turn_page(&mut self, table: &Table, cards: &[Card]) -> Option<Page> {
        let &(round, phase, page) = PAGES.get(self.pages_read)?;
        if (table.round, table.phase as u8) < (round, phase as u8) {
            return None;
        }
        self.pages_read += 1;
        page(cards)
    }
}

fn welcome() -> Page {
    let text = tr!(
        "Your buildings make goods, and goods are the coins that buy more buildings. At the end, \
         buildings and assistants score victory points (VP), and every {} coins score 1 VP. The most VP win.",
        Rules::COINS_A_VP
    );
    Page::Words { art: Art::MarksAppIcon, title: tr!("How to win"), text }
}

fn a_mill(cards: &[Card]) -> Option<Page> {
    cards.iter().find(|card| card.producer() == Some(Producer::Mill)).copied().map(Page::Card)
}

fn market() -> Page {
    let text = tr!(
        "Each round you draw 2 cards. Then, up there, cards are turned until two show a half sun. Each counts as one resource, such as \
         wood. Both players use the whole market, and it is never used up."
    );
    Page::Words { art: Art::MarksHalfSun, title: tr!("The sunrise opens the market"), text }
}

fn sunset() -> Page {
    let text = tr!(
        "More cards are turned until two more half suns show, and you can tap the market to turn them. \
         Then your worker produces. What the market still lacks is paid with cards from your hand."
    );
    Page::Words { art: Art::MarksHalfSun, title: tr!("The sunset completes the market"), text }
}

fn chains() -> Page {
    let text = tr!(
        "Once a building has produced, its chain makes one more good for each thing that you feed it. \
         The card's bottom line says what it takes. That must be a card from your hand or one of your own \
         goods: the market can never feed a chain."
    );
    Page::Words { art: Art::MarksChain, title: tr!("Chains make more"), text }
}

fn assistants() -> Page {
    let text = tr!(
        "Instead of building, you may hire an assistant, who works one more building every round. For each picture on their card, you must own a building with it in the corner. From now on you get a goal, and choose for yourself."
    );
    Page::Words { art: Art::PeopleAssistant, title: tr!("Assistants"), text }
}
