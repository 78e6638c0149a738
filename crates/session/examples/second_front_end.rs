//! A second front end: Ada takes the game's advice against the computer, and a subscriber of its
//! own prints the log. Run it with `cargo run -p omg-session-actor --example second_front_end`.

use omg_model::{Action, BySeat, Level, Player, Prompt, RuleSet, Seat};
use omg_session_actor::{Began, Error, NewGame, SessionActor, SessionEvent};
use tokio::sync::broadcast::Receiver;
use tracing::Span;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let session = SessionActor::spawn(Some(folder.path().into()));
    let names = BySeat(["Ada", "Computer"].map(String::from));
    let printer = tokio::spawn(print_log(session.subscribe(), names.clone()));
    let mut events = session.subscribe();

    let players = BySeat::from_fn(|seat| Player {
        name: names[seat].clone(),
        computer: (seat == Seat::B).then_some(Level::Normal),
    });
    session
        .new_game(NewGame::saved(omg_deck::standard_setup(RuleSet::Digital, 4, 1234), players))
        .await?;

    loop {
        let (SessionEvent::Began(Began { table, .. }) | SessionEvent::Advanced { table, .. }) =
            events.recv().await?.0
        else {
            continue;
        };
        match table.prompt {
            Some(prompt) if prompt.seat == Seat::A => take_advice(&session, prompt).await?,
            Some(_) => session.play_for_computer().await?,
            None => break,
        }
    }

    // The events end when the last handle on the session is gone.
    drop(session);
    Ok(printer.await?)
}

/// Each question is awaited for its own answer, or its error.
async fn take_advice(session: &SessionActor, prompt: Prompt) -> Result<(), Error> {
    let best = session.advise(prompt.decision).await?.swap_remove(0).choice;
    let action = best.build.map_or(best.action, Action::Commit);
    session.play(prompt.answer(action), None).await
}

async fn print_log(mut events: Receiver<(SessionEvent, Span)>, names: BySeat<String>) {
    while let Ok((event, _)) = events.recv().await {
        let entries = match &event {
            SessionEvent::Began(Began { entries, .. }) => entries.as_slice(),
            SessionEvent::Advanced { entries, .. } => entries,
            SessionEvent::Analysing { .. } | SessionEvent::Warned(_) | SessionEvent::Broke(_) => {
                eprintln!("{event:?}");
                continue;
            }
        };
        for line in entries.iter().filter_map(|entry| omg_words::log_line(entry, &names)) {
            println!("{line}");
        }
    }
}
