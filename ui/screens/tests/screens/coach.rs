//! Advice, the analysis board, trying again, and the profile.

use std::fs;

use crate::prelude::*;

fn analysed(rule_set: RuleSet) -> (TempDir, Players) {
    let (folder, mut players) = started(rule_set, |_| {});
    players.finish_game();
    players.analyse();
    (folder, players)
}

/// The board of a recorded game, at the step whose title begins so.
fn board_at(name: &str, title: &str) -> Views {
    let folder = tempdir().unwrap();
    let file = folder.path().join("game.jsonl");
    fs::write(&file, text_of(name)).unwrap();
    let options = options(folder.path(), RuleSet::Digital, |_| {});
    let mut players = Players::new(Options { file: Some(file), ..options });
    players.settle();
    let mut steps = 0..players.see().analysis.steps;
    let is_there = |step| {
        players.send_in_haste(Message::Analysis(analysis::Message::Seek { step }));
        players.see().analysis.title.starts_with(title)
    };
    assert!(steps.any(is_there));
    players.settle();
    players.see()
}

#[test]
fn an_office_adds_nothing_to_the_sunset_after_which_it_was_built() {
    let board = board_at("digital-4711", "Round 2: the sunset").analysis;
    assert_eq!(board.totals_label, "Marta's market: 1 clay + 2 grain + 3 wool");
    let ranch = &board.towns[0].lots[0].slots;
    assert_eq!(ranch.iter().filter(|slot| slot.fill == parts::Fill::Hand).count(), 1);
}

#[test]
fn a_tabletop_plan_is_drawn_and_worded_as_it_was_rated() {
    let views = board_at("tabletop-held-back", "Round 2: easy 2's plan");
    let charburner = &views.analysis.towns[0].lots[0].band;
    assert_eq!(charburner.chips[0].count, "2");
    assert_eq!(views.futures.periods[0].cells[0].heading, "This round: about 2 coins");
}

#[test]
fn a_tabletop_sunset_shows_what_was_made_of_it() {
    let board = board_at("tabletop-lost", "Round 9: the sunset").analysis;
    for (pane, town) in board.panes.iter().zip(&board.towns) {
        assert!(town.lots.iter().any(|lot| lot.band.tone == parts::Tone::Good), "{pane:?}");
    }
    assert!(board.panes.iter().any(|pane| pane.caption.starts_with("Made 30 coins")));
}

#[test]
fn advice_compares_the_plan_on_show_and_follows_it() {
    let (_folder, mut players) = started(RuleSet::Digital, |settings| settings.advice = true);
    players.play_until(|views| views.tab.open);
    players.send(ADVICE);
    assert_eq!(players.see().futures.choices.len(), 1, "there is no plan yet");
    for (command, outline) in [(Command::Sloppy, "Sloppy at"), (Command::Rest, "Rest the worker")] {
        players.send_all([building(0), press(command)]);
        let Views { futures, tab, .. } = players.see();
        assert!(futures.choices[0].outline.starts_with(outline), "{futures:?}");
        assert_eq!(
            futures.title,
            format!("Yours is {} VP behind the best", &tab.gap['−'.len_utf8()..])
        );
        assert!(futures.choices.iter().all(|it| it.result.is_empty()), "scores are hidden");
    }
    let futures = players.see().futures;
    assert_eq!(futures.periods[0].cells[0].heading, "This round: no coins");
    assert!(futures.sentence_is_reason);
    players.send(press(Command::Lower));
    assert_eq!(players.see().futures, futures::View::default());
}

