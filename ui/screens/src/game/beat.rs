//! How each event is animated. A beat is made from public entries alone, so it holds no secret.

use std::collections::BTreeSet;

use omg_model::{
    BySeat, Entry, Event, Goods, Idle, Input, Outcome, Resources, Row, Seat, Site, Spot, Table,
    Work,
};
use omg_sound::Sound;
use omg_words::tr;

use crate::game::sounds;
use crate::parts::{Chip, Tone, art, chips};

/// Buildings, assistants, coins and the total.
pub(crate) const SCORE_ROWS: usize = 4;
/// More would be a blur.
const MOST_FLIERS: usize = 12;
const CARD: &str = "marks/card-back";

shared_with_slint! {
    beat;

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub fliers: Vec<Flier>,
        /// One for each seat.
        pub lights: Vec<Light>,
        pub turning_market: bool,
        pub bursts: Vec<Burst>,
    }

    /// The building that is at work, or is `turning` over.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Light {
        pub on: bool,
        pub spot: u8,
        pub turning: bool,
    }

    /// What came out of a building, or what it lacked.
    #[derive(Debug, PartialEq)]
    pub struct Burst {
        pub place: Place,
        pub text: String,
        pub chips: Vec<Chip>,
        pub tone: Tone,
    }

    #[derive(Clone, Debug, PartialEq)]
    pub struct Flier {
        pub art: String,
        pub from: Place,
        pub to: Place,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Place {
        pub kind: PlaceKind,
        pub seat: usize,
        pub index: usize,
    }

    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum PlaceKind { #[default] DrawPile, DiscardPile, Market, Total, Hand, Building }
}

/// One step of animation, of at most half a second at normal speed.
#[derive(Clone, Debug, Default)]
pub(crate) struct Beat {
    pub(crate) millis: u64,
    /// The table is as it is after the event, rather than before.
    pub(crate) shows_outcome: bool,
    fliers: Vec<Flier>,
    /// The table, where that is neither: both players are part of the way through.
    pub(crate) table: Option<Box<Table>>,
    lights: BySeat<Light>,
    turns_market: bool,
    bursts: BySeat<Option<Work>>,
    /// How many rows of the results are face up.
    pub(crate) scores_shown: Option<usize>,
    pub(crate) sounds: BTreeSet<Sound>,
}

pub(crate) fn view(beat: Option<&Beat>) -> View {
    let Some(beat) = beat else {
        return View::default();
    };
    let burst = |seat| {
        let work = beat.bursts[seat]?;
        let (text, chips, tone) = match work {
            Work::Idle { why: Idle::Short(missing), .. } => {
                (tr!("Market lacked"), chips::recipe(missing), Tone::Bad)
            }
            Work::Idle { .. } => (tr!("Idle"), Vec::new(), Tone::Bad),
            _ => ("+".into(), vec![chips::made(&work)], Tone::Good),
        };
        Some(Burst { place: building(seat, work.spot()), text, chips, tone })
    };
    View {
        fliers: beat.fliers.clone(),
        lights: beat.lights.0.into(),
        turning_market: beat.turns_market,
        bursts: Seat::ALL.into_iter().filter_map(burst).collect(),
    }
}

pub(crate) fn of(entry: &Entry, before: &Table) -> Vec<Beat> {
    let mut beats = animation(entry, before);
    for (beat, sound) in beats.iter_mut().zip(sounds::of(&entry.event)) {
        beat.sounds.extend(sound);
    }
    beats
}

fn animation(entry: &Entry, before: &Table) -> Vec<Beat> {
    let (draw, discard) = (place(PlaceKind::DrawPile, 0), place(PlaceKind::DiscardPile, 0));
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
        Event::Reshuffled { .. } => vec![flight(500, fly(CARD, 8, discard, draw))],
        Event::Revealed(shown) => vec![Beat {
            turns_market: true,
            ..outcome(if shown.row == Row::Sunset { 420 } else { 180 })
        }],
        Event::SlotFilled { seat } => vec![turn_over(*seat, next_spot(entry.table.site(*seat)))],
        Event::PlanShown { seat, worker, moves, .. } => {
            let walks = moves.iter().flat_map(|step| {
                fly("people/assistant", 1, building(*seat, step.from), building(*seat, step.to))
            });
            let worker = worker.iter().flat_map(|worker| {
                fly(&art::staff(worker.mode.into()), 1, hand(*seat), building(*seat, worker.spot))
            });
            vec![flight(280, walks.chain(worker).collect())]
        }
        Event::Worked { seat, work } => worked(*seat, work, before.site(*seat)),
        Event::Purchased { seat, outcome } => purchased(*seat, outcome, before.site(*seat)),
        Event::MarketCleared { cards } => {
            let workers = Seat::ALL.into_iter().flat_map(|seat| {
                before.areas[seat].worker.into_iter().flat_map(move |worker| {
                    let art = art::staff(worker.mode.into());
                    fly(&art, 1, building(seat, worker.spot), hand(seat))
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
        | Event::Finalised { .. }
        | Event::FeePaid { .. }
        | Event::Produced { .. } => Vec::new(),
    }
}

/// Both players' `entries` of production, played at the same time.
pub(crate) fn side_by_side(entries: &[Entry], start: &Table) -> Vec<Beat> {
    let (mut turns, mut before) = (BySeat::<Vec<_>>::default(), start);
    for entry in entries {
        if let Event::Worked { seat, .. } | Event::Purchased { seat, .. } = entry.event {
            let area =
                |beat: &Beat| &if beat.shows_outcome { &entry.table } else { before }.areas[seat];
            turns[seat].extend(of(entry, before).into_iter().map(|beat| (area(&beat), beat)));
        }
        before = &entry.table;
    }
    let both = |step: usize| {
        let (mut both, mut table) = (Beat::default(), start.clone());
        for seat in Seat::ALL {
            let Some((area, beat)) = turns[seat].get(step) else {
                table.areas[seat].clone_from(&before.areas[seat]);
                continue;
            };
            table.areas[seat].clone_from(area);
            both.millis = beat.millis.max(both.millis);
            both.fliers.extend(beat.fliers.iter().cloned());
            both.sounds.extend(&beat.sounds);
            (both.lights[seat], both.bursts[seat]) = (beat.lights[seat], beat.bursts[seat]);
        }
        Beat { table: Some(Box::new(table)), ..both }
    };
    (0..turns.0.iter().map(Vec::len).max().unwrap_or(0)).map(both).collect()
}

fn worked(seat: Seat, work: &Work, site: &Site) -> Vec<Beat> {
    let at = building(seat, work.spot());
    let lit = |beat| light(seat, work.spot(), false, beat);
    let bursts = BySeat::from_fn(|whose| (whose == seat).then_some(*work));
    let from_hand = |cards: Resources| {
        let each = cards.iter().map(|(kind, count)| (art::resource(kind), count));
        each.flat_map(|(art, count)| fly(&art, count, hand(seat), at)).collect::<Vec<_>>()
    };
    let inputs = match *work {
        Work::Started { market, hand, .. } => {
            let from_market = market.iter().flat_map(|(kind, count)| {
                fly(&art::resource(kind), count, place(PlaceKind::Total, kind as usize), at)
            });
            from_hand(hand).into_iter().chain(from_market).collect()
        }
        Work::Chained { producer, runs, .. } => {
            let feed = |input: &Input| match *input {
                Input::Hand(kind) => from_hand(Resources::of(kind, runs)),
                Input::Stock(good) => {
                    from_stock(seat, site, &Goods::from_iter([(good, runs.into())]), at)
                }
            };
            producer.chain().iter().flat_map(feed).collect()
        }
        Work::Idle { .. } => return vec![lit(Beat { bursts, ..outcome(500) })],
    };
    vec![lit(flight(450, inputs)), lit(Beat { bursts, ..outcome(350) })]
}

fn purchased(seat: Seat, result: &Outcome, site: &Site) -> Vec<Beat> {
    let pay =
        |payment| flight(320, from_stock(seat, site, payment, place(PlaceKind::DiscardPile, 0)));
    match result {
        Outcome::Built { payment, .. } => vec![pay(payment), turn_over(seat, next_spot(site))],
        Outcome::Hired { assistant, spot, payment, .. } => {
            let (from, to) = (place(PlaceKind::DiscardPile, 0), building(seat, *spot));
            vec![pay(payment), flight(320, fly(&art::assistant(assistant), 1, from, to))]
        }
        Outcome::NotBuilt => {
            vec![flight(400, fly(CARD, 1, building(seat, next_spot(site)), hand(seat)))]
        }
        Outcome::NotHired { .. } | Outcome::Outbid => vec![outcome(500)],
    }
}

/// Goods leaving the buildings that they lie on.
fn from_stock(seat: Seat, site: &Site, goods: &Goods, to: Place) -> Vec<Flier> {
    let mut site = site.clone();
    let each = goods.iter().flat_map(|(good, count)| (0..count).map(move |_| good));
    each.filter_map(|good| {
        let from = building(seat, site.take_good(good)?);
        Some(Flier { art: art::good(good), from, to })
    })
    .collect()
}

fn flight(millis: u64, mut fliers: Vec<Flier>) -> Beat {
    fliers.truncate(MOST_FLIERS);
    Beat { millis, fliers, ..Beat::default() }
}

fn outcome(millis: u64) -> Beat {
    Beat { millis, shows_outcome: true, ..Beat::default() }
}

fn turn_over(seat: Seat, spot: Spot) -> Beat {
    light(seat, spot, true, outcome(260))
}

fn light(seat: Seat, spot: Spot, turning: bool, mut beat: Beat) -> Beat {
    beat.lights[seat] = Light { on: true, spot: spot.0, turning };
    beat
}

fn fly(art: &str, count: u8, from: Place, to: Place) -> Vec<Flier> {
    vec![Flier { art: art.into(), from, to }; count.into()]
}

/// The construction slot lies where the next building will stand.
fn next_spot(site: &Site) -> Spot {
    Spot(site.buildings().len() as u8)
}

fn place(kind: PlaceKind, index: usize) -> Place {
    Place { kind, seat: 0, index }
}

fn hand(seat: Seat) -> Place {
    Place { kind: PlaceKind::Hand, seat: seat.index(), index: 0 }
}

fn building(seat: Seat, spot: Spot) -> Place {
    Place { kind: PlaceKind::Building, seat: seat.index(), index: spot.index() }
}
