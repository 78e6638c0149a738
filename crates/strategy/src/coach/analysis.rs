//! A whole game: every decision against the best, and the chance of winning as it went.

mod judging;

use omg_model::{
    Account, Action, BySeat, Card, Command, Event, Outline, Phase, Production, Reason, Seat, Setup,
    Snapshot, Spot, View,
};
use omg_turn::Game;
use serde::Serialize;

use self::judging::Graded;
use crate::learned::evaluator::Evaluator;
use crate::{Cancel, Possibilities};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    pub moments: Vec<Moment>,
    /// The first seat's, after each round.
    pub win_chance: Vec<f64>,
    /// Coins produced beyond those expected. Coins passed up in production by hand are no bad luck,
    /// so they count as produced here.
    pub luck: BySeat<f64>,
    /// The decisions stop before the game's end, as when somebody resigned.
    pub is_cut_short: bool,
}

/// Something that moved the chance of winning.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub round: u16,
    pub cause: Cause,
    /// The number of the log's entry that shows its table.
    pub entry: u32,
    /// The VP of lead that it gave the first seat, and their chance of winning after it.
    pub swing: f32,
    pub chance: f32,
}

impl Moment {
    pub fn chance_of(&self, seat: Seat) -> f32 {
        if seat == Seat::A { self.chance } else { 1.0 - self.chance }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The cards dealt, and the sunrise.
    Draw,
    Decision(Box<Judged>),
    Sunset,
}

/// One decision, against the best that its player could have known of.
#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    pub round: u16,
    pub seat: Seat,
    pub kind: Kind,
    pub chosen: Outline,
    pub better: Option<Outline>,
    /// What sets the better choice apart from the chosen one, or else that from the next best.
    pub reasons: Vec<Reason>,
    /// The VP of lead that it gave up on average.
    pub loss: f64,
    /// The loss is clearly more than the evaluator's noise.
    pub mistake: bool,
    /// What a plan could expect, and what it then produced.
    pub expected_coins: f64,
    pub produced_coins: f64,
    /// The best choice buys something, and the chosen one nothing.
    pub missed_purchase: bool,
    /// Where the chosen plan put the worker, and where the best one would have.
    pub workplaces: [Option<Spot>; 2],
    /// What each of those two would build.
    pub builds: [Option<Card>; 2],
    /// How many of the game's decisions came before it.
    pub place: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Plan,
    Swap,
    Production,
    Purchase,
}

/// What is known of the round that is being gone through.
#[derive(Default)]
struct Round {
    number: u16,
    moments: Vec<Moment>,
    /// The score that each player's best plan gave them.
    best: BySeat<Option<f32>>,
    /// What each knew as they planned, and the score that their own plan gave them.
    planned: BySeat<Option<(Snapshot, f32)>>,
    /// What the sunset then added to that.
    fortune: BySeat<f32>,
    /// The first seat's lead as the round began, and its horizon.
    lead: f32,
    horizon: usize,
}

/// `progress` is told of each round as it is reached. `None` if it is cancelled, or the decisions
/// are not legal.
pub fn analyse(
    setup: &Setup,
    decisions: &[Command],
    cancel: &Cancel,
    progress: impl Fn(u16),
) -> Option<Analysis> {
    let (mut analysis, mut game) = (Analysis::default(), Game::for_replay(setup));
    let (evaluator, mut entry) = (Evaluator::of(game.table()), 0);
    let mut round =
        Round { number: 1, horizon: evaluator.at_dawn(&game.view(Seat::A)).1, ..Round::default() };
    round.follow(&mut game, &mut entry);
    progress(round.number);
    // What the player who is planning knew before they committed a card, and where that was.
    let mut uncommitted: Option<(Snapshot, u32, usize)> = None;
    for (place, command) in decisions.iter().enumerate() {
        let now = (game.view(command.seat).snapshot(), entry, place);
        game.replay(command).ok()?;
        let known = uncommitted
            .take_if(|_| matches!(command.action, Action::Finalise(_)))
            .unwrap_or_else(|| now.clone());
        let (view, before) = (now.0.view(), known.0.view());
        let graded = match &command.action {
            Action::Commit(_) => {
                uncommitted = Some(known.clone());
                None
            }
            Action::Finalise(plan) => {
                let mut graded = judging::plan(&before, plan, view.own.slot, cancel)?;
                round.best[command.seat] = Some(graded.best_score);
                round.planned[command.seat] = Some((known.0.clone(), graded.score));
                graded.judged.expected_coins =
                    Possibilities::of(&view, plan, None)?.expected_gain();
                Some(graded)
            }
            Action::Produce(production) => {
                let made = analysis.note_production(&view, production, &mut round)?;
                let (site, (planner, planned)) =
                    (game.table().site(command.seat), round.planned[command.seat].as_ref()?);
                let graded = match view.table.rules().automatic {
                    true => None,
                    false => Some(judging::production(&view, production, made, site, cancel)?),
                };
                let outcome =
                    judging::outcome(&planner.view(), site, judging::hand_after(&view, production));
                let passed_up =
                    graded.as_ref().map_or(0.0, |graded| graded.best_score - graded.score);
                round.fortune[command.seat] = outcome + passed_up - planned;
                graded
            }
            Action::SwapHand(swap) => Some(judging::swap(&view, *swap, cancel)?),
            Action::Pay(_) | Action::Discard(_) => None,
        };
        if let Some(Graded { judged, .. }) = graded {
            round.note(Judged { place: known.2, ..judged }, known.1);
        }
        let later = round.follow(&mut game, &mut entry);
        if game.table().round > round.number || game.prompt().is_none() {
            round = analysis.close(round, &game, later);
            progress(round.number);
        }
    }
    if game.prompt().is_some() {
        analysis.is_cut_short = true;
        analysis.moments.extend(round.settled(None, evaluator));
    }
    Some(analysis)
}