#[test]
fn a_plan_is_rated_as_it_changes_and_an_advised_one_can_be_looked_at_first() {
    let (folder, mut players) = started(RuleSet::Digital, |settings| settings.advice = true);
    players.play_until(|views| views.tab.open);
    players.send(Message::Work(work::Message::ChooseBuilding { spot: Spot(0) }));
    players.send(press(Command::Sloppy));
    let own = players.see().forecast.remarks;
    assert!(own[0].text.ends_with("VP behind the best."), "{own:?}");

    let show = [ADVICE, LAY_OUT_BEST];
    players.send_all(show);
    let shown = players.see().forecast;
    assert_eq!(
        (&*shown.title, &*shown.remarks[0].text),
        ("The advised plan", "As good as the best.")
    );
    assert_eq!(latest_record(&folder).decisions(), [], "nothing is committed");
    players.send(press(Command::BackToMine));
    assert_eq!(players.see().forecast.remarks, own);
}

#[test]
fn the_board_steps_by_moment_and_by_round_and_goes_back_to_the_results() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let (folder, mut players) = analysed(rule_set);
        let chance = players.see().analysis.chance;
        let (followed, _) = chance.split_once(':').unwrap();
        for step in 0..players.see().analysis.steps {
            players.send_in_haste(Message::Analysis(analysis::Message::Seek { step }));
            let board = players.see().analysis;
            let texts = || board.notes.iter().map(|note| &note.text);
            assert!(step + 1 == board.steps || texts().all(|it| !it.is_empty()), "{board:?}");
            if board.title.contains(" draw") {
                assert!(
                    texts().all(|it| it.starts_with("Drew ") && it.contains(" promised about "))
                );
            }
            let (whose, _) = board.chance.split_once(" to win").unwrap();
            let is_theirs = if board.may_try {
                board.title.contains(whose)
            } else {
                board.chance.starts_with(followed)
            };
            assert!(is_theirs, "{}", board.chance);
        }
        let chance = players.see().analysis.chance;
        assert!(chance.ends_with(" 100%") || chance.ends_with(" 0%"), "{chance}");
        players.send(Message::Analysis(analysis::Message::Seek { step: 0 }));
        for round in 1..=latest_record(&folder).table().round {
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
fn a_mistake_on_the_board_ends_behind_the_best_by_its_loss_and_its_town_can_be_enlarged() {
    let (_folder, mut players) = analysed(RuleSet::Digital);
    let Views { analysis: board, futures, .. } = players.see();
    let figures = |text: &str| {
        let words = text.split([' ', '%']).filter_map(|word| word.parse::<f32>().ok());
        Vec::from_iter(words)
    };
    let [played, best] = [0, 1].map(|side| figures(&futures.choices[side].result));
    let loss = figures(&board.title)[figures(&board.title).len() - 1];
    assert!((best[0] - played[0] - loss).abs() < 0.11 && best[1] >= played[1], "{futures:?}");

    players.send(Message::Analysis(analysis::Message::Inspect { pane: 0, lot: 0 }));
    assert_eq!(players.see().inspect.title, "Charburner");
}

#[test]
fn a_swap_and_a_production_by_hand_are_rated_and_their_advice_can_be_laid_out() {
    let (_folder, mut players) = started(RuleSet::Tabletop, |settings| settings.advice = true);
    players.play_until(|views| views.tab.task == tab::TaskKind::Swap);
    players.send(ADVICE);
    let views = players.see();
    let keeping_is_best = views.futures.choices.last().unwrap().outline == "Keep the hand";
    assert_eq!(views.tab.gap == "✓", keeping_is_best);
    players.send(BACK);

    players.play_until(|views| views.tab.task == tab::TaskKind::Produce);
    players.send(press(Command::Clear));
    assert!(players.see().tab.gap.starts_with('−'));
    players.send_all([ADVICE, LAY_OUT_BEST]);
    assert_eq!(players.see().tab.gap, "✓");
}

#[test]
fn any_decision_is_tried_in_place_at_the_boards_own_rating_and_nothing_is_saved() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let (folder, mut players) = analysed(rule_set);
        let mut tried = 0;
        let bytes = fs::read(only_file(&folder)).unwrap();
        for step in 0..20 {
            players.send(Message::Analysis(analysis::Message::Seek { step }));
            let board = players.see().analysis;
            if !board.may_try {
                continue;
            }
            players.send(Message::Analysis(analysis::Message::TryHere));
            let badge = players.see().tab.gap;
            let played = &board.title;
            let said = badge.strip_prefix('−').map_or("the best".into(), |vp| format!("{vp} VP"));
            assert!(played.contains(&said), "{played}: {badge}");
            if !board.title.contains("'s hand") {
                players.send_all([ADVICE, LAY_OUT_BEST]);
                assert_eq!(players.see().tab.note.text, "As good as the best.");
            }
            players.send(BACK);
            assert_eq!(players.see().analysis, board);
            tried += 1;
        }
        assert!(tried >= 8 && fs::read(only_file(&folder)).unwrap() == bytes);
    }
}

