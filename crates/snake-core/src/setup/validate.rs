use super::{
    RoomFinder, Setup, SetupError,
    host_data::check_host_data,
    limits::{LAST_TICK, MAX_FOOD_KINDS, MAX_KEPT_FOODS, MAX_SIDE, MAX_SNAKES},
    twists::check_twists,
};
use crate::{
    Direction, FoodKind, Pos, Rules,
    board::{Portal, Topology},
    rng::Dice,
};
use alloc::vec::Vec;
use core::ops::Range;

/// Validates setups, and holds the board and the snakes' cells of the latest.
///
/// It takes memory in proportion to the cells that the setup fills.
#[derive(Default)]
pub(crate) struct Validator {
    pub topology: Topology,
    cells: Vec<Pos>,
    /// Each snake's part of `cells`.
    bodies: Vec<Range<usize>>,
    /// Every cell for which the setup states something, sorted.
    taken: Vec<Pos>,
    /// The other cells that a random start must avoid, sorted: those of the flat pieces, and of the
    /// random starts so far.
    avoided: Vec<Pos>,
    room: RoomFinder,
    /// The snake that is being laid out, which after an error is the one at fault.
    pub snake_in_hand: Option<usize>,
}

impl Validator {
    /// Validates a setup. Every way to make a game goes through this.
    ///
    /// Each step bounds the work of the later ones: the sides bound every search of the board, and
    /// sound portals bound the tracing of a body. `ended` admits what only a finished game holds:
    /// food with no life left, and the last tick.
    pub fn validate(
        &mut self,
        setup: &Setup,
        ended: bool,
        dice: &mut Dice<'_>,
    ) -> Result<(), SetupError> {
        check_numbers(setup, ended)?;
        check_rules(&setup.rules, (setup.width * setup.height) as u32)?;
        check_host_data(setup)?;
        self.check_portals(setup)?;
        self.check_contents(setup, ended)?;
        // Stated snakes go first, so that random ones can keep clear of them all.
        self.lay_stated_snakes(setup)?;
        self.lay_random_snakes(setup, dice)
    }

    /// Which cell leads to which, on the board of a setup whose sides are in range.
    pub fn topology_of(setup: &Setup) -> Result<Topology, SetupError> {
        let mut validator = Self::default();
        validator.check_portals(setup)?;
        Ok(validator.topology)
    }

    /// The cells of the setup's snake number `index`, head first.
    pub fn body(&self, index: usize) -> &[Pos] {
        &self.cells[self.bodies[index].clone()]
    }

    /// The snakes that have been laid on a cell, each once for each time that it covers it.
    pub fn snakes_on(&self, at: Pos) -> impl Iterator<Item = usize> {
        (0..self.bodies.len()).flat_map(move |snake| {
            self.body(snake).iter().filter(move |&&cell| cell == at).map(move |_| snake)
        })
    }

    fn check_portals(&mut self, setup: &Setup) -> Result<(), SetupError> {
        const UNSTATED: u8 = u8::MAX;
        let topology = &mut self.topology;
        topology.width = setup.width;
        topology.height = setup.height;
        topology.edges = setup.rules.edges;
        topology.portals.clear();
        for pair in &setup.portals {
            let [one, other] = pair.ends;
            check_on_board(topology, pair.ends)?;
            if one == other {
                return Err(SetupError::LonePortal(one));
            }
            if let Some(digit @ 10..) = pair.digit {
                return Err(SetupError::PortalDigit(digit));
            }
            topology.portals.push(Portal {
                at: one.min(other),
                other_end: one.max(other),
                digit: pair.digit.unwrap_or(UNSTATED),
            });
        }
        // So far it holds the first end of each pair. Number them in reading order, from 1.
        topology.portals.sort_unstable_by_key(|portal| portal.at);
        for index in 0..setup.portals.len() {
            let portal = &mut topology.portals[index];
            if portal.digit == UNSTATED {
                portal.digit = ((index + 1) % 10) as u8;
            }
            let other_end = portal.mirrored();
            topology.portals.push(other_end);
        }
        topology.portals.sort_unstable_by_key(|portal| portal.at);
        if let Some(pair) = topology.portals.windows(2).find(|pair| pair[0].at == pair[1].at) {
            return Err(SetupError::Overlap(pair[0].at));
        }
        check_portals_apart(topology)
    }

    fn check_contents(&mut self, setup: &Setup, ended: bool) -> Result<(), SetupError> {
        if !setup.hazards.is_empty() && setup.rules.health.is_none() {
            return Err(SetupError::HealthIsOff);
        }
        for food in &setup.foods {
            if food.kind >= setup.rules.food_kinds.len() {
                return Err(SetupError::UnknownFoodKind(food.kind));
            }
            if food.life == Some(0) && !ended {
                return Err(SetupError::ZeroLifetime);
            }
        }
        check_on_board(&self.topology, setup.hazards.iter().map(|hazard| hazard.at))?;
        check_on_board(&self.topology, setup.pieces.iter().map(|placed| placed.at))?;
        self.taken.clone_from(&setup.walls);
        self.taken.sort_unstable();
        self.taken.dedup();
        self.taken.extend(setup.foods.iter().map(|food| food.at));
        self.taken.extend(self.topology.portals.iter().map(|portal| portal.at));
        self.avoided.clear();
        for placed in &setup.pieces {
            let cells = if placed.piece.is_solid() { &mut self.taken } else { &mut self.avoided };
            cells.push(placed.at);
        }
        sort_distinct(&mut self.avoided)?;
        check_on_board(&self.topology, self.taken.iter().copied())
    }

