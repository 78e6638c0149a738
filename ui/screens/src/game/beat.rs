//! Turns each event into beats, the steps of its animation. A beat is made only from public log
//! entries, so it holds no secret.

mod production;
mod sunset;

use std::collections::BTreeSet;

use omg_model::{BySeat, Entry, Event, MarketCard, Phase, Seat, Site, Spot, Table, Work};
use omg_sound::Sound;
use omg_words::{Subject, tr};

pub(crate) use self::production::in_turns;
use crate::game::sounds;
use crate::parts::Art;
use crate::parts::{Chip, Tone, art, chips};

/// The number of rows in the results: buildings, assistants, coins and the total.
pub(crate) const SCORE_ROWS: usize = 4;
/// The most pictures that fly in one beat. More would be a blur.
const MOST_FLIERS: usize = 12;
const CARD: Art = Art::MarksCardBack;

shared_with_slint! {
    beat;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub fliers: Vec<Flier>,
        /// The highlighted building of each seat.
        pub highlights: Vec<Highlight>,
        /// The market's last card is being turned over.
        pub turning_market: bool,
        pub popups: Vec<Popup>,
    }

    /// The highlight on the building that is at work, or whose card is `turning` over.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Highlight {
        pub on: bool,
        pub spot: u8,
        pub turning: bool,
    }

    /// A few words over a place, such as what came out of a building.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Popup {
        pub place: Place,
        pub chips: Vec<Chip>,
        pub tone: Tone,
    }

    #[derive(Clone, Debug, PartialEq)]
    pub struct Flier {
        pub art: Art,
        pub from: Place,
        pub to: Place,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Place {
        pub kind: PlaceKind,
        pub seat: usize,
        pub index: usize,
        /// Which of the slots in a building's recipe is meant.
        pub slot: usize,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum PlaceKind { #[default] DrawPile, DiscardPile, Market, Hand, Purse, Building, Slot }
}

/// One step of animation, of at most half a second at normal speed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Beat {
    pub(crate) millis: u64,
    /// Whether the beat shows the table as it is after the event, rather than before it.
    pub(crate) shows_outcome: bool,
    fliers: Vec<Flier>,
    /// The table to show if the beat falls part of the way through production.
    pub(crate) midway: Option<Box<Midway>>,
    highlights: BySeat<Highlight>,
    /// A card on its way into the market. The market's totals do not count it yet.
    pub(crate) arriving: Option<MarketCard>,
    turns_market: bool,
    /// Whether the beat is a pause in which a player may tap to turn the next card.
    pub(crate) waits_for_tap: bool,
    /// Whether the next card could decide if a building produces.
    pub(crate) is_tense: bool,
    popups: Vec<Popup>,
    /// How many rows of the results are face up.
    pub(crate) scores_shown: Option<usize>,
    pub(crate) sounds: BTreeSet<Sound>,
}

/// The table part of the way through production.
#[derive(Clone, Debug)]
pub(crate) struct Midway {
    pub(crate) table: Table,
    /// Each player's work so far. The last item may cover only some of a chain's runs.
    pub(crate) done: BySeat<Vec<Work>>,
    /// The player who is acting now. `subject` says what they are doing.
    pub(crate) seat: Seat,
    pub(crate) subject: Subject,
    /// For each player, the building where they last acted, followed by that building's suppliers.
    pub(crate) spots: BySeat<Vec<Spot>>,
}

pub(crate) fn view(beat: &Beat) -> View {
    View {
        fliers: beat.fliers.clone(),
        highlights: beat.highlights.0.into(),
        turning_market: beat.turns_market,
        popups: beat.popups.clone(),
    }
}

pub(crate) fn of(entry: &Entry, before: &Table) -> Vec<Beat> {
    let mut beats = animation(entry, before);
    add_sounds(beats.iter_mut(), &entry.event);
    beats
}

fn add_sounds<'a>(beats: impl DoubleEndedIterator<Item = &'a mut Beat>, event: &Event) {
    for (beat, sound) in beats.rev().zip(sounds::of(event).iter().rev()) {
        beat.sounds.extend(sound);
    }
}

