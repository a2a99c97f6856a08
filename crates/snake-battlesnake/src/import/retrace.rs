//! Plays a logged game turn by turn, and holds each turn to the log.

use super::last_moves::{self, Clues};
use super::log::LoggedTurn;
use crate::frame::{Body, FULL_HEALTH, Frame};
use crate::quote::{printable, quoted};
use snake_core::{
    Direction, Edit, Game, Input, Mode, Outcome, Pace, Pos, Recorder, Replay, Snake, SnakeId,
};

/// As `arena` has it.
const TICKS_A_SECOND: u32 = 5;

pub(super) struct Retrace {
    recorder: Recorder,
    /// The turn that the game is at.
    frame: Frame,
    /// By snake.
    ids: Vec<String>,
    names: Vec<String>,
    mode: Mode,
}

impl Retrace {
    pub fn new(LoggedTurn { request, frame }: LoggedTurn) -> Self {
        let snakes = request.board.snakes.into_iter().map(|snake| (snake.id, snake.name));
        let (mut ids, mut names): (Vec<_>, Vec<_>) = snakes.unzip();
        if ids.is_empty() {
            (ids, names) = (vec![request.you.id], vec![request.you.name]);
        }
        let game = frame.to_game(ids.len() - frame.bodies.len());
        let mut mode = Mode::new("battlesnake", game.to_setup());
        mode.description = format!("{} on the {} map", request.game.ruleset.name, request.game.map);
        // A viewer numbers the snakes, and shows this beside them.
        let numbered = (1..).zip(&names).map(|(n, name)| format!("{n} {}", printable(name, 16)));
        mode.level_title = Some(Vec::from_iter(numbered).join(", "));
        (mode.pace, mode.grid_lines) = (Pace::per_second(TICKS_A_SECOND), true);
        Self { recorder: Recorder::new(game), frame, ids, names, mode }
    }

    pub fn turn(&self) -> u32 {
        self.frame.turn
    }

    /// The id itself, if no snake has it.
    pub fn name_of<'a>(&'a self, id: &'a str) -> &'a str {
        self.ids.iter().position(|known| known == id).map_or(id, |index| &self.names[index])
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
        self.recorder.step_all(&Vec::from_iter(moves.iter().map(|&turn| Input::Go(turn))));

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
        self.copy_board(&next.frame)?;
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
        } else if self.recorder.game().is_over() {
            return Err("the game was already over".into());
        }
        let mut bodies = vec![None; self.ids.len()];
        for (listed, body) in next.request.board.snakes.iter().zip(&next.frame.bodies) {
            let index = self.ids.iter().position(|id| *id == listed.id);
            bodies[index.ok_or_else(|| format!("{} has joined", quoted(&listed.name)))?] =
                Some(body);
        }
        Ok(bodies)
    }

    fn moves(&self, next: &LoggedTurn, bodies: &[Option<&Body>]) -> Result<Vec<Direction>, String> {
        let (game, variant) = (self.recorder.game(), self.frame.variant);
        let mut clues =
            Clues { frame: &self.frame, next: &next.frame, known: Vec::new(), hint: None };
        for ((snake, body), index) in game.snakes().zip(bodies).zip(0..) {
            let head = snake.head().map(|head| variant.point(head));
            let name = quoted(&self.names[index]);
            clues.known.push(match (head, body) {
                (None, Some(_)) => return Err(format!("{name} is back from the dead")),
                (Some(from), Some(body)) => {
                    let to = variant.point(body.cells[0]);
                    let jumps = || format!("{name} has its head at {to}, not one step from {from}");
                    Some(variant.direction(from, to).ok_or_else(jumps)?)
                }
                (_, None) => None,
            });
            // `you` may be a snake that has just died, and then shows where it went.
            let you = &next.request.you;
            if let Some((from, &to)) =
                head.zip(you.body.first()).filter(|_| you.id == self.ids[index])
            {
                clues.hint = variant.direction(from, to).map(|direction| (index, direction));
            }
        }
        Ok(last_moves::guess(game, &clues))
    }

    /// A snake's health by the engine's rules, after the tick that was just played.
    fn health_after(&self, before: &Game, id: SnakeId) -> u32 {
        let now = self.recorder.game().snake(id);
        let Some((head, health)) = now.and_then(|now| now.head().zip(now.health())) else {
            return 0;
        };
        let healing = if self.frame.foods.contains(&head) { 0 } else { self.frame.healing(head) };
        let old = before.snake(id).and_then(Snake::health).unwrap_or_default();
        match healing {
            _ if self.frame.variant.constricts => FULL_HEALTH,
            0 => health,
            _ => (old - 1).saturating_add(healing).min(FULL_HEALTH),
        }
    }

    fn compare(
        &self,
        ours: Option<Snake<'_>>,
        health: u32,
        logged: Option<&Body>,
    ) -> Result<(), String> {
        let (ours, logged) = match (ours, logged) {
            (None, None) => return Ok(()),
            (None, Some(_)) => return Err("is alive, though its move was fatal".into()),
            (Some(_), None) => return Err("is gone, though no move kills it".into()),
            (Some(ours), Some(logged)) => (ours, logged),
        };
        let (variant, length) =
            (self.frame.variant, logged.cells.len() as u64 + u64::from(logged.stacked));
        let mut pairs = ours.body().zip(&logged.cells).enumerate();
        if let Some((index, (cell, &at))) = pairs.find(|(_, (cell, at))| cell != *at) {
            Err(format!("has body[{index}] at {}, not {}", variant.point(at), variant.point(cell)))
        } else if !variant.constricts && length != ours.length() {
            Err(format!("has a length of {length}, not {}", ours.length()))
        } else if logged.cells.len() != ours.body().len() {
            Err(format!("covers {} cells, not {}", logged.cells.len(), ours.body().len()))
        } else if logged.health != health {
            Err(format!("has a health of {}, not {health}", logged.health))
        } else {
            Ok(())
        }
    }

    /// Makes the food and the hazards those of the next turn.
    fn copy_board(&mut self, next: &Frame) -> Result<(), String> {
        let foods = Vec::from_iter(self.recorder.game().foods().map(|food| food.at));
        let gone =
            foods.iter().filter(|at| !next.foods.contains(at)).map(|&at| Edit::RemoveFood { at });
        let new = next.foods.iter().filter(|at| foods.binary_search(at).is_err());
        let old_hazards = self.frame.hazards.keys().filter(|at| !next.hazards.contains_key(at));
        let hazards = (old_hazards.chain(next.hazards.keys()))
            .filter(|&&at| next.damage(at) != self.frame.damage(at))
            .map(|&at| hazard_edit(at, next.damage(at)));
        let edits = Vec::from_iter(
            gone.chain(new.map(|&at| Edit::PlaceFood { at, kind: 0 })).chain(hazards),
        );
        edits.into_iter().try_for_each(|edit| self.edit(edit))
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
