//! When decisions reach the disk, and what happens when they cannot.

use std::fs;
use std::sync::{Arc, Mutex};

use omg_record::{Library, Speed};
use omg_session_actor::{Error, NewGame};
use tempfile::tempdir;

use crate::front_end::FrontEnd;
use crate::script::{Script, people};
use crate::spy::spy;

#[test]
fn a_decision_is_on_the_disk_before_its_consequences_are_shown() {
    for script in Script::under_both_rule_sets() {
        let folder = tempdir().unwrap();
        let games = folder.path().join("games");
        let on_disk = Arc::new(Mutex::new(Vec::new()));
        let noted = Arc::clone(&on_disk);
        // It looks from within the session, which so cannot slip a save in afterwards.
        let watcher = spy(move |seen| {
            if seen.is_published {
                let file = fs::read_dir(&games).unwrap().next().unwrap().unwrap();
                let lines = fs::read_to_string(file.path()).unwrap().lines().count();
                noted.lock().unwrap().push(lines as u32 - 2);
            }
        });
        let mut front_end = FrontEnd::traced(folder.path(), watcher);
        front_end.begin(&script.setup);
        front_end.finish(&script);

        let shown = script.moves.iter().map(|step| step.command.decision);
        let shown: Vec<_> = shown.chain([front_end.decisions()]).collect();
        assert_eq!(*on_disk.lock().unwrap(), shown);
    }
}

/// A file in the folder's place refuses writes on every system, even to an administrator.
#[test]
fn a_disk_that_refuses_is_reported_and_caught_up_later() {
    for script in Script::under_both_rule_sets() {
        let folder = tempdir().unwrap();
        let games = folder.path().join("games");
        let aside = folder.path().join("aside");
        let mut front_end = FrontEnd::new(folder.path());
        front_end.begin(&script.setup);
        fs::rename(&games, &aside).unwrap();
        fs::write(&games, "").unwrap();
        front_end.play(&script.moves[..6]);
        assert_eq!(front_end.log.len(), script.moves[6].log_length, "play goes on");

        fs::remove_file(&games).unwrap();
        fs::rename(&aside, &games).unwrap();
        front_end.finish(&script);
        let failing = front_end.savings.iter().map(|saving| saving.failure().is_some());
        assert!(failing.eq((0..=script.moves.len()).map(|step| (1..=6).contains(&step))));
    }
}

#[test]
fn a_game_that_was_never_saved_is_played_out_and_saved_on_leaving() {
    for script in Script::under_both_rule_sets() {
        let folder = tempdir().unwrap();
        let data = folder.path().join("data");
        fs::write(&data, "").unwrap();
        let mut front_end = FrontEnd::new(&data);
        front_end.begin(&script.setup);
        front_end.play(&script.moves);
        assert!(front_end.log == script.log && front_end.id.is_none());
        assert!(front_end.warnings[0].starts_with("Games cannot be saved in "));

        fs::remove_file(&data).unwrap();
        drop(front_end);
        let mut library = Library::new(data);
        let file = library.files().unwrap().remove(0);
        assert!(library.load(&file.id).unwrap().results().is_some());
    }
}

#[test]
fn a_game_that_cannot_be_saved_is_given_up_only_by_leaving_it_which_says_so() {
    let [script, _] = Script::under_both_rule_sets();
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("games"), "").unwrap();
    let mut front_end = FrontEnd::new(folder.path());
    front_end.begin(&script.setup);
    let another = NewGame::saved(script.setup.clone(), people());
    let opened = front_end.ask(async |session| session.new_game(another).await);
    assert!(matches!(opened, Err(Error::WouldLoseMoves)));
    front_end.play(&script.moves[..1]);

    front_end.leave();
    let warning = front_end.warnings.last().unwrap();
    assert!(warning.starts_with("The latest moves of that game were not saved: "), "{warning}");
}

#[test]
fn settings_last_from_one_start_to_the_next_and_broken_ones_only_warn() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), "{").unwrap();
    let mut front_end = FrontEnd::new(folder.path());
    let mut settings = front_end.settings.clone();
    settings.speed = Speed::Fast;
    settings.recent_names = vec!["Zoë".into()];
    let before = front_end.settings.clone();
    let after = settings.clone();
    front_end.ask(async |session| session.change_settings(before, after).await).unwrap();
    let [warning] = &front_end.warnings[..] else { panic!("{:?}", front_end.warnings) };
    assert!(warning.ends_with("settings-broken-1.json."), "{warning}");
    assert_eq!(FrontEnd::new(folder.path()).settings, settings);
}
