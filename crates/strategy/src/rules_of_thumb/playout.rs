//! Playing a game to its end by the rules of thumb.

use omg_model::{Action, BySeat, Plan, Prompt, Refusal};
use omg_turn::Game;

use crate::choice::Choice;
use crate::rules_of_thumb::{Judge, Weights};

/// A play-out stops after this many rounds and is scored as it stands, in case the game has no
/// fixed length.
const HORIZON: u16 = 16;

/// The weights by which each seat plays. A seat with no weights submits empty plans.
type WeightsBySeat<'a> = BySeat<Option<&'a Weights>>;

/// Plays both seats until the game ends, or for at most [`HORIZON`] rounds.
pub(crate) fn play_out(game: &mut Game, weights_by_seat: WeightsBySeat) -> Result<(), Refusal> {
    let horizon = game.table().round.saturating_add(HORIZON);
    while let Some(prompt) = game.prompt().filter(|_| game.table().round < horizon) {
        take_turn(game, prompt, weights_by_seat)?;
    }
    Ok(())
}

/// Plays `choice` for the seat that the game is waiting for.
pub(crate) fn play(
    game: &mut Game,
    choice: Choice,
    weights_by_seat: WeightsBySeat,
) -> Result<(), Refusal> {
    let mut prompt = game.prompt().ok_or(Refusal::GameOver)?;
    if let Some(card) = choice.build {
        let seat = prompt.seat;
        game.play(&prompt.answer(Action::Commit(card)))?;
        // A search plays on a copy of the game in which the secrets are guessed. If the other
        // player has already planned, that copy lacks their plan, so it asks for the plan again.
        // Answer for them until it is this seat's turn.
        loop {
            prompt = game.prompt().ok_or(Refusal::GameOver)?;
            if prompt.seat == seat {
                break;
            }
            take_turn(game, prompt, weights_by_seat)?;
        }
    }
    game.play(&prompt.answer(choice.action))
}

/// Answers one prompt with the choice that the rules of thumb rate best.
fn take_turn(
    game: &mut Game,
    prompt: Prompt,
    weights_by_seat: WeightsBySeat,
) -> Result<(), Refusal> {
    let best_choice = match weights_by_seat[prompt.seat] {
        Some(weights) => Judge::new(&game.view(prompt.seat), weights).best_choice(prompt.question),
        None => Some(Action::Finalise(Plan::default()).into()),
    };
    let choice = best_choice.or_else(|| game.suggest().map(Choice::from));
    play(game, choice.ok_or(Refusal::WrongQuestion)?, weights_by_seat)
}
