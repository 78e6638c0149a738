//! The first seat's lead, carried from 0 to the final margin.
//!
//! It is valued with both hands known, four times a round: with the best plans, with the plans
//! chosen, after the sunset, and at the end. Luck is the difference between two of those, and a
//! decision is charged what its player could have known of. What that leaves is `Other`.

use omg_model::{Action, Reason, Seat, View};
use omg_turn::Game;

use super::history::{Round, Turn};
use super::{Analysis, Cause, Judged, Kind, Moment, Step, StepKind};
use crate::Cancel;
use crate::coach::prospect::Prospect;
use crate::coach::{consult, gap, reasons};
use crate::learned::evaluator::{Clock, Evaluator, Holdings, Setting};

/// What a player may be left with, and the chance of each.
type Fates = Vec<(f32, Holdings)>;

#[derive(Default)]
pub(super) struct Account {
    analysis: Analysis,
    lead: f32,
    horizon: usize,
}

struct Graded {
    judged: Judged,
    best: Fates,
    chosen: Fates,
}

impl Account {
    pub(super) fn enter(&mut self, round: &Round, cancel: &Cancel) -> Option<()> {
        let Some(first) = round.swaps.iter().chain(&round.plans).next() else { return Some(()) };
        let view = first.game.view(first.seat);
        let evaluator = Evaluator::of(view.table);
        self.horizon = Clock::at_dawn(&view).horizon(view.site());
        for turn in &round.swaps {
            self.charge(grade(turn, cancel)?.judged, turn, evaluator);
        }

        let plans: Vec<_> =
            round.plans.iter().map(|it| grade(it, cancel)).collect::<Option<_>>()?;
        let both = |fates: fn(&Graded) -> &Fates| match &plans[..] {
            [own, other] => Some(lead(&view, [fates(own), fates(other)], own.judged.seat)),
            _ => None,
        };
        let (best, chosen) = (both(|it| &it.best), both(|it| &it.chosen));
        if let Some(entry) = round.sunrise_entry {
            let swing = best.map_or(0.0, |best| best - self.lead);
            self.note(round.number, Cause::Draw, entry, swing, evaluator);
        }
        for (graded, turn) in plans.into_iter().zip(&round.plans) {
            self.charge(graded.judged, turn, evaluator);
        }

        let (Some(chosen), Some((entry, sunset))) = (chosen, round.sunset) else { return Some(()) };
        let reap = |Turn { game, seat, choice, .. }: &Turn| {
            consult(&game.view(*seat), cancel, |coach| {
                coach.planner.reveal(sunset);
                coach.prospect(choice).map(|it| fates(&it))
            })
        };
        let [own, other] = [reap(&round.plans[0])?, reap(&round.plans[1])?];
        let swing = lead(&view, [&own, &other], round.plans[0].seat) - chosen;
        let left =
            if let [Some(own), Some(other)] = &round.left.0 { Some([own, other]) } else { None };
        if let Some([own, other]) = left {
            self.horizon =
                Clock::after(view.table, other.site.buildings().len()).horizon(&own.site);
        }
        self.note(round.number, Cause::Sunset, entry, swing, evaluator);
        for turn in &round.productions {
            self.charge(grade(turn, cancel)?.judged, turn, evaluator);
        }

        if let Some([own, other]) = left.map(|both| both.map(|left| vec![(1.0, left.clone())])) {
            self.settle(round.number, lead(&view, [&own, &other], Seat::A).into());
            let chance = evaluator.win_chance(self.lead, self.horizon);
            self.analysis.moments.last_mut()?.chance = chance;
            self.analysis.win_chance.push(chance.into());
        }
        Some(())
    }

    pub(super) fn close(mut self, end: &Game, margin: i32) -> Analysis {
        self.settle(end.table().round, margin.into());
        let Analysis { moments, win_chance, .. } = &mut self.analysis;
        if let Some(((moment, last), results)) =
            moments.last_mut().zip(win_chance.last_mut()).zip(end.results())
        {
            moment.chance = results.verdict.winner().map_or(0.5, |it| f32::from(it == Seat::A));
            *last = moment.chance.into();
        }
        self.analysis
    }

