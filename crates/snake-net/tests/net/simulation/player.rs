//! A client with a clock, a connection and a pair of hands.

use super::{
    dice::Dice,
    wire::{Packet, Quality, Wire},
};
use snake_bot::{Opponent, Player as _, Strength};
use snake_core::{Direction, Input, Pos, SnakeId};
use snake_net::{Action, Client};
use std::time::Duration;

pub struct Connection {
    pub number: u64,
    pub up: Wire,
    pub down: Wire,
    /// When the client learns that it has opened, until it has.
    pub opens_at: Option<Duration>,
    pub has_sent_hello: bool,
}

/// A turn as its player saw it.
pub struct Press {
    pub round: u32,
    pub snake: SnakeId,
    pub tick: u64,
    pub head: Pos,
    pub direction: Direction,
}

pub struct Player {
    pub client: Client,
    pub quality: Quality,
    pub connection: Option<Connection>,
    /// Whether it steers by itself, toward food, from the game that it is shown.
    pub steers: bool,
    /// A hidden page gets its messages, but has no frames.
    pub is_hidden: bool,
    /// No packet passes either way until then.
    pub stalled_until: Duration,
    /// No connection can be opened until then.
    pub offline_until: Duration,
    /// How many of the next messages to it vanish, which no real connection lets happen.
    pub messages_to_lose: u32,
    pub presses: Vec<Press>,
    pub received: Vec<Vec<u8>>,
    /// Its clock is this far ahead of the room's.
    pub clock_offset: Duration,
    /// The tick on which it last pressed a key, and the part of a tick at which it will next.
    last_press: Option<(u32, u64)>,
    reaction: f32,
    judgement: Opponent,
}

impl Player {
    pub fn new(client: Client, quality: Quality, clock_offset: Duration) -> Self {
        Self {
            client,
            quality,
            connection: None,
            steers: false,
            is_hidden: false,
            stalled_until: Duration::ZERO,
            offline_until: Duration::ZERO,
            messages_to_lose: 0,
            presses: Vec::new(),
            received: Vec::new(),
            clock_offset,
            last_press: None,
            reaction: 0.0,
            judgement: Opponent::new(Strength::Medium),
        }
    }

    pub fn take_packets(&mut self, now: Duration) {
        let clock = now + self.clock_offset;
        while let Some(connection) = &mut self.connection {
            if connection.opens_at.take_if(|opens_at| *opens_at <= now).is_some() {
                self.client.opened();
            }
            match connection.down.receive(now) {
                None => return,
                Some(Packet::Message(_)) if self.messages_to_lose > 0 => self.messages_to_lose -= 1,
                Some(Packet::Message(message)) => {
                    self.client.receive(&message, clock);
                    self.received.push(message);
                }
                Some(Packet::Close) => {
                    self.connection = None;
                    self.client.closed(clock);
                }
            }
        }
    }

    /// Steers from the frame that was last drawn, as a person does, and gives the client's actions.
    pub fn frame(&mut self, now: Duration, dice: &mut Dice) -> Vec<Action> {
        if self.steers {
            self.steer(dice);
        }
        self.client.advance(now + self.clock_offset);
        self.client.take_actions()
    }

    fn steer(&mut self, dice: &mut Dice) {
        let Some(round) = self.client.round() else { return };
        let game = round.shown();
        let moment = (round.number(), game.tick());
        if self.last_press == Some(moment) || round.progress() < self.reaction {
            return;
        }
        let Some(snake) = round.you().and_then(|you| game.snake(you)) else { return };
        let Some(head) = snake.head() else { return };
        self.last_press = Some(moment);
        // So some presses come in the very last frame of a tick.
        self.reaction = dice.below(85) as f32 / 100.0;

        if let Input::Go(direction) = self.judgement.choose(game, snake.id())
            && direction != snake.facing()
            && direction != snake.facing().opposite()
        {
            let (round, tick) = moment;
            self.presses.push(Press { round, snake: snake.id(), tick, head, direction });
            self.client.steer(direction);
        }
    }
}
