use snake_battlesnake::Server;
use snake_bot::{Board, Opponent, Player, Position, Strength};
use snake_core::{AnyGame, Direction, Input, SnakeId};

// What these are worth, in cells of room.
const A_MEAL: i32 = 25;
const A_STEP_FROM_FOOD: i32 = -1;
/// The distance to food when none can be reached.
const FAR: u32 = 20;

struct Roomy;

impl Player for Roomy {
    fn choose(&mut self, game: &AnyGame, me: SnakeId) -> Input {
        // A position holds up to 8 snakes, on up to 32×32 cells.
        let Ok(board) = Board::new(game) else {
            return Opponent::new(Strength::Medium).choose(game, me);
        };
        let position = board.position();
        let safe = position.safe_move_set(me.index()).into_iter();
        let best = safe.max_by_key(|&ours| worst_case(&position, me.index(), ours));
        best.into()
    }
}

/// The value of our move after the worst answer by any one snake.
fn worst_case(position: &Position, me: usize, ours: Direction) -> i32 {
    let mut usual_moves = Vec::new();
    for snake in 0..position.snake_count() {
        let first_safe = position.safe_move_set(snake).into_iter().next();
        usual_moves.push(first_safe.unwrap_or(Direction::Up));
    }
    let mut worst = i32::MAX;
    for snake in 0..position.snake_count() {
        for theirs in position.safe_move_set(snake) {
            let mut moves = usual_moves.clone();
            moves[snake] = theirs;
            moves[me] = ours;
            let mut next = *position;
            next.step(&moves);
            worst = worst.min(value(position, &next, me));
        }
    }
    worst
}

fn value(before: &Position, after: &Position, me: usize) -> i32 {
    if !after.is_alive(me) {
        return i32::MIN;
    }
    let room = after.voronoi()[me] as i32;
    let steps_to_food = after.food_distance(me).unwrap_or(FAR) as i32;
    // In constrictor a length is over a billion, so use only differences.
    let meals = (after.length(me) as i64 - before.length(me) as i64) as i32;
    room + A_STEP_FROM_FOOD * steps_to_food + A_MEAL * meals
}

fn main() -> std::io::Result<()> {
    Server::new(|| Roomy).info("color", "#ff8800").run("127.0.0.1:8001")
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::{proptest, strategy::Just};
    use snake_battlesnake::{Contestant, Match};
    use snake_core::{Mode, Setup, testing::positions};

    fn arena() -> Setup {
        Mode::named("arena").unwrap().setup
    }

    proptest! {
        #[test]
        fn it_makes_no_fatal_move_while_it_has_another(game in positions(Just(arena()))) {
            for snake in game.snakes().filter(|snake| snake.safe_moves().count() > 0) {
                let input = Roomy.choose(&game, snake.id());
                assert!(snake.safe_moves().any(|safe| input == safe.into()), "\n{game}");
            }
        }
    }

    #[test]
    fn it_wins_more_than_its_share_against_three_easy_opponents() {
        let easy = || Contestant::player("easy", || Opponent::new(Strength::Easy));
        let contestants = [Contestant::player("roomy", || Roomy), easy(), easy(), easy()];
        let report = Match::new(contestants).games(100).play(|_| {}).unwrap();
        assert!(report.standings[0].win_rate() > Some(0.25), "\n{report}");
    }
}
