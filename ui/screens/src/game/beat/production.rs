//! Production, a good at a time, with both players at work at once.

use omg_model::{Area, BySeat, Entry, Event, Goods, Idle, Outcome, Seat, Table, Work};

use super::{
    Beat, Burst, CARD, Flier, Midway, Place, PlaceKind, add_sounds, building, flight, fly, hand,
    light, next_spot,
};
use crate::parts::Art;
use crate::parts::{Chip, Tone, art, chips};

/// A chain gathers speed, from the first of these for a run to the second.
const RUN_MILLIS: [u64; 2] = [380, 120];

/// One player's part in a beat.
struct Step {
    beat: Beat,
    area: Area,
    done: Vec<Work>,
}

/// One player's production, as far as it has been laid out.
struct Script {
    seat: Seat,
    area: Area,
    done: Vec<Work>,
    steps: Vec<Step>,
}

pub(crate) fn side_by_side(entries: &[Entry], start: &Table) -> Vec<Beat> {
    let mut scripts = BySeat::from_fn(|seat| Script {
        seat,
        area: start.areas[seat].clone(),
        done: Vec::new(),
        steps: Vec::new(),
    });
    let mut before = start;
    for Entry { event, table, .. } in entries {
        if let Event::Worked { seat, .. } | Event::Purchased { seat, .. } = *event {
            let script = &mut scripts[seat];
            let (first, after) = (script.steps.len(), &table.areas[seat]);
            script.area.clone_from(&before.areas[seat]);
            match event {
                Event::Worked { work, .. } => script.work(*work, after),
                Event::Purchased { outcome, .. } => script.purchase(outcome, after),
                _ => {}
            }
            add_sounds(script.steps[first..].iter_mut().map(|step| &mut step.beat), event);
        }
        before = table;
    }
    let both = |index: usize| {
        let mut both = Beat::default();
        let mut midway = Midway { table: start.clone(), done: BySeat::default() };
        for Script { seat, area, done, steps } in &scripts.0 {
            let step = steps.get(index);
            midway.table.areas[*seat].clone_from(step.map_or(area, |step| &step.area));
            midway.done[*seat].clone_from(step.map_or(done, |step| &step.done));
            let Some(Step { beat, .. }) = step else { continue };
            both.millis = beat.millis.max(both.millis);
            both.fliers.extend(beat.fliers.iter().cloned());
            both.bursts.extend(beat.bursts.iter().cloned());
            both.sounds.extend(&beat.sounds);
            both.lights[*seat] = beat.lights[*seat];
        }
        Beat { midway: Some(Box::new(midway)), ..both }
    };
    (0..scripts.0.iter().map(|script| script.steps.len()).max().unwrap_or(0)).map(both).collect()
}

impl Script {
    fn show(&mut self, beat: Beat) {
        self.steps.push(Step { beat, area: self.area.clone(), done: self.done.clone() });
    }

    fn work(&mut self, work: Work, after: &Area) {
        let (seat, spot, earlier) = (self.seat, work.spot(), self.done.len());
        let (at, lit) = (building(seat, spot), |beat| light(seat, spot, false, beat));
        let from_hand = |work: Work, to| {
            let cards = work.hand_cards().iter();
            Vec::from_iter(
                cards.flat_map(|(kind, count)| fly(art::resource(kind), count, hand(seat), to)),
            )
        };
        match work {
            Work::Started { hand, .. } if !hand.is_empty() => {
                self.show(lit(flight(400, from_hand(work, Place { kind: PlaceKind::Slot, ..at }))));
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
        let bursts = vec![Burst { place: at, chips, tone }];
        self.show(lit(Beat { millis: 450, bursts, ..Beat::default() }));
    }

    fn purchase(&mut self, outcome: &Outcome, after: &Area) {
        let (seat, slot) = (self.seat, next_spot(&self.area.site));
        let (spot, payment, vp) = match *outcome {
            Outcome::Built { card, payment } => (slot, payment, card.vp),
            Outcome::Hired { assistant, spot, payment, .. } => (spot, payment, assistant.vp),
            _ => {
                let cards = u8::from(*outcome == Outcome::NotBuilt);
                self.area.clone_from(after);
                return self.show(flight(400, fly(CARD, cards, building(seat, slot), hand(seat))));
            }
        };
        self.show(flight(350, self.pay(&payment, building(seat, spot))));
        self.area.clone_from(after);
        if spot == slot {
            self.show(light(seat, spot, true, flight(500, Vec::new())));
        }
        let chips = vec![chips::counted(Art::MarksVp, format!("+{vp}"))];
        let bursts = vec![Burst { place: building(seat, spot), chips, tone: Tone::Good }];
        self.show(light(seat, spot, false, Beat { millis: 400, bursts, ..Beat::default() }));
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
    chips.insert(0, chips::bare(Art::GlyphsCross));
    chips
}
