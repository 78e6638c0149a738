//! The screens leave out nothing that happened, and lose nothing that was chosen.

use omg_model::{AssistantId, Level, RuleSet, Seat};
use omg_screens::parts::Tone;
use omg_screens::shell::SheetKind;
use omg_screens::{Message, detail, forecast, start, tab};
use tempfile::tempdir;

use crate::games::{START, latest};
use crate::players::{BACK, LEAVE, PROCEED, Players, options};

#[test]
fn closing_the_summary_does_not_start_the_next_round() {
    let folder = tempdir().unwrap();
    let mut players = Players::new(options(folder.path(), RuleSet::Digital, |_| {}));
    players.send(START);
    players.play_until(|views| views.shell.sheet == SheetKind::Summary);
    players.send(BACK);
    players.wait();
    let views = players.see();
    assert_eq!((views.shell.sheet, &*views.header.round), (SheetKind::None, "Round 1 of 4"));
}

#[test]
fn a_game_left_before_the_sunset_shows_that_production_when_it_is_resumed() {
    let folder = tempdir().unwrap();
    let mut players = Players::new(options(folder.path(), RuleSet::Digital, |_| {}));
    players.send(START);
    players.play_until(|views| views.banner.proceed_label == "Reveal the sunset");
    players.send(LEAVE);
    players.send(Message::Start(start::Message::ContinueGame));
    players.wait();
    let views = players.see();
    assert_eq!((views.shell.sheet, views.summary.round), (SheetKind::Summary, 1));
}

#[test]
fn the_final_round_is_announced() {
    let folder = tempdir().unwrap();
    let mut players = Players::new(options(folder.path(), RuleSet::Digital, |_| {}));
    players.send(START);
    players.play_until(|views| views.shell.sheet == SheetKind::Notice);
    let views = players.see();
    assert_eq!((&*views.notice.title, &*views.header.round), ("The final round", "Final Round"));
}

#[test]
fn a_player_alone_is_never_asked_to_start_a_turn() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let folder = tempdir().unwrap();
        let mut players = Players::new(options(folder.path(), rule_set, |settings| {
            settings.players[Seat::B].computer = Some(Level::Easy)
        }));
        players.send(START);
        players.play_until(|views| {
            let is_covered = views.tab.open || views.shell.sheet != SheetKind::None;
            assert!(is_covered || views.banner.proceed_label != "Start Turn");
            false
        });
    }
}

#[test]
fn a_tabletop_hire_is_not_lost_without_a_word() {
    const CONFIRM: Message = Message::Forecast(forecast::Message::Answer);
    let folder = tempdir().unwrap();
    let mut players = Players::new(options(folder.path(), RuleSet::Tabletop, |_| {}));
    players.send(START);
    players.play_until(|views| views.confirm.text.contains("You can hire an assistant."));
    assert_eq!(players.see().shell.sheet, SheetKind::Doubts);
    players.send(BACK);

    let for_hire = players.see().tab.offer.into_iter().find(|tile| tile.tone == Tone::Good);
    let assistant = AssistantId(for_hire.unwrap().id);
    players.send(Message::Tab(tab::Message::SelectAssistant { assistant }));
    players.send(Message::Detail(detail::Message::ToggleHire));
    players.send(CONFIRM);
    let views = players.see();
    assert!(views.tab.open && views.shell.toast.starts_with("Tap a building for the assistant"));
}

#[test]
fn a_right_to_left_name_does_not_turn_the_sentence_round() {
    let folder = tempdir().unwrap();
    let mut players = Players::new(options(folder.path(), RuleSet::Digital, |settings| {
        settings.players[Seat::B].name = "שלום".into()
    }));
    players.send(START);
    players.wait();
    assert_eq!(players.see().banner.title, "\u{200e}שלום\u{200e}'s turn");
}

#[test]
fn the_summary_has_the_words_that_the_command_line_and_the_snapshots_have() {
    let folder = tempdir().unwrap();
    let mut players = Players::new(options(folder.path(), RuleSet::Digital, |_| {}));
    players.send(START);
    for round in 1..=4 {
        players.play_until(|views| views.summary.round == round);
        let (shown, record) = (players.see().summary, latest(&folder));
        let mut game = omg_turn::Game::for_replay(record.setup());
        record.decisions().iter().for_each(|command| game.replay(command).unwrap());
        let (log, names) = (game.take_report().entries, Default::default());
        let summary = omg_words::RoundSummary::of(&log, round, &names).unwrap();
        assert_eq!(shown.comparison, summary.comparison);
        for (shown, column) in shown.columns.iter().zip(summary.columns.0) {
            let lines = column
                .lines
                .iter()
                .filter(|line| !matches!(line.subject, omg_words::Subject::Purse));
            assert!(
                shown
                    .steps
                    .iter()
                    .chain(&shown.purchase)
                    .map(|step| &step.text)
                    .eq(lines.map(|line| &line.text))
            );
        }
        players.send(PROCEED);
    }
}
