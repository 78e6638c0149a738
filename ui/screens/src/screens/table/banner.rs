//! The banner that says whose turn it is and what to do. When two people share the screen, a
//! curtain replaces the banner for a hand-over and before the sunset.

use omg_model::{Question, Rules, Seat};
use omg_words::{Subject, tr};

use super::{Effects, State};
use crate::action::Action;
use crate::context::Context;
use crate::game::playback::Gate;
use crate::parts::Art;
use crate::parts::art;
use crate::parts::toast::Toast;
use crate::trace::{self, Refused};

shared_with_slint! {
    banner;

    #[derive(Debug)]
    pub enum Message {
        /// Presses the banner's main button, such as Hand over or Start Turn.
        Proceed,
        SwipeTab { seat: Seat, far_enough: bool },
        TogglePause,
        TurnCard,
    }

    #[derive(Debug, Default, PartialEq)]
    pub struct View {
        pub title: String,
        pub detail: String,
        /// How the game is won. Only the hand-overs of the first round show this.
        pub goal: String,
        pub proceed_label: String,
        pub playing: bool,
        pub paused: bool,
        pub shows_curtain: bool,
        /// Whether the curtain's button reveals a player's secrets.
        pub opens_a_hand: bool,
        pub curtain_art: Art,
        pub curtain_sky: Art,
    }
}

pub(crate) fn update(
    table: &mut State,
    message: Message,
    context: Context,
    effects: &mut Effects,
) -> Option<Action> {
    let game = &mut table.game;
    match message {
        Message::TogglePause => game.playback.paused ^= true,
        Message::TurnCard => {
            if game.playback.turn_card() {
                table.end_beat(effects);
            }
        }
        Message::Proceed | Message::SwipeTab { .. } if context.ignores_answers => {
            trace::refused(Refused::Arming)
        }
        Message::Proceed if table.shows_final_table => table.shows_final_table = false,
        Message::Proceed if game.playback.gate().is_some() => game.playback.open_gate(),
        Message::Proceed if game.seating.is_shared() && !game.is_handing_over => {
            game.is_handing_over = game.prompt().is_some();
        }
        Message::Proceed => table.lift_tab(effects),
        Message::SwipeTab { seat, far_enough } => {
            return Some(Action::Toast(match game.prompt()?.seat {
                turn if turn != seat => {
                    Toast::NotYourTab { whose_turn: game.seating.names[turn].clone() }
                }
                _ if !game.seating.is_person(seat) => Toast::ComputersTab,
                _ if far_enough => return update(table, Message::Proceed, context, effects),
                _ => Toast::SwipeFurther,
            }));
        }
    }
    None
}

pub(crate) fn view(table @ State { game, .. }: &State) -> View {
    let names = &game.seating.names;
    let playback = &game.playback;
    let plain = View { playing: playback.is_playing(), paused: playback.paused, ..View::default() };
    if playback.gate() == Some(Gate::Sunset) && game.seating.is_shared() {
        return View {
            title: tr!("Both players: reveal the sunset"),
            detail: tr!("The plans are locked. See together what the market brings."),
            proceed_label: tr!("Reveal the sunset"),
            shows_curtain: true,
            curtain_art: Art::MarksHalfSun,
            curtain_sky: Art::ScenesSunset,
            ..plain
        };
    }
    if table.shows_final_table {
        return View { title: tr!("The final table"), proceed_label: tr!("Results"), ..plain };
    }
    if playback.gate() == Some(Gate::Summary) {
        return View { title: tr!("Production is over"), proceed_label: tr!("Continue"), ..plain };
    }
    if let Some(midway) = &playback.midway {
        let name = &names[midway.seat];
        let title = match midway.subject {
            Subject::Purchase(_) => tr!("{} buys", name),
            _ => tr!("{} produces", name),
        };
        let is_final = playback.table.is_final_round();
        let detail = if is_final { tr!("Every chain may run now.") } else { String::new() };
        return View { title, detail, ..plain };
    }
    let Some(prompt) = game.prompt() else {
        let latest = playback.log.iter().rev().find_map(|entry| omg_words::event(entry, names));
        return View { detail: latest.unwrap_or_default(), ..plain };
    };
    let name = &names[prompt.seat];
    if !game.seating.is_person(prompt.seat) {
        return View { title: tr!("{} is thinking…", name), ..plain };
    }
    if game.is_handing_over {
        return View {
            title: tr!("Pass to {}", name),
            detail: tr!("{}, look away now.", names[prompt.seat.other()]),
            goal: if playback.table.round == 1 { goal() } else { String::new() },
            proceed_label: tr!("Start Turn"),
            shows_curtain: true,
            opens_a_hand: true,
            curtain_art: art::crest(prompt.seat),
            curtain_sky: Art::ScenesDay,
            ..plain
        };
    }
    let detail = match prompt.question {
        Question::SwapHand => tr!("Keep your hand, or swap all of it."),
        Question::Plan => tr!("Place your worker and plan a purchase."),
        Question::PayForMoves { .. } => tr!("Pay for moving your assistants."),
        Question::Produce => tr!("Produce, and then build or hire."),
        Question::Discard { .. } => tr!("The piles are low: discard half your hand."),
    };
    let proceed_label = if game.seating.is_shared() { tr!("Hand over") } else { tr!("Start Turn") };
    View { title: tr!("{}'s turn", name), detail, proceed_label, ..plain }
}

fn goal() -> String {
    tr!(
        "The most victory points (VP) win. Buildings and assistants score them, and so do every {} coins at the end.",
        Rules::COINS_A_VP
    )
}
