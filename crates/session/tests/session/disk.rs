//! When decisions reach the disk, and what happens when they cannot.

use std::fs;
use std::sync::{Arc, Mutex};

use omg_record::{Library, Speed};
use omg_session::{Request, Update};
use tempfile::tempdir;

use crate::front_end::FrontEnd;
use crate::script::Script;

#[test]
fn a_decision_is_on_the_disk_before_its_consequences_are_shown() {
    for script in Script::under_both_rule_sets() {
        let folder = tempdir().unwrap();
        let (games, on_disk) = (folder.path().join("games"), Arc::new(Mutex::new(Vec::new())));
        let noted = Arc::clone(&on_disk);
        // The session waits for `wake`, so it cannot slip a save in after the update.
        let wake = move || {
            let file = fs::read_dir(&games).unwrap().next().unwrap().unwrap();
            let lines = fs::read_to_string(file.path()).unwrap().lines().count();
            noted.lock().unwrap().push(lines as u32 - 2);
        };
        let mut front_end = FrontEnd::start(folder.path(), tracing_subscriber::registry(), wake);
        front_end.begin(&script.setup);
        front_end.finish(&script);

        let shown = script.moves.iter().map(|step| step.command.decision);
        let shown: Vec<_> = shown.chain([front_end.decisions()]).collect();
        assert_eq!(*on_disk.lock().unwrap(), shown);
    }
}

/// A file in the folder's place refuses writes on every system, even to an administrator.
#[test]
fn a_disk_that_refuses_gives_one_warning_and_is_caught_up_later() {
    for script in Script::under_both_rule_sets() {
        let folder = tempdir().unwrap();
        let (games, aside) = (folder.path().join("games"), folder.path().join("aside"));
        let mut front_end = FrontEnd::new(folder.path());
        front_end.begin(&script.setup);
        fs::rename(&games, &aside).unwrap();
        fs::write(&games, "").unwrap();
        front_end.play(&script.moves[..6]);
        assert_eq!(front_end.log.len(), script.moves[6].log_length, "play goes on");
        let [warning] = &front_end.warnings[..] else { panic!("{:?}", front_end.warnings) };
        assert!(warning.starts_with("The game could not be saved: "), "{warning}");

        fs::remove_file(&games).unwrap();
        fs::rename(&aside, &games).unwrap();
        front_end.finish(&script);
        assert_eq!(front_end.warnings.len(), 1);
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
        let listings = Library::new(data).list().unwrap();
        assert!(listings[0].game.as_ref().unwrap().result.is_some());
    }
}

#[test]
fn leaving_a_game_that_still_cannot_be_saved_says_so() {
    let ([script, _], folder) = (Script::under_both_rule_sets(), tempdir().unwrap());
    fs::write(folder.path().join("games"), "").unwrap();
    let mut front_end = FrontEnd::new(folder.path());
    front_end.begin(&script.setup);
    let [Update::Warning(warning)] = &front_end.ask(Request::Leave)[..] else { panic!() };
    assert!(warning.starts_with("The latest moves of that game were not saved: "), "{warning}");
}

#[test]
fn settings_last_from_one_start_to_the_next_and_broken_ones_only_warn() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), "{").unwrap();
    let mut front_end = FrontEnd::new(folder.path());
    let mut settings = front_end.session.settings();
    (settings.speed, settings.recent_names) = (Speed::Fast, vec!["Zoë".into()]);
    front_end.ask(Request::SaveSettings(settings.clone()));
    let [warning] = &front_end.warnings[..] else { panic!("{:?}", front_end.warnings) };
    assert!(warning.ends_with("settings-broken-1.json."), "{warning}");
    assert_eq!(FrontEnd::new(folder.path()).session.settings(), settings);
}
