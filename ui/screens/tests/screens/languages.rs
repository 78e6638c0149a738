//! Which language is spoken, and what it must not reach.

use omg_words::Language;

use crate::prelude::*;

const fn choose(place: usize) -> Message {
    Message::Sheet(SheetMessage::Settings(settings::Message::ChooseLanguage { place }))
}
const SYSTEM: Message = choose(0);
const ENGLISH: Message = choose(1);
const GERMAN: Message = choose(2);

fn first_name(players: &Players) -> String {
    players.see().start.people.remove(0).name
}

#[test]
fn the_flag_goes_before_the_settings_and_they_before_the_system() {
    let folder = tempdir().unwrap();
    let mut options = options(folder.path(), RuleSet::Digital, |_| {});
    options.system_language = Language::German;
    let mut players = Players::new(options.clone());
    assert_eq!(first_name(&players), "Spieler 1");
    players.send(ENGLISH);
    assert_eq!(first_name(&players), "Player 1");
    assert_eq!(first_name(&Players::new(options.clone())), "Player 1");

    options.language = Some(Language::German);
    options.system_language = Language::English;
    let mut players = Players::new(options);
    players.send(OPEN_SETTINGS);
    assert_eq!((first_name(&players), players.see().settings.language), ("Spieler 1".into(), 2));
    players.send(SYSTEM);
    assert_eq!(first_name(&players), "Player 1");
}

#[test]
fn a_change_of_language_shows_what_a_game_in_that_language_would() {
    let [(_one, mut changing), (_other, mut german)] =
        [Language::English, Language::German].map(|language| {
            started(RuleSet::Digital, |settings| {
                settings.language = Some(language);
                settings.advice = true;
            })
        });
    let mut compare = |step: fn(&mut Players)| {
        step(&mut changing);
        step(&mut german);
        assert_ne!(changing.see(), german.see());
        // Both look into Settings, since whatever comes back into sight is armed afresh.
        changing.send(GERMAN);
        german.send(GERMAN);
        assert_eq!(changing.see(), german.see());
        changing.send(ENGLISH);
    };
    compare(|players| players.play_until(|views| views.tab.open));
    compare(|players| players.play_until(|views| is_summary_of(views, 2)));
    compare(|players| players.play_until(|views| views.shell.screen == ScreenKind::Results));
    compare(|players| players.analyse());
}

#[test]
fn advice_is_in_the_language_and_the_record_is_not() {
    let (folder, mut players) = started(RuleSet::Digital, |settings| {
        settings.language = Some(Language::German);
        settings.advice = true;
    });
    players.play_until(|views| views.tab.open);
    players.send(ADVICE);
    let plans = players.see().futures.choices;
    assert!(plans[0].outline.contains("Köhlerei"), "{plans:?}");
    players.send(BACK);

    players.play_until(|views| is_summary_of(views, 1));
    assert_eq!(latest_record(&folder).players()[Seat::A].name, "Player 1");
}

#[test]
fn a_right_to_left_name_does_not_turn_the_sentence_round() {
    let (_folder, mut players) =
        started(RuleSet::Digital, |settings| settings.players[Seat::B].name = "שלום".into());
    players.wait();
    assert_eq!(players.see().banner.title, "\u{200e}שלום\u{200e}'s turn");
}
