//! Stopping, and going on later.

use std::fs;

use omg_model::{Action, Refusal, RuleSet};
use omg_record::Record;
use omg_session_actor::{Error, NewGame};
use tempfile::tempdir;

use crate::front_end::FrontEnd;
use crate::script::{Script, people};

fn check_every_prefix(rule_set: RuleSet) {
    let scripts = Script::under_both_rule_sets();
    let script = scripts.iter().find(|script| script.setup.rule_set == rule_set).unwrap();
    let folder = tempdir().unwrap();
    let mut front_end = FrontEnd::new(folder.path());
    let path = folder.path().join("games/game.jsonl");
    for made in 0..=script.decisions.len() {
        Record::write(&path, &script.setup, &people(), &script.decisions[..made]).unwrap();
        front_end.resume_latest().unwrap();
        // It waits for the next person, even if the record stops short of the resolver's part.
        let next = script.moves.iter().find(|step| step.command.decision as usize >= made);
        assert_eq!(front_end.log.len(), next.map_or(script.log.len(), |step| step.log_length));
        front_end.finish(script);
    }
    assert_eq!(front_end.warnings, [""; 0]);
}

#[test]
fn a_digital_game_resumes_from_every_prefix_to_the_same_end() {
    check_every_prefix(RuleSet::Digital);
}

#[test]
fn a_tabletop_game_resumes_from_every_prefix_to_the_same_end() {
    check_every_prefix(RuleSet::Tabletop);
}

#[test]
fn quitting_neither_redraws_a_card_nor_frees_the_slot() {
    for script in Script::under_both_rule_sets() {
        let is_commit = |action: &Action| matches!(action, Action::Commit(_));
        let commit = script.moves.iter().position(|step| is_commit(&step.command.action)).unwrap();
        let folder = tempdir().unwrap();
        let command = &script.moves[commit].command;
        let mut front_end = FrontEnd::new(folder.path());
        front_end.begin(&script.setup);
        front_end.play(&script.moves[..=commit]);
        drop(front_end);

        let mut later = FrontEnd::new(folder.path());
        later.resume_latest().unwrap();
        let seat = command.seat;
        let view = later.ask(async move |session| session.view(seat).await).unwrap();
        assert_eq!(view.view().own, &script.moves[commit + 1].secrets[command.seat]);
        assert_eq!(view.view().own.slot.map(Action::Commit).as_ref(), Some(&command.action));
        assert!(matches!(later.try_move(command), Err(Error::Refused(Refusal::Stale))));
    }
}

#[test]
fn a_new_game_leaves_an_unfinished_one_to_be_continued() {
    let [first, second] = Script::under_both_rule_sets();
    let folder = tempdir().unwrap();
    let mut front_end = FrontEnd::new(folder.path());
    front_end.begin(&first.setup);
    front_end.play(&first.moves[..5]);
    let id = front_end.id.clone().unwrap();
    front_end.begin(&second.setup);
    let lesson = NewGame { saved: false, ..NewGame::saved(second.setup, people()) };
    front_end.ask(async |session| session.new_game(lesson).await).unwrap();
    assert_eq!((front_end.games().len(), &front_end.id), (2, &None), "a lesson is not saved");

    front_end.resume(id).unwrap();
    front_end.finish(&first);
}

#[test]
fn a_record_cut_off_mid_write_resumes_with_a_warning() {
    for script in Script::under_both_rule_sets() {
        let folder = tempdir().unwrap();
        let mut front_end = FrontEnd::new(folder.path());
        let path = folder.path().join("games/game.jsonl");
        Record::write(&path, &script.setup, &people(), &script.decisions[..2]).unwrap();
        let whole = fs::read(&path).unwrap();
        fs::write(&path, &whole[..whole.len() - 30]).unwrap();

        front_end.resume_latest().unwrap();
        let warning =
            "The saved game is cut off within a move, so it goes on from the move before.";
        assert_eq!(
            (front_end.decisions(), &front_end.warnings[..]),
            (1, &[warning.to_owned()][..])
        );
        front_end.finish(&script);
    }
}

#[test]
fn a_second_window_must_wait_for_the_first_to_leave() {
    let [script, _] = Script::under_both_rule_sets();
    let folder = tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| FrontEnd::new(folder.path()));
    first.begin(&script.setup);
    let refusal = "The game cannot be opened: the game is open in another window.";
    assert_eq!(second.resume_latest().unwrap_err().to_string(), refusal);

    first.play(&script.moves[..3]);
    first.leave();
    second.resume_latest().unwrap();
    second.finish(&script);
}
