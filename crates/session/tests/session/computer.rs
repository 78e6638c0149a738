//! Computer seats, and other thinking.

use omg_model::{BySeat, Level, Plan, Player, Query, Question, Refusal, Seat};
use omg_session::{Request, Update};
use tempfile::tempdir;

use crate::front_end::FrontEnd;
use crate::script::{Script, people};

fn computers(level: Level) -> BySeat<Player> {
    BySeat(people().0.map(|player| Player { computer: Some(level), ..player }))
}

#[test]
fn a_computer_makes_the_same_moves_however_often_the_game_is_resumed() {
    for script in Script::under_both_rule_sets() {
        let (folder, mut players) = (tempdir().unwrap(), people());
        players[Seat::B].computer = Some(Level::Greedy);
        let mut front_end = FrontEnd::new(folder.path());
        front_end.begin_with(&script.setup, players);
        for step in script.moves.iter().filter(|step| step.command.seat == Seat::A) {
            // The computer may be in the middle of its reply.
            front_end.session.send(Request::Play(step.command.clone()));
            front_end.ask(Request::Resume(front_end.id.clone().unwrap()));
        }
        assert!(front_end.table.as_ref().unwrap().prompt.is_none());
        front_end.finish(&script);
    }
}

#[test]
fn requests_are_answered_while_the_computer_thinks_and_leaving_stops_it() {
    for script in Script::under_both_rule_sets() {
        let (folder, players) = (tempdir().unwrap(), computers(Level::Hard));
        let mut front_end = FrontEnd::new(folder.path());
        front_end.begin(&script.setup);
        // A stalled actor holds the queue, so that all of these are in it before any is taken.
        let turn = front_end.session.switches().pop().unwrap();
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
            front_end.session.send(request);
        }
        turn.resume();

        let updates = front_end.wait();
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
        assert_eq!(front_end.record().decisions(), []);
    }
}

#[test]
fn odds_and_advice_come_back_with_their_tickets_unless_they_are_outdated() {
    let ([script, _], folder) = (Script::under_both_rule_sets(), tempdir().unwrap());
    let mut front_end = FrontEnd::new(folder.path());
    front_end.begin(&script.setup);
    assert_eq!(front_end.table.as_ref().unwrap().prompt.unwrap().question, Question::Plan);
    let odds = Request::Odds { ticket: 4, decision: 0, plan: Plan::default() };
    let advice = Request::Advise { ticket: 5, decision: 0 };
    assert!(matches!(front_end.ask(odds.clone())[..], [Update::Odds { ticket: 4, .. }]));
    assert!(matches!(front_end.ask(advice.clone())[..], [Update::Advice { ticket: 5, .. }]));

    front_end.play(&script.moves[..1]);
    assert!(front_end.ask(odds).is_empty() && front_end.ask(advice).is_empty());
}
