//! What a trace shows, and what it must not.

use std::fs::{self, File};
use std::path::Path;
use std::sync::{Arc, Mutex};

use omg_model::{
    Action, Blueprint, CardSet, Mode, Plan, Producer, Production, Query, Question, Seat, Setup,
    Spot, Worker,
};
use omg_turn::Game;
use tempfile::tempdir;
use tracing::Level;
use tracing_subscriber::fmt::format::FmtSpan;

use crate::front_end::FrontEnd;
use crate::script::{RULE_SETS, Script};
use crate::spy::spy;

/// Plays round 1, with each player committing the card at `place` in their hand if there is one.
fn play_a_round(front_end: &mut FrontEnd, setup: &Setup, place: Option<usize>) {
    front_end.begin(setup);
    let mut game = Game::new(setup);
    while let Some(prompt) = game.prompt().filter(|_| game.table().round == 1) {
        let own = game.view(prompt.seat).own;
        let card = place.filter(|_| own.slot.is_none()).and_then(|n| own.hand.iter().nth(n));
        let worker = Worker { spot: Spot::CHARBURNER, mode: Mode::Sloppy };
        let rests = place.is_some() && game.table().rules().may_rest;
        let plan = Plan { worker: (!rests).then_some(worker), ..Plan::default() };
        let command = prompt.answer(match prompt.question {
            Question::SwapHand => Action::SwapHand(false),
            Question::Plan => card.map_or(Action::Finalise(plan), Action::Commit),
            _ => Action::Produce(Production::default()),
        });
        game.play(&command).unwrap();
        if prompt.question == Question::Plan {
            let query = Query::Preview(Plan { worker: Some(worker), ..Plan::default() });
            front_end
                .ask(async move |session| session.consult(prompt.decision, query).await)
                .unwrap();
        }
        front_end.try_move(&command).unwrap();
    }
    assert_eq!(front_end.table.as_ref(), Some(game.table()));
}

#[test]
fn each_request_is_one_tree_through_the_actors_and_the_disk() {
    for rule_set in RULE_SETS {
        let folder = tempdir().unwrap();
        let tree = Arc::new(Mutex::new(String::new()));
        let grown = Arc::clone(&tree);
        let subscriber = spy(move |seen| {
            let (span, parents) = seen.path.split_last().unwrap();
            if !seen.is_event {
                *grown.lock().unwrap() += &format!("{}{span}\n", "  ".repeat(parents.len()));
            }
        });
        let mut front_end = FrontEnd::traced(folder.path(), subscriber);
        play_a_round(&mut front_end, &omg_deck::standard_setup(rule_set, 4, 1), None);
        insta::assert_snapshot!(rule_set.name(), tree.lock().unwrap());
    }
}

/// A front end whose spans and events, down to `level`, go to the file `log`.
fn logging(folder: &Path, level: Level) -> FrontEnd {
    let log = File::create(folder.join("log")).unwrap();
    let format = tracing_subscriber::fmt().without_time().with_ansi(false).with_writer(log);
    FrontEnd::traced(folder, format.with_span_events(FmtSpan::NEW).with_max_level(level).finish())
}

/// Without the times and the games' numbers, which differ from run to run.
fn logged(folder: &Path) -> String {
    let text = fs::read_to_string(folder.join("log")).unwrap();
    let words = text.split_inclusive([' ', '\n', '{']);
    words.filter(|word| !word.starts_with("took_us=") && !word.starts_with("game=")).collect()
}

/// The same deal, in which both opening hands are all `producer`s that nobody can pay for.
fn with_hands_of(setup: &Setup, producer: Producer) -> Setup {
    let game = Game::new(setup);
    let mut cards = setup.cards.cards().to_vec();
    for held in Seat::ALL.into_iter().flat_map(|seat| game.view(seat).own.hand.iter()) {
        let card = &mut cards[usize::from(held.0)];
        if let Blueprint::Producer(_, recipe) = card.blueprint {
            card.blueprint = Blueprint::Producer(producer, recipe);
        }
        card.cost = 60;
    }
    let cards = CardSet::new(cards, setup.cards.assistants().to_vec()).unwrap();
    Setup::new(setup.rule_set, setup.rounds, setup.seed, cards.into())
}

#[test]
fn games_that_differ_only_in_secrets_differ_only_at_the_trace_level() {
    for rule_set in RULE_SETS {
        let setup = omg_deck::standard_setup(rule_set, 4, 1);
        let log = |level, producer, place| {
            let folder = tempdir().unwrap();
            let setup = with_hands_of(&setup, producer);
            play_a_round(&mut logging(folder.path(), level), &setup, Some(place));
            logged(folder.path())
        };
        let debug = log(Level::DEBUG, Producer::Mill, 0);
        assert!(debug.contains("filled the slot"));
        assert_eq!(debug, log(Level::DEBUG, Producer::Sawmill, 1));

        let trace = log(Level::TRACE, Producer::Mill, 0);
        assert_ne!(trace, log(Level::TRACE, Producer::Sawmill, 0), "the hand");
        assert!(trace.contains(r#"commit="Mill""#), "the slot");
    }
}

/// How often a whole game's log names the seed, or a kind of card that only a hand has ever held.
fn count_secrets(script: &Script, level: Level) -> usize {
    let folder = tempdir().unwrap();
    let mut front_end = logging(folder.path(), level);
    front_end.begin(&script.setup);
    let mut read = 0;
    let mut found = 0;
    for pair in script.moves.windows(2) {
        front_end.play(&pair[..1]);
        let mut secrets = vec![script.setup.seed.to_string()];
        let built = format!("{:?}", script.log[..pair[1].log_length].last().unwrap().table.areas);
        for seat in Seat::ALL {
            front_end.ask(async move |session| session.view(seat).await).unwrap();
            let own = &pair[1].secrets[seat];
            let held = own
                .hand
                .iter()
                .chain(own.slot)
                .filter_map(|card| script.setup.cards[card].producer());
            // "Mill" is also the end of another name.
            let hidden = held
                .filter(|&kind| kind != Producer::Mill && !built.contains(&format!("{kind:?}")));
            secrets.extend(hidden.map(|kind| kind.name().into()));
        }
        let log = logged(folder.path());
        found += secrets.iter().filter(|secret| log[read..].contains(*secret)).count();
        read = log.len();
    }
    found
}

#[test]
fn no_hidden_card_and_no_seed_is_named_at_debug_level_or_above() {
    for script in Script::under_both_rule_sets() {
        assert_eq!(count_secrets(&script, Level::DEBUG), 0);
        assert!(count_secrets(&script, Level::TRACE) > 0, "the search can find a secret");
    }
}
