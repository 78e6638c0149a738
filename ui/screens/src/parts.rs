//! The pieces that several screens share, such as card tiles, towns and buttons.

pub mod art;
pub(crate) mod chart;
pub(crate) mod chips;
pub mod futures;
pub(crate) mod lettering;
pub(crate) mod tiles;
pub(crate) mod toast;
pub(crate) mod town;

pub use self::art::Art;

shared_with_slint! {
    parts;

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Tone { #[default] Plain, Good, Warn, Bad }

    /// One piece of a line of words and pictures. Any of its parts may be empty.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Chip {
        /// A word that comes first in the chip. It is left out on a card that is narrower than
        /// `word_from`, in units of `Theme.dp`.
        pub word: String,
        pub word_from: u8,
        pub count: String,
        pub art: Art,
        /// A number that is written on the picture, as on a coin.
        pub figure: String,
    }

    /// What is printed on a card or an assistant.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Face {
        pub name: String,
        pub short_name: String,
        pub scene: Art,
        pub portrait: bool,
        pub suit: u8,
        pub resource: Art,
        pub cost: u8,
        pub vp: u8,
        pub sun: bool,
        pub good: Art,
        pub value: u16,
        /// The first of the three lines under the name, before `makes` and `chain`. An office and
        /// an assistant use the three lines for other words.
        pub needs: Vec<Chip>,
        pub makes: Vec<Chip>,
        pub chain: Vec<Chip>,
    }

    /// The parts of a card that a player can point at. `Whole` is the card's name or picture.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum CardPart { Whole, Price, Points, Resource, Staff, Stock, Needs, Good, Chain, Tag }

    /// A hand card, seen as a resource that can be kept.
    #[derive(Debug, Default, PartialEq)]
    pub struct HandCard {
        pub id: u8,
        pub name: String,
        pub short_name: String,
        pub resource: Art,
        pub suit: u8,
        pub fate: Fate,
        /// The card's fate in words. If the card simply stays or is kept, this may name its
        /// resource.
        pub note: String,
        /// Whether a lesson points at the card's Keep button.
        pub hinted: bool,
        pub label: String,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Fate { #[default] Stays, Kept, MayBeSpent, Spent, Built, Discarded }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum TileKind { #[default] Card, FaceDown, Slot }

    /// A card as it is drawn in a town, a hand or the offer of assistants.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Tile {
        /// The id that a tap reports: a card's or an assistant's id, or a building's spot.
        pub id: u8,
        pub kind: TileKind,
        pub face: Face,
        pub built: bool,
        pub goods: u8,
        /// The goods on the building, shown in the corner of its picture.
        pub held: Vec<Chip>,
        /// The goods on the building and their worth, shown when the picture is too short for
        /// `held`.
        pub stock: Vec<Chip>,
        pub people: Vec<Chip>,
        /// The text on a construction slot.
        pub note: String,
        pub selected: bool,
        pub hinted: bool,
        pub draggable: bool,
        pub label: String,
    }

    /// One player's buildings in a row, with their work.
    #[derive(Debug, Default, PartialEq)]
    pub struct Town {
        pub lots: Vec<Lot>,
        /// The number of lots. A layout that used the list's own length would be redrawn whenever
        /// any row changed.
        pub size: usize,
        pub links: Vec<Link>,
        pub has_links: bool,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct Lot {
        pub tile: Tile,
        /// Whether the card is not built yet.
        pub ghost: bool,
        /// Whether the card is in the construction slot but is not going to be built.
        pub is_idle: bool,
        /// The units of the recipe, and how each is supplied. If this is empty, the recipe is drawn
        /// as printed on the card.
        pub slots: Vec<Slot>,
        /// How much of the recipe the market supplies, in words, if the recipe is too long for
        /// slots.
        pub supply: String,
        pub chain: Run,
        pub band: Band,
    }

    /// One unit of a recipe.
    #[derive(Debug, PartialEq)]
    pub struct Slot {
        pub art: Art,
        pub fill: Fill,
    }

    /// How a unit of a recipe is supplied. `Spared` is the unit that a sloppy worker does without.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Fill { Market, Hand, Empty, Spared }

    /// Whether a chain runs.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Run { #[default] Idle, Maybe, Sure }

    /// A line from a supplier to a building whose chain takes the supplier's good.
    #[derive(Debug, PartialEq)]
    pub struct Link {
        pub from: usize,
        pub to: usize,
        pub art: Art,
        pub run: Run,
        pub ghost: bool,
    }

    /// The tag under a card: a few words, with the outcome under them.
    #[derive(Debug, Default, PartialEq)]
    pub struct Band {
        pub shown: bool,
        /// Whether the tag is drawn faintly, as it is where nobody works and the tag only says what
        /// a worker could expect.
        pub muted: bool,
        pub tone: Tone,
        pub text: String,
        pub chips: Vec<Chip>,
        /// One line for efficient work and one for sloppy work. A wide card shows these lines in
        /// place of `text` and `chips`.
        pub both_modes: String,
    }

    /// A sentence with its icon.
    #[derive(Debug, Default, PartialEq)]
    pub struct Remark {
        pub art: Art,
        pub text: String,
        pub tone: Tone,
    }

    /// A card seen only as its resource.
    #[derive(Debug, PartialEq)]
    pub struct Token {
        pub art: Art,
        pub suit: u8,
        pub sun: bool,
    }

    /// One player's side of the table.
    #[derive(Debug, Default, PartialEq)]
    pub struct PlayerSide {
        pub name: String,
        pub crest: Art,
        pub coins: u32,
        pub buildings: usize,
        pub hand_size: u8,
        pub active: bool,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct Chart {
        pub title: String,
        pub label: String,
        pub top: u32,
        pub rounds: usize,
        pub paths: Vec<String>,
        pub dots: Vec<Dot>,
    }

    /// A point on a chart. `x` and `y` run from 0 to 1.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Dot {
        pub x: f32,
        pub y: f32,
        pub seat: usize,
    }

    /// A button, in a row or a grid that is made from a list.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Control {
        pub label: String,
        pub detail: String,
        pub art: Art,
        /// Whether only the icon is drawn. The label is then used for screen readers and as a
        /// tooltip.
        pub icon_only: bool,
        /// Whether this is the main button, which Enter presses.
        pub primary: bool,
        pub disabled: bool,
        /// Whether the button is a switch, whose state is `on`.
        pub toggles: bool,
        pub on: bool,
    }

    /// A row of a list.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Item {
        pub art: Art,
        pub title: String,
        pub text: String,
        pub tone: Tone,
    }
}

impl Control {
    pub(crate) fn new(label: String) -> Self {
        Self { label, ..Self::default() }
    }

    pub(crate) fn icon(art: Art, label: String) -> Self {
        Self { art, icon_only: true, ..Self::new(label) }
    }

    pub(crate) fn with_art(self, art: Art) -> Self {
        Self { art, ..self }
    }

    pub(crate) fn with_detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    pub(crate) fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub(crate) fn primary_if(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    pub(crate) fn switch(self, on: bool) -> Self {
        Self { toggles: true, on, ..self }
    }

    pub(crate) fn enabled_if(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }
}

impl Remark {
    pub(crate) fn new(art: Art, tone: Tone, text: String) -> Self {
        Self { art, text, tone }
    }
}
