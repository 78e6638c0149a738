//! Saved games and card sets that come as files.

use std::fs;
use std::path::PathBuf;

use omg_record::Record;

use crate::prelude::*;

const AGREE: Message = Message::Sheet(SheetMessage::Dialog(dialog::Message::Answer { place: 1 }));
const OPEN_CARD_SETS: Message = Message::Start(start::Message::OpenCardSets);

struct Desk {
    data: TempDir,
    elsewhere: TempDir,
    options: Options,
}

impl Desk {
    fn new() -> Self {
        let data = tempdir().unwrap();
        let elsewhere = tempdir().unwrap();
        Self { options: options(data.path(), RuleSet::Digital, |_| {}), data, elsewhere }
    }

    fn file(&self, name: &str, text: &str) -> PathBuf {
        let path = self.elsewhere.path().join(name);
        fs::write(&path, text).unwrap();
        path
    }

    fn open(&self, file: Option<PathBuf>) -> Players {
        let mut players = Players::new(Options { file, ..self.options.clone() });
        players.settle();
        players
    }
}

fn whole() -> String {
    text_of("digital-9157")
}

fn begun() -> String {
    whole().split_inclusive('\n').take(12).collect()
}

/// The printed cards, with no assistants.
fn card_set() -> String {
    let csv = omg_files::write_card_set(&omg_deck::standard_cards(RuleSet::Tabletop, 0));
    csv.split_inclusive('\n').filter(|row| !row.starts_with("Assistant")).collect()
}

#[test]
fn a_finished_game_opens_its_analysis_and_joins_no_list() {
    let desk = Desk::new();
    let mut players = desk.open(Some(desk.file("from Bo.jsonl", &whole())));
    assert_eq!(players.see().shell.screen, ScreenKind::Analysis);
    players.send(BACK);
    let Views { shell, sheets, .. } = players.see();
    assert_eq!((shell.screen, sheets.top), (ScreenKind::Start, SheetKind::None));
    assert!(all(&desk.data).is_empty());
}

#[test]
fn an_unfinished_game_is_offered_and_goes_on_in_one_copy() {
    let desk = Desk::new();
    let file = desk.file("begun.jsonl", &begun());
    let mut players = desk.open(Some(file.clone()));
    assert_eq!(players.see().dialog.title, "Continue this game?");
    assert!(!format!("{:?}", players.see()).contains("9157"), "the seed is a secret");
    players.send(AGREE);
    assert_eq!(players.see().shell.screen, ScreenKind::Table);
    drop(players);

    let mut players = desk.open(Some(only_file(&desk.data)));
    players.send(AGREE);
    players.finish_game();
    assert_eq!(all(&desk.data).len(), 1);
    assert!(latest_record(&desk.data).results().is_some());
    assert_eq!(fs::read_to_string(file).unwrap(), begun());
}

#[test]
fn a_drop_ends_no_game_without_asking() {
    let desk = Desk::new();
    let mut players = desk.open(None);
    players.send(START);
    players.play_until(|views| views.tab.open);
    players.send(Message::Dropped(desk.file("notes.jsonl", "milk, eggs")));
    assert!(players.see().dialog.text.contains("not a saved game"));
    let finished = || Message::Dropped(desk.file("over.jsonl", &whole()));
    players.send_all([BACK, finished(), BACK]);
    assert!(players.see().tab.open);

    players.send(finished());
    players.send(AGREE);
    assert_eq!(players.see().shell.screen, ScreenKind::Analysis);
    players.send(BACK);
    assert!(players.see().start.unfinished.starts_with("Round 1"));
}

#[test]
fn a_copy_is_the_whole_game_and_none_is_made_of_an_unfinished_one() {
    for (text, is_finished) in [(whole(), true), (begun(), false)] {
        let desk = Desk::new();
        let mut players = desk.open(None);
        fs::write(desk.data.path().join("games/ours.jsonl"), &text).unwrap();
        players.send(OPEN_GAMES);
        let buttons = players.see().games.rows.remove(0).buttons;
        assert_eq!(buttons.iter().any(|button| button.label == "Save a copy"), is_finished);
        let file = omg_record::Library::new(desk.data.path()).files().unwrap().remove(0).id;
        let purpose = Purpose::CopyOf(file, "ours.jsonl".into());
        let copy = desk.file("copy", "old");
        players.send(Message::Picked(purpose, copy.clone()));
        assert_eq!(players.see().dialog.title == "Copy saved", is_finished);
        assert_eq!(Record::load(&copy).is_ok(), is_finished);
        assert_eq!(fs::read_to_string(copy).unwrap() == text, is_finished);
    }
}

