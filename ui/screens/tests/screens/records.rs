//! The saved games, and real ones taken up again at one of their decisions.

use std::fs;
use std::path::{Path, PathBuf};

use omg_model::Table;
use omg_record::{Library, Record, Settings};

use crate::prelude::*;

pub(crate) fn text_of(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/records/{name}.jsonl"));
    fs::read_to_string(path).unwrap()
}

/// A data folder with the game in it, up to the first table that `is_far_enough`.
pub(crate) fn fixture_saved_when(name: &str, is_far_enough: impl Fn(&Table) -> bool) -> TempDir {
    let folder = tempdir().unwrap();
    let text = text_of(name);
    let mut parts = text.match_indices('\n').map(|(end, _)| &text[..=end]).skip(1);
    let part = parts.find(|part| is_far_enough(Record::parse(part.as_bytes()).unwrap().table()));
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(folder.path().join("games/played.jsonl"), part.unwrap()).unwrap();
    folder
}

pub(crate) fn asks(round: u16, seat: Seat, question: Question) -> impl Fn(&Table) -> bool {
    move |table| {
        table.round == round
            && table.prompt.is_some_and(|prompt| (prompt.seat, prompt.question) == (seat, question))
    }
}

/// Continues the folder's game as far as an open tab.
pub(crate) fn continued(options: Options) -> Players {
    let mut players = Players::new(options);
    players.settle();
    players.send(CONTINUE);
    players.play_until(|views| views.tab.open && views.dialog.title.is_empty());
    players
}

/// The first seat's tab, open at that question, with advice on.
pub(crate) fn open_fixture_at(name: &str, round: u16, question: Question) -> (TempDir, Players) {
    let folder = fixture_saved_when(name, asks(round, Seat::A, question));
    let advised = |settings: &mut Settings| settings.advice = true;
    let players = continued(options(folder.path(), Default::default(), advised));
    (folder, players)
}

/// The last played first.
pub(crate) fn all(folder: &TempDir) -> Vec<Record> {
    let mut library = Library::new(folder.path());
    library.files().unwrap().iter().map(|game| library.load(&game.id).unwrap()).collect()
}

pub(crate) fn latest_record(folder: &TempDir) -> Record {
    all(folder).remove(0)
}

pub(crate) fn only_file(folder: &TempDir) -> PathBuf {
    fs::read_dir(folder.path().join("games")).unwrap().next().unwrap().unwrap().path()
}
