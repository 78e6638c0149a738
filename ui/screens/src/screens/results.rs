//! The results screen.

mod deal;

use omg_model::{BySeat, Player, Rules, Seat, Standing, Verdict};
use omg_words::tr;

use crate::action::Action;
use crate::game::Game;
use crate::game::beat::SCORE_ROWS;
use crate::game::opening::{Exit, Opening};
use crate::game::rivals;
use crate::parts::Art;
use crate::parts::chart::chart;
use crate::parts::{Chart, Side, art};
use crate::screens::table;
use crate::sheets::waiting;
use omg_session_actor::Source;

type Measure = fn(&Standing) -> u32;

shared_with_slint! {
    results;

    #[derive(Debug)]
    pub enum Message {
        PlayAgain,
        OpenAnalysis,
        Practise,
        ShowTable,
        SwapSeats,
        /// Slint has put the text on the clipboard.
        Copied,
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
        pub again_art: Art,
        /// A person has lost.
        pub may_practise: bool,
        pub may_swap: bool,
        pub deal_text: String,
        pub code: String,
        pub copy_label: String,
        pub copied_text: String,
    }

    #[derive(Debug, PartialEq)]
    pub struct Tally {
        pub art: Art,
        pub label: String,
        pub values: Vec<u32>,
    }
}

pub(crate) fn update(message: Message, table: &mut table::State) -> Option<Action> {
    let opening = match message {
        Message::ShowTable => {
            table.shows_final_table = true;
            return None;
        }
        Message::OpenAnalysis => {
            return Some(Action::open(waiting::State::for_analysis(Source::JustPlayed)));
        }
        Message::Practise => return Some(Action::open(waiting::State::for_practice())),
        Message::Copied => {
            table.deal.as_mut()?.is_copied = true;
            return None;
        }
        Message::PlayAgain if table.game.lesson.is_some() => Opening::AfterLesson,
        Message::PlayAgain => {
            table.deal.as_ref().and(next_game(&table.game)).map_or(Opening::New, Opening::Between)
        }
        Message::SwapSeats => Opening::Swapped,
    };
    Some(Action::Exit(Exit::ToGame(opening)))
}

/// After a person has beaten a rival, the same seats with the next one.
fn next_game(game: &Game) -> Option<BySeat<Player>> {
    let winner = game.playback.results()?.verdict.winner().filter(|_| !game.terms.practice)?;
    let mut players = game.seating.players.clone();
    let beaten = players[winner.other()].computer.filter(|_| game.seating.is_person(winner))?;
    players[winner.other()] = Player::rival(rivals::next(beaten)?);
    Some(players)
}

/// `None` unless the results are what the table is showing.
pub(crate) fn view(table: &table::State) -> Option<View> {
    let (game, results, deal) = (&table.game, table.results()?, table.deal.as_ref());
    let (seating, playback) = (&game.seating, &game.playback);
    let tally = |art, label, measure: Measure| Tally {
        art,
        label,
        values: results.standings.0.iter().map(measure).collect(),
    };
    let scores: [_; SCORE_ROWS] = [
        tally(Art::MarksHammer, tr!("Buildings"), |each| each.score.buildings),
        tally(Art::PeopleAssistant, tr!("Assistants"), |each| each.score.assistants),
        tally(Art::MarksCoin, tr!("Coins, 1 VP for {}", Rules::COINS_A_VP), |each| {
            each.score.coins
        }),
        tally(Art::MarksCrown, tr!("Total"), |each| each.score.total()),
    ];
    let by_round = |measure: Measure| {
        Seat::ALL.map(|seat| results.history.iter().map(|round| measure(&round[seat])).collect())
    };
    let shown = playback.beat.as_ref().and_then(|beat| beat.scores_shown);
    let next = deal.and_then(|_| next_game(game)?.0.into_iter().find(|it| it.computer.is_some()));
    Some(View {
        headline: match results.verdict {
            Verdict::Won(seat) => tr!("{} wins", seating.names[seat]),
            Verdict::WonOnSpareCoins(seat) => tr!("{} wins the tie-break", seating.names[seat]),
            Verdict::Shared => tr!("A shared win"),
        },
        verdict: omg_words::ending(&playback.table, results, &seating.names),
        sides: Seat::ALL.map(|seat| seating.side(&playback.table, seat)).into(),
        scores: scores.into(),
        deeds: vec![
            tally(Art::MarksCoin, tr!("Coins earned"), |each| each.earned),
            tally(Art::MarksHammer, tr!("Buildings constructed"), |each| each.built.into()),
            tally(Art::PeopleAssistant, tr!("Assistants hired"), |each| each.hired.into()),
        ],
        revealed: shown.unwrap_or(if playback.is_at_rest() { SCORE_ROWS } else { 0 }),
        again_label: match &next {
            _ if game.lesson.is_some() => tr!("Play the easy computer"),
            Some(rival) => tr!("Play {}", rival.name),
            None => tr!("New game"),
        },
        may_practise: deal.is_some()
            && results.verdict.winner().is_some_and(|it| seating.is_person(it.other())),
        again_art: next.map(|rival| art::face(rival.computer)).unwrap_or_default(),
        charts: vec![
            chart(&seating.names.0, tr!("VP by round"), &by_round(|each| each.score.total())),
            chart(&seating.names.0, tr!("Coins by round"), &by_round(|each| each.coins)),
        ],
        ..deal.map(|deal| deal::view(deal, results)).unwrap_or_default()
    })
}
