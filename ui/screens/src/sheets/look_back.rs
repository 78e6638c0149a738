//! The Look back sheet, which opens from the results. It offers each player's analysis, mistakes
//! and deal code, and another game with the same cards.

use omg_model::{Level, Player, Seat};
use omg_record::Deal;
use omg_training::Dealt;
use omg_words::{name, tr};

use super::{Behaviour, Sheet, waiting};
use crate::action::{Action, ToScreen};
use crate::context::{Beneath, Context};
use crate::effect::Effects;
use crate::game::Game;
use crate::game::opening::{Exit, GameToOpen};
use crate::parts::{Art, Control, Item, Tone, art};

shared_with_slint! {
    look_back;

    #[derive(Debug)]
    pub enum Message {
        Press { row: usize, place: usize },
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub rows: Vec<LookBackRow>,
    }

    #[derive(Debug, PartialEq)]
    pub struct LookBackRow {
        pub item: Item,
        pub buttons: Vec<Control>,
        /// The text that the row's last button copies, if any. Only Slint can reach the clipboard.
        pub copied_text: String,
    }
}

#[derive(Default)]
pub(crate) struct State {
    /// The seat whose code has been copied.
    copied: Option<Seat>,
}

#[derive(Clone, Copy)]
enum Row {
    Player(Seat),
    /// The expert computer's game, which is offered after the deal of the day.
    Expert(Deal),
    Table,
    SameCards,
}

#[derive(Clone, Copy)]
enum MenuItem {
    Analyse(Seat),
    AnalyseExpert(Deal),
    Mistakes(Seat),
    Copy(Seat),
    FinalTable,
    Log,
    SwapSeats,
}

impl Behaviour for State {
    type Message = Message;
    type Reply = ();
    type View = View;

    fn update(
        &mut self,
        Message::Press { row, place }: Message,
        _: Context,
        beneath: Beneath,
        _: &mut Effects<()>,
    ) -> Option<Action> {
        let game = beneath.game?;
        Some(match *choices(*rows(game).get(row)?, game).get(place)? {
            MenuItem::Analyse(seat) => Action::open(waiting::State::for_player(seat, false)),
            MenuItem::AnalyseExpert(deal) => Action::open(waiting::State::for_expert(deal)),
            MenuItem::Mistakes(seat) => Action::open(waiting::State::for_player(seat, true)),
            MenuItem::Copy(seat) => {
                self.copied = Some(seat);
                return None;
            }
            MenuItem::FinalTable => Action::Close.then(Action::Tell(ToScreen::ShowFinalTable)),
            MenuItem::Log => Action::open(Sheet::Log),
            MenuItem::SwapSeats => Action::Exit(Exit::ToGame(GameToOpen::Swapped)),
        })
    }

    fn view(&self, _: Context, beneath: Beneath) -> View {
        let Some(game) = beneath.game else { return View::default() };
        let row = |row| LookBackRow {
            item: item(row, game),
            buttons: choices(row, game).into_iter().map(|it| self.button(it, game)).collect(),
            copied_text: match row {
                Row::Player(seat) => result(game, seat)
                    .or_else(|| code(game, seat).map(|code| code.to_string()))
                    .unwrap_or_default(),
                Row::Expert(_) | Row::Table | Row::SameCards => String::new(),
            },
        };
        View { rows: rows(game).into_iter().map(row).collect() }
    }
}

impl State {
    fn button(&self, choice: MenuItem, game: &Game) -> Control {
        Control::new(match choice {
            MenuItem::Analyse(_) => tr!("Analyse"),
            MenuItem::AnalyseExpert(_) => tr!("See her game"),
            MenuItem::Mistakes(_) => tr!("Retry mistakes"),
            MenuItem::Copy(seat) if self.copied == Some(seat) => tr!("Copied ✓"),
            MenuItem::Copy(seat) if result(game, seat).is_some() => tr!("Copy result"),
            MenuItem::Copy(_) => tr!("Copy code"),
            MenuItem::FinalTable => tr!("Final table"),
            MenuItem::Log => tr!("Game log"),
            MenuItem::SwapSeats => tr!("Swap seats"),
        })
    }
}

/// The rows of the sheet. A computer player has its own row only if no person played.
fn rows(game: &Game) -> Vec<Row> {
    let is_shown =
        |&seat: &Seat| game.seating.is_person(seat) || !game.seating.is_person(seat.other());
    let players = Seat::ALL.into_iter().filter(is_shown).map(Row::Player);
    let dealt = game.finished.as_ref().and_then(|finished| finished.dealt);
    let expert = dealt.filter(|dealt| dealt.day.is_some()).map(|dealt| Row::Expert(dealt.deal));
    players
        .chain(expert)
        .chain([Row::Table])
        .chain(game.finished.as_ref().map(|_| Row::SameCards))
        .collect()
}

fn choices(row: Row, game: &Game) -> Vec<MenuItem> {
    match row {
        Row::Player(seat) => {
            let may_practise = game.finished.is_some() && game.seating.is_person(seat);
            let mistakes = may_practise.then_some(MenuItem::Mistakes(seat));
            let copy = code(game, seat).map(|_| MenuItem::Copy(seat));
            [MenuItem::Analyse(seat)].into_iter().chain(mistakes).chain(copy).collect()
        }
        Row::Expert(deal) => vec![MenuItem::AnalyseExpert(deal)],
        Row::Table => vec![MenuItem::FinalTable, MenuItem::Log],
        Row::SameCards => vec![MenuItem::SwapSeats],
    }
}

fn item(row: Row, game: &Game) -> Item {
    let (art, title, text) = match row {
        Row::Player(seat) => (
            game.seating.crest(seat),
            game.seating.names[seat].clone(),
            code(game, seat)
                .map(|code| match code.rounds() {
                    Some(_) => tr!("Code for these cards: {}", code),
                    None => tr!("Code for this opening: {}", code),
                })
                .unwrap_or_default(),
        ),
        Row::Expert(_) => (
            art::face(Some(Level::Expert)),
            tr!("How {} played your cards", Player::rival(Level::Expert).name),
            String::new(),
        ),
        Row::Table => (Art::GlyphsEye, tr!("How it ended, and all that happened"), String::new()),
        Row::SameCards => (
            Art::GlyphsSwap,
            tr!("The same deal again"),
            tr!(
                "Each plays the other's cards. You will know the markets, so it is no fair comparison."
            ),
        ),
    };
    Item { art, title, text, tone: Tone::Plain }
}

/// The deal code that gives somebody else the cards of `seat`.
fn code(game: &Game, seat: Seat) -> Option<Deal> {
    let mut deal = game.finished.as_ref()?.dealt?.deal;
    deal.seat = seat;
    deal.rival = game.seating.players[seat.other()].computer;
    Some(deal)
}

/// The result as a line to send to a friend. `None` unless the game was a try at the deal of the
/// day, and that try counts.
fn result(game: &Game, seat: Seat) -> Option<String> {
    let finished = game.finished.as_ref()?;
    let Dealt { deal, day, was_advised, .. } = finished.dealt.filter(|it| it.counts)?;
    let vp = game.playback.results()?.standings[seat].score.total();
    let own = if was_advised { tr!("{} VP with advice", vp) } else { tr!("{} VP", vp) };
    let par = finished.par.map(|par| format!(" ({}: {par})", name::level(Level::Expert)));
    Some(tr!("Oh My Goods! deal of {}: {}{}. Code {}", day?, own, par.unwrap_or_default(), deal))
}