#[test]
fn the_board_ends_with_parts_that_add_up_to_the_lead_and_with_lessons() {
    let (folder, mut players) = analysed(RuleSet::Digital);
    players.send(Message::Analysis(analysis::Message::Seek { step: usize::MAX }));
    let board = players.see().analysis;
    let amounts = board.shares.iter().map(|it| it.amount.replace('−', "-").parse::<f32>().unwrap());
    let [parts @ .., lead] = &Vec::from_iter(amounts)[..] else { panic!() };
    let [own, other] =
        latest_record(&folder).results().unwrap().standings.0.map(|it| it.score.total());
    assert_eq!(*lead, -(own.abs_diff(other) as f32), "it follows the loser");
    assert!((parts.iter().sum::<f32>() - lead).abs() < 0.01);
    assert!(parts[0] < 0.0 && parts[1] > 0.0, "their own mistakes cost, and their rival's gave");
    assert!(board.notes[0].text.contains(", in rounds "), "{:?}", board.notes);
}

#[test]
fn trying_again_is_a_practice_game_against_the_computer_from_that_very_table() {
    for rule_set in [RuleSet::Digital, RuleSet::Tabletop] {
        let (folder, mut players) = analysed(rule_set);
        let file = only_file(&folder);
        let bytes = fs::read(&file).unwrap();
        let original = latest_record(&folder);
        let board = players.see().analysis;
        assert!(board.title.contains(", a mistake of "));
        players.send(TRY_AGAIN);
        players.play_until(|views| views.tab.open);

        let tab = players.see().tab;
        let practice = latest_record(&folder);
        assert_eq!((tab.owner.side.name, tab.totals), (board.owner.name, board.totals));
        assert!(
            practice.terms().practice && original.decisions().starts_with(practice.decisions())
        );
        assert_eq!(
            practice.players().0.iter().filter_map(|player| player.computer).collect::<Vec<_>>(),
            [Level::Expert]
        );
        assert_eq!(fs::read(file).unwrap(), bytes);

        players.send(Message::from(settings::Message::ToggleAdvice));
        assert_eq!(players.see().tab.gap, "✓", "the better plan is laid out");
        assert!(players.see().shell.leaves_to_board);
        players.send(LEAVE);
        assert_eq!(players.see().analysis.title, board.title);
    }
}

#[test]
fn past_games_gives_the_code_only_of_a_finished_game_and_counts_no_practice() {
    let (folder, mut players) = analysed(RuleSet::Digital);
    let winner = latest_record(&folder).results().unwrap().verdict.winner().unwrap();
    players.send_all([TRY_AGAIN, LEAVE, LEAVE, OPEN_GAMES]);
    let rows = players.see().games.rows;
    assert!(
        rows[0].item.title.contains("expert") && rows[0].item.text.ends_with("practice · digital")
    );
    assert!(rows[1].item.text.ends_with("4 rounds · code 00000-03JN8"));

    players.press_in_row(1, "Profile");
    players.send(Message::from(train::Message::ChooseName { place: winner.index() }));
    let profile = players.see().train.profile;
    assert_eq!((&*profile.facts[0].text, profile.chart.rounds), ("1 won, 0 lost", 1));
}
