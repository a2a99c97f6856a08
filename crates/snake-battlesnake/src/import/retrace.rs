//! Plays a logged game turn by turn, and holds each turn to the log.

use super::last_moves::{self, Clues, Move};
use super::log::LoggedTurn;
use crate::frame::{Body, Frame};
use crate::quote::{escaped, quoted};
use crate::request::Request;
use crate::variant::FULL_HEALTH;
use snake_core::{
    Direction, Edit, Game, Input, Mode, Outcome, Pace, Pos, Recorder, Replay, Snake, SnakeId,
};
use std::collections::BTreeSet;

/// The replay plays at the pace of `arena`.
const TICKS_A_SECOND: u32 = 5;
/// The most characters of a snake's name in the replay's title.
const MOST_NAME: usize = 16;

pub(super) struct Retrace {
    recorder: Recorder,
    /// The turn that the game is at.
    frame: Frame,
    /// Each snake's id in the log, by its index.
    ids: Vec<String>,
    /// Each snake's name, by its index.
    names: Vec<String>,
    mode: Mode,
}

impl Retrace {
    pub fn new(LoggedTurn { request, frame }: LoggedTurn) -> Self {
        let listed = &request.board.snakes;
        let mut ids = Vec::from_iter(listed.iter().map(|snake| snake.id.clone()));
        let mut names = Vec::from_iter(listed.iter().map(|snake| snake.name.clone()));
        if listed.is_empty() {
            // A game needs a snake, so `you` joins as a dead one.
            ids.push(request.you.id.clone());
            names.push(request.you.name.clone());
        }
        let game = frame.to_game(ids.len() - listed.len());
        let mode = mode_of(&game, &request, &names);
        Self { recorder: Recorder::new(game), frame, ids, names, mode }
    }

    pub fn turn(&self) -> u32 {
        self.frame.turn
    }

    /// The name of the snake with this id, or the id itself if no snake has it.
    pub fn name_of<'a>(&'a self, id: &'a str) -> &'a str {
        self.index_of(id).map_or(id, |index| &self.names[index])
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        self.ids.iter().position(|known| known == id)
    }

    pub fn is_board_full(&self) -> bool {
        matches!(self.recorder.game().outcome(), Some(Outcome::BoardFull(_)))
    }

    /// The winner's id, or an empty one for nobody, once the game is over.
    pub fn winner(&self) -> Option<&str> {
        let winner = self.recorder.game().outcome()?.winner();
        Some(winner.map_or("", |winner| &self.ids[winner.index()]))
    }

    pub fn finish(self) -> (Replay, Vec<String>) {
        (self.recorder.to_replay().with_mode(self.mode), self.names)
    }

    /// Plays on to the next turn, or says how that differs.
    pub fn play(&mut self, next: LoggedTurn) -> Result<(), String> {
        let bodies = self.bodies_by_snake(&next)?;
        let moves = self.moves(&next, &bodies)?;
        let before = self.recorder.game().clone();
        for edit in self.frame.healing_edits(&before, &moves) {
            self.edit(edit)?;
        }
        let inputs = Vec::from_iter(moves.into_iter().map(Input::Go));
        self.recorder.step_all(&inputs);

        for (snake, body) in before.snakes().zip(bodies) {
            let health = self.health_after(&before, snake.id());
            let ours = self.recorder.game().snake(snake.id()).filter(|ours| ours.is_alive());
            let name = quoted(&self.names[snake.id().index()]);
            self.compare(ours, health, body)
                .map_err(|difference| format!("{name} {difference}"))?;
            if ours.is_some_and(|ours| ours.health() != Some(health)) {
                self.edit(Edit::SetHealth { snake: snake.id(), health })?;
            }
        }
        self.copy_food(&next.frame)?;
        self.copy_hazards(&next.frame)?;
        if next.frame.bodies.is_empty() {
            // A solo game of several snakes is endless by our rules.
            self.edit(Edit::End { winner: None })?;
        }
        self.frame = next.frame;
        Ok(())
    }

