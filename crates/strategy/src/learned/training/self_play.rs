//! Plays one game of the evaluator against itself, and turns it into samples to learn from.

use omg_model::{Action, BySeat, Dice, Producer, Question, Seat, Setup, View};
use omg_turn::Game;

use super::luck::{LUCKS, luck};
use crate::choice::Choice;
use crate::learned::evaluator::features::{Feature, Features, Town};
use crate::learned::evaluator::{
    Clock, EvaluationContext, Evaluator, Holdings, PAR, TownEvaluator,
};
use crate::learned::planner::{Aim, Effort, PlanAndCard, Planner, Rating, deal};

/// The λ of TD(λ): how much a target relies on what really followed, rather than on the rating of
/// the next round's best plan.
const LAMBDA: f32 = 0.5;
const MOST_HASTE: f32 = 0.6;
const LONGEST_GAME: u16 = 16;

pub(super) struct Sample {
    pub(super) features: Box<[Feature]>,
    pub(super) horizon: usize,
    pub(super) luck: [f32; LUCKS],
    /// The VP that were still to be gained beyond par.
    pub(super) target: f32,
}

pub(super) struct Played {
    pub(super) mean_vp: f32,
    pub(super) rounds: u16,
    pub(super) leads: Vec<Lead>,
}

/// The first seat's expected lead after a round, and how the game ended for them, from 0 to 1.
pub(super) struct Lead {
    pub(super) horizon: usize,
    pub(super) vp: f32,
    pub(super) won: f32,
}

pub(super) struct Explorer<'a> {
    pub(super) evaluator: &'a Evaluator,
    /// How much the players experiment, from 0 for their best play up to 1.
    pub(super) boldness: f32,
}

/// How one player differs from the best play, for a whole game.
#[derive(Clone, Copy)]
struct Liking {
    /// A kind of building that the player favours, with its suppliers and customers, so that long
    /// chains get tried.
    kind: Producer,
    /// A bonus in VP for any purchase. Other players buy more than the evaluator does, so the
    /// evaluator must not learn to count on a slow rival.
    haste: f32,
}

/// A player's holdings after a round, or after the swap that follows it.
struct Example {
    sample: Sample,
    hand_size: usize,
    points: f32,
    expected: f32,
    /// The rating of the player's best next choice, and the weight given to what really followed.
    next: Option<(f32, f32)>,
}

