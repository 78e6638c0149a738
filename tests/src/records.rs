//! Plays games on the engine and saves them, so that a test can open them in the window.

use std::sync::Arc;

use omg_model::{
    Action, Answer, Area, Buy, BySeat, Card, CardSet, Edit, Hire, Level, Mode, Plan, Player,
    Production, Prompt, Query, Question, RuleSet, Setup, Worker,
};
use omg_strategy::Cancel;
use omg_turn::{Game, may_employ};

use crate::Launch;

pub const LONG_NAME: &str = "Wilhelmina Wolkenschmied";
/// The first round in which the crowded game's players build. Before it, they gather cards and
/// coins.
const FIRST_BUILD: u16 = 9;
const HIRING_ROUND: u16 = FIRST_BUILD + 6;
const CROWD: u8 = 25;

/// Plays the decisions that `decide` returns until it returns `None`, and saves the game so far.
fn save(
    launch: &Launch,
    setup: &Setup,
    players: &BySeat<Player>,
    decide: impl Fn(&Game, Prompt) -> Option<Action>,
) {
    let mut game = Game::logged(setup);
    while let Some(prompt) = game.prompt()
        && let Some(action) = decide(&game, prompt)
    {
        game.play(&prompt.answer(action)).expect("a legal decision");
    }
    let decisions = game.take_report().decisions;
    launch
        .library()
        .begin(setup, players, Default::default())
        .save(&decisions, None)
        .expect("the folder is writable");
}

/// Saves a digital game between two Normal computer players. The game stops at the planning of
/// `round`, or is played to its end if `round` is `None`.
pub fn ordinary(launch: &Launch, seed: u64, round: Option<u16>) {
    let setup = omg_deck::standard_setup(RuleSet::Digital, Setup::DEFAULT_ROUNDS, seed)
        .in_version(launch.options.rules_version.unwrap_or(RuleSet::Digital.latest()));
    save(launch, &setup, &launch.settings.players, |game, prompt| {
        let is_there = Some(game.table().round) == round;
        omg_strategy::decide(Level::Normal, &game.view(prompt.seat), seed, &Cancel::default())
            .filter(|_| !is_there)
    });
}

/// Saves a whole game between two Normal computer players, under the latest version of `rule_set`.
pub fn finished(launch: &Launch, rule_set: RuleSet, seed: u64) {
    let setup = omg_deck::standard_setup(rule_set, Setup::DEFAULT_ROUNDS, seed);
    save(launch, &setup, &launch.settings.players, |game, prompt| {
        omg_strategy::decide(Level::Normal, &game.view(prompt.seat), seed, &Cancel::default())
    });
}

/// Saves a digital game that stops at the planning of a player who has an assistant, and enough
/// coins to move the assistant.
pub fn with_an_assistant(launch: &Launch) {
    let is_there = |game: &Game, prompt: Prompt| {
        let site = game.table().site(prompt.seat);
        site.assistants().count() == 1 && site.coins() >= 2
    };
    let play = |game: &Game, prompt: Prompt| {
        omg_strategy::decide(Level::Random, &game.view(prompt.seat), 0, &Cancel::default())
    };
    let gets_there = |setup: &Setup| {
        let mut game = Game::new(setup);
        while let Some(prompt) = game.prompt().filter(|&prompt| !is_there(&game, prompt)) {
            game.play(&prompt.answer(play(&game, prompt).expect("an answer")))
                .expect("a legal one");
        }
        game.prompt().is_some()
    };
    let mut setups = (0..).map(|seed| omg_deck::standard_setup(RuleSet::Digital, 10, seed));
    let setup = setups.find(gets_there).expect("seeds do not run out");
    save(launch, &setup, &launch.settings.players, |game, prompt| {
        play(game, prompt).filter(|_| !is_there(game, prompt))
    });
}

/// Saves a tabletop game in which the players hoard their cards. The game stops at the first
/// question for which `is_it` returns true.
pub fn until_asked(launch: &Launch, seed: u64, is_it: impl Fn(Question) -> bool) {
    let setup = omg_deck::standard_setup(RuleSet::Tabletop, Setup::DEFAULT_ROUNDS, seed);
    save(launch, &setup, &launch.settings.players, |game, prompt| match prompt.question {
        question if is_it(question) => None,
        Question::SwapHand => Some(Action::SwapHand(false)),
        Question::Plan => Some(Action::Finalise(work(game, prompt))),
        Question::Produce => Some(Action::Produce(Production::default())),
        _ => game.suggest(),
    });
}

