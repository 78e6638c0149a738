//! Times a profile over many saved games, and their first review. It takes the number of games.

use std::error::Error;
use std::time::Instant;

use omg_model::{BySeat, Level, Player, RuleSet};
use omg_record::Library;
use omg_session_actor::SessionActor;
use omg_strategy::{Cancel, decide};
use omg_training::Trainer;
use omg_turn::Game;

const USUAL_GAMES: u64 = 1000;
/// So many are reviewed, unless the number of games was given.
const SAMPLE: usize = 20;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let given = std::env::args().find_map(|argument| argument.parse().ok());
    let games = given.unwrap_or(USUAL_GAMES);
    let folder = tempfile::tempdir()?;
    let players =
        BySeat([Player { name: "Ada".into(), computer: None }, Player::rival(Level::Easy)]);
    for seed in 0..games {
        let setup = omg_deck::standard_setup(RuleSet::Digital, 8, seed);
        let mut game = Game::logged(&setup);
        while let Some(prompt) = game.prompt() {
            let action = decide(Level::Easy, &game.view(prompt.seat), seed, &Cancel::default());
            game.play(&prompt.answer(action.ok_or("it is its turn")?))?;
        }
        let mut journal = Library::new(folder.path()).begin(&setup, &players, Default::default());
        journal.save(&game.take_report().decisions, None)?;
    }

    let trainer = Trainer::spawn(SessionActor::spawn(Some(folder.path().into())));
    let started = Instant::now();
    let profile = trainer.profile("Ada", Default::default(), usize::MAX).await?;
    println!("the results of {games} games: {:.2?} (target: 1s for 1,000)", started.elapsed());

    let started = Instant::now();
    let count = given.map_or(SAMPLE, |_| profile.unreviewed.len());
    for file in profile.unreviewed.into_iter().take(count) {
        trainer.review(file).await?;
    }
    println!("reviewing a game: {:.2?}", started.elapsed() / count.max(1).try_into()?);
    Ok(())
}
