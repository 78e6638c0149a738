//! One player's buildings, with their goods and assistants. The screens call a site a town.

use std::ops::Index;

use arrayvec::ArrayVec;

use crate::{
    Assistant, Blueprint, Card, Gives, Good, GoodKinds, Goods, Input, Move, Producer, Resources,
    Spot, Spots, Work,
};

/// A card that has been built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Building {
    pub card: Card,
    /// How many goods lie on the building. Nobody may see the faces of those cards.
    pub goods: u8,
    pub assistant: Option<Assistant>,
}

impl Building {
    /// The good that the building makes, or `None` for an office.
    #[inline]
    pub fn good(&self) -> Option<Good> {
        self.card.producer().map(|producer| producer.good())
    }

    /// What this many of the building's goods are worth, in coins.
    #[inline]
    fn worth(&self, goods: u8) -> u32 {
        u32::from(self.card.blueprint.heap().value()) * u32::from(goods)
    }
}

/// One player's buildings, the Charburner first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    buildings: ArrayVec<Building, { Site::CAPACITY }>,
    // The other fields are derived from `buildings`. They are updated on every change, because each
    // round reads them often.
    workplaces: Spots,
    assisted: Spots,
    /// The buildings that make each good.
    makers: [Spots; Good::ALL.len()],
    chain_goods: GoodKinds,
    coins: u32,
    building_vp: u32,
    assistant_vp: u32,
    colours: Resources,
    office_resources: Resources,
    draw_offices: u8,
}

impl Site {
    /// The most buildings on a site. The eighth building leaves one more round to build a ninth.
    pub const CAPACITY: usize = 9;

    /// Adds an empty building.
    ///
    /// # Panics
    /// If the site already has [`Site::CAPACITY`] buildings. No game builds more than that.
    #[inline]
    pub fn build(&mut self, card: Card) {
        let spot = Spot(self.buildings.len() as u8);
        if let Some(producer) = card.producer() {
            self.workplaces.set(spot, true);
            self.makers[producer.good() as usize].set(spot, true);
            self.chain_goods = self.chain_goods | producer.chain_goods();
        }
        if let Some(colour) = card.resource() {
            self.colours[colour] += 1;
        }
        self.building_vp += u32::from(card.vp);
        self.office_resources += card.blueprint.supplies();
        self.draw_offices += u8::from(matches!(card.blueprint, Blueprint::Office(Gives::Draw)));
        self.buildings.push(Building { card, goods: 0, assistant: None });
    }

    #[inline]
    pub fn buildings(&self) -> &[Building] {
        &self.buildings
    }

    #[inline]
    pub fn get(&self, spot: Spot) -> Option<&Building> {
        self.buildings.get(spot.index())
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Spot, &Building)> {
        self.buildings.iter().enumerate().map(|(index, building)| (Spot(index as u8), building))
    }

    /// The spots of all the buildings.
    #[inline]
    pub fn spots(&self) -> Spots {
        Spots::first(self.buildings.len())
    }

    #[inline]
    pub fn goods(&self) -> Goods {
        self.buildings.iter().map(|b| (b.card.blueprint.heap(), b.goods.into())).collect()
    }

    #[inline]
    pub fn coins(&self) -> u32 {
        self.coins
    }

    #[inline]
    pub fn building_vp(&self) -> u32 {
        self.building_vp
    }

    #[inline]
    pub fn assistant_vp(&self) -> u32 {
        self.assistant_vp
    }

    /// The production buildings, oldest first.
    #[inline]
    pub fn producers(&self) -> impl Iterator<Item = Producer> {
        self.buildings.iter().filter_map(|building| building.card.producer())
    }

    /// The goods that the buildings' chains can use.
    #[inline]
    pub fn chain_goods(&self) -> GoodKinds {
        self.chain_goods
    }

    /// How many buildings the site has of each colour. Assistants' requirements are in these terms.
    #[inline]
    pub fn colours(&self) -> Resources {
        self.colours
    }