    fn lay_stated_snakes(&mut self, setup: &Setup) -> Result<(), SetupError> {
        let Self { topology, cells, bodies, taken, snake_in_hand, .. } = self;
        cells.clear();
        bodies.clear();
        bodies.resize(setup.snakes.len(), 0..0);

        for (index, start) in setup.snakes.iter().enumerate() {
            if start.is_random() {
                continue;
            }
            *snake_in_hand = Some(index);
            start.check(&setup.rules)?;
            let first = cells.len();
            start.lay_out(topology, None, cells)?;
            *snake_in_hand = None;
            bodies[index] = first..cells.len();
            taken.extend_from_slice(&cells[first..]);
            // More cells than the board has must overlap. Saying so now bounds the memory.
            if taken.len() > topology.area() as usize {
                sort_distinct(taken)?;
            }
        }
        sort_distinct(taken)
    }

    fn lay_random_snakes(&mut self, setup: &Setup, dice: &mut Dice<'_>) -> Result<(), SetupError> {
        let Self { topology, cells, bodies, taken, avoided, room, snake_in_hand } = self;
        room.forget_board();
        for (index, start) in setup.snakes.iter().enumerate() {
            if !start.is_random() {
                continue;
            }
            *snake_in_hand = Some(index);
            start.check(&setup.rules)?;
            let first = cells.len();
            let is_free =
                |cell| taken.binary_search(&cell).is_err() && avoided.binary_search(&cell).is_err();
            let heads = bodies.iter().filter(|body| !body.is_empty()).map(|body| cells[body.start]);
            let head = room.draw_head(start, topology, is_free, heads, dice);
            start.lay_out(topology, head, cells)?;
            bodies[index] = first..cells.len();
            avoided.extend_from_slice(&cells[first..]);
            sort_distinct(avoided)?;
        }
        Ok(())
    }
}

fn check_numbers(setup: &Setup, ended: bool) -> Result<(), SetupError> {
    for side in [setup.width, setup.height] {
        if !(2..=MAX_SIDE).contains(&side) {
            return Err(SetupError::Side(side));
        }
    }
    if !(1..=MAX_SNAKES).contains(&setup.snakes.len()) {
        return Err(SetupError::SnakeCount(setup.snakes.len()));
    }
    let latest_tick = if ended { LAST_TICK } else { LAST_TICK - 1 };
    if setup.tick > latest_tick {
        return Err(SetupError::Tick(setup.tick));
    }
    Ok(())
}

pub(crate) fn check_portals_apart(topology: &Topology) -> Result<(), SetupError> {
    let is_portal = |at| topology.portal(at).is_some();
    let touches = |at| Direction::ALL.into_iter().any(|side| is_portal(topology.beside(at, side)));
    match topology.portals.iter().find(|portal| touches(portal.at)) {
        Some(portal) => Err(SetupError::AdjacentPortals(portal.at)),
        None => Ok(()),
    }
}

pub(crate) fn check_rules(rules: &Rules, area: u32) -> Result<(), SetupError> {
    if rules.health == Some(0) {
        return Err(SetupError::Health(0));
    }
    if !(1..=MAX_FOOD_KINDS).contains(&rules.food_kinds.len()) {
        return Err(SetupError::FoodKindCount(rules.food_kinds.len()));
    }
    for kind in &rules.food_kinds {
        if kind.chance_per_million > FoodKind::CERTAIN {
            return Err(SetupError::Chance(kind.chance_per_million));
        }
        if kind.lifetime == Some(0) {
            return Err(SetupError::ZeroLifetime);
        }
    }
    check_twists(rules)?;
    let wanted: u64 = rules.food_kinds.iter().map(|kind| u64::from(kind.keep)).sum();
    let kept = wanted.min(area.into());
    if kept > MAX_KEPT_FOODS { Err(SetupError::TooMuchFood(kept)) } else { Ok(()) }
}

fn check_on_board(
    topology: &Topology,
    cells: impl IntoIterator<Item = Pos>,
) -> Result<(), SetupError> {
    match cells.into_iter().find(|&cell| !topology.contains(cell)) {
        Some(outside) => Err(SetupError::OffBoard(outside)),
        None => Ok(()),
    }
}

/// Sorts `cells`, and refuses one that is there twice.
pub(crate) fn sort_distinct(cells: &mut [Pos]) -> Result<(), SetupError> {
    cells.sort_unstable();
    match cells.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(SetupError::Overlap(pair[0])),
        None => Ok(()),
    }
}
