//! Stopping, and going on later.

use std::fs;

use omg_model::{Action, Refusal, RuleSet};
use omg_record::Record;
use omg_session::{Request, Update};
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
        front_end.resume_latest();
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
        let (folder, command) = (tempdir().unwrap(), &script.moves[commit].command);
        let mut front_end = FrontEnd::new(folder.path());
        front_end.begin(&script.setup);
        front_end.play(&script.moves[..=commit]);
        drop(front_end);

        let mut later = FrontEnd::new(folder.path());
        let id = later.games().remove(0).id;
        let shown = later.ask(Request::Resume(id));
        assert!(matches!(shown[..], [Update::Began { resumed: true, .. }]), "no hand is shown");
        let [Update::View(view)] = &later.ask(Request::View(command.seat))[..] else { panic!() };
        assert_eq!(view.view().own, &script.moves[commit + 1].secrets[command.seat]);
        assert_eq!(view.view().own.slot.map(Action::Commit).as_ref(), Some(&command.action));
        let again = later.ask(Request::Play(command.clone()));
        assert!(matches!(again[..], [Update::Refused(Refusal::Stale)]));
    }
}

#[test]
fn a_new_game_leaves_an_unfinished_one_to_be_continued() {
    let ([first, second], folder) = (Script::under_both_rule_sets(), tempdir().unwrap());
    let mut front_end = FrontEnd::new(folder.path());
    front_end.begin(&first.setup);
    front_end.play(&first.moves[..5]);
    let id = front_end.id.clone().unwrap();
    front_end.begin(&second.setup);
    front_end.ask(Request::NewGame { setup: second.setup, players: people(), saved: false });
    assert_eq!((front_end.games().len(), &front_end.id), (2, &None), "a lesson is not saved");

    front_end.ask(Request::Resume(id));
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

        front_end.resume_latest();
        let warning = "The last save was interrupted, so the game goes on from the move before it.";
        assert_eq!(
            (front_end.decisions(), &front_end.warnings[..]),
            (1, &[warning.to_owned()][..])
        );
        front_end.finish(&script);
    }
}

#[test]
fn a_second_window_must_wait_for_the_first_to_leave() {
    let ([script, _], folder) = (Script::under_both_rule_sets(), tempdir().unwrap());
    let [mut first, mut second] = [(); 2].map(|()| FrontEnd::new(folder.path()));
    first.begin(&script.setup);
    second.resume_latest();
    let refusal = "The game cannot be opened: the game is open in another window.";
    assert_eq!(std::mem::take(&mut second.failures), [refusal]);

    first.play(&script.moves[..3]);
    first.ask(Request::Leave);
    second.resume_latest();
    second.finish(&script);
}