    /// What the resource offices add to their owner's market.
    #[inline]
    pub fn office_resources(&self) -> Resources {
        self.office_resources
    }

    #[inline]
    pub fn draw_offices(&self) -> u8 {
        self.draw_offices
    }

    /// Whether a building of this kind stands here.
    #[inline]
    pub fn has(&self, producer: Producer) -> bool {
        !self.makers(producer.good()).is_empty()
    }

    /// The buildings that make `good`.
    #[inline]
    pub fn makers(&self, good: Good) -> Spots {
        self.makers[good as usize]
    }

    #[inline]
    pub fn assistants(&self) -> impl Iterator<Item = (Spot, Assistant)> {
        self.assisted.iter().filter_map(|spot| Some((spot, self.get(spot)?.assistant?)))
    }

    /// The production buildings that have no assistant once `moves` are made.
    #[inline]
    pub fn vacancies(&self, moves: &[Move]) -> Spots {
        let mut spots = self.workplaces - self.assisted;
        moves.iter().for_each(|step| spots.set(step.from, true));
        moves.iter().for_each(|step| spots.set(step.to, false));
        spots
    }

    #[inline]
    pub fn add_goods(&mut self, spot: Spot, count: u8) {
        let building = &mut self.buildings[spot.index()];
        building.goods += count;
        self.coins += building.worth(count);
    }

    /// Takes `count` goods off a building, which must hold at least that many.
    #[inline]
    pub fn remove_goods(&mut self, spot: Spot, count: u8) {
        let building = &mut self.buildings[spot.index()];
        building.goods -= count;
        self.coins -= building.worth(count);
    }

    /// Takes one `good` off the oldest building that holds any, and returns that building's spot.
    #[inline]
    pub fn take_good(&mut self, good: Good) -> Option<Spot> {
        let spot = self.makers(good).iter().find(|&spot| self[spot].goods > 0)?;
        self.remove_goods(spot, 1);
        Some(spot)
    }

    /// Takes a whole payment off the buildings.
    pub fn take_goods(&mut self, payment: &Goods) {
        for (good, count) in payment.iter() {
            for _ in 0..count {
                self.take_good(good);
            }
        }
    }

    /// Adds and removes goods as `work` says. Returns each good that a chain took, with the spot
    /// that it came from.
    pub fn carry_out(&mut self, work: &Work) -> Vec<(Good, Spot)> {
        let mut taken = Vec::new();
        if let Work::Chained { producer, runs, .. } = *work {
            for input in (0..runs).flat_map(|_| producer.chain()) {
                if let Input::Stock(good) = *input {
                    taken.extend(self.take_good(good).map(|spot| (good, spot)));
                }
            }
        }
        self.add_goods(work.spot(), work.made() as u8);
        taken
    }

    /// Puts an assistant to work at a vacant building.
    pub fn employ(&mut self, spot: Spot, assistant: Assistant) {
        self.buildings[spot.index()].assistant = Some(assistant);
        self.assisted.set(spot, true);
        self.assistant_vp += u32::from(assistant.vp);
    }

    /// Makes legal `moves` all at once, so that two assistants can swap.
    pub fn move_assistants(&mut self, moves: &[Move]) {
        let walking: ArrayVec<_, { Self::CAPACITY }> =
            moves.iter().filter_map(|step| Some((step.to, self.dismiss(step.from)?))).collect();
        for (to, assistant) in walking {
            self.employ(to, assistant);
        }
    }

    fn dismiss(&mut self, spot: Spot) -> Option<Assistant> {
        let assistant = self.buildings[spot.index()].assistant.take()?;
        self.assisted.set(spot, false);
        self.assistant_vp -= u32::from(assistant.vp);
        Some(assistant)
    }
}

impl Index<Spot> for Site {
    type Output = Building;

    #[inline]
    fn index(&self, spot: Spot) -> &Building {
        &self.buildings[spot.index()]
    }
}
