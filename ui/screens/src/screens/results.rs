//! The results of a game: the final scores, both towns, and the button for the next game.

mod highlights;

use omg_model::{BySeat, Player, Seat, Standing, Verdict};
use omg_words::{coins, tr};

use crate::action::Action;
use crate::context::Context;
use crate::game::beat::SCORE_ROWS;
use crate::game::opening::{Exit, GameToOpen};
use crate::game::{Game, rivals};
use crate::parts::chart::chart;
use crate::parts::{Art, Chart, Control, PlayerSide, Tile, art, tiles};
use crate::screens::table;
use crate::sheets::look_back;

shared_with_slint! {
    results;

    #[derive(Debug)]
    pub enum Message {
        PlayAgain,
        LookBack,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub headline: String,
        pub verdict: String,
        /// One scorecard for each seat.
        pub scores: Vec<Scorecard>,
        /// How many of each player's tallies are face up.
        pub revealed: usize,
        pub best_moment: String,
        /// The players' wins against each other, or how the deal of the day went.
        pub standing: String,
        pub charts: Vec<Chart>,
        pub again: Control,
    }

    #[derive(Debug, PartialEq)]
    pub struct Scorecard {
        pub side: PlayerSide,
        pub earned: String,
        /// The rows of the score, with the total last.
        pub tallies: Vec<Tally>,
        pub town: Vec<Tile>,
    }

    #[derive(Debug, PartialEq)]
    pub struct Tally {
        pub label: String,
        pub vp: u32,
    }
}

pub(crate) fn update(message: Message, game: &Game, context: Context) -> Action {
    let opening = match message {
        Message::LookBack => return Action::open(look_back::State::default()),
        Message::PlayAgain if game.lesson.is_some() => {
            GameToOpen::AfterLesson { is_for_two: game.seating.is_shared() }
        }
        // Use the players in the settings, since a practice game may have a rival whom nobody
        // chose.
        Message::PlayAgain if game.terms.practice => {
            GameToOpen::Between(context.settings.players.clone())
        }
        Message::PlayAgain => GameToOpen::Between(
            with_next_rival(game, context).unwrap_or_else(|| game.seating.players.clone()),
        ),
    };
    Action::Exit(Exit::ToGame(opening))
}

/// The players for the next game after a person has beaten the computer: the same seats, with the
/// next stronger rival. `None` in a study or with `--rival`, where the rival stays the same.
fn with_next_rival(game: &Game, context: Context) -> Option<BySeat<Player>> {
    if context.options.rival.is_some() {
        return None;
    }
    let results = game.finished.as_ref().and(game.playback.results())?;
    let winner = results.verdict.winner().filter(|_| !game.terms.practice)?;
    let mut players = game.seating.players.clone();
    let beaten = players[winner.other()].computer.filter(|_| game.seating.is_person(winner))?;
    players[winner.other()] = Player::rival(rivals::next(beaten)?);
    Some(players)
}

/// The view of the results. `None` unless the table screen is showing them.
pub(crate) fn view(table: &table::State, context: Context) -> Option<View> {
    let game = &table.game;
    let results = table.results()?;
    let seating = &game.seating;
    let playback = &game.playback;
    let by_round = |measure: fn(&Standing) -> u32| {
        Seat::ALL.map(|seat| results.history.iter().map(|round| measure(&round[seat])).collect())
    };
    let shown = playback.beat.as_ref().and_then(|beat| beat.scores_shown);
    Some(View {
        headline: match results.verdict {
            Verdict::Won(seat) => tr!("{} wins", seating.names[seat]),
            Verdict::WonOnSpareCoins(seat) => tr!("{} wins the tie-break", seating.names[seat]),
            Verdict::Shared => tr!("A shared win"),
        },
        verdict: omg_words::ending(&playback.table, results, &seating.names),
        scores: Seat::ALL.map(|seat| scorecard(game, seat, &results.standings[seat])).into(),
        revealed: shown.unwrap_or(if playback.is_at_rest() { SCORE_ROWS } else { 0 }),
        best_moment: highlights::best_moment(game).unwrap_or_default(),
        standing: highlights::standing(game, results).unwrap_or_default(),
        charts: vec![
            chart(&seating.names.0, tr!("VP by round"), &by_round(|each| each.score.total())),
            chart(&seating.names.0, tr!("Coins by round"), &by_round(|each| each.coins)),
        ],
        again: again(game, context),
    })
}

fn scorecard(game: &Game, seat: Seat, standing: &Standing) -> Scorecard {
    let Standing { score, built, hired, .. } = *standing;
    let tally = |label, vp| Tally { label, vp };
    let tallies: [_; SCORE_ROWS] = [
        tally(tr!("{n} card built" | "{n} cards built" % built), score.buildings),
        tally(tr!("{n} assistant" | "{n} assistants" % hired), score.assistants),
        tally(coins(standing.coins), score.coins),
        tally(tr!("Total"), score.total()),
    ];
    Scorecard {
        side: game.seating.side(&game.playback.table, seat),
        earned: tr!("Earned {}", coins(standing.earned)),
        tallies: tallies.into(),
        town: tiles::buildings(&game.playback.table, seat).collect(),
    }
}

/// The main button, which starts the next game and says whether its cards will be new.
fn again(game: &Game, context: Context) -> Control {
    let next = with_next_rival(game, context)
        .and_then(|it| it.0.into_iter().find(|it| it.computer.is_some()));
    let label = match &next {
        _ if game.lesson.is_some()
            && (game.seating.is_shared() || context.options.rival.is_some()) =>
        {
            tr!("Play a full game")
        }
        _ if game.lesson.is_some() => tr!("Play the easy computer"),
        Some(rival) => tr!("Play {}", rival.name),
        None => tr!("New game"),
    };
    let cards = match context.options.seed {
        Some(_) => tr!("Every game has the same deal"),
        None => tr!("with fresh cards"),
    };
    let face = next.map_or(Art::None, |rival| art::face(rival.computer));
    Control::new(label).with_detail(cards).with_art(face)
}
