//! A test as a failure prints it, which must compile and fail in the same way.

use crate::{leaky_purse, no_coin_is_lost};

#[should_panic(expected = "a coin was lost")]
#[rustfmt::skip]
#[test]
fn found_case() {
    let boards = {
        use snake_core::{Direction::*, *};
        let setup = Setup::new(2, 2)
            .food((1, 0), 0)
            .piece((0, 0), Piece::flat('c'))
            .snake(Start::body([(0, 1)], Up));
        testing::Boards::exactly(setup, 2849, &[&[Input::Go(Up)]])
    };
    snake_core::testing::Check::new(leaky_purse, boards).property(no_coin_is_lost).run();
}
