use super::{
    RoomFinder, Setup, SetupError,
    limits::{LAST_TICK, MAX_FOOD_KINDS, MAX_KEPT_FOODS, MAX_SIDE, MAX_SNAKES},
    twists::check_twists,
};
use crate::{
    Direction, FoodKind, Pos, Rules, SeededRng,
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
    /// The cells of the random starts so far, sorted.
    taken_at_random: Vec<Pos>,
    room: RoomFinder,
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
        self.check_portals(setup)?;
        self.check_contents(setup, ended)?;
        // Stated snakes go first, so that random ones can keep clear of them all.
        self.lay_stated_snakes(setup)?;
        self.lay_random_snakes(setup, dice)
    }

    /// The cells of the setup's snake number `index`, head first.
    pub fn body(&self, index: usize) -> &[Pos] {
        &self.cells[self.bodies[index].clone()]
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
        self.taken.clone_from(&setup.walls);
        self.taken.sort_unstable();
        self.taken.dedup();
        self.taken.extend(setup.foods.iter().map(|food| food.at));
        self.taken.extend(self.topology.portals.iter().map(|portal| portal.at));
        check_on_board(&self.topology, self.taken.iter().copied())
    }

    fn lay_stated_snakes(&mut self, setup: &Setup) -> Result<(), SetupError> {
        let Self { topology, cells, bodies, taken, .. } = self;
        cells.clear();
        bodies.clear();
        bodies.resize(setup.snakes.len(), 0..0);

        for (start, body) in setup.snakes.iter().zip(&mut *bodies) {
            if start.is_random() {
                continue;
            }
            start.check(&setup.rules)?;
            let first = cells.len();
            start.lay_out(topology, |_| None, cells)?;
            *body = first..cells.len();
            taken.extend_from_slice(&cells[first..]);
            // More cells than the board has must overlap. Saying so now bounds the memory.
            if taken.len() > topology.area() as usize {
                sort_distinct(taken)?;
            }
        }
        sort_distinct(taken)
    }

    fn lay_random_snakes(&mut self, setup: &Setup, dice: &mut Dice<'_>) -> Result<(), SetupError> {
        let Self { topology, cells, bodies, taken, taken_at_random, room } = self;
        taken_at_random.clear();
        room.forget_board();
        for (start, body) in setup.snakes.iter().zip(bodies) {
            if !start.is_random() {
                continue;
            }
            start.check(&setup.rules)?;
            let first = cells.len();
            let is_free = |cell| {
                taken.binary_search(&cell).is_err() && taken_at_random.binary_search(&cell).is_err()
            };
            let draw_head = |margin| room.draw_head(start, margin, topology, is_free, dice);
            start.lay_out(topology, draw_head, cells)?;
            *body = first..cells.len();
            taken_at_random.extend_from_slice(&cells[first..]);
            sort_distinct(taken_at_random)?;
        }
        Ok(())
    }
}

impl Setup {
    /// Validates the setup without starting a game.
    pub(crate) fn check(&self) -> Result<(), SetupError> {
        let mut dice = Dice { rng: &mut SeededRng::new(0), drawn: &mut 0 };
        Validator::default().validate(self, false, &mut dice)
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
