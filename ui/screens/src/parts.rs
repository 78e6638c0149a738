//! What several screens are made of. Art is named by its path in the art folder.

pub mod art;
pub(crate) mod chart;
pub(crate) mod chips;
pub(crate) mod lettering;
pub(crate) mod tiles;
pub(crate) mod toast;
pub(crate) mod town;

shared_with_slint! {
    parts;

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Tone { #[default] Plain, Good, Warn, Bad }

    /// An icon with a number, or with none if `count` is empty.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Chip {
        pub art: String,
        pub count: String,
    }

    /// What is printed on a card or an assistant.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Face {
        pub name: String,
        pub short_name: String,
        pub scene: String,
        pub portrait: bool,
        pub suit: u8,
        pub resource: String,
        pub cost: u8,
        pub vp: u8,
        pub sun: bool,
        pub needs: Vec<Chip>,
        pub good: String,
        pub value: u16,
        pub chain: Vec<Chip>,
        /// The chain's first input comes from the hand.
        pub takes_card: bool,
        /// Stands where the chain would.
        pub remark: String,
    }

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
        pub people: Vec<Chip>,
        pub note: String,
        pub tone: Tone,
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
        /// Others work this round, and it does not.
        pub is_idle: bool,
        pub slots: Vec<Slot>,
        pub chain: Run,
        pub band: Band,
    }

    /// One unit of a recipe, or `count` units of a long one.
    #[derive(Debug, PartialEq)]
    pub struct Slot {
        pub art: String,
        pub fill: Fill,
        pub count: u8,
    }

    /// `Printed` says nothing of supply, and `Spared` is what a sloppy worker does without.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Fill { Printed, Market, Hand, Empty, Spared }

    /// Whether a chain runs.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Run { #[default] Idle, Off, Maybe, Sure }

    /// A good on its way between two of a town's lots.
    #[derive(Debug, PartialEq)]
    pub struct Link {
        pub from: usize,
        pub to: usize,
        pub art: String,
        pub run: Run,
        pub ghost: bool,
    }

    /// A chance, and what comes of it.
    #[derive(Debug, Default, PartialEq)]
    pub struct Band {
        pub shown: bool,
        /// Nobody works there: it is what an efficient worker could expect.
        pub muted: bool,
        pub tone: Tone,
        pub art: &'static str,
        pub chance: String,
        pub makes: String,
    }

    /// What of a button depends on the game.
    #[derive(Debug, Default, PartialEq)]
    pub struct ButtonState {
        pub shown: bool,
        pub on: bool,
        pub disabled: bool,
        pub hinted: bool,
        pub detail: String,
    }

    /// A sentence with its icon.
    #[derive(Debug, Default, PartialEq)]
    pub struct Remark {
        pub art: String,
        pub text: String,
        pub tone: Tone,
    }

    /// A card seen only as its resource.
    #[derive(Debug, PartialEq)]
    pub struct Token {
        pub art: String,
        pub suit: u8,
        pub sun: bool,
    }

    /// One player's side of the table.
    #[derive(Debug, Default, PartialEq)]
    pub struct Side {
        pub name: String,
        pub crest: String,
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

    /// A button that leads somewhere.
    #[derive(Debug, PartialEq)]
    pub struct Door {
        pub art: String,
        pub label: String,
        pub detail: String,
        pub disabled: bool,
    }

    /// A row of a list.
    #[derive(Debug, Default, PartialEq)]
    pub struct Item {
        pub art: String,
        pub title: String,
        pub text: String,
        pub tone: Tone,
    }
}

impl ButtonState {
    pub(crate) fn shown_if(shown: bool) -> Self {
        Self { shown, ..Self::default() }
    }

    pub(crate) fn switch(on: bool) -> Self {
        Self { on, ..Self::shown_if(true) }
    }
}

impl Remark {
    pub(crate) fn new(art: &str, tone: Tone, text: String) -> Self {
        Self { art: art.into(), text, tone }
    }
}

impl Tile {
    pub(crate) fn noted(mut self, note: Option<(String, Tone)>) -> Self {
        if let Some((note, tone)) = note {
            self.label = format!("{} {note}.", self.label);
            (self.note, self.tone) = (note, tone);
        }
        self
    }
}
