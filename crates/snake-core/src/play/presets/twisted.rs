//! A mode for each twist.

use super::plain::{arena_of, preset};
use crate::{
    Direction::{Down, Left, Right, Up},
    Edges, FoodKind, FoodLook, HeadOn, Mode, Pace, Setup, Start, Storm,
};

/// One snake of three cells, in the left of the middle row.
fn solo(width: i32, height: i32, kinds: impl IntoIterator<Item = FoodKind>) -> Setup {
    Setup::new(width, height).food_kinds(kinds).snake(Start::at((5, height / 2), Right).cells(3))
}

pub(super) fn poison() -> Mode {
    let toadstool = FoodKind::new().points(-2).growth(0).shrink(3).keep(4).lifetime(60);
    let setup = solo(24, 16, [FoodKind::new().keep(2), toadstool]);
    preset("poison", "Eat the apples, and mind the skulls", Pace::per_second(8), setup)
}

pub(super) fn twin() -> Mode {
    let setup = solo(20, 15, [FoodKind::new().reverses(true)]);
    preset("twin", "With each bite, your head and tail swap", Pace::per_second(7), setup)
}

pub(super) fn walls() -> Mode {
    let setup = solo(20, 15, [FoodKind::new().builds_wall(true)]);
    preset("walls", "Each bite builds a wall somewhere", Pace::per_second(8), setup)
}

pub(super) fn chase() -> Mode {
    let setup = solo(20, 20, [FoodKind::new().keep(3).flees_every(3)]);
    let plain = preset("chase", "The mice run from you", Pace::per_second(8), setup);
    Mode { food_look: FoodLook::Mouse, ..plain }
}

pub(super) fn zen() -> Mode {
    let setup = solo(20, 15, [FoodKind::new().keep(3)]).edges(Edges::Wrap).bite_cost(1);
    let description = "Nothing kills you, but biting yourself costs your tail";
    Mode { food_look: FoodLook::Varied, ..preset("zen", description, Pace::per_second(7), setup) }
}

pub(super) fn swarm() -> Mode {
    let mut setup = Setup::new(44, 28)
        .head_on(HeadOn::LongerWins)
        .food_kinds([FoodKind::new().keep(10), FoodKind::new().keep(0)])
        .corpse_food(1);
    // The two sides start on different rows, so that nobody begins on a collision course.
    for row in 0..4 {
        setup = setup.snake(Start::at((5, 3 + 6 * row), Right).cells(4));
        setup = setup.snake(Start::at((38, 24 - 6 * row), Left).cells(4));
    }
    preset("swarm", "Eight snakes, and the dead become food", Pace::per_second(9), setup)
}

pub(super) fn royale() -> Mode {
    let setup = arena_of(19, 3).storm(Storm::new(25, 14));
    preset("royale", "An arena on which a storm closes in", Pace::per_second(6), setup)
}

pub(super) fn lantern() -> Mode {
    let across = (0..4).flat_map(|step| [(4 + step, 3), (16 + step, 12)]);
    let down = (0..4).flat_map(|step| [(17, 2 + step), (8, 11 + step)]);
    let setup = solo(24, 16, [FoodKind::new()]).walls(across.chain(down));
    let plain = preset("lantern", "You see only what is near you", Pace::per_second(7), setup);
    Mode { lantern: Some(5), ..plain }
}

pub(super) fn trails() -> Mode {
    let ever_growing = |x, y, facing| Start::at((x, y), facing).owed(u32::MAX);
    let setup = Setup::new(44, 28)
        .food_kinds([FoodKind::new().keep(0)])
        .snake(ever_growing(6, 6, Right))
        .snake(ever_growing(37, 21, Left))
        .snake(ever_growing(37, 5, Down))
        .snake(ever_growing(6, 22, Up));
    preset("trails", "Tails never move, and the last alive wins", Pace::per_second(10), setup)
}
