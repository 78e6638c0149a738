//! Playing a game to its end by the rules of thumb.

use omg_model::{Action, BySeat, Plan, Prompt, Refusal};
use omg_turn::Game;

use crate::choice::Choice;
use crate::rules_of_thumb::{Judge, Weights};

/// A play-out stops after this many rounds and is scored as it stands, in case the game has no
/// fixed length.
const HORIZON: u16 = 16;

/// The weights by which each seat plays. A seat with no weights submits empty plans.
type Sides<'a> = BySeat<Option<&'a Weights>>;

pub(crate) fn play_out(game: &mut Game, sides: Sides) -> Result<(), Refusal> {
    let horizon = game.table().round.saturating_add(HORIZON);
    while let Some(prompt) = game.prompt().filter(|_| game.table().round < horizon) {
        take_turn(game, prompt, sides)?;
    }
    Ok(())
}

/// Plays `choice` for the seat that the game is waiting for.
pub(crate) fn play(game: &mut Game, choice: Choice, sides: Sides) -> Result<(), Refusal> {
    let mut prompt = game.prompt().ok_or(Refusal::GameOver)?;
    if let Some(card) = choice.build {
        let seat = prompt.seat;
        game.play(&prompt.answer(Action::Commit(card)))?;
        // If the other player has already planned in secret, a redealt game asks them for that plan
        // again. Answer for them until it is this seat's turn.
        loop {
            prompt = game.prompt().ok_or(Refusal::GameOver)?;
            if prompt.seat == seat {
                break;
            }
            take_turn(game, prompt, sides)?;
        }
    }
    game.play(&prompt.answer(choice.action))
}

fn take_turn(game: &mut Game, prompt: Prompt, sides: Sides) -> Result<(), Refusal> {
    let favourite = match sides[prompt.seat] {
        Some(weights) => Judge::new(&game.view(prompt.seat), weights).favourite(prompt.question),
        None => Some(Action::Finalise(Plan::default()).into()),
    };
    let choice = favourite.or_else(|| game.suggest().map(Choice::from));
    play(game, choice.ok_or(Refusal::WrongQuestion)?, sides)
}
