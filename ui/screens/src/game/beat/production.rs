//! Animates production one good at a time. The players take turns, one building each, and then each
//! player buys.

use omg_model::{Area, BySeat, Entry, Event, Goods, Idle, Outcome, Piles, Seat, Spot, Table, Work};
use omg_words::{Subject, tr};

use super::{
    Beat, CARD, Flier, Midway, Place, PlaceKind, Popup, add_sounds, building, flight, fly, hand,
    highlight, next_spot, reshuffle,
};
use crate::parts::{Art, Chip, Tone, art, chips, town};

/// The longest and the shortest time for one run of a chain. Each run is quicker than the one
/// before, until the shortest time is reached.
const RUN_MILLIS: [u64; 2] = [340, 110];

/// A beat, with one player's side of the table as it is during that beat.
struct Shot {
    beat: Beat,
    area: Area,
    done: Vec<Work>,
}

/// The beats of one event.
struct EventBeats {
    seat: Seat,
    subject: Subject,
    /// The building where the event happens, followed by that building's suppliers.
    spots: Vec<Spot>,
    steps: Vec<Shot>,
    /// The number of the event's log entry, and the piles after the event.
    piles: (u32, Piles),
    /// The key by which deeds are sorted for showing. Consecutive deeds at one building share a
    /// turn.
    turn: usize,
}

/// One player's production, as far as it has been turned into beats.
struct Script {
    seat: Seat,
    area: Area,
    done: Vec<Work>,
    steps: Vec<Shot>,
}

pub(crate) fn in_turns(entries: &[Entry], start: &Table) -> Vec<Beat> {
    let mut deeds = deeds(entries, start);
    deeds.sort_by_key(|deed| deed.turn);
    let mut table = start.clone();
    let mut beats = Vec::new();
    let mut done = BySeat::<Vec<_>>::default();
    let mut spots = BySeat::<Vec<_>>::default();
    let mut latest = 0;
    for EventBeats { seat, subject, spots: at, steps, piles: (number, piles), .. } in deeds {
        spots[seat] = at;
        // Deeds are shown out of the game's order, but the piles must never go back to an earlier
        // state.
        if number > latest {
            latest = number;
            table.piles = piles;
        }
        for step in steps {
            table.areas[seat] = step.area;
            done[seat] = step.done;
            let table = table.clone();
            let done = done.clone();
            let spots = spots.clone();
            let midway = Midway { table, done, seat, subject, spots };
            beats.push(Beat { midway: Some(Box::new(midway)), ..step.beat });
        }
    }
    beats
}

/// The deeds in the game's own order, in which one player does everything before the other starts.
fn deeds(entries: &[Entry], start: &Table) -> Vec<EventBeats> {
    let mut scripts = BySeat::from_fn(|seat| Script {
        seat,
        area: start.areas[seat].clone(),
        done: Vec::new(),
        steps: Vec::new(),
    });
    let mut deeds = Vec::<EventBeats>::new();
    let mut reshuffled = None;
    for Entry { event, table, number, .. } in entries {
        let (seat, subject) = match *event {
            Event::Worked { seat, work } => (seat, Subject::Work(work)),
            Event::Purchased { seat, outcome } => (seat, Subject::Purchase(outcome)),
            Event::Reshuffled { .. } => {
                reshuffled = Some(event);
                continue;
            }
            _ => continue,
        };
        let script = &mut scripts[seat];
        if let Some(event) = reshuffled.take() {
            script.show(reshuffle());
            add_sounds(script.steps.iter_mut().map(|step| &mut step.beat), event);
        }
        let first = script.steps.len();
        let spots = script.spots_of(subject);
        match subject {
            Subject::Work(work) => script.work(work, &table.areas[seat]),
            Subject::Purchase(outcome) => script.purchase(&outcome, &table.areas[seat]),
            _ => {}
        }
        add_sounds(script.steps[first..].iter_mut().map(|step| &mut step.beat), event);
        if table.is_final_round() {
            script.linger();
        }
        let turn = match deeds.last().filter(|last| last.seat == seat) {
            _ if matches!(subject, Subject::Purchase(_)) => usize::MAX,
            Some(last) => last.turn + usize::from(last.spots[0] != spots[0]),
            None => 0,
        };
        let steps = std::mem::take(&mut script.steps);
        deeds.push(EventBeats { seat, subject, spots, steps, piles: (*number, table.piles), turn });
    }
    deeds
}

