//! What the window asks before a decision, held against what the game then does.

use std::collections::HashSet;
use std::mem::discriminant;

use omg_model::{
    Action, Answer, BySeat, Dice, Draft, Edit, Event, Input, Production, Query, Question, Refusal,
    RuleSet, Step, Stream,
};
use omg_turn::Game;

use crate::bots::boxes::{self, BOTH};
use crate::bots::nonsense::Nonsense;
use crate::bots::{Match, Style, after, ask, mover, question, revise, seek};

/// Calls `check` at every decision of some games of each kind.
fn at_every_decision(rule_set: RuleSet, mut check: impl FnMut(&Game, &mut Nonsense)) {
    for seed in 0..24 {
        let dealer = [boxes::standard, boxes::cheap, boxes::thin][seed as usize % 3];
        let mut bout = Match::busy(&dealer(rule_set, seed));
        let dice = &mut Dice::new(seed, Stream::Redeal);
        while let Some(command) = bout.choose() {
            bout.game.take_report();
            check(&bout.game, &mut Nonsense { dice, view: mover(&bout.game) });
            bout.play(&command);
        }
    }
}

#[test]
fn a_preview_refuses_just_what_finalising_would() {
    for rule_set in BOTH {
        at_every_decision(rule_set, |game, nonsense| {
            for plan in [(); 4].map(|()| nonsense.plan()) {
                let refusal = after(game, Action::Finalise(plan.clone())).err();
                // A plan may be previewed before its worker is placed.
                let refusal = refusal.filter(|&refusal| refusal != Refusal::WorkerMustWork);
                assert_eq!(ask(game, &Query::Preview(plan)).err(), refusal);
            }
        });
    }
}

#[test]
fn production_starts_from_the_previewed_purse() {
    let mut checked = 0;
    for (rule_set, seed) in
        BOTH.into_iter().flat_map(|rules| (0..30).map(move |seed| (rules, seed)))
    {
        let mut bout = Match::busy(&boxes::cheap(rule_set, seed));
        let mut purses = BySeat([None, None]);
        while let Some(command) = bout.choose() {
            if let Action::Finalise(plan) = &command.action
                && let Ok(Answer::Preview(preview)) = ask(&bout.game, &Query::Preview(plan.clone()))
            {
                purses[command.seat] = Some(preview.site.coins());
            }
            bout.play(&command);
            for entry in bout.game.take_report().entries {
                if let Event::Produced { seat, summary } = entry.event {
                    assert_eq!(purses[seat].take(), Some(summary.account.coins_before));
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 1000);
}

#[test]
fn a_suggestion_is_legal_and_comes_for_all_but_plans_and_swaps() {
    at_every_decision(RuleSet::Tabletop, |game, _| {
        let Ok(Answer::Suggestion(action)) = ask(game, &Query::Suggest) else {
            panic!("no answer")
        };
        assert_eq!(
            action.is_none(),
            matches!(question(game), Some(Question::Plan | Question::SwapHand))
        );
        assert_eq!(action.and_then(|action| after(game, action).err()), None);
        assert_eq!(game.consult(u32::MAX, &Query::Suggest), Err(Refusal::Stale));
    });
}

/// A draft can be confirmed unless it underpays, and then does just what it showed.
fn assert_true_to_life(game: &Game, draft: &Draft) {
    let paid = draft.production.purchase.map(|purchase| purchase.payment.coins());
    let outcome = after(game, Action::Produce(draft.production.clone()));
    if let Some((cost, paid)) = draft.cost.zip(paid).filter(|&(cost, paid)| paid < cost.into()) {
        return assert_eq!(outcome.err(), Some(Refusal::Underpaid { cost, paid }));
    }
    let seat = mover(game).seat;
    let entries = outcome.expect("a draft is legal").take_report().entries;
    let worked = entries.iter().rfind(|entry| matches!(entry.event, Event::Worked { .. }));
    assert_eq!(worked.map_or(game.table(), |entry| &entry.table).site(seat), &draft.site);
    let is_its_summary = |event: &Event| matches!(event, Event::Produced { summary, .. } if summary.account == draft.account);
    assert!(entries.iter().any(|entry| is_its_summary(&entry.event)));
}

#[test]
fn every_draft_can_be_confirmed_and_none_beats_the_resolver() {
    let mut taken = HashSet::new();
    at_every_decision(RuleSet::Tabletop, |game, nonsense| {
        let Ok(best) = revise(game, &nonsense.production(), Edit::Best) else {
            return assert_ne!(question(game), Some(Question::Produce));
        };
        let mut production = Production::default();
        for edit in [(); 24].map(|()| nonsense.edit()) {
            let Ok(draft) = revise(game, &production, edit) else { continue };
            if draft.production != production {
                assert!(draft.account.coins_after <= best.account.coins_after);
                assert_true_to_life(game, &draft);
                taken.insert(discriminant(&edit));
                production = draft.production;
            }
        }
    });
    assert_eq!(taken.len(), 8, "every kind of edit should have changed a draft");
}

#[test]
fn a_chain_may_use_goods_from_a_building_that_was_started_after_it() {
    // The resolver's line by hand, but with the buildings started in the opposite order.
    let backwards = |game: &Game| {
        let best = revise(game, &Production::default(), Edit::Best).ok()?;
        let [
            Step::Start { spot: supplier, .. },
            Step::Start { spot: customer, .. },
            Step::Chain { spot, .. },
        ] = best.production.steps[..]
        else {
            return None;
        };
        let made = mover(game).site()[supplier].good()?;
        let chain = mover(game).site()[spot].card.producer()?.chain();
        (spot == customer
            && chain.contains(&Input::Stock(made))
            && mover(game).site().goods()[made] == 0)
            .then_some([Edit::Start(customer), Edit::Start(supplier), Edit::ChainMore(customer)])
    };
    let game = (0..20).find_map(|batch| {
        let setup = |seed| boxes::cheap(RuleSet::Tabletop, batch * 100 + seed);
        seek(setup, Style::Busy, |game| backwards(game).is_some())
    });
    let game = game.expect("some game gets there");
    let edit = |production, edit| revise(&game, &production, edit).map(|draft| draft.production);
    let production = backwards(&game).unwrap().into_iter().try_fold(Production::default(), edit);
    assert_eq!(production.map(|production| production.steps.len()), Ok(3));
}