    /// Each of our snakes as the next turn has it, or `None` if it is dead there.
    fn bodies_by_snake<'a>(&self, next: &'a LoggedTurn) -> Result<Vec<Option<&'a Body>>, String> {
        if next.frame.variant != self.frame.variant {
            return Err("the board's size or the ruleset has changed".into());
        }
        if self.recorder.game().is_over() {
            return Err("the game was already over".into());
        }
        let mut bodies = vec![None; self.ids.len()];
        for (listed, body) in next.request.board.snakes.iter().zip(&next.frame.bodies) {
            let Some(index) = self.index_of(&listed.id) else {
                return Err(format!("{} has joined", quoted(&listed.name)));
            };
            bodies[index] = Some(body);
        }
        Ok(bodies)
    }

    /// Each snake's move: read from the log if it survived, and otherwise guessed.
    fn moves(&self, next: &LoggedTurn, bodies: &[Option<&Body>]) -> Result<Vec<Direction>, String> {
        let game = self.recorder.game();
        let mut known = Vec::new();
        for (snake, &body) in game.snakes().zip(bodies) {
            known.push(match body {
                Some(body) => Some(self.survivors_move(snake, body)?),
                None => None,
            });
        }
        let hint = self.move_of_you(&next.request);
        let clues = Clues { frame: &self.frame, next: &next.frame, known, hint };
        Ok(last_moves::guess(game, &clues))
    }

    /// The move that takes a snake's head to that of its `body` in the next turn.
    fn survivors_move(&self, snake: Snake<'_>, body: &Body) -> Result<Direction, String> {
        let variant = self.frame.variant;
        let name = quoted(&self.names[snake.id().index()]);
        let Some(head) = snake.head() else { return Err(format!("{name} is back from the dead")) };
        let from = variant.point(head);
        let to = variant.point(body.cells[0]);
        let direction = variant.direction(from, to);
        direction.ok_or_else(|| format!("{name} has its head at {to}, not one step from {from}"))
    }

    /// The next turn's `you` may be a snake that has just died, and then shows where it went.
    fn move_of_you(&self, next: &Request) -> Option<Move> {
        let variant = self.frame.variant;
        let snake = self.index_of(&next.you.id)?;
        let head = self.recorder.game().snakes().nth(snake)?.head()?;
        let direction = variant.direction(variant.point(head), *next.you.body.first()?)?;
        Some(Move { snake, direction })
    }

    /// A snake's health by the engine's rules, after the tick that was just played.
    fn health_after(&self, before: &Game, id: SnakeId) -> u32 {
        let Some(snake) = self.recorder.game().snake(id) else { return 0 };
        let Some(head) = snake.head() else { return 0 };
        if self.frame.variant.constricts {
            return FULL_HEALTH;
        }
        let healing = self.frame.healing(head);
        if healing == 0 || self.frame.foods.contains(&head) {
            return snake.health().unwrap_or_default();
        }
        let old = before.snake(id).and_then(Snake::health).unwrap_or_default();
        (old - 1).saturating_add(healing).min(FULL_HEALTH)
    }

    /// Says how the logged snake differs from ours, if it does. `None` stands for a dead one.
    fn compare(
        &self,
        ours: Option<Snake<'_>>,
        health: u32,
        logged: Option<&Body>,
    ) -> Result<(), String> {
        match (ours, logged) {
            (None, None) => Ok(()),
            (None, Some(_)) => Err("is alive, though its move was fatal".into()),
            (Some(_), None) => Err("is gone, though no move kills it".into()),
            (Some(ours), Some(logged)) => self.compare_living(ours, health, logged),
        }
    }

    fn compare_living(&self, ours: Snake<'_>, health: u32, logged: &Body) -> Result<(), String> {
        let variant = self.frame.variant;
        for (index, (our_cell, &logged_cell)) in ours.body().zip(&logged.cells).enumerate() {
            if our_cell != logged_cell {
                let at = variant.point(logged_cell);
                return Err(format!("has body[{index}] at {at}, not {}", variant.point(our_cell)));
            }
        }
        let length = logged.cells.len() as u64 + u64::from(logged.stacked);
        if !variant.constricts && length != ours.length() {
            Err(format!("has a length of {length}, not {}", ours.length()))
        } else if logged.cells.len() != ours.body().len() {
            Err(format!("covers {} cells, not {}", logged.cells.len(), ours.body().len()))
        } else if logged.health != health {
            Err(format!("has a health of {}, not {health}", logged.health))
        } else {
            Ok(())
        }
    }

    /// Makes the food that of the next turn.
    fn copy_food(&mut self, next: &Frame) -> Result<(), String> {
        let foods = BTreeSet::from_iter(self.recorder.game().foods().map(|food| food.at));
        for &at in foods.difference(&next.foods) {
            self.edit(Edit::RemoveFood { at })?;
        }
        for &at in next.foods.difference(&foods) {
            self.edit(Edit::PlaceFood { at, kind: 0 })?;
        }
        Ok(())
    }

    /// Makes the hazards those of the next turn.
    fn copy_hazards(&mut self, next: &Frame) -> Result<(), String> {
        let gone = self.frame.hazards.keys().filter(|at| !next.hazards.contains_key(at));
        let cells = Vec::from_iter(gone.chain(next.hazards.keys()).copied());
        for at in cells {
            let damage = next.damage(at);
            if damage != self.frame.damage(at) {
                self.edit(hazard_edit(at, damage))?;
            }
        }
        Ok(())
    }

    /// A game that has ended takes no edits, and needs none.
    fn edit(&mut self, edit: Edit) -> Result<(), String> {
        if !self.recorder.game().is_over() {
            self.recorder.apply(edit).map_err(|error| error.to_string())?;
        }
        Ok(())
    }
}

/// How a viewer presents the replay.
fn mode_of(game: &Game, request: &Request, names: &[String]) -> Mode {
    let mut mode = Mode::new("battlesnake", game.to_setup());
    mode.description = format!("{} on the {} map", request.game.ruleset.name, request.game.map);
    // A viewer numbers the snakes, and shows this beside them.
    let mut numbered = Vec::new();
    for (number, name) in (1..).zip(names) {
        numbered.push(format!("{number} {}", escaped(name, MOST_NAME)));
    }
    mode.level_title = Some(numbered.join(", "));
    mode.pace = Pace::per_second(TICKS_A_SECOND);
    mode.grid_lines = true;
    mode
}

fn hazard_edit(at: Pos, damage: u32) -> Edit {
    if damage == 0 { Edit::RemoveHazard { at } } else { Edit::PlaceHazard { at, damage } }
}
