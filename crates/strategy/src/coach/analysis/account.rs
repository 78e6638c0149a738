//! Explains the final margin as a series of changes to the first seat's lead, starting from 0.
//!
//! The lead is estimated four times a round, with both hands known: with the best plans, with the
//! chosen plans, after the sunset, and at the round's end. Luck is the difference between two of
//! those estimates. A decision is instead charged its loss, which depends only on what the player
//! could know. Whatever remains unexplained becomes the last step, `Other`.

use omg_model::{BySeat, Seat, View};
use omg_reasons::{Luck, StrokeOfLuck};
use omg_turn::Game;

use super::grading::{Graded, grade, judge};
use super::history::{Round, Turn};
use super::{Analysis, Cause, Judged, Kind, LeadChange, LeadChangeKind, Moment};
use crate::Cancel;
use crate::coach::rated_choice::RatedChoice;
use crate::learned::evaluator::{Clock, EvaluationContext, Evaluator, Holdings, PAR};
use crate::learned::planner::Ending;

/// The holdings with which a player may end the round, each with its chance.
type Fates<'a> = Vec<(f32, &'a Holdings)>;

#[derive(Default)]
pub(super) struct Account {
    analysis: Analysis,
    lead: f32,
    /// The expected final scores as of the previous round's end, minus any loss from a swap since.
    scores: Option<BySeat<f32>>,
    horizon: usize,
}

impl Account {
    pub(super) fn enter(&mut self, round: &Round, cancel: &Cancel) -> Option<()> {
        let Some(first) = round.swaps.iter().chain(&round.plans).next() else { return Some(()) };
        let view = first.game.view(first.seat);
        self.horizon = Clock::at_dawn(&view).horizon(view.site());
        for turn in &round.swaps {
            let judged = judge(&turn.game, &turn.choice, cancel)?;
            self.scores.iter_mut().for_each(|scores| scores[turn.seat] -= judged.loss());
            self.charge(&view, judged, turn);
        }

        let graded = |turns: &[Turn]| -> Option<Vec<_>> {
            let each = turns.iter().map(|turn| {
                let is_by_hand = round.productions.iter().any(|it| it.seat == turn.seat);
                let sunset = round.sunset.map(|(_, cards)| cards).filter(|_| !is_by_hand);
                grade(&turn.game, &turn.choice, sunset, cancel)
            });
            each.collect()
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

        let (Some(both), Some((entry, _))) = (both, round.sunset) else { return Some(()) };
        let productions = graded(&round.productions)?;
        let produced = both.0.map(|Graded { judged, after_sunset, .. }| {
            // For a production by hand, the sunset's luck is measured by the best production. The
            // player's own production is later compared with that same best production.
            let by_hand = productions.iter().find(|it| it.judged.seat == judged.seat);
            by_hand.map(|it| &it.best).or(after_sunset.as_ref())
        });
        let produced = BySeat([produced[0]?, produced[1]?]);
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

/// The change in the first seat's lead when `seat` gains `vp`. The result is never -0.
fn for_first(seat: Seat, vp: f32) -> f32 {
    if seat == Seat::A { vp } else { 0.0 - vp }
}

/// Each player's luck in the sunset. `stages` holds the ratings before and after the sunset.
fn sunsets(view: &View, stages: [BySeat<&RatedChoice>; 2]) -> Vec<StrokeOfLuck> {
    let [before, after] = stages.map(|it| scores(view, BySeat(it.0.map(fates))));
    let stroke_of_luck = |seat: Seat| {
        let mean = |figure: fn(&Ending) -> u32| stages.map(|it| it[seat].mean(figure));
        let luck = Luck::Sunset {
            coins: mean(|ending| ending.gain),
            cards: mean(|ending| ending.spent_cards.len() as u32),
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

/// The expected final scores as of the end of the `view`'s round, minus `PAR` for each round to
/// come.
fn scores(view: &View, fates: BySeat<Fates>) -> BySeat<f32> {
    let evaluator = Evaluator::of(view.table);
    let context = EvaluationContext::of(view);
    BySeat::from_fn(|seat| {
        // The opponent affects the player's score only through their town, which decides when the
        // game ends and which assistants are left. So outcomes with the same town are merged.
        let mut towns: Fates = Vec::new();
        for &(chance, left) in &fates[seat.other()] {
            match towns.iter_mut().find(|(_, known)| known.site == left.site) {
                Some((sum, _)) => *sum += chance,
                None => towns.push((chance, left)),
            }
        }
        let each = towns.into_iter().map(|(chance, Holdings { site, .. })| {
            let clock = Clock::after(view.table, site.buildings().len());
            let mut context = context.clone();
            context.offer.retain(|it| site.assistants().all(|(_, hired)| hired.id != it.id));
            let own = fates[seat]
                .iter()
                .map(|(odds, left)| odds * evaluator.expect(left, clock, &context));
            chance * own.sum::<f32>()
        });
        each.sum()
    })
}