    fn charge(&mut self, judged: Judged, turn: &Turn, evaluator: &Evaluator) {
        let swing = if judged.seat == Seat::A { 0.0 - judged.loss() } else { judged.loss() };
        self.note(judged.round, Cause::Decision(judged.into()), turn.entry, swing, evaluator);
    }

    fn note(&mut self, round: u16, cause: Cause, entry: u32, swing: f32, evaluator: &Evaluator) {
        let (kind, seat) = match &cause {
            Cause::Draw => (StepKind::Draw, None),
            Cause::Sunset => (StepKind::Sunset, None),
            Cause::Decision(judged) => match judged.kind {
                Kind::Swap => (StepKind::Swap, Some(judged.seat)),
                Kind::Plan => (StepKind::Plan, Some(judged.seat)),
                Kind::Production | Kind::Purchase => (StepKind::Production, Some(judged.seat)),
            },
        };
        self.lead += swing;
        self.analysis.steps.push(Step { round, kind, seat, vp: swing.into() });
        let chance = evaluator.win_chance(self.lead, self.horizon);
        self.analysis.moments.push(Moment { round, cause, entry, swing, chance });
    }

    /// Makes the steps so far add up to the `lead`. A round has at most one `Other`.
    fn settle(&mut self, round: u16, lead: f64) {
        let steps = &mut self.analysis.steps;
        steps.pop_if(|last| (last.round, last.kind) == (round, StepKind::Other));
        let vp = lead - steps.iter().map(|step| step.vp).sum::<f64>();
        steps.push(Step { round, kind: StepKind::Other, seat: None, vp });
        self.lead = lead as f32;
    }
}

fn grade(Turn { seat, choice, game, place, .. }: &Turn, cancel: &Cancel) -> Option<Graded> {
    consult(&game.view(*seat), cancel, |coach| {
        let (leading, chosen) = (coach.leading()?, coach.prospect(choice)?);
        let is_behind = |a: &Prospect, b: &Prospect| gap(b.lead, a.lead) > 0.0;
        let best = if is_behind(&chosen, &leading[0]) { &leading[0] } else { &chosen };
        let worse = [&chosen].into_iter().chain(&leading).find(|it| is_behind(it, best));
        let reasons =
            worse.map_or(vec![Reason::Level], |it| reasons::between(&coach.planner, best, it));
        let kind = match choice.action {
            Action::SwapHand(_) => Kind::Swap,
            Action::Produce(_) if best.usual_purchase() == chosen.usual_purchase() => {
                Kind::Production
            }
            Action::Produce(_) => Kind::Purchase,
            _ => Kind::Plan,
        };
        let judged = Judged {
            round: game.table().round,
            seat: *seat,
            kind,
            chosen: coach.candidate(&chosen, leading[0].lead, reasons)?,
            candidates: coach.candidates(&leading, leading[0].lead)?,
            game: game.clone(),
            place: *place,
        };
        Some(Graded { judged, best: fates(best), chosen: fates(&chosen) })
    })
}

fn fates(prospect: &Prospect) -> Fates {
    prospect.endings.iter().map(|ending| (ending.chance, ending.left.clone())).collect()
}

/// The first seat's, at the end of the `view`'s round. `seat`'s fates are the first of the two.
fn lead(view: &View, [own, other]: [&Fates; 2], seat: Seat) -> f32 {
    let (evaluator, setting) = (Evaluator::of(view.table), Setting::of(view));
    let score = |own: &Fates, rivals: &Fates| {
        // Only the rival's town bears on the player: by the game's end, and the assistants left.
        let mut towns: Vec<(f32, &Holdings)> = Vec::new();
        for (chance, left) in rivals {
            match towns.iter_mut().find(|(_, known)| known.site == left.site) {
                Some((sum, _)) => *sum += chance,
                None => towns.push((*chance, left)),
            }
        }
        let each = towns.into_iter().map(|(chance, Holdings { site, .. })| {
            let (clock, mut setting) =
                (Clock::after(view.table, site.buildings().len()), setting.clone());
            setting.offer.retain(|it| site.assistants().all(|(_, hired)| hired.id != it.id));
            chance
                * own.iter().map(|it| it.0 * evaluator.expect(&it.1, clock, &setting)).sum::<f32>()
        });
        each.sum::<f32>()
    };
    let lead = score(own, other) - score(other, own);
    if seat == Seat::A { lead } else { -lead }
}
