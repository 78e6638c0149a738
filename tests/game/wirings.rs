//! The five actors and the direct calls are the same game.

use omg_model::{Command, Query, Seat, Setup};
use omg_turn::TurnActor;

use crate::bots::boxes::{self, BOTH};
use crate::bots::{Match, Style};

async fn assert_same_game(setup: &Setup, style: Style) {
    let mut bout = Match::new(setup, [style; 2]);
    let actors = TurnActor::spawn(setup);
    assert!(actors.begin(Vec::new()).await == Ok(Ok(bout.game.take_report())));
    while let Some(command) = bout.choose() {
        let advice = actors.consult(command.decision, Query::Suggest).await;
        assert_eq!(advice, Ok(bout.game.consult(command.decision, &Query::Suggest)));

        let usurped = Command { seat: command.seat.other(), ..command.clone() };
        let refusal = actors.play(usurped.clone()).await.map(Result::err);
        assert_eq!(refusal, Ok(bout.game.play(&usurped).err()));

        bout.play(&command);
        assert_eq!(actors.play(command).await, Ok(Ok(bout.game.take_report())));
        for seat in Seat::ALL {
            let snapshot = actors.view(seat).await.expect("the actors are running");
            assert_eq!(snapshot.view().own, bout.game.view(seat).own);
        }
    }
}

#[tokio::test]
async fn both_wirings_give_identical_events() {
    for rule_set in BOTH {
        for seed in 0..6 {
            assert_same_game(&boxes::standard(rule_set, seed), Style::Busy).await;
            assert_same_game(&boxes::cheap(rule_set, seed), Style::Busy).await;
            assert_same_game(&boxes::thin(rule_set, seed), Style::Hoarder).await;
        }
    }
}

#[test]
fn a_game_without_a_log_is_the_same_game() {
    for rule_set in BOTH {
        let setup = boxes::cheap(rule_set, 1);
        let mut bout = Match::busy(&setup);
        let mut quiet = omg_turn::Game::new(&setup);
        while let Some(command) = bout.step() {
            assert_eq!(quiet.play(&command), Ok(()));
            assert_eq!(quiet.table(), bout.game.table());
        }
        assert!(quiet.results().is_some());
        assert_eq!(quiet.results(), bout.game.results());
    }
}
