//! Giving up against the computer.

use omg_model::Verdict;

use crate::prelude::*;

#[test]
fn it_loses_the_game_at_any_moment_and_leaves_it_to_analyse() {
    let moments: [fn(&Views) -> bool; 3] = [
        |views| views.tab.open,
        |views| is_summary_of(views, 2),
        |views| views.tab.open && views.header.round.starts_with("Round 3"),
    ];
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        for moment in moments {
            let (folder, mut players) = started(rule_set, |settings| {
                settings.players[Seat::B].computer = Some(Level::Random)
            });
            players.play_until(moment);
            players.choose("Resign");

            let views = players.see();
            let record = latest_record(&folder);
            let ending = format!("Player 1 resigned in round {}", record.table().round);
            assert_eq!(
                (views.shell.screen, views.sheets.top),
                (ScreenKind::Results, SheetKind::None)
            );
            assert_eq!(views.results.verdict, format!("{ending}, so Player 2 won."));
            assert_eq!(record.results().unwrap().verdict, Verdict::Won(Seat::B));

            players.analyse();
            assert!(players.see().analysis.headline.starts_with(&ending));
            players.send_all([BACK, LEAVE]);
            assert_eq!(players.see().start.unfinished, "");
            players.send(OPEN_GAMES);
            assert!(players.see().games.rows[0].item.text.starts_with(&ending));
            players.press_in_row(0, "Analyse");
            assert!(players.see().analysis.open);
        }
    }
}

#[test]
fn of_two_people_neither_can_open_the_others_hand_by_it() {
    let (_folder, mut players) = started(RuleSet::Digital, |_| {});
    assert!(!players.is_in_menu("Resign"));
}
