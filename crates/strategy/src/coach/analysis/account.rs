//! The first seat's lead, carried from 0 to the final margin.
//!
//! It is valued with both hands known, four times a round: with the best plans, with the plans
//! chosen, after the sunset, and at the end. Luck is the difference between two of those, and a
//! decision is charged what its player could have known of. What that leaves is the last step, `Other`.

use omg_model::{BySeat, Seat, View};
use omg_reasons::{Luck, StrokeOfLuck};
use omg_turn::Game;

use super::grading::{Graded, grade};
use super::history::{Round, Turn};
use super::{Analysis, Cause, Judged, Kind, LeadChange, LeadChangeKind, Moment};
use crate::Cancel;
use crate::coach::consult;
use crate::coach::rated_choice::RatedChoice;
use crate::learned::evaluator::{Clock, Evaluator, Holdings, PAR, Setting};
use crate::learned::planner::Ending;

/// What a player may be left with, and the chance of each.
type Fates<'a> = Vec<(f32, &'a Holdings)>;

#[derive(Default)]
pub(super) struct Account {
    analysis: Analysis,
    lead: f32,
    /// Those to expect when the last round ended, less what a swap has lost since.
    scores: Option<BySeat<f32>>,
    horizon: usize,
}

impl Account {
    pub(super) fn enter(&mut self, round: &Round, cancel: &Cancel) -> Option<()> {
        let Some(first) = round.swaps.iter().chain(&round.plans).next() else { return Some(()) };
        let view = first.game.view(first.seat);
        self.horizon = Clock::at_dawn(&view).horizon(view.site());
        for turn in &round.swaps {
            let judged = grade(&turn.game, &turn.choice, cancel)?.judged;
            self.scores.iter_mut().for_each(|scores| scores[turn.seat] -= judged.loss());
            self.charge(&view, judged, turn);
        }

        let graded = |turns: &[Turn]| -> Option<Vec<_>> {
            turns.iter().map(|it| grade(&it.game, &it.choice, cancel)).collect()
        };
        let plans = graded(&round.plans)?;
        let of = |seat| plans.iter().find(|it| it.judged.seat == seat);
        let both = of(Seat::A).zip(of(Seat::B)).map(|(own, other)| BySeat([own, other]));
        if let Some(entry) = round.sunrise_entry {
            let strokes_of_luck = both.map(|both| self.draw(&view, both)).unwrap_or_default();
            self.luck(&view, Cause::Draw, entry, strokes_of_luck);
        }
        for (graded, turn) in plans.iter().zip(&round.plans) {
            self.charge(&view, graded.judged.clone(), turn);
        }

        let (Some(both), Some((entry, sunset))) = (both, round.sunset) else { return Some(()) };
        let productions = graded(&round.productions)?;
        let produced = both.0.map(|Graded { judged, .. }| {
            // By hand, a sunset brings the same best that the production is then set against.
            let by_hand = productions.iter().find(|it| it.judged.seat == judged.seat);
            by_hand.map(|it| it.best.clone()).or_else(|| {
                consult(&judged.game.view(judged.seat), cancel, |coach| {
                    coach.planner.reveal(sunset);
                    coach.rate_choice(&judged.chosen.choice)
                })
            })
        });
        let produced = BySeat([produced[0].as_ref()?, produced[1].as_ref()?]);
        let left = round.left[Seat::A].as_ref().zip(round.left[Seat::B].as_ref());
        if let Some((own, other)) = left {
            self.horizon =
                Clock::after(view.table, other.site.buildings().len()).horizon(&own.site);
        }
        let planned = BySeat::from_fn(|seat| &both[seat].chosen);
        self.luck(&view, Cause::Sunset, entry, sunsets(&view, [planned, produced]));
        for (graded, turn) in productions.into_iter().zip(&round.productions) {
            self.charge(&view, graded.judged, turn);
        }

        if let Some((own, other)) = left {
            let scores =
                *self.scores.insert(scores(&view, BySeat([own, other].map(|it| vec![(1.0, it)]))));
            self.lead = scores[Seat::A] - scores[Seat::B];
            let chance = Evaluator::win_chance(view.table, self.lead, self.horizon);
            self.analysis.moments.last_mut()?.chance = chance;
            self.analysis.win_chance.push(chance.into());
        }
        Some(())
    }

    pub(super) fn close(mut self, end: &Game, margin: i32) -> Analysis {
        let Analysis { moments, win_chance, steps, .. } = &mut self.analysis;
        let vp = f64::from(margin) - steps.iter().map(|step| step.vp).sum::<f64>();
        steps.push(LeadChange {
            round: end.table().round,
            kind: LeadChangeKind::Other,
            seat: None,
            vp,
        });
        if let Some(((moment, last), results)) =
            moments.last_mut().zip(win_chance.last_mut()).zip(end.results())
        {
            moment.chance = results.verdict.winner().map_or(0.5, |it| f32::from(it == Seat::A));
            *last = moment.chance.into();
        }
        moments.iter_mut().fold(0.5, |before, moment| {
            moment.shift = moment.chance - before;
            moment.chance
        });
        self.analysis
    }

