use super::{
    Edit, EditError, board, host_data, placing,
    snakes::{self, known, living},
};
use crate::{
    Cause, Event, Game, Outcome, RandomSource,
    rng::Dice,
    state::{Report, State},
};

impl<R: RandomSource> Game<R> {
    /// Makes an edit, and reports its events.
    ///
    /// ```
    /// # use snake_core::{Edit, EditError, Event, Game, Pos, Setup, SetupError};
    /// let mut game = Game::new(&Setup::classic(), 0)?;
    /// let at = Pos::new(3, 3);
    /// assert!(matches!(game.apply(Edit::PlaceWall { at })?, [Event::WallPlaced { .. }]));
    ///
    /// // The cell is taken now.
    /// let refusal = game.apply(Edit::PlaceFood { at, kind: 0 });
    /// assert_eq!(refusal, Err(EditError::Invalid(SetupError::Overlap(at))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names why the edit cannot be made, and changes nothing.
    pub fn apply(&mut self, edit: Edit) -> Result<&[Event], EditError> {
        if self.is_over() {
            return Err(EditError::GameOver);
        }
        let earlier_events = self.events().len();
        let mut drawn = self.state.words_drawn;
        let mut dice = Dice { rng: &mut self.rng, drawn: &mut drawn };
        carry_out(&mut self.state, edit, &mut dice)?;
        self.state.words_drawn = drawn;
        self.state.edits_made += 1;
        self.state.world.events.drain(..earlier_events);
        self.state.world.request_resolve();
        Ok(self.events())
    }
}

impl<R: RandomSource + Clone> Game<R> {
    /// Makes several edits in order, which succeed or fail together, and reports all their events.
    ///
    /// It works on a copy of the game, so it takes time in proportion to the board.
    ///
    /// ```
    /// # use snake_core::{Edit, Game, Pos, Setup};
    /// let mut game = Game::new(&Setup::classic(), 0)?;
    /// let before = game.clone();
    /// let across_the_snake = (14..=16).map(|x| Edit::PlaceWall { at: Pos::new(x, 10) });
    /// assert!(game.apply_all(across_the_snake).is_err());
    /// assert_eq!(game, before);
    /// # Ok::<(), snake_core::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names why the first refused edit cannot be made, and changes nothing.
    pub fn apply_all(
        &mut self,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Result<&[Event], EditError> {
        let mut copy = self.clone();
        let mut report = Report::default();
        for edit in edits {
            copy.apply(edit)?;
            report.keep_events(&copy.state.world);
        }
        report.finish(&mut copy.state.world);
        *self = copy;
        Ok(self.events())
    }
}

/// Makes an edit. One that is refused draws nothing.
fn carry_out(state: &mut State, edit: Edit, dice: &mut Dice<'_>) -> Result<(), EditError> {
    let State { world, snakes, outcome, .. } = state;
    match edit {
        Edit::PlaceFood { at, kind } => {
            let kind = board::known_kind(world, kind)?;
            world.place_food::<true>(board::empty_cell(world, at)?, kind, None);
        }
        Edit::PlaceFoodAtRandom { kind } => {
            let kind = board::known_kind(world, kind)?;
            let cell = board::random_cell(world, dice)?;
            world.place_food::<true>(cell, kind, None);
        }
        Edit::RemoveFood { at } => board::remove_food(world, at)?,
        Edit::MoveFood { from, to } => board::move_food(world, from, to)?,
        Edit::SetFoodKind { kind, to } => board::set_food_kind(world, kind, to)?,
        Edit::PlaceWall { at } => world.place_wall::<true>(board::empty_cell(world, at)?),
        Edit::PlaceWallAtRandom => {
            let cell = board::random_cell(world, dice)?;
            world.place_wall::<true>(cell);
        }
        Edit::RemoveWall { at } => board::remove_wall(world, at)?,
        Edit::PlaceHazard { at, damage } => board::set_hazard(world, at, damage)?,
        Edit::RemoveHazard { at } => board::remove_hazard(world, at)?,
        Edit::PlacePortals { ends } => board::place_portals(state, ends)?,
        Edit::RemovePortals { at } => board::remove_portals(state, at)?,
        Edit::SetEdges { edges } => board::set_edges(state, edges)?,

        Edit::Grow { snake, cells } => snakes::grow(world, living(snakes, snake)?, cells),
        Edit::Shrink { snake, cells } => world.shrink::<true>(living(snakes, snake)?, cells),
        Edit::Reverse { snake } => world.reverse::<true>(living(snakes, snake)?),
        Edit::SetHealth { snake, health } => {
            snakes::set_health(world, living(snakes, snake)?, health)?
        }
        Edit::Score { snake, points } => {
            let score = &mut known(snakes, snake)?.score;
            *score = score.saturating_add(points);
            world.events.push(Event::Scored { snake, points });
        }
        Edit::Kill { snake } => snakes::kill(world, living(snakes, snake)?, Cause::Killed, None),
        Edit::Crash { snake, hit } => snakes::crash(world, living(snakes, snake)?, hit)?,
        Edit::Leave { snake } => snakes::leave(world, living(snakes, snake)?),

        Edit::MoveSnake { snake, start } => placing::move_snake(state, snake, start, dice)?,
        Edit::MoveSnakes { moves } => placing::move_snakes(state, moves, dice)?,
        Edit::Spawn { start } => placing::spawn(state, &start, dice)?,
        Edit::Revive { snake, start } => placing::revive(state, snake, start, dice)?,
        Edit::Join { start } => placing::join(state, &start, dice)?,

        Edit::PlacePiece { at, piece } => host_data::place_piece(world, at, piece)?,
        Edit::PlacePieceAtRandom { piece } => host_data::place_piece_at_random(world, piece, dice)?,
        Edit::RemovePiece { at } => host_data::remove_piece(world, at)?,
        Edit::MovePiece { from, to } => host_data::move_piece(world, from, to)?,
        Edit::SetCounter { counter, value } => host_data::set_counter(world, counter, value)?,
        Edit::Roll { sides } => world.events.push(Event::Rolled { value: dice.below(sides) }),

        Edit::End { winner } => {
            if let Some(winner) = winner {
                known(snakes, winner)?;
            }
            *outcome = Some(Outcome::Declared(winner));
            world.events.push(Event::Ended { outcome: Outcome::Declared(winner) });
        }
    }
    Ok(())
}