impl Script {
    fn show(&mut self, beat: Beat) {
        self.steps.push(Shot { beat, area: self.area.clone(), done: self.done.clone() });
    }

    /// Holds the last beat's picture for a moment, since the final round decides the game.
    fn linger(&mut self) {
        let highlights = self.steps.last().map(|step| step.beat.highlights).unwrap_or_default();
        self.show(Beat { millis: 500, highlights, ..Beat::default() });
    }

    fn spots_of(&self, subject: Subject) -> Vec<Spot> {
        match subject {
            Subject::Work(work) => {
                let deliveries = town::deliveries(&self.area.site, &[work]).into_iter();
                [work.spot()].into_iter().chain(deliveries.map(|(from, _)| from)).collect()
            }
            Subject::Purchase(Outcome::Hired { spot, .. }) => vec![spot],
            _ => vec![next_spot(&self.area.site)],
        }
    }

    fn work(&mut self, work: Work, after: &Area) {
        let seat = self.seat;
        let spot = work.spot();
        let earlier = self.done.len();
        let at = building(seat, spot);
        let lit = |beat| highlight(seat, spot, false, beat);
        let from_hand = |work: Work, to| {
            let cards = work.hand_cards().iter();
            Vec::from_iter(
                cards.flat_map(|(kind, count)| fly(art::resource(kind), count, hand(seat), to)),
            )
        };
        match work {
            Work::Started { hand, .. } if !hand.is_empty() => {
                self.show(lit(flight(320, from_hand(work, Place { kind: PlaceKind::Slot, ..at }))));
            }
            Work::Chained { producer, runs, .. } => {
                let once = Work::Chained { spot, producer, runs: 1 };
                for run in 1..=runs {
                    let mut site = self.area.site.clone();
                    let goods = site.carry_out(&once).into_iter().map(|(good, from)| Flier {
                        art: art::good(good),
                        from: building(seat, from),
                        to: at,
                    });
                    let millis =
                        RUN_MILLIS[0].saturating_sub(40 * u64::from(run)).max(RUN_MILLIS[1]);
                    self.show(lit(flight(millis, goods.chain(from_hand(once, at)).collect())));
                    self.area.site = site;
                    self.area.hand_size -= once.hand_cards().total() as u8;
                    self.done.splice(earlier.., [Work::Chained { spot, producer, runs: run }]);
                }
            }
            _ => {}
        }
        self.area.clone_from(after);
        self.done.splice(earlier.., [work]);
        let (chips, tone) = match work {
            Work::Idle { why: Idle::Short(missing), .. } => {
                (lacked(chips::recipe(missing)), Tone::Bad)
            }
            Work::Idle { .. } => (lacked(Vec::new()), Tone::Bad),
            _ => (vec![chips::counted(Art::MarksCoin, format!("+{}", work.gain()))], Tone::Good),
        };
        let popups = vec![Popup { place: at, chips, tone }];
        self.show(lit(Beat { millis: 450, popups, ..Beat::default() }));
    }

    fn purchase(&mut self, outcome: &Outcome, after: &Area) {
        let seat = self.seat;
        let slot = next_spot(&self.area.site);
        let (spot, payment, vp) = match *outcome {
            Outcome::Built { card, payment } => (slot, payment, card.vp),
            Outcome::Hired { assistant, spot, payment, .. } => (spot, payment, assistant.vp),
            _ => {
                let cards = u8::from(*outcome == Outcome::NotBuilt);
                self.area.clone_from(after);
                return self.show(flight(400, fly(CARD, cards, building(seat, slot), hand(seat))));
            }
        };
        self.show(flight(300, self.pay(&payment, building(seat, spot))));
        self.area.clone_from(after);
        if spot == slot {
            self.show(highlight(seat, spot, true, flight(350, Vec::new())));
        }
        let chips = vec![chips::words(tr!("+{} VP", vp))];
        let popups = vec![Popup { place: building(seat, spot), chips, tone: Tone::Good }];
        self.show(highlight(seat, spot, false, Beat { millis: 350, popups, ..Beat::default() }));
    }

    fn pay(&self, payment: &Goods, to: Place) -> Vec<Flier> {
        let purse = Place { kind: PlaceKind::Purse, ..hand(self.seat) };
        payment
            .iter()
            .flat_map(|(good, count)| fly(art::good(good), count as u8, purse, to))
            .collect()
    }
}

fn lacked(mut chips: Vec<Chip>) -> Vec<Chip> {
    chips.insert(0, chips::icon(Art::GlyphsCross));
    chips
}
