//! Times a profile over many saved games.

use std::error::Error;
use std::time::Instant;

use omg_model::{BySeat, Level, Player, RuleSet};
use omg_record::Library;
use omg_session_actor::SessionActor;
use omg_strategy::{Cancel, decide};
use omg_turn::Game;

const GAMES: u64 = 1000;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let players =
        BySeat([Player { name: "Ada".into(), computer: None }, Player::rival(Level::Easy)]);
    for seed in 0..GAMES {
        let setup = omg_deck::standard_setup(RuleSet::Digital, 8, seed);
        let mut game = Game::logged(&setup);
        while let Some(prompt) = game.prompt() {
            let action = decide(Level::Easy, &game.view(prompt.seat), seed, &Cancel::default());
            game.play(&prompt.answer(action.ok_or("it is its turn")?))?;
        }
        let mut journal = Library::new(folder.path()).begin(&setup, &players, Default::default());
        journal.save(&game.take_report().decisions, None)?;
    }

    let (session, started) = (SessionActor::spawn(Some(folder.path().into())), Instant::now());
    let profile = session.profile("Ada", Default::default(), usize::MAX).await?;
    println!("the results of {GAMES} games: {:.2?} (target: 1s)", started.elapsed());
    let started = Instant::now();
    session.review(profile.unreviewed[..20].to_vec()).await?;
    println!("reviewing a game: {:.2?}", started.elapsed() / 20);
    Ok(())
}
