use snake_battlesnake::Server;
use snake_bot::{Board, Opponent, Player, Position, Strength};
use snake_core::{AnyGame, Direction, Input, SnakeId};

struct Roomy;

impl Player for Roomy {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        // A position holds up to 8 snakes, on up to 32×32 cells.
        let Ok(board) = Board::new(game) else {
            return Opponent::new(Strength::Medium).choose(game, me);
        };
        let (position, me) = (board.position(), me.index());
        position.safe_move_set(me).into_iter().max_by_key(|&ours| worst_case(&position, me, ours)).into()
    }
}

fn worst_case(position: &Position, me: usize, ours: Direction) -> Option<i32> {
    let snakes = 0..position.snake_count();
    let any_move = |snake| position.safe_move_set(snake).into_iter().next().unwrap_or(Direction::Up);
    let answers = snakes.clone().flat_map(|snake| position.safe_move_set(snake).into_iter().map(move |to| (snake, to)));
    let value = |(snake, theirs)| {
        let (mut next, mut moves) = (*position, Vec::from_iter(snakes.clone().map(any_move)));
        (moves[snake], moves[me]) = (theirs, ours);
        next.step(&moves);
        let hunger = next.food_distance(me).unwrap_or(20) as i32;
        // In constrictor a length is over a billion, so use only differences.
        let growth = (next.length(me) as i64 - position.length(me) as i64) as i32;
        if next.is_alive(me) { next.voronoi()[me] as i32 - 3 * hunger + 80 * growth } else { i32::MIN }
    };
    answers.map(value).min()
}

fn main() -> std::io::Result<()> {
    Server::new(|| Roomy).info("color", "#ff8800").run("127.0.0.1:8001")
}

#[cfg(test)]
proptest::proptest! {
    #[test]
    fn it_makes_no_fatal_move_while_it_has_another(
        game in snake_core::testing::positions(
            proptest::strategy::Just(snake_core::Mode::named("arena").unwrap().setup)
        )
    ) {
        for snake in game.snakes().filter(|snake| snake.safe_moves().count() > 0) {
            let input = Roomy.choose(&game, snake.id());
            assert!(snake.safe_moves().any(|safe| input == safe.into()), "\n{game}");
        }
    }
}

#[test]
fn it_wins_more_than_its_share_against_three_easy_opponents() {
    let arena = snake_core::Mode::named("arena").unwrap().setup;
    let wins = (0..20).filter(|&seed| {
        let mut game = snake_core::Game::new(&arena, seed).unwrap();
        let (me, mut rival) = (game.first_snake().id(), Opponent::new(Strength::Easy));
        while !game.is_over() {
            let choose = |id| if id == me { Roomy.choose(&game, id) } else { rival.choose(&game, id) };
            let inputs = Vec::from_iter(game.snakes().map(|snake| snake.id()).map(choose));
            game.step_all(&inputs);
        }
        game.outcome().unwrap().winner() == Some(me)
    });
    assert!(wins.count() > 5);
}
