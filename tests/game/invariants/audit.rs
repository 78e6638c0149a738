//! What is true of a game at every decision.

use omg_model::{Cards, Resources, Seat, Site, View};
use omg_turn::Game;

pub(super) fn game(game: &Game) {
    let table = game.table();
    let set = game.view(Seat::A).cards;
    let charburners = table.areas.0.iter().map(|area| area.site.buildings()[0].card.id);
    let in_play = set.deck() | charburners.collect();
    let census = game.census();
    assert_eq!(census.iter().copied().collect::<Cards>(), in_play, "a card is lost");
    assert_eq!(
        (census.len(), in_play.len()),
        (set.deck().len() + 2, census.len()),
        "a card is doubled"
    );

    let mut counted = usize::from(table.piles.total()) + table.market.len();
    for seat in Seat::ALL {
        let view = game.view(seat);
        let area = &table.areas[seat];
        let goods: usize = area.site.goods().iter().map(|(_, count)| usize::from(count)).sum();
        sums(&area.site);
        counted += goods + area.site.buildings().len();
        counted += usize::from(area.hand_size) + usize::from(area.slot_filled);
        player(&view);

        let theirs = game.view(seat.other()).own;
        assert!(view.unseen().covers(theirs.hand | theirs.slot.into_iter().collect()));
    }
    assert_eq!(counted, census.len(), "the table miscounts the cards");

    let shown: Resources = table.market.iter().filter_map(|shown| shown.card.resource()).collect();
    assert_eq!(shown, table.market_totals);
    let hired =
        table.areas.0.iter().flat_map(|area| area.site.assistants().map(|(_, hired)| hired));
    let mut assistants: Vec<_> = hired.chain(table.offer.clone()).map(|each| each.id).collect();
    assistants.sort();
    assert!(assistants.windows(2).all(|pair| pair[0] != pair[1]), "an assistant is doubled");
    assert_ne!(game.prompt().is_some(), game.results().is_some(), "the game has stalled");
}

fn player(view: &View) {
    let own = view.own;
    let site = view.site();
    let rules = view.table.rules();
    let area = &view.table.areas[view.seat];
    assert_eq!((own.hand.len(), own.slot.is_some()), (area.hand_size.into(), area.slot_filled));
    assert!(own.hand.covers(own.orders.keep) && own.hand.covers(own.new_cards));
    assert!(rules.max_buildings.is_none_or(|limit| site.buildings().len() <= limit));
    assert!(rules.max_assistants.is_none_or(|limit| site.assistants().count() <= limit));
    assert!(site.assistants().all(|(_, assistant)| site.colours().covers(assistant.requires)));
    for office in site.buildings().iter().filter(|building| building.good().is_none()) {
        assert_eq!((office.goods, office.assistant), (0, None));
    }
}

/// What a site keeps summed up is what its buildings come to.
fn sums(site: &Site) {
    let buildings = || site.buildings().iter();
    let assistants: Vec<_> = site.iter().filter_map(|(at, b)| Some((at, b.assistant?))).collect();
    let producers = buildings().filter_map(|building| building.card.producer());
    assert_eq!(site.coins(), site.goods().coins());
    assert_eq!(site.building_vp(), buildings().map(|b| u32::from(b.card.vp)).sum::<u32>());
    assert_eq!(site.assistant_vp(), assistants.iter().map(|(_, a)| u32::from(a.vp)).sum::<u32>());
    assert_eq!(site.assistants().collect::<Vec<_>>(), assistants);
    let taken = producers.fold(Default::default(), |all, it| it.chain_goods() | all);
    assert_eq!(site.chain_goods(), taken);
}
