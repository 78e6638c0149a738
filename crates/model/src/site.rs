use std::ops::{Index, IndexMut};

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{Assistant, Blueprint, Card, Gives, Good, Goods, Move, Producer, Resources};

/// A building's place on its site, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Spot(pub u8);

impl Spot {
    pub const CHARBURNER: Self = Self(0);

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Some buildings of one site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Spot>", into = "Vec<Spot>")]
pub struct Spots(u16);

impl Spots {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn contains(self, spot: Spot) -> bool {
        self.0 & Self::bit(spot) != 0
    }

    #[inline]
    pub fn set(&mut self, spot: Spot, present: bool) {
        self.0 = if present { self.0 | Self::bit(spot) } else { self.0 & !Self::bit(spot) };
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Spot> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let spot = Spot(bits.trailing_zeros() as u8);
            bits &= bits.checked_sub(1)?;
            Some(spot)
        })
    }

    /// No site has a sixteenth spot, so one beyond that is in no set.
    #[inline]
    fn bit(spot: Spot) -> u16 {
        1u16.checked_shl(spot.0.into()).unwrap_or(0)
    }
}

impl FromIterator<Spot> for Spots {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        Self(spots.into_iter().fold(0, |bits, spot| bits | Self::bit(spot)))
    }
}

impl From<Vec<Spot>> for Spots {
    fn from(spots: Vec<Spot>) -> Self {
        spots.into_iter().collect()
    }
}

impl From<Spots> for Vec<Spot> {
    fn from(spots: Spots) -> Self {
        spots.iter().collect()
    }
}

/// A card that has been built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Building {
    pub card: Card,
    /// How many goods lie on it. Their faces are nobody's to see.
    pub goods: u8,
    pub assistant: Option<Assistant>,
}

impl Building {
    /// What it makes, unless it is an office.
    #[inline]
    pub fn good(&self) -> Option<Good> {
        self.card.producer().map(|producer| producer.good())
    }
}

/// One player's buildings, the Charburner first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    buildings: ArrayVec<Building, { Site::CAPACITY }>,
    // The rest is summed up from the cards as they are built, since every round asks for it often.
    workplaces: Spots,
    /// A bit for each kind of production building.
    producers: u32,
    colours: Resources,
    office_resources: Resources,
    draw_offices: u8,
}

impl Site {
    /// The eighth building leaves one more round, in which a ninth may go up.
    pub const CAPACITY: usize = 9;

    /// Adds an empty building.
    ///
    /// # Panics
    /// Beyond [`Site::CAPACITY`], which no game reaches.
    #[inline]
    pub fn build(&mut self, card: Card) {
        self.workplaces.set(Spot(self.buildings.len() as u8), card.producer().is_some());
        self.producers |= card.producer().map_or(0, |producer| 1 << producer as u32);
        self.colours += Resources::from_iter(card.resource());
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

    #[inline]
    pub fn goods(&self) -> Goods {
        self.buildings.iter().map(|b| (b.card.blueprint.heap(), b.goods.into())).collect()
    }

    #[inline]
    pub fn coins(&self) -> u32 {
        self.buildings
            .iter()
            .map(|b| u32::from(b.card.blueprint.heap().value()) * u32::from(b.goods))
            .sum()
    }

    /// How many buildings there are of each colour, which is what assistants ask about.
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
        self.producers >> producer as u32 & 1 == 1
    }

    #[inline]
    pub fn assistants(&self) -> impl Iterator<Item = (Spot, Assistant)> {
        self.iter().filter_map(|(spot, building)| Some((spot, building.assistant?)))
    }

    /// The production buildings that have no assistant once `moves` are made.
    #[inline]
    pub fn vacancies(&self, moves: &[Move]) -> Spots {
        let mut spots = self.workplaces;
        for (spot, building) in self.iter() {
            spots.0 &= !(u16::from(building.assistant.is_some()) << spot.0);
        }
        moves.iter().for_each(|step| spots.set(step.from, true));
        moves.iter().for_each(|step| spots.set(step.to, false));
        spots
    }

    /// Takes one good off the oldest building that has it, and says which that was.
    #[inline]
    pub fn take_good(&mut self, good: Good) -> Option<Spot> {
        let (spot, _) = self.iter().find(|(_, b)| b.goods > 0 && b.good() == Some(good))?;
        self[spot].goods -= 1;
        Some(spot)
    }

    /// Makes legal `moves` all at once, so that two assistants can swap.
    pub fn move_assistants(&mut self, moves: &[Move]) {
        let walking: ArrayVec<_, { Self::CAPACITY }> =
            moves.iter().map(|step| (step.to, self[step.from].assistant.take())).collect();
        for (to, assistant) in walking {
            self[to].assistant = assistant;
        }
    }
}

impl Index<Spot> for Site {
    type Output = Building;

    #[inline]
    fn index(&self, spot: Spot) -> &Building {
        &self.buildings[spot.index()]
    }
}

/// For a building's goods and assistant. Its card must stay the one that was built.
impl IndexMut<Spot> for Site {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut Building {
        &mut self.buildings[spot.index()]
    }
}
