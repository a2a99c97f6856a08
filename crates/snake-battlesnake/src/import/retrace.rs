//! Plays a logged game turn by turn, and holds each turn to the log.

use super::compare::compare;
use super::last_moves::{self, Clues, Move, Stated};
use super::log::LoggedTurn;
use super::{Import, Shortfall};
use crate::Point;
use crate::frame::{Body, Frame};
use crate::quote::quoted;
use crate::replay_mode::replay_mode;
use crate::request::Request;
use crate::variant::FULL_HEALTH;
use snake_core::{Direction, Edit, Game, Input, Mode, Outcome, Pos, Recorder, Snake, SnakeId};
use std::collections::BTreeSet;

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
    pub fn new(LoggedTurn { request, frame, .. }: LoggedTurn) -> Self {
        let listed = &request.board.snakes;
        let mut ids = Vec::from_iter(listed.iter().map(|snake| snake.id.clone()));
        let mut names = Vec::from_iter(listed.iter().map(|snake| snake.name.clone()));
        if listed.is_empty() {
            // A game needs a snake, so `you` joins as a dead one.
            ids.push(request.you.id.clone());
            names.push(request.you.name.clone());
        }
        let game = frame.to_game(ids.len() - listed.len());
        let description = format!("{} on the {} map", request.game.ruleset.name, request.game.map);
        let mode = replay_mode(&game, description, &names);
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

    pub fn finish(self, shortfall: Option<Shortfall>) -> Import {
        let replay = self.recorder.to_replay().with_mode(self.mode);
        Import { replay, names: self.names, shortfall }
    }

    /// Plays on to the next turn, or says how that differs.
    pub fn play(&mut self, next: LoggedTurn) -> Result<(), String> {
        let bodies = self.bodies_by_snake(&next)?;
        let stated = self.stated_deaths(&next);
        let moves = self.moves(&next, &bodies, &stated)?;
        let before = self.recorder.game().clone();
        for edit in self.frame.healing_edits(&before, &moves) {
            self.edit(edit)?;
        }
        let inputs = Vec::from_iter(moves.into_iter().map(Input::Go));
        self.recorder.step_all(&inputs);
        self.check_causes(&stated)?;

        for (snake, body) in before.snakes().zip(bodies) {
            let health = self.health_after(&before, snake.id());
            let ours = self.recorder.game().snake(snake.id()).filter(|ours| ours.is_alive());
            let name = quoted(&self.names[snake.id().index()]);
            compare(self.frame.variant, ours, health, body)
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
    fn moves(
        &self,
        next: &LoggedTurn,
        bodies: &[Option<&Body>],
        stated: &[Stated],
    ) -> Result<Vec<Direction>, String> {
        let game = self.recorder.game();
        let mut known = Vec::new();
        for (snake, &body) in game.snakes().zip(bodies) {
            known.push(match body {
                Some(body) => Some(self.survivors_move(snake, body)?),
                None => None,
            });
        }
        let hint = self.move_of_you(&next.request);
        let clues = Clues { frame: &self.frame, next: &next.frame, known, hint, stated };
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
        let snake = self.index_of(&next.you.id)?;
        let direction = self.direction_to(snake, *next.you.body.first()?)?;
        Some(Move { snake, direction })
    }

    /// The move that takes the head of the snake of this index to a point.
    fn direction_to(&self, snake: usize, to: Point) -> Option<Direction> {
        let variant = self.frame.variant;
        let head = self.recorder.game().snakes().nth(snake)?.head()?;
        variant.direction(variant.point(head), to)
    }

    /// What the next turn states of each snake's death, by its index.
    fn stated_deaths(&self, next: &LoggedTurn) -> Vec<Stated> {
        let mut stated = vec![Stated::default(); self.ids.len()];
        for death in &next.deaths {
            let Some(snake) = self.index_of(&death.id) else { continue };
            let direction = death.head.and_then(|head| self.direction_to(snake, head));
            stated[snake] = Stated { direction, cause: death.cause };
        }
        stated
    }

    /// Says which snake died on the last tick of another cause than was stated, if one did.
    fn check_causes(&self, stated: &[Stated]) -> Result<(), String> {
        for dead in self.recorder.game().remains() {
            let snake = dead.snake.index();
            if let Some(cause) = stated[snake].cause.filter(|&cause| cause != dead.cause) {
                let name = quoted(&self.names[snake]);
                return Err(format!("{name} died as \"{cause}\", and no move does that"));
            }
        }
        Ok(())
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

fn hazard_edit(at: Pos, damage: u32) -> Edit {
    if damage == 0 { Edit::RemoveHazard { at } } else { Edit::PlaceHazard { at, damage } }
}