impl Analysis {
    /// In the order made.
    pub fn decisions(&self) -> impl Iterator<Item = &Judged> {
        self.moments.iter().filter_map(|moment| match &moment.cause {
            Cause::Decision(judged) => Some(&**judged),
            Cause::Draw | Cause::Sunset => None,
        })
    }

    pub fn mistakes(&self, seat: Seat) -> impl Iterator<Item = &Judged> {
        self.decisions().filter(move |it| it.mistake && it.seat == seat)
    }

    /// The VP that a player's mistakes cost them.
    pub fn lost(&self, seat: Seat) -> f64 {
        // A sum of nothing would be -0.
        self.mistakes(seat).fold(0.0, |lost, mistake| lost + mistake.loss)
    }

    /// Gives the production's account.
    fn note_production(
        &mut self,
        view: &View,
        production: &Production,
        round: &mut Round,
    ) -> Option<Account> {
        let position =
            view.position(view.site(), view.table.areas[view.seat].worker, &view.own.orders);
        let made = omg_production::account(&position, &production.steps).ok()?;
        let plan = round.moments.iter_mut().find_map(|moment| match &mut moment.cause {
            Cause::Decision(it) if (it.seat, it.kind) == (view.seat, Kind::Plan) => Some(it),
            _ => None,
        })?;
        plan.produced_coins = made.gain().into();
        self.luck[view.seat] +=
            f64::from(omg_production::resolve(&position).account.gain()) - plan.expected_coins;
        Some(made)
    }

    /// Gives the next round, which has begun with the `later` moments.
    fn close(&mut self, round: Round, game: &Game, later: Vec<Moment>) -> Round {
        let evaluator = Evaluator::of(game.table());
        let [(own, horizon), (other, _)] =
            Seat::ALL.map(|seat| evaluator.at_dawn(&game.view(seat)));
        let (lead, horizon) = match game.prompt() {
            Some(_) => (own - other, horizon),
            None => (crate::standing::lead(game.table(), Seat::A) as f32, 0),
        };
        let mut moments = round.settled(Some((lead, horizon)), evaluator);
        if let Some((last, results)) = moments.last_mut().zip(game.results()) {
            last.chance = results.verdict.winner().map_or(0.5, |seat| f32::from(seat == Seat::A));
        }
        self.win_chance.extend(moments.last().map(|last| f64::from(last.chance)));
        self.moments.extend(moments);
        Round { number: game.table().round, moments: later, lead, horizon, ..Round::default() }
    }
}

impl Round {
    fn note(&mut self, judged: Judged, entry: u32) {
        let swing = if judged.seat == Seat::A { -judged.loss } else { judged.loss } as f32;
        let cause = Cause::Decision(Box::new(judged));
        self.moments.push(Moment { round: self.number, cause, entry, swing, chance: 0.0 });
    }

    /// Takes in the game's new entries, and gives any moments that belong to the next round.
    fn follow(&mut self, game: &mut Game, latest: &mut u32) -> Vec<Moment> {
        let mut later = Vec::new();
        for entry in game.take_report().entries {
            *latest = entry.number;
            let cause = match entry.event {
                Event::PhaseBegan(Phase::Planning) => Cause::Draw,
                Event::PhaseBegan(Phase::ProductionResolution) => Cause::Sunset,
                // Where the resolver produces, the sunset is shown with what it brought.
                Event::Produced { .. } if entry.table.rules().automatic => {
                    if let Some(sunset) =
                        self.moments.iter_mut().find(|it| it.cause == Cause::Sunset)
                    {
                        sunset.entry = entry.number;
                    }
                    continue;
                }
                _ => continue,
            };
            let moments =
                if entry.table.round == self.number { &mut self.moments } else { &mut later };
            moments.push(Moment {
                round: entry.table.round,
                cause,
                entry: entry.number,
                swing: 0.0,
                chance: 0.0,
            });
        }
        later
    }

    /// The moments with their swings and chances. The draw takes the lead to what the two best plans
    /// would give. From the sunset on, the chances are counted back from where the round `ended`.
    fn settled(mut self, ended: Option<(f32, usize)>, evaluator: &Evaluator) -> Vec<Moment> {
        let (mut lead, mut horizon) = (self.lead, self.horizon);
        for place in 0..self.moments.len() {
            let to_come: f32 = self.moments[place + 1..].iter().map(|moment| moment.swing).sum();
            let moment = &mut self.moments[place];
            match (&moment.cause, self.best.0, ended) {
                (Cause::Draw, [Some(own), Some(other)], _) => {
                    (moment.swing, lead) = (own - other - lead, own - other)
                }
                (Cause::Sunset, _, Some(end)) => {
                    moment.swing = self.fortune[Seat::A] - self.fortune[Seat::B];
                    (lead, horizon) = (end.0 - to_come, end.1);
                }
                _ => lead += moment.swing,
            }
            moment.chance = evaluator.win_chance(lead, horizon);
        }
        self.moments
    }
}
