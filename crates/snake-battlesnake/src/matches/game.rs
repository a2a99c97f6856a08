//! One game of a match.

use super::contestant::Kind;
use super::remote::{Remote, Reply};
use super::report::Answers;
use super::requests::Requests;
use super::{Match, PlayedGame};
use crate::replay_mode::replay_mode;
use crate::standard_start;
use snake_bot::Player;
use snake_core::{Edit, Game, Input, Outcome, Recorder, Snake};
use std::time::Duration;

pub(super) struct Ended {
    pub played: PlayedGame,
    /// By contestant.
    pub answers: Vec<Answers>,
}

/// Who steers a snake.
enum Driver<'a> {
    Player(Box<dyn Player>),
    Server(&'a Remote),
}

/// The contestants in their seats. Each list is by snake.
struct Table<'a> {
    drivers: Vec<Driver<'a>>,
    answers: Vec<Answers>,
    requests: Requests,
    timeout: Duration,
}

pub(super) fn play(contest: &Match, number: u64) -> Ended {
    let count = contest.contestants.len();
    let seed = contest.first_seed.wrapping_add(number / count as u64);
    // The first seat is that of the contestant with this index, and the others follow in order.
    let rotation = (number % count as u64) as usize;
    let setup = standard_start(contest.side, count, seed).expect("the match has checked it");
    let game = Game::new(&setup, seed).expect("every start is valid");

    let mut seated = Vec::from_iter(&contest.contestants);
    seated.rotate_left(rotation);
    let names = Vec::from_iter(seated.iter().map(|contestant| contestant.name.clone()));
    // A replay has room for few characters of a name.
    let short_names = Vec::from_iter(names.iter().map(|name| name.replace("http://", "")));
    let mode = replay_mode(&game, format!("a standard game from seed {seed}"), &short_names);
    // A server may keep state by this id, and play in several matches at once.
    let game_id = format!("match-{}-seed-{seed}-game-{}", std::process::id(), number + 1);
    let mut table = Table {
        drivers: seated.iter().map(|contestant| Driver::new(&contestant.kind)).collect(),
        answers: vec![Answers::default(); count],
        requests: Requests::new(game_id, contest.timeout, &names),
        timeout: contest.timeout,
    };
    let recorder = table.play(game, contest.last_turn);

    let winning_snake = recorder.game().outcome().and_then(Outcome::winner);
    let seats = Vec::from_iter((0..count).map(|snake| (snake + rotation) % count));
    let winner = winning_snake.map(|snake| seats[snake.index()]);
    let mut answers = table.answers;
    answers.rotate_right(rotation);
    Ended {
        played: PlayedGame { number, seats, winner, replay: recorder.to_replay().with_mode(mode) },
        answers,
    }
}

impl<'a> Driver<'a> {
    fn new(kind: &'a Kind) -> Self {
        match kind {
            Kind::Player(make) => Self::Player(make()),
            Kind::Server(remote) => Self::Server(remote),
        }
    }
}

impl Table<'_> {
    fn play(&mut self, game: Game, last_turn: u64) -> Recorder {
        let mut recorder = Recorder::new(game);
        self.requests.follow(recorder.game());
        self.tell_servers("start", recorder.game());
        while !recorder.game().is_over() {
            // Not by a tick limit, which a player would see and a server would not.
            if recorder.game().tick() == last_turn {
                recorder.apply(Edit::End { winner: None }).expect("the game is not over");
                break;
            }
            let inputs = self.inputs(recorder.game());
            recorder.step_all(&inputs);
            self.requests.follow(recorder.game());
        }
        self.tell_servers("end", recorder.game());
        recorder
    }

    fn tell_servers(&self, route: &str, game: &Game) {
        for (snake, driver) in game.snakes().zip(&self.drivers) {
            if let Driver::Server(remote) = driver {
                remote.tell(route, &self.requests.request(game, snake), self.timeout);
            }
        }
    }

    /// Asks one snake at a time, so that each has the game's core to itself.
    fn inputs(&mut self, game: &Game) -> Vec<Input> {
        let mut inputs = vec![Input::KeepGoing; self.drivers.len()];
        let mut replies = Vec::new();
        for snake in game.snakes().filter(|snake| snake.is_alive()) {
            let index = snake.id().index();
            match &mut self.drivers[index] {
                Driver::Player(player) => {
                    // Battlesnake has no holding still.
                    if let go @ Input::Go(_) = player.choose(game, snake.id()) {
                        inputs[index] = go;
                    }
                }
                Driver::Server(remote) => {
                    let request = self.requests.request(game, snake);
                    replies.push((snake, remote.ask(&request, self.timeout)));
                }
            }
        }
        // Only now, since a shout must not reach a rival before the next turn.
        for (snake, reply) in replies {
            inputs[snake.id().index()] = self.take(snake, reply);
        }
        inputs
    }

    fn take(&mut self, snake: Snake<'_>, reply: Reply) -> Input {
        let index = snake.id().index();
        self.answers[index].count(reply.answer.as_ref().err());
        let seat = &mut self.requests.seats[index];
        seat.latency = reply.latency;
        seat.shout.clear();
        let Ok(answer) = reply.answer else { return Input::KeepGoing };
        seat.shout = answer.shout;
        answer.direction.into()
    }
}