#[test]
fn a_chosen_card_set_is_remembered_and_never_quietly_replaced() {
    let desk = Desk::new();
    let file = desk.file("our box.csv", &card_set());
    desk.open(None).send(Message::Picked(Purpose::CardSet, file.clone()));
    let mut players = desk.open(None);
    assert_eq!(players.see().start.card_set, "our box");
    players.send_all([START, LEAVE]);
    assert!(latest_record(&desk.data).setup().cards.assistants().is_empty());

    fs::remove_file(file).unwrap();
    players.send(START);
    assert!(players.see().dialog.text.contains("our box.csv: cannot read the file"));
    assert_eq!(all(&desk.data).len(), 1);
    players.send_all([
        BACK,
        OPEN_CARD_SETS,
        Message::from(card_sets::Message::Choose { row: 0 }),
        START,
    ]);
    assert_eq!(latest_record(&desk.data).setup().cards.assistants().len(), 16);
}

#[test]
fn a_panel_lists_a_folder_and_a_bad_set_gets_the_checkers_message() {
    let mut desk = Desk::new();
    desk.options.panel = true;
    let folder = desk.data.path().join("cards");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("Box.CSV"), card_set()).unwrap();
    fs::write(folder.join("slip.csv"), card_set().replace("Sawmill", "Sawmil")).unwrap();
    let mut players = desk.open(None);
    players.send_all([OPEN_CARD_SETS, Message::from(card_sets::Message::Browse)]);
    let names = Vec::from_iter(players.see().card_sets.rows.into_iter().map(|row| row.name));
    assert_eq!(names, ["Standard cards", "Box", "slip"]);
    assert!(players.dialog.is_none());

    players.send(Message::from(card_sets::Message::Choose { row: 2 }));
    let fault = omg_files::read_card_set(folder.join("slip.csv"), RuleSet::Digital).unwrap_err();
    assert_eq!(players.see().dialog.text, fault.to_string());
    players.send_all([BACK, Message::from(card_sets::Message::Choose { row: 1 })]);
    assert_eq!(players.see().start.card_set, "Box");
}

#[test]
fn a_game_that_is_cut_off_goes_on_with_a_warning() {
    let desk = Desk::new();
    let mut players = desk.open(Some(desk.file("cut.jsonl", &whole()[..begun().len() + 20])));
    players.send(AGREE);
    assert!(players.see().dialog.text.contains("cut off"));
}

#[test]
fn a_dropped_card_set_may_have_any_ending_that_the_chooser_takes() {
    let desk = Desk::new();
    let mut players = desk.open(None);
    for name in ["box.tsv", "Ours.TXT"] {
        players.send(Message::Dropped(desk.file(name, &card_set().replace(',', "\t"))));
        assert_eq!(players.see().start.card_set, name[..name.len() - 4]);
    }
    players.send(Message::Dropped(desk.file("mailed.txt", &begun())));
    assert_eq!(players.see().sheets.top, SheetKind::Dialog);
}

#[test]
fn with_no_file_dialog_the_data_folder_serves() {
    let desk = Desk::new();
    let mut players = desk.open(None);
    let fail = |players: &mut Players| {
        let purpose = players.dialog.take().unwrap().purpose;
        players.send(Message::NoDialog(purpose));
        players.see().dialog.text
    };
    players.send_all([OPEN_CARD_SETS, Message::from(card_sets::Message::Browse)]);
    assert!(fail(&mut players).contains(desk.data.path().join("cards").to_str().unwrap()));

    fs::write(desk.data.path().join("games/ours.jsonl"), whole()).unwrap();
    players.send_all([BACK, BACK, OPEN_GAMES]);
    for name in ["ours.jsonl", "ours-2.jsonl"] {
        players.press_in_row(0, "Save a copy");
        let copy = desk.data.path().join("copies").join(name);
        assert!(fail(&mut players).contains(copy.to_str().unwrap()));
        assert_eq!(fs::read_to_string(copy).unwrap(), whole());
        players.send(BACK);
    }
}