/// Saves a game that fills the screen. It is a long tabletop game with a double deck and few suns,
/// and it stops at the final round. Each player has assistants, and eight buildings with a ninth to
/// come. Each hand and the market reach 25 cards or more.
pub fn crowded(launch: &Launch) {
    let printed = omg_deck::standard_cards(RuleSet::Tabletop, 0);
    let twice = printed.cards().iter().chain(printed.cards()).zip(0..);
    let cards = twice.map(|(card, place)| Card { sun: place % 6 == 0, ..*card }).collect();
    let cards =
        Arc::new(CardSet::new(cards, printed.assistants().to_vec()).expect("a playable set"));
    let mut setups = (0..).map(|seed| Setup::new(RuleSet::Tabletop, 0, seed, Arc::clone(&cards)));
    let setup = setups.find(ends_crowded).expect("seeds do not run out");

    let mut players = launch.settings.players.clone();
    players.0[0].name = LONG_NAME.into();
    save(launch, &setup, &players, |game, prompt| {
        let is_there = game.table().is_final_round() && prompt.question == Question::Plan;
        hoard(game, prompt).filter(|_| !is_there)
    });
}

fn ends_crowded(setup: &Setup) -> bool {
    let mut game = Game::new(setup);
    while let Some(prompt) = game.prompt() {
        let table = game.table();
        if table.is_final_round() && prompt.question == Question::Produce {
            let is_full = |area: &Area| {
                area.site.buildings().len() == 8
                    && area.hand_size >= CROWD
                    && area.site.assistants().count() > 0
            };
            return table.market.len() >= CROWD.into() && table.areas.0.iter().all(is_full);
        }
        let action = hoard(&game, prompt).expect("an answer");
        game.play(&prompt.answer(action)).expect("a legal decision");
    }
    false
}

fn hoard(game: &Game, prompt: Prompt) -> Option<Action> {
    let view = game.view(prompt.seat);
    let cheapest = view.cards.faces(view.own.hand).min_by_key(|card| card.cost);
    let builds = view.table.round >= FIRST_BUILD && view.table.round != HIRING_ROUND;
    match (prompt.question, cheapest.filter(|_| builds && view.own.slot.is_none())) {
        (Question::SwapHand, _) => Some(Action::SwapHand(false)),
        (Question::Plan, Some(card)) => Some(Action::Commit(card.id)),
        (Question::Plan, None) => Some(Action::Finalise(work(game, prompt))),
        (Question::Produce, _) => Some(Action::Produce(thrifty_production(game, prompt))),
        _ => game.suggest(),
    }
}

fn work(game: &Game, prompt: Prompt) -> Plan {
    let site = game.table().site(prompt.seat);
    let spot =
        site.vacancies(&[]).iter().max_by_key(|&spot| site[spot].good().map(|good| good.value()));
    Plan { worker: spot.map(|spot| Worker { spot, mode: Mode::Efficient }), ..Plan::default() }
}

/// A production that starts every building that can start, runs no chains, and buys what it can.
fn thrifty_production(game: &Game, prompt: Prompt) -> Production {
    let view = game.view(prompt.seat);
    let starts = view.site().iter().map(|(spot, _)| Edit::Start(spot));
    let hires = view.table.offer.iter().filter(|offered| may_employ(&view, offered.id).is_ok());
    let hires = hires
        .zip(view.site().vacancies(&[]).iter())
        .map(|(offered, spot)| Buy::Hire(Hire { assistant: offered.id, spot }));
    let edits = starts.chain(hires.chain([Buy::Build]).map(|buy| Edit::Buy(Some(buy))));
    edits.fold(Production::default(), |production, edit| {
        match game
            .consult(prompt.decision, &Query::Revise(production.clone(), edit, Default::default()))
        {
            Ok(Answer::Draft(draft)) => draft.production,
            _ => production,
        }
    })
}
