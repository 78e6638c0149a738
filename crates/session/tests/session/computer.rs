//! Computer seats, and other thinking.

use omg_model::{BySeat, Level, Plan, Player, Query, Question, Refusal, Seat};
use omg_session::{Request, Update};
use tempfile::tempdir;

use crate::script::{Script, people};
use crate::sitting::Sitting;

fn computers(level: Level) -> BySeat<Player> {
    BySeat(people().0.map(|player| Player { computer: Some(level), ..player }))
}

#[test]
fn a_computer_makes_the_same_moves_however_often_the_game_is_resumed() {
    for script in Script::under_both_rule_sets() {
        let (folder, mut players) = (tempdir().unwrap(), people());
        players[Seat::B].computer = Some(Level::Greedy);
        let mut sitting = Sitting::new(folder.path());
        sitting.begin_with(&script.setup, players);
        for step in script.moves.iter().filter(|step| step.command.seat == Seat::A) {
            // The computer may be in the middle of its reply.
            sitting.session.send(Request::Play(step.command.clone()));
            sitting.ask(Request::Resume(sitting.id.clone().unwrap()));
        }
        assert!(sitting.table.as_ref().unwrap().prompt.is_none());
        sitting.finish(&script);
    }
}

#[test]
fn requests_are_answered_while_the_computer_thinks_and_leaving_stops_it() {
    for script in Script::under_both_rule_sets() {
        let (folder, players) = (tempdir().unwrap(), computers(Level::Hard));
        let mut sitting = Sitting::new(folder.path());
        sitting.begin(&script.setup);
        // A stalled actor holds the queue, so that all of these are in it before any is taken.
        let turn = sitting.session.switches().pop().unwrap();
        turn.pause();
        for request in [
            Request::View(Seat::A),
            Request::NewGame { setup: script.setup.clone(), players, saved: true },
            Request::View(Seat::A),
            Request::Play(script.moves[0].command.clone()),
            Request::Consult { ticket: 1, decision: 0, query: Query::Suggest },
            Request::Advise { ticket: 2, decision: 0 },
            Request::Leave,
        ] {
            sitting.session.send(request);
        }
        turn.resume();

        let updates = sitting.wait();
        let is_expected = matches!(
            updates[..],
            [
                Update::View(_),
                Update::Began { .. },
                Update::Refused(Refusal::NotYourTurn),
                Update::Answered { ticket: 1, answer: Err(Refusal::NotYourTurn) },
            ]
        );
        assert!(is_expected, "nothing is told of a computer's hand: {updates:?}");
        assert_eq!(sitting.record().decisions(), []);
    }
}

#[test]
fn odds_and_advice_come_back_with_their_tickets_unless_they_are_outdated() {
    let ([script, _], folder) = (Script::under_both_rule_sets(), tempdir().unwrap());
    let mut sitting = Sitting::new(folder.path());
    sitting.begin(&script.setup);
    assert_eq!(sitting.table.as_ref().unwrap().prompt.unwrap().question, Question::Plan);
    let odds = Request::Odds { ticket: 4, decision: 0, plan: Plan::default() };
    let advice = Request::Advise { ticket: 5, decision: 0 };
    assert!(matches!(sitting.ask(odds.clone())[..], [Update::Odds { ticket: 4, .. }]));
    assert!(matches!(sitting.ask(advice.clone())[..], [Update::Advice { ticket: 5, .. }]));

    sitting.play(&script.moves[..1]);
    assert!(sitting.ask(odds).is_empty() && sitting.ask(advice).is_empty());
}
