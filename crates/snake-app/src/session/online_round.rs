//! What is seen and heard of an online round. The client decides which game that is.

use super::{
    buzz::{Buzz, buzz_of},
    phase::Phase,
};
use crate::{seats::Seats, sound::Effect, summary::shown_length};
use snake_core::{Cause, Game, Input, Mode, Snake, SnakeId};
use snake_net::Round;
use snake_view::{Animation, Scene};
use std::time::Duration;

/// How long the last picture of a round stays, before the room's page comes back.
const ENDING: Duration = Duration::from_secs(2);

pub struct OnlineRound {
    pub number: u32,
    pub mode: Mode,
    pub seats: Seats,
    /// The player's snake, unless they only watch.
    pub you: Option<SnakeId>,
    pub phase: Phase,
    /// The game on show, which is a prediction while the player's snake lives.
    pub game: Game,
    /// For each snake, as it was when last alive.
    pub lengths: Vec<u64>,
    /// How the player's snake died, if the turn of its death was shown.
    pub your_death: Option<Cause>,
    /// What has befallen the player's snake, until the screen has passed that on.
    pub buzz: Option<Buzz>,
    /// The checksum of `game`, by which a change is noticed.
    pub checksum: u64,
    pub animation: Animation,
    next_input: Input,
    /// The furthest turn that has been shown. A turn that is shown again makes no sound again.
    furthest_turn: u32,
}

impl OnlineRound {
    pub fn new(round: &Round, mode: &Mode) -> Self {
        let game = round.shown().clone();
        Self {
            number: round.number(),
            mode: mode.clone(),
            seats: Seats::named(round.names()),
            you: round.you(),
            phase: if game.is_over() { Phase::Over } else { Phase::Running },
            lengths: game.snakes().map(|snake| shown_length(&game, snake)).collect(),
            your_death: None,
            buzz: None,
            checksum: game.checksum(),
            animation: Animation::new(&game).leading(),
            next_input: Input::KeepGoing,
            furthest_turn: round.shown_turn(),
            game,
        }
    }

    /// Catches up with the client, in every frame.
    pub fn follow(&mut self, round: &Round, effects: &mut Vec<Effect>) {
        if self.phase.has_ended() {
            return;
        }
        // A player who comes back too late for their seat only watches.
        self.you = round.you();
        let checksum = round.shown().checksum();
        if checksum != self.checksum {
            self.checksum = checksum;
            self.show(round, effects);
        }
        self.next_input = round.next_input();
        if self.game.is_over() {
            self.animation.rest();
            self.phase = Phase::Ending(ENDING);
        } else {
            let has_begun = round.shown_turn() > 0;
            self.animation.set_progress(if has_begun { round.progress() } else { 0.0 });
            self.phase = round.countdown().map_or(Phase::Running, Phase::Countdown);
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.animation.advance(elapsed);
        if let Phase::Ending(left) = self.phase {
            self.phase = left.checked_sub(elapsed).map_or(Phase::Over, Phase::Ending);
        }
    }

    /// Whether the player has a living snake.
    pub fn is_playing(&self) -> bool {
        self.you.and_then(|you| self.game.snake(you)).is_some_and(Snake::is_alive)
    }

    pub fn winner(&self) -> Option<SnakeId> {
        self.game.outcome()?.winner()
    }

    pub fn board(&self) -> Scene<'_> {
        let mut scene = Scene::new(&self.game, &self.animation).with_mode(&self.mode);
        if let Some(you) = self.you {
            scene.next_inputs = vec![Input::KeepGoing; you.index()];
            scene.next_inputs.push(self.next_input);
            if matches!(self.phase, Phase::Countdown(_)) {
                scene.arrows.push(you);
            }
        }
        scene
    }

    fn show(&mut self, round: &Round, effects: &mut Vec<Effect>) {
        let was_playing = self.is_playing();
        self.game.clone_from(round.shown());
        self.animation.follow_from(round.shown_before(), &self.game);

        self.lengths.resize(self.game.snakes().len(), 0);
        for snake in self.game.snakes().filter(|snake| snake.is_alive()) {
            self.lengths[snake.id().index()] = shown_length(&self.game, snake);
        }
        if round.shown_turn() > self.furthest_turn {
            self.furthest_turn = round.shown_turn();
            effects.extend(Effect::of_meals(&self.game));
            self.buzz = buzz_of(self.game.events(), |snake| Some(snake) == self.you);
        }

        let has_won = self.you.is_some() && self.winner() == self.you;
        let is_newly_out = was_playing && !self.is_playing();
        if is_newly_out {
            let remains = self.game.remains().find(|dead| Some(dead.snake) == self.you);
            self.your_death = remains.map(|dead| dead.cause);
            self.buzz = Some(Buzz::Crash);
        }
        if has_won {
            effects.push(Effect::Win);
        } else if is_newly_out || (was_playing && self.game.is_over()) {
            effects.push(Effect::GameOver);
        }
    }
}
