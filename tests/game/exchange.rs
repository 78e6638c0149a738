//! Twin games for the tests of secrecy, with and without the window.

use std::sync::Arc;

use omg_model::{CardSet, Seat, Setup};
use omg_turn::Game;

/// The same deal, with the faces of the owner's hand exchanged for those of face-down goods. It must
/// not be dealt by key, since a good's face can then be turned up.
pub(crate) fn exchanged(setup: &Setup, owner: Seat) -> Setup {
    let game = Game::new(setup);
    let own = game.view(owner).own;
    // The digital deal passes over offices, so one of them would change what is dealt.
    let goods = Seat::ALL.into_iter().flat_map(|seat| game.goods_faces(seat));
    let goods = goods.filter(|&card| setup.cards[card].producer().is_some());
    let mut cards = setup.cards.cards().to_vec();
    for (held, good) in (own.hand - own.new_cards).iter().zip(goods) {
        cards.swap(held.0.into(), good.0.into());
    }
    let set = CardSet::new(cards, setup.cards.assistants().to_vec()).expect("the same cards");
    Setup { cards: Arc::new(set), ..setup.clone() }
}
