//! The results screen.

use omg_model::{Results, Rules, Seat, Standing, Verdict};
use omg_words::tr;

use crate::game::Game;
use crate::game::beat::SCORE_ROWS;
use crate::game::opening::{Exit, Opening};
use crate::parts::chart::chart;
use crate::parts::{Chart, Side};
use crate::screens::Action;

type Measure = fn(&Standing) -> u32;

shared_with_slint! {
    results;

    #[derive(Debug)]
    pub enum Message {
        PlayAgain,
        OpenAnalysis,
        ShowTable,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub headline: String,
        pub verdict: String,
        pub sides: Vec<Side>,
        pub scores: Vec<Tally>,
        pub deeds: Vec<Tally>,
        /// How many rows of `scores` are face up.
        pub revealed: usize,
        pub charts: Vec<Chart>,
        pub again_label: String,
    }

    #[derive(Debug, PartialEq)]
    pub struct Tally {
        pub art: &'static str,
        pub label: String,
        pub values: Vec<u32>,
    }
}

pub(crate) fn update(message: Message, game: &Game) -> Action {
    match message {
        Message::ShowTable => Action::ShowFinalTable,
        Message::PlayAgain if game.lesson.is_some() => {
            Action::Exit(Exit::ToGame(Opening::AfterLesson))
        }
        Message::PlayAgain => Action::Exit(Exit::ToGame(Opening::New)),
        Message::OpenAnalysis => Action::Analyse,
    }
}

pub(crate) fn view(ended: Option<(&Game, &Results)>) -> View {
    let Some((game, results)) = ended else { return View::default() };
    let (seating, playback) = (&game.seating, &game.playback);
    let tally = |art, label, measure: Measure| Tally {
        art,
        label,
        values: results.standings.0.iter().map(measure).collect(),
    };
    let scores: [_; SCORE_ROWS] = [
        tally("marks/hammer", tr!("Buildings"), |each| each.score.buildings),
        tally("people/assistant", tr!("Assistants"), |each| each.score.assistants),
        tally("marks/coin", tr!("Coins, 1 VP for {}", Rules::COINS_A_VP), |each| each.score.coins),
        tally("marks/crown", tr!("Total"), |each| each.score.total()),
    ];
    let by_round = |measure: Measure| {
        Seat::ALL.map(|seat| results.history.iter().map(|round| measure(&round[seat])).collect())
    };
    let shown = playback.beat.as_ref().and_then(|beat| beat.scores_shown);
    View {
        headline: match results.verdict {
            Verdict::Won(seat) => tr!("{} wins", seating.names[seat]),
            Verdict::WonOnSpareCoins(seat) => tr!("{} wins the tie-break", seating.names[seat]),
            Verdict::Shared => tr!("A shared win"),
        },
        verdict: omg_words::ending(&playback.table, results, &seating.names),
        sides: Seat::ALL.map(|seat| seating.side(&playback.table, seat)).into(),
        scores: scores.into(),
        deeds: vec![
            tally("marks/coin", tr!("Coins earned"), |each| each.earned),
            tally("marks/hammer", tr!("Buildings constructed"), |each| each.built.into()),
            tally("people/assistant", tr!("Assistants hired"), |each| each.hired.into()),
        ],
        revealed: shown.unwrap_or(if playback.is_at_rest() { SCORE_ROWS } else { 0 }),
        again_label: if game.lesson.is_some() {
            tr!("Play the easy computer")
        } else {
            tr!("New game")
        },
        charts: vec![
            chart(&seating.names, tr!("VP by round"), by_round(|each| each.score.total())),
            chart(&seating.names, tr!("Coins by round"), by_round(|each| each.coins)),
        ],
    }
}