    fn draw(&self, view: &View, plans: BySeat<&Graded>) -> Vec<StrokeOfLuck> {
        let now = scores(view, BySeat::from_fn(|seat| fates(&plans[seat].best)));
        let par =
            |seat| self.scores.map_or((now[Seat::A] + now[Seat::B]) / 2.0, |it| it[seat] + PAR);
        let stroke_of_luck = |seat: Seat| {
            let judged = &plans[seat].judged;
            let best = plans[seat].judged.best();
            let cards =
                view.cards.faces(judged.game.view(seat).own.new_cards).map(Into::into).collect();
            let luck = Luck::Draw { cards, best: best.outline.clone().into(), coins: best.coins };
            StrokeOfLuck { seat, vp: now[seat] - par(seat), luck }
        };
        Seat::ALL.map(stroke_of_luck).into()
    }

    fn luck(
        &mut self,
        view: &View,
        cause: Cause,
        entry: u32,
        mut strokes_of_luck: Vec<StrokeOfLuck>,
    ) {
        let swing = strokes_of_luck.iter().fold(0.0, |swing, it| swing + for_first(it.seat, it.vp));
        strokes_of_luck.sort_by(|a, b| b.vp.abs().total_cmp(&a.vp.abs()));
        self.note(
            view,
            Moment {
                round: view.table.round,
                cause,
                entry,
                swing,
                chance: 0.0,
                shift: 0.0,
                strokes_of_luck,
            },
        );
    }

    fn charge(&mut self, view: &View, judged: Judged, &Turn { seat, entry, .. }: &Turn) {
        let round = judged.round;
        let swing = for_first(seat.other(), judged.loss());
        let cause = Cause::Decision(judged.into());
        self.note(
            view,
            Moment {
                round,
                cause,
                entry,
                swing,
                chance: 0.0,
                shift: 0.0,
                strokes_of_luck: Vec::new(),
            },
        );
    }

    fn note(&mut self, view: &View, moment @ Moment { round, swing, .. }: Moment) {
        let kind = match &moment.cause {
            Cause::Draw => LeadChangeKind::Draw,
            Cause::Sunset => LeadChangeKind::Sunset,
            Cause::Decision(judged) => match judged.kind {
                Kind::Swap => LeadChangeKind::Swap,
                Kind::Plan => LeadChangeKind::Plan,
                Kind::Production | Kind::Purchase => LeadChangeKind::Production,
            },
        };
        self.lead += swing;
        let seat = moment.decision().map(|judged| judged.seat);
        self.analysis.steps.push(LeadChange { round, kind, seat, vp: swing.into() });
        let chance = Evaluator::win_chance(view.table, self.lead, self.horizon);
        self.analysis.moments.push(Moment { chance, ..moment });
    }
}

/// What so many VP for `seat` do to the first seat's lead. It is never -0.
fn for_first(seat: Seat, vp: f32) -> f32 {
    if seat == Seat::A { vp } else { 0.0 - vp }
}

/// From the plans as they were made, and as the sunset left them.
fn sunsets(view: &View, stages: [BySeat<&RatedChoice>; 2]) -> Vec<StrokeOfLuck> {
    let [before, after] = stages.map(|it| scores(view, BySeat(it.0.map(fates))));
    let stroke_of_luck = |seat: Seat| {
        let mean = |figure: fn(&Ending) -> u32| stages.map(|it| it[seat].mean(figure));
        let luck = Luck::Sunset {
            coins: mean(|ending| ending.gain),
            cards: mean(|ending| ending.burnt.len() as u32),
            buys: mean(|ending| ending.acquired.is_some().into()),
            by_hand: !view.table.rules().automatic,
        };
        StrokeOfLuck { seat, vp: after[seat] - before[seat], luck }
    };
    Seat::ALL.map(stroke_of_luck).into()
}

fn fates(rated: &RatedChoice) -> Fates<'_> {
    rated.endings.iter().map(|ending| (ending.chance, &ending.left)).collect()
}

/// The final scores to expect at the end of the `view`'s round, less par for the rounds to come.
fn scores(view: &View, fates: BySeat<Fates>) -> BySeat<f32> {
    let evaluator = Evaluator::of(view.table);
    let setting = Setting::of(view);
    BySeat::from_fn(|seat| {
        // Only the rival's town bears on the player: by the game's end, and the assistants left.
        let mut towns: Fates = Vec::new();
        for &(chance, left) in &fates[seat.other()] {
            match towns.iter_mut().find(|(_, known)| known.site == left.site) {
                Some((sum, _)) => *sum += chance,
                None => towns.push((chance, left)),
            }
        }
        let each = towns.into_iter().map(|(chance, Holdings { site, .. })| {
            let clock = Clock::after(view.table, site.buildings().len());
            let mut setting = setting.clone();
            setting.offer.retain(|it| site.assistants().all(|(_, hired)| hired.id != it.id));
            let own = fates[seat]
                .iter()
                .map(|(odds, left)| odds * evaluator.expect(left, clock, &setting));
            chance * own.sum::<f32>()
        });
        each.sum()
    })
}