fn animation(entry: &Entry, before: &Table) -> Vec<Beat> {
    let draw = place(PlaceKind::DrawPile, 0);
    let discard = place(PlaceKind::DiscardPile, 0);
    match &entry.event {
        Event::Seated { seat, .. } => {
            let cards = entry.table.areas[*seat].hand_size;
            let deal = flight(400, fly(CARD, cards, draw, hand(*seat)));
            vec![deal, turn_over(*seat, Spot::CHARBURNER)]
        }
        Event::Drew { seat, cards, .. } => {
            vec![flight(280, fly(CARD, *cards, draw, hand(*seat)))]
        }
        Event::HandSwapped { seat, cards: cards @ 1.. } => vec![
            flight(300, fly(CARD, *cards, hand(*seat), discard)),
            flight(300, fly(CARD, *cards, draw, hand(*seat))),
        ],
        Event::Discarded { seat, cards } => {
            vec![flight(400, fly(CARD, *cards, hand(*seat), discard))]
        }
        Event::Reshuffled { .. } => vec![reshuffle()],
        Event::Revealed(shown) => sunset::reveal(*shown, before),
        Event::PlanShown { seat, moves, .. } if !moves.is_empty() => {
            let walks = moves.iter().flat_map(|step| {
                fly(Art::PeopleAssistant, 1, building(*seat, step.from), building(*seat, step.to))
            });
            vec![flight(280, walks.collect())]
        }
        Event::PhaseBegan(Phase::Sunset) => vec![outcome(400)],
        Event::MarketCleared { cards } => {
            let workers = Seat::ALL.into_iter().flat_map(|seat| {
                before.areas[seat].worker.into_iter().flat_map(move |worker| {
                    let art = art::staff(worker.mode.into());
                    fly(art, 1, building(seat, worker.spot), hand(seat))
                })
            });
            let market = (0..(*cards).min(6))
                .flat_map(|index| fly(CARD, 1, place(PlaceKind::Market, index.into()), discard));
            vec![Beat { fliers: workers.chain(market).collect(), ..outcome(400) }]
        }
        Event::PilesRanLow | Event::MarketClosedEarly(_) | Event::EndTriggered { .. } => {
            vec![outcome(500)]
        }
        Event::GameEnded(_) => {
            (0..SCORE_ROWS).map(|rows| Beat { scores_shown: Some(rows), ..outcome(500) }).collect()
        }
        Event::AssistantOffered(_)
        | Event::RoundBegan
        | Event::PhaseBegan(_)
        | Event::HandSwapped { .. }
        | Event::SlotFilled { .. }
        | Event::Finalised { .. }
        | Event::PlanShown { .. }
        | Event::Worked { .. }
        | Event::Purchased { .. }
        | Event::FeePaid { .. }
        | Event::Produced { .. } => Vec::new(),
    }
}

/// A pause before a sunset card, in which a player may tap to turn the card.
pub(crate) fn wait_for_tap(millis: u64) -> Beat {
    Beat { millis, waits_for_tap: true, ..Beat::default() }
}

fn reshuffle() -> Beat {
    let draw = place(PlaceKind::DrawPile, 0);
    let discard = place(PlaceKind::DiscardPile, 0);
    let chips = vec![chips::words(tr!("The discards are shuffled"))];
    let popups = vec![Popup { place: draw, chips, tone: Tone::Plain }];
    Beat { popups, ..flight(500, fly(CARD, 8, discard, draw)) }
}

fn flight(millis: u64, mut fliers: Vec<Flier>) -> Beat {
    fliers.truncate(MOST_FLIERS);
    Beat { millis, fliers, ..Beat::default() }
}

fn outcome(millis: u64) -> Beat {
    Beat { millis, shows_outcome: true, ..Beat::default() }
}

fn turn_over(seat: Seat, spot: Spot) -> Beat {
    highlight(seat, spot, true, outcome(260))
}

fn highlight(seat: Seat, spot: Spot, turning: bool, mut beat: Beat) -> Beat {
    beat.highlights[seat] = Highlight { on: true, spot: spot.0, turning };
    beat
}

fn fly(art: Art, count: u8, from: Place, to: Place) -> Vec<Flier> {
    vec![Flier { art, from, to }; count.into()]
}

/// The spot where the next building will stand, which is where the construction slot is drawn.
fn next_spot(site: &Site) -> Spot {
    Spot(site.buildings().len() as u8)
}

fn place(kind: PlaceKind, index: usize) -> Place {
    Place { kind, index, ..Place::default() }
}

fn hand(seat: Seat) -> Place {
    Place { kind: PlaceKind::Hand, seat: seat.index(), ..Place::default() }
}

fn building(seat: Seat, spot: Spot) -> Place {
    Place { kind: PlaceKind::Building, seat: seat.index(), index: spot.index(), slot: 0 }
}
