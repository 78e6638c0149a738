//! The map of chains. It shows which goods feed which buildings, and how many of each card the
//! player owns, holds and has not yet seen.

use omg_model::Producer::{self, *};
use omg_model::{Blueprint, Card, Cards, Recipe};
use omg_words::tr;

use super::Open;
use crate::parts::{Chip, Face, Link, Run, chips, tiles, town};

/// Each producer's column and row on the map. Raw goods are on the left, and each building is to
/// the right of its suppliers.
const PLACES: [(Producer, u8, u8); Producer::ALL.len()] = [
    (Charburner, 0, 0),
    (IronSmelter, 1, 0),
    (ToolMaker, 2, 0),
    (BrickManufacturer, 1, 1),
    (Mill, 0, 2),
    (Bakery, 1, 2),
    (FoodFactory, 2, 2),
    (WeavingMill, 0, 3),
    (TailorsShop, 1, 3),
    (CattleRanch, 0, 4),
    (Tannery, 1, 4),
    (Shoemaker, 2, 4),
    (Butcher, 1, 5),
    (Sawmill, 0, 6),
    (Cooperage, 1, 6),
    (Glassmaker, 0, 7),
    (WindowManufacturer, 1, 7),
];

shared_with_slint! {
    map;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub stops: Vec<MapStop>,
        /// The links from suppliers to customers. A link is lit if the player owns both buildings.
        pub links: Vec<Link>,
    }

    #[derive(Debug, PartialEq)]
    pub struct MapStop {
        pub column: u8,
        pub row: u8,
        pub face: Face,
        /// What the building's chain takes and makes, and what one good is worth.
        pub chain: Vec<Chip>,
        pub owned: usize,
        pub held: usize,
        pub unseen: usize,
        pub label: String,
    }
}

pub(crate) fn view(Open { view, .. }: &Open) -> View {
    let site = view.site();
    let unseen = view.unseen();
    let card = |producer| Card::new(Blueprint::Producer(producer, Recipe::Any(0)), 0, 0);
    let stop = |(producer, column, row): (Producer, u8, u8)| {
        let among = |cards: Cards| {
            view.cards.faces(cards).filter(|it| it.producer() == Some(producer)).count()
        };
        let held = among(view.own.hand | Cards::from_iter(view.own.slot));
        let owned = site.makers(producer.good()).len();
        let unseen = among(unseen);
        let face = tiles::face(&card(producer), view.table.rules());
        let chain = omg_words::card(&card(producer)).pop().unwrap_or_default();
        let label = tr!(
            "{}. {} You own {} and hold {}. Unseen: {}.",
            face.name,
            chain,
            owned,
            held,
            unseen
        );
        let mut chain = if producer.chain().is_empty() {
            vec![chips::icon(face.good)]
        } else {
            face.chain.clone()
        };
        chain.push(chips::coins(face.value.into()));
        MapStop { column, row, face, chain, owned, held, unseen, label }
    };
    let owns = |place: usize| site.has(PLACES[place].0);
    let cards = PLACES.map(|(producer, ..)| card(producer));
    View {
        stops: PLACES.map(stop).into(),
        links: town::links(&cards, |from, to| Run::sure_if(owns(from) && owns(to))),
    }
}
