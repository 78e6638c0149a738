//! Actors that stop, panic or stall, and shutting them down.

use std::collections::BTreeSet;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, OnceLock};
use std::task::{Context, Waker};
use std::time::Duration;

use omg_actor::Switch;
use omg_model::Phase;
use omg_session_actor::SessionActor;
use tempfile::tempdir;

use crate::front_end::FrontEnd;
use crate::script::Script;
use crate::spy::{Sighting, spy};

const ACTORS: [&str; 5] = ["deck", "market", "resolver", "scorer", "turn"];
const PHASES: [Phase; 7] = [
    Phase::GameStart,
    Phase::Preparation,
    Phase::Planning,
    Phase::Sunset,
    Phase::Production,
    Phase::CleanUp,
    Phase::GameEnd,
];

fn switch(session: &SessionActor, actor: &str) -> Switch {
    session.switches().into_iter().find(|switch| switch.name() == actor).unwrap()
}

fn has_ended(switch: &Switch) -> bool {
    pin!(switch.ended()).poll(&mut Context::from_waker(Waker::noop())).is_ready()
}

/// A panic that prints nothing.
fn crash() {
    std::panic::resume_unwind(Box::new(()));
}

/// The phase, and the actor that is running. Round 1 is passed over, so that there is a past.
fn scene(seen: &Sighting) -> Option<(&str, &str)> {
    let is_at_work = seen.path.iter().any(|span| span.starts_with("round"))
        && ACTORS.contains(&seen.get("actor"));
    (is_at_work && seen.get("round") != "1").then(|| (seen.get("phase"), seen.get("actor")))
}

/// Plays the script with one `fault`, where `is_due` first holds. Counts the sets of actors.
fn check_recovery(
    script: &Script,
    is_due: impl Fn((&str, &str)) -> bool + Send + Sync + 'static,
    fault: impl Fn(&SessionActor) + Send + Sync + 'static,
) -> usize {
    let shared = Arc::new((OnceLock::new(), AtomicBool::new(false)));
    let generations = Arc::new(AtomicUsize::new(0));
    let inside = Arc::clone(&shared);
    let counter = Arc::clone(&generations);
    let saboteur = spy(move |seen| {
        let (session, has_struck) = &*inside;
        counter.fetch_add(
            seen.path.last().is_some_and(|span| !seen.is_event && span == "turn: begin").into(),
            SeqCst,
        );
        if scene(seen).is_some_and(&is_due) && !has_struck.swap(true, SeqCst) {
            fault(session.get().unwrap());
        }
    });
    let folder = tempdir().unwrap();
    let mut front_end = FrontEnd::traced(folder.path(), saboteur);
    shared.0.set(front_end.session.clone()).unwrap();
    front_end.begin(&script.setup);
    front_end.finish(script);
    assert!(shared.1.load(SeqCst), "the fault never happened");
    generations.load(SeqCst)
}

#[test]
fn the_game_survives_each_actor_being_stopped_in_each_phase() {
    for script in Script::under_both_rule_sets() {
        for (actor, phase) in ACTORS.into_iter().flat_map(|actor| PHASES.map(|p| (actor, p))) {
            let name = phase.name();
            let stop = move |session: &SessionActor| switch(session, actor).stop();
            let generations = check_recovery(&script, move |(now, _)| now == name, stop);
            // At the very end, only the scorer is asked anything more.
            assert_eq!(
                generations,
                if phase == Phase::GameEnd && actor != "scorer" { 1 } else { 2 },
                "{actor} in {phase:?}"
            );
        }
    }
}

#[test]
fn the_game_survives_each_actor_panicking_in_each_phase_that_it_works_in() {
    for script in Script::under_both_rule_sets() {
        let scenes = Arc::new(Mutex::new(BTreeSet::new()));
        let noted = Arc::clone(&scenes);
        let folder = tempdir().unwrap();
        let watcher = spy(move |seen| {
            noted.lock().unwrap().extend(scene(seen).map(|(p, a)| (p.to_owned(), a.to_owned())));
        });
        let mut front_end = FrontEnd::traced(folder.path(), watcher);
        front_end.begin(&script.setup);
        front_end.finish(&script);

        let scenes = scenes.lock().unwrap().clone();
        assert!(ACTORS.iter().all(|actor| scenes.iter().any(|(_, seen)| seen == actor)));
        assert_eq!(scenes.iter().filter(|(_, actor)| actor == "turn").count(), PHASES.len());
        for (phase, actor) in scenes {
            let is_due = move |scene: (&str, &str)| scene == (&phase, &actor);
            assert_eq!(check_recovery(&script, is_due, |_| crash()), 2);
        }
    }
}

#[test]
fn a_second_failure_gives_a_message_and_keeps_the_record() {
    for script in Script::under_both_rule_sets() {
        let folder = tempdir().unwrap();
        let broken_scorer = spy(|seen| {
            if seen.get("actor") == "scorer" {
                crash();
            }
        });
        let mut front_end = FrontEnd::traced(folder.path(), broken_scorer);
        let fatal = script.end_of_round_one();
        front_end.begin(&script.setup);
        front_end.play(&script.moves[..fatal]);
        front_end.try_move(&script.moves[fatal].command).unwrap_err();
        let message = "The game cannot go on: a part of the program (scorer) has stopped, and restarting it did not \
                       help. Its record is kept, so you can continue it.";
        assert_eq!(front_end.failures, [message]);
        assert_eq!(front_end.log, script.log[..script.moves[fatal].log_length]);
        assert!(front_end.session.switches().is_empty());

        let mut later = FrontEnd::new(folder.path());
        later.resume_latest().unwrap();
        assert_eq!(later.table, front_end.table);
        later.finish(&script);
    }
}

#[test]
fn stalling_any_one_actor_stalls_the_game_until_it_is_released() {
    for script in Script::under_both_rule_sets() {
        for actor in ACTORS {
            let folder = tempdir().unwrap();
            let mut front_end = FrontEnd::new(folder.path());
            let held = script.end_of_round_one();
            front_end.begin(&script.setup);
            front_end.play(&script.moves[..held]);

            let stalled = switch(&front_end.session, actor);
            stalled.pause();
            let question = front_end.send_move(&script.moves[held].command);
            std::thread::sleep(Duration::from_millis(100));
            front_end.follow();
            assert!(!question.is_finished(), "{actor}");
            assert_eq!(front_end.log.len(), script.moves[held].log_length);
            assert_eq!(front_end.record().table(), front_end.table.as_ref().unwrap());

            stalled.resume();
            front_end.wait_for(question).unwrap();
            front_end.finish(&script);
            assert!(!has_ended(&stalled), "a slow actor is not replaced");
        }
    }
}

#[test]
fn closing_ends_every_actor_and_keeps_the_last_move() {
    for script in Script::under_both_rule_sets() {
        let (folder, mut front_end) = FrontEnd::begun(&script);
        let switches = front_end.session.switches();
        assert_eq!(switches.iter().map(Switch::name).collect::<Vec<_>>(), ACTORS);
        assert!(!switches.iter().any(has_ended));

        switches.iter().for_each(Switch::pause);
        front_end.send_move(&script.moves[0].command);
        // Questions start in order, so the move has reached the session once this has run.
        front_end.ask(async |_| {});
        drop(front_end);
        assert!(switches.iter().all(has_ended));

        let mut later = FrontEnd::new(folder.path());
        later.resume_latest().unwrap();
        assert_eq!(later.decisions(), 1);
    }
}