impl Explorer<'_> {
    pub(super) fn play(&self, setup: &Setup, dice: &mut Dice, samples: &mut Vec<Sample>) -> Played {
        let likings = BySeat::from_fn(|_| Liking {
            kind: Producer::ALL[dice.below(Producer::ALL.len())],
            haste: if self.boldness > 0.0 { dice.below(4) as f32 * MOST_HASTE / 3.0 } else { 0.0 },
        });
        let mut game = Game::new(setup);
        let mut steps = BySeat::<Vec<Example>>::default();
        let mut leads = Vec::new();
        let mut round = 0;
        while let Some(prompt) = game.prompt().filter(|_| game.table().round <= LONGEST_GAME) {
            if game.table().round > round {
                round = game.table().round;
                let views = Seat::ALL.map(|seat| game.view(seat));
                let now = views.map(|view| self.step(&view, Clock::at_dawn(&view)));
                leads.push(Lead {
                    horizon: now[0].sample.horizon,
                    vp: now[0].expected - now[1].expected,
                    won: 0.0,
                });
                steps.0.iter_mut().zip(now).for_each(|(steps, step)| steps.push(step));
            }
            let view = game.view(prompt.seat);
            let steps = &mut steps[prompt.seat];
            let choice = match prompt.question {
                Question::SwapHand | Question::Plan | Question::Produce => {
                    Some(self.choose(&view, prompt.question, likings[prompt.seat], steps, dice))
                }
                _ => game.suggest().map(Choice::from),
            };
            for action in choice.expect("every question has an answer").steps() {
                game.answer(&action).expect("the planner's choices are legal");
            }
            game.settle();
        }

        let scores = BySeat::from_fn(|seat| omg_scorer::score(game.table().site(seat)));
        let won =
            omg_scorer::verdict(scores).winner().map_or(0.5, |seat| f32::from(seat == Seat::A));
        leads.iter_mut().for_each(|lead| lead.won = won);
        steps.0.into_iter().for_each(|steps| learn_from(steps, samples));
        Played {
            mean_vp: (scores[Seat::A].total() + scores[Seat::B].total()) as f32 / 2.0,
            rounds: round,
            leads,
        }
    }

    /// Describes the player as they stood before this round's deal.
    fn step(&self, view: &View, clock: Clock) -> Example {
        let Holdings { site, goods, hand } = Holdings::at_dawn(view);
        let context = EvaluationContext::of(view);
        let evaluator = TownEvaluator::new(self.evaluator, &site, clock, &context);
        let town = Town::of(&site, &context);
        let mut features = Features::new();
        features.add_town(&town, &site, clock, &context);
        features.add_possessions(&town, &goods, hand, view.cards);
        let horizon = clock.horizon(view.site());
        Example {
            hand_size: hand.len(),
            points: evaluator.points(&goods),
            expected: evaluator.expect(&goods, hand),
            sample: Sample {
                features: features.active().into(),
                horizon,
                luck: [0.0; LUCKS],
                target: 0.0,
            },
            next: None,
        }
    }

    /// Notes the rating of the `best` plan, and the hand that any swap left the player.
    fn note_plan(&self, view: &View, best: f32, steps: &mut Vec<Example>, dice: &mut Dice) {
        let dawn = steps.last_mut().expect("every round has its step");
        // A swap's cards are dealt together with the round's cards, so any of the new cards can
        // stand for them.
        let mut own = view.own.clone();
        let kept = Holdings::at_dawn(view).hand.len();
        let mut new = Vec::from_iter(own.new_cards.iter());
        own.new_cards -= deal(&mut new, dawn.hand_size.saturating_sub(kept), dice);
        let view = View { own: &own, ..*view };
        let next = Some((best - PAR, LAMBDA));
        dawn.sample.luck = luck(&view);
        if dawn.next.is_none() {
            dawn.next = next;
        } else {
            let mut step = Example { next, ..self.step(&view, Clock::at_dawn(&view).past_swap()) };
            step.sample.luck = dawn.sample.luck;
            steps.push(step);
        }
    }

    fn choose(
        &self,
        view: &View,
        question: Question,
        Liking { kind: liking, haste }: Liking,
        steps: &mut Vec<Example>,
        dice: &mut Dice,
    ) -> Choice {
        let mut planner = Planner::new(view, self.evaluator, &Effort::QUICK, Aim::Win);
        let noise = |dice: &mut Dice| self.boldness * (dice.below(1000) as f32 / 1000.0);
        if question == Question::SwapHand {
            let [keep, swap] =
                [false, true].map(|swaps| planner.rating(&planner.endings_of_swap(swaps)).score);
            steps.last_mut().expect("every round has its step").next = Some((keep.max(swap), 1.0));
            return Action::SwapHand(swap > keep + 2.0 * noise(dice).powi(3)).into();
        }
        let plans = planner.plans();
        if question == Question::Plan {
            self.note_plan(view, plans[0].1.score, steps, dice);
        }
        let is_liked = |plan_and_card: &PlanAndCard| {
            let is_kin = |kind: Producer| {
                kind == liking
                    || kind.chain_goods().contains(liking.good())
                    || liking.chain_goods().contains(kind.good())
            };
            plan_and_card
                .build
                .and_then(|card| view.cards[card].producer())
                .is_some_and(|kind| is_kin(kind) && !view.site().has(kind))
        };
        let mut tempting = |(plan_and_card, rating): &(PlanAndCard, Rating)| {
            rating.worth
                + 0.4 * noise(dice)
                + 0.5 * self.boldness * f32::from(is_liked(plan_and_card))
                + haste * f32::from(plan_and_card.purchase().is_some())
        };
        let chosen = plans
            .iter()
            .map(|rated| (tempting(rated), &rated.0))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        planner.choice(chosen.map_or(&plans[0].0, |(_, plan_and_card)| plan_and_card))
    }
}

/// Turns one player's game into samples. The targets are TD(λ) towards the next round's best plan,
/// which leaves out the luck of the sunset.
fn learn_from(steps: Vec<Example>, samples: &mut Vec<Sample>) {
    let mut surprise = 0.0;
    for Example { sample, points, expected, next, .. } in steps.into_iter().rev() {
        let Some((next, trust)) = next else { continue };
        let total = next + trust * surprise;
        surprise = total - expected;
        samples.push(Sample { target: total - points, ..sample });
    }
}
