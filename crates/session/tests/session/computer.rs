//! Computer seats, and other thinking.

use omg_model::{BySeat, Level, Plan, Player, Query, Refusal, Seat};
use omg_session_actor::Error;
use tempfile::tempdir;

use crate::front_end::FrontEnd;
use crate::script::{Script, people};

fn computers(level: Level) -> BySeat<Player> {
    BySeat(people().0.map(|player| Player { computer: Some(level), ..player }))
}

#[test]
fn a_computer_makes_the_same_moves_however_often_the_game_is_resumed() {
    for script in Script::under_both_rule_sets() {
        let folder = tempdir().unwrap();
        let mut players = people();
        players[Seat::B].computer = Some(Level::Greedy);
        let mut front_end = FrontEnd::new(folder.path());
        front_end.begin_with(&script.setup, players);
        while let Some(prompt) = front_end.table.as_ref().unwrap().prompt {
            let step = script.moves.iter().find(|step| step.command.decision == prompt.decision);
            if prompt.seat == Seat::A {
                front_end.try_move(&step.unwrap().command).unwrap();
            } else {
                // It is in the middle of its move as the game is resumed, and has to begin again.
                let interrupted = front_end.send(async |session| session.play_for_computer().await);
                front_end.resume(front_end.id.clone().unwrap()).unwrap();
                _ = front_end.wait_for(interrupted);
                if front_end.decisions() == prompt.decision {
                    front_end.ask(async |session| session.play_for_computer().await).unwrap();
                }
            }
            front_end.resume(front_end.id.clone().unwrap()).unwrap();
        }
        front_end.finish(&script);
    }
}

#[test]
fn nothing_is_told_of_a_computers_hand_and_leaving_stops_its_move() {
    for script in Script::under_both_rule_sets() {
        let folder = tempdir().unwrap();
        let command = script.moves[0].command.clone();
        let mut front_end = FrontEnd::new(folder.path());
        front_end.begin_with(&script.setup, computers(Level::Hard));
        let refusals = front_end.ask(async |session| {
            let others = async {
                let refusals = [
                    session.view(Seat::A).await.err(),
                    session.play(command, None).await.err(),
                    session.consult(0, Query::Suggest).await.err(),
                    session.advise(0).await.err(),
                ];
                session.leave().await.unwrap();
                refusals
            };
            // Its move is looked at again only once the others have had their answers.
            let mut thinking = Box::pin(session.play_for_computer());
            assert!(futures_lite::future::poll_once(&mut thinking).await.is_none());
            let refusals = others.await;
            assert!(matches!(thinking.await, Err(Error::Refused(Refusal::Stale))));
            refusals
        });
        assert!(refusals.iter().all(|it| matches!(it, Some(Error::Refused(Refusal::NotYourTurn)))));
        assert_eq!(front_end.record().decisions(), []);
    }
}

#[test]
fn a_forecast_and_advice_are_given_only_for_the_decision_that_is_due() {
    let [script, _] = Script::under_both_rule_sets();
    let (_folder, mut front_end) = FrontEnd::begun(&script);
    for is_due in [true, false] {
        let answered = front_end.ask(async |session| {
            [
                session.forecast(0, Plan::default(), None, None).await.is_ok(),
                session.advise(0).await.is_ok(),
            ]
        });
        assert_eq!(answered, [is_due; 2]);
        _ = front_end.try_move(&script.moves[0].command);
    }
}
