//! What several screens are made of.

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
        /// It comes first, and is left out of a card that is narrower than `word_from`, in pixels of the drawing.
        pub word: String,
        pub word_from: u8,
        pub count: String,
        pub art: Art,
        /// It is written on the picture, as on a coin.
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
        /// The three lines under the name. An office and an assistant have other words on them.
        pub needs: Vec<Chip>,
        pub makes: Vec<Chip>,
        pub chain: Vec<Chip>,
    }

    /// What a finger can point at on a card. `Whole` is its name, or the picture.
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
        /// Its fate in words. If it simply stays or is kept, this may name its resource.
        pub note: String,
        /// A lesson points at its Keep.
        pub hinted: bool,
        pub label: String,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Fate { #[default] Stays, Kept, MayBeSpent, Spent, Built, Discarded }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum TileKind { #[default] Card, FaceDown, Slot }

    /// A card where it lies.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Tile {
        /// What a tap calls it: a card's or an assistant's id, or a building's spot.
        pub id: u8,
        pub kind: TileKind,
        pub face: Face,
        pub built: bool,
        pub goods: u8,
        /// The goods on it, for the corner of its picture.
        pub held: Vec<Chip>,
        /// The same with their worth, for a card whose picture is too low for them.
        pub stock: Vec<Chip>,
        pub people: Vec<Chip>,
        /// What a construction slot says.
        pub note: String,
        pub selected: bool,
        pub hinted: bool,
        pub draggable: bool,
        pub label: String,
    }

    /// One player's buildings in a row, at work.
    #[derive(Debug, Default, PartialEq)]
    pub struct Town {
        pub lots: Vec<Lot>,
        /// How many there are. Whatever hung on the list's own length would be redrawn with any row.
        pub size: usize,
        pub links: Vec<Link>,
        pub has_links: bool,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct Lot {
        pub tile: Tile,
        /// It is not built yet.
        pub ghost: bool,
        /// It lies in the slot, and is not going to be built.
        pub is_idle: bool,
        /// With none, its recipe is as printed.
        pub slots: Vec<Slot>,
        /// How much of a recipe is there already, if it is too long for slots.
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

    /// `Spared` is what a sloppy worker does without.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Fill { Market, Hand, Empty, Spared }

    /// Whether a chain runs.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Run { #[default] Idle, Maybe, Sure }

    /// A good on its way between two of a town's lots.
    #[derive(Debug, PartialEq)]
    pub struct Link {
        pub from: usize,
        pub to: usize,
        pub art: Art,
        pub run: Run,
        pub ghost: bool,
    }

    /// The tag under a card: a few words, and under them what comes of it.
    #[derive(Debug, Default, PartialEq)]
    pub struct Band {
        pub shown: bool,
        /// Nobody works there: it is what an efficient worker could expect.
        pub muted: bool,
        pub tone: Tone,
        pub text: String,
        pub chips: Vec<Chip>,
        /// A line for each way of working. A wide card shows these in place of the text and the chips.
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
    pub struct Side {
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

    /// `x` and `y` run from 0 to 1.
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
        /// Its label is only read out, and shown to a resting mouse.
        pub icon_only: bool,
        /// It is the one that Enter presses.
        pub primary: bool,
        pub disabled: bool,
        /// It is a switch, which may be `on`.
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
