//! Playing on from the room's game, by the player's own inputs and a guess at everybody else's.
//!
//! A prediction never holds a death or an ending, since the room might not agree. A rival that would
//! die waits. If the player's own snake would, the whole prediction stops, until the room decides.

use crate::Ruleset;
use snake_core::{Game, Input, Snake, SnakeId};

/// The last turn that could be predicted.
pub struct Prediction {
    pub before: Game,
    pub after: Game,
    /// How many turns `after` is ahead of the room's game.
    pub turns: u32,
}

/// Predicts a turn for each of the player's inputs, or as many as it can.
pub fn predict(
    confirmed: &Game,
    ruleset: &Ruleset,
    you: SnakeId,
    your_inputs: impl Iterator<Item = Input>,
) -> Option<Prediction> {
    let mut latest = None;
    // Only the room knows where food will land.
    let mut game = confirmed.copy_without_restocking();
    for (turns, input) in (1..).zip(your_inputs) {
        let Some(after) = predict_turn(&game, ruleset, you, input) else { break };
        latest = Some(Prediction { before: game, after: after.clone(), turns });
        game = after;
    }
    latest
}

fn predict_turn(game: &Game, ruleset: &Ruleset, you: SnakeId, input: Input) -> Option<Game> {
    let mut inputs = Vec::from_iter(game.snakes().map(guess));
    inputs[you.index()] = input;
    loop {
        let after = play(game, ruleset, &inputs)?;
        let lost = Vec::from_iter(lost_snakes(game, &after));
        if lost.is_empty() {
            return (!after.is_over()).then_some(after);
        }
        let can_wait = |&snake: &SnakeId| snake != you && inputs[snake.index()] != Input::Hold;
        let rival = lost.into_iter().find(can_wait)?;
        inputs[rival.index()] = Input::Hold;
    }
}

/// A rival most likely goes straight on, unless that is fatal.
fn guess(rival: Snake<'_>) -> Input {
    let safe_moves = rival.safe_move_set();
    if safe_moves.contains(rival.facing()) {
        Input::KeepGoing
    } else {
        safe_moves.into_iter().next().map_or(Input::Hold, Input::Go)
    }
}

fn lost_snakes(before: &Game, after: &Game) -> impl Iterator<Item = SnakeId> {
    let pairs = before.snakes().zip(after.snakes());
    pairs.filter(|(was, is)| was.is_alive() && !is.is_alive()).map(|(was, _)| was.id())
}

fn play(game: &Game, ruleset: &Ruleset, inputs: &[Input]) -> Option<Game> {
    let mut after = game.clone();
    if let Some(mechanic) = ruleset.mechanic() {
        after.play(mechanic, inputs).ok()?;
        // A mechanic can kill a snake and revive it in one turn, and that is still a death.
        let is_anyone_revived = after.remains().any(|dead| is_alive(&after, dead.snake));
        if is_anyone_revived {
            return None;
        }
        if !has_drawn_a_number(&after) {
            return Some(after);
        }
        // The client's dice are not the room's. So it shows only the moves of this turn.
        after.clone_from(game);
    }
    after.step_all(inputs);
    Some(after)
}

fn is_alive(game: &Game, snake: SnakeId) -> bool {
    game.snake(snake).is_some_and(Snake::is_alive)
}

/// A client's copy has a fresh generator, so a game differs from its copy once it has used its own.
fn has_drawn_a_number(game: &Game) -> bool {
    *game != game.client_copy()
}
