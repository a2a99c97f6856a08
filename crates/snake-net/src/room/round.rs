//! One round as the room plays it: the true game, its seats and its clock.

use super::people::{People, Person, Token};
use crate::{
    Ruleset,
    protocol::{Choice, Progress, RoundCopy, to_millis},
};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{Edit, EditError, Game, Input, Mode, Recorder, Replay, SnakeId, Update};
use std::time::Duration;

const COUNTDOWN: Duration = Duration::from_secs(3);
/// How long the computer plays on once every person is out.
const AFTERMATH: Duration = Duration::from_secs(3);
/// A round that lasts this long is a draw. That also bounds its recording.
const LONGEST_ROUND: Duration = Duration::from_secs(15 * 60);
/// A room that is further behind than this does not hurry to catch up.
const STALL: Duration = Duration::from_millis(250);

/// The person who steers a snake. The name stays if they leave the room.
struct Seat {
    token: Token,
    name: String,
}

pub enum Winner {
    Person(Token),
    Computer,
    Nobody,
}

pub struct LiveRound {
    pub number: u32,
    mode: Mode,
    /// People have the first snakes.
    seats: Vec<Seat>,
    /// How many snakes people could have had.
    players: usize,
    recorder: Recorder,
    computer: Opponent,
    /// Steers for a person who is away. It is weak, so that being away is no way to win.
    stand_in: Opponent,
    turn: u32,
    pub next_at: Duration,
    began_at: Duration,
    /// When a person was last in the game.
    people_played_at: Duration,
    /// Why the mechanic refused a turn, which ended the round.
    pub refusal: Option<EditError>,
}

impl LiveRound {
    /// Gives snakes to as many of `people` as there are `players`.
    pub fn begin(
        number: u32,
        choice: &Choice,
        game: Game,
        people: &mut People,
        players: usize,
        now: Duration,
    ) -> Self {
        let mut seats = Vec::new();
        for place in people.next_players(players) {
            let person = &mut people.0[place];
            person.last_round = number;
            person.inputs = Default::default();
            seats.push(Seat { token: person.token, name: person.member.name.clone() });
        }
        Self {
            number,
            mode: choice.mode.clone(),
            seats,
            players,
            recorder: Recorder::new(game),
            computer: Opponent::new(choice.strength),
            stand_in: Opponent::new(Strength::Easy),
            turn: 0,
            next_at: now + COUNTDOWN,
            began_at: now,
            people_played_at: now,
            refusal: None,
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn is_due(&self, now: Duration) -> bool {
        !self.game().is_over() && self.next_at <= now
    }

    pub fn snake_of(&self, token: Token) -> Option<usize> {
        self.seats.iter().position(|seat| seat.token == token)
    }

    /// Plays the next turn, and gives what every client needs to follow it.
    pub fn play_turn(&mut self, ruleset: &Ruleset, people: &mut People, now: Duration) -> Update {
        self.turn += 1;
        let inputs = self.take_inputs(people);
        match ruleset.mechanic() {
            Some(mechanic) => self.refusal = self.recorder.play(mechanic, &inputs).err(),
            None => {
                self.recorder.step_all(&inputs);
            }
        }

        if self.is_any_person_in(ruleset, people) {
            self.people_played_at = now;
        }
        let is_too_long = now.saturating_sub(self.began_at) >= LONGEST_ROUND;
        if self.refusal.is_some() || is_too_long {
            self.end(None);
        } else if now.saturating_sub(self.people_played_at) >= AFTERMATH {
            self.end(self.best_living_snake());
        }

        let has_stalled = now > self.next_at + STALL;
        self.next_at = if has_stalled { now } else { self.next_at } + self.period();
        self.recorder.take_update()
    }

    pub fn progress_for(&self, person: &Person) -> Progress {
        Progress {
            turn: self.turn,
            next_at: to_millis(self.next_at),
            period: to_millis(self.period()),
            inputs_done: person.inputs.done(),
        }
    }

    pub fn copy_for(&self, person: &Person) -> RoundCopy {
        let name_of = |snake: usize| Some(self.seats.get(snake)?.name.clone());
        RoundCopy {
            number: self.number,
            names: (0..self.players).map(name_of).collect(),
            you: self.snake_of(person.token).map(|snake| snake as u8),
            game: self.game().client_copy(),
            progress: self.progress_for(person),
        }
    }

    pub fn winner(&self) -> Winner {
        let Some(snake) = self.game().outcome().and_then(|outcome| outcome.winner()) else {
            return Winner::Nobody;
        };
        match self.seats.get(snake.index()) {
            Some(seat) => Winner::Person(seat.token),
            None => Winner::Computer,
        }
    }

    pub fn to_replay(&self) -> Replay {
        self.recorder.to_replay().with_mode(self.mode.clone())
    }

    fn period(&self) -> Duration {
        self.mode.pace.period(self.recorder.foods_eaten())
    }

    fn take_inputs(&mut self, people: &mut People) -> Vec<Input> {
        let game = self.recorder.game();
        let mut inputs = Vec::new();
        for snake in game.snakes().map(|snake| snake.id()) {
            let Some(seat) = self.seats.get(snake.index()) else {
                inputs.push(self.computer.choose(game, snake));
                continue;
            };
            inputs.push(match people.with_token(seat.token) {
                Some(person) if !person.member.is_away => person.inputs.take(self.turn),
                _ => self.stand_in.choose(game, snake),
            });
        }
        inputs
    }

    /// Whether somebody in the room has a living snake, or may get one back from the mechanic.
    fn is_any_person_in(&self, ruleset: &Ruleset, people: &People) -> bool {
        let can_come_back = ruleset.mechanic().is_some() && self.game().rules().endless;
        self.seats.iter().zip(self.game().snakes()).any(|(seat, snake)| {
            people.place_of_token(seat.token).is_some() && (snake.is_alive() || can_come_back)
        })
    }

    fn best_living_snake(&self) -> Option<SnakeId> {
        let living = self.game().snakes().filter(|snake| snake.is_alive());
        living.max_by_key(|snake| snake.score()).map(|snake| snake.id())
    }

    fn end(&mut self, winner: Option<SnakeId>) {
        // The edit is refused only if the turn has just ended the game by itself.
        let _ = self.recorder.apply(Edit::End { winner });
    }
}
