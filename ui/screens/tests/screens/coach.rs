//! Advice, the analysis board, trying again, and the record between two names.

use std::fs;

use crate::prelude::*;

fn analysed(rule_set: RuleSet) -> (TempDir, Players) {
    let (folder, mut players) = started(rule_set, |_| {});
    players.finish_game();
    players.send(ANALYSE);
    (folder, players)
}

#[test]
fn a_plan_is_rated_as_it_changes_and_an_advised_one_can_be_looked_at_first() {
    let (folder, mut players) = started(RuleSet::Digital, |settings| settings.advice = true);
    players.play_until(|views| views.tab.open);
    players.send(Message::Tab(tab::Message::SelectBuilding { spot: Spot(0) }));
    players.send(Message::Actions(actions::Message::WorkSloppily));
    let own = players.see().forecast.remarks;
    assert!(own[0].text.ends_with("VP behind the best plan."), "{own:?}");

    let show = [ADVICE, Message::Advice(advice::Message::Show { rank: 0 })];
    players.send_all(show);
    let shown = players.see().forecast;
    assert_eq!((shown.shows_advice, &*shown.remarks[0].text), (true, "As good as the best plan."));
    assert_eq!(latest(&folder).decisions(), [], "nothing is committed");
    players.send(Message::Forecast(forecast::Message::BackToMine));
    assert_eq!(players.see().forecast.remarks, own);
}

#[test]
fn the_board_steps_by_moment_and_by_round_and_goes_back_to_the_results() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let (folder, mut players) = analysed(rule_set);
        for step in 0..players.see().analysis.steps {
            players.send(Message::Analysis(analysis::Message::Seek { step }));
            let board = players.see().analysis;
            assert!(board.accounts.iter().all(|account| !account.text.is_empty()), "{board:?}");
            if board.title.contains(" draw") {
                assert!(board.accounts.iter().all(|account| account.text.starts_with("Drew ")));
            }
        }
        let chance = players.see().analysis.chance;
        assert!(chance.ends_with(" 100%") || chance.ends_with(" 0%"), "{chance}");
        players.send(Message::Analysis(analysis::Message::Seek { step: 0 }));
        for round in 1..=latest(&folder).table().round {
            assert!(players.see().analysis.title.starts_with(&format!("Round {round}:")));
            players.send(Message::Analysis(analysis::Message::TurnRound { forward: true }));
        }
        players.send(Message::Analysis(analysis::Message::ToggleTable));
        for screen in [ScreenKind::Analysis, ScreenKind::Results] {
            players.send(BACK);
            assert_eq!(players.see().shell.screen, screen);
        }
    }
}

#[test]
fn the_card_that_a_better_plan_builds_is_on_the_board_and_can_be_enlarged() {
    let (_folder, mut players) = analysed(RuleSet::Digital);
    let mut shown = 0;
    for step in 0..players.see().analysis.steps {
        players.send(Message::Analysis(analysis::Message::Seek { step }));
        let board = players.see().analysis;
        for tile in board.site.iter().filter(|tile| !tile.built && tile.note == "Better") {
            let (name, _) = tile.label.split_once('.').unwrap();
            assert!(board.accounts[1].text.contains(&format!("build {name}")), "{board:?}");
            players.send(Message::Analysis(analysis::Message::Inspect { spot: Spot(tile.id) }));
            assert_eq!(players.see().gallery.title, name);
            players.send(BACK);
            shown += 1;
        }
    }
    assert!(shown > 0);
}

#[test]
fn trying_again_is_a_practice_game_against_the_computer_from_that_very_table() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let (folder, mut players) = analysed(rule_set);
        let file = only_file(&folder);
        let (bytes, original, board) =
            (fs::read(&file).unwrap(), latest(&folder), players.see().analysis);
        assert_eq!(board.accounts[0].title, "Played: a mistake");
        players.send(TRY_AGAIN);
        players.play_until(|views| views.tab.open);

        let (tab, practice) = (players.see().tab, latest(&folder));
        assert_eq!((tab.owner.name, tab.totals), (board.owner.name, board.totals));
        assert!(
            practice.terms().practice && original.decisions().starts_with(practice.decisions())
        );
        assert_eq!(
            practice.players().0.iter().filter_map(|player| player.computer).collect::<Vec<_>>(),
            [Level::Expert]
        );
        assert_eq!(fs::read(file).unwrap(), bytes);
    }
}

#[test]
fn past_games_gives_the_seed_only_of_a_finished_game_and_counts_no_practice() {
    let (folder, mut players) = analysed(RuleSet::Digital);
    let winner = latest(&folder).results().unwrap().verdict.winner().unwrap();
    players.send_all([TRY_AGAIN, LEAVE, OPEN_GAMES]);
    let rows = players.see().games.rows;
    assert!(
        rows[0].item.title.contains("expert") && rows[0].item.text.ends_with("practice · digital")
    );
    assert!(rows[1].item.text.ends_with("4 rounds · seed 7"));

    players.send(Message::Games(games::Message::OpenRivalry { row: 1 }));
    let rivalry = players.see().rivalry;
    assert!(rivalry.players[winner.index()].text.starts_with("Won 1 of 1. Best score: "));
    assert_eq!(rivalry.charts[0].rounds, 1);
}
