//! Matches between players, in the library and on the command line.

use crate::command_line::{PROGRAM, assert_refused};
use snake_battlesnake::{
    Contestant, Match, MatchError, PlayedGame, Report, Standing, StartError, standard_start,
};
use snake_bot::{Opponent, Player, Strength};
use snake_core::{AnyGame, Direction, Game, Input, Replay, SnakeId};
use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::{Command, Output};

struct Always(Input);

impl Player for Always {
    fn choose(&mut self, _: &AnyGame, _: SnakeId) -> Input {
        self.0
    }
}

fn always(name: &str, input: impl Into<Input>) -> Contestant {
    let input = input.into();
    Contestant::player(name, move || Always(input))
}

pub fn opponent(strength: Strength) -> Contestant {
    Contestant::player(&strength.to_string(), move || Opponent::new(strength))
}

/// The report, and the games in the order of their numbers.
pub fn played(contest: Match) -> (Report, Vec<PlayedGame>) {
    let mut games = Vec::new();
    let report = contest.play(|game| games.push(game)).unwrap();
    games.sort_by_key(|game| game.number);
    (report, games)
}

fn title(game: &PlayedGame) -> &str {
    game.replay.mode().unwrap().level_title.as_deref().unwrap()
}

#[test]
fn each_seed_is_played_from_every_seat_and_the_winner_is_credited() {
    let contestants =
        [always("a", Direction::Up), opponent(Strength::Medium), always("c", Input::Hold)];
    let (report, games) = played(Match::new(contestants).games(7).seed(u64::MAX).side(9));
    let seatings = ["1 a, 2 medium, 3 c", "1 medium, 2 c, 3 a", "1 c, 2 a, 3 medium"];
    assert_eq!(games.len(), 7);
    for (number, game) in games.iter().enumerate() {
        let seed = [u64::MAX, 0, 1][number / 3];
        let start = Game::new(&standard_start(9, 3, seed).unwrap(), seed).unwrap();
        assert_eq!(*game.replay.start(), start);
        assert_eq!(title(game), seatings[number % 3]);
        // A snake that asks to hold still runs off the top.
        assert!(game.replay.ticks() <= 8);
        let winner = game.replay.verify().unwrap().outcome().unwrap().winner().unwrap();
        assert!(title(game).contains(&format!("{} medium", winner.index() + 1)));
        assert_eq!(game.winner, Some(1));
    }
    let results = Vec::from_iter(report.standings.iter().map(|it| (it.wins, it.losses)));
    assert_eq!(results, [(0, 7), (7, 0), (0, 7)]);
}

#[test]
fn the_number_of_threads_changes_no_game() {
    let on_threads = |threads| {
        let contest = Match::new([Strength::Easy, Strength::Medium].map(opponent)).games(6).side(7);
        let (report, games) = played(contest.threads(NonZeroUsize::new(threads).unwrap()));
        (report, Vec::from_iter(games.into_iter().map(|game| game.replay)))
    };
    assert_eq!(on_threads(1), on_threads(usize::MAX));
}

#[test]
fn draws_are_counted_and_left_out_of_the_rates() {
    let contestants = [always("a\n", Direction::Up), always("b", Direction::Up)];
    let (report, games) = played(Match::new(contestants).games(40));
    // The snake that starts lower wins, and two in one row draw.
    for game in games {
        let rows = Vec::from_iter(game.replay.start().snakes().map(|it| it.head().unwrap().y));
        assert_eq!(game.winner.is_none(), rows[0] == rows[1]);
    }
    let table = [
        r"       wins  win rate  95% interval",
        r"a\n      18     50.0%  34.5% to 65.5%",
        r"b        18     50.0%  34.5% to 65.5%",
        r"games: 40; draws, which the rates leave out: 4; an even rate: 50.0%",
    ];
    assert_eq!(report.to_string(), table.join("\n"));
}

#[test]
fn the_interval_is_wilsons() {
    let interval = |wins, losses| {
        let mut standing = Standing::default();
        standing.wins = wins;
        standing.losses = losses;
        let interval = standing.interval();
        assert!(standing.win_rate().is_none_or(|rate| interval.contains(&rate)));
        format!("{:.4} to {:.4}", interval.start(), interval.end())
    };
    assert_eq!(interval(0, 0), "0.0000 to 1.0000");
    assert_eq!(interval(0, 20), "0.0000 to 0.1611");
    assert_eq!(interval(20, 0), "0.8389 to 1.0000");
    assert_eq!(interval(1, 28), "0.0061 to 0.1718");
    assert_eq!(interval(81, 182), "0.2553 to 0.3662");
}

#[test]
fn a_match_that_cannot_be_played_is_refused_before_any_game() {
    let refusal = |count, side| {
        let contestants = (0..count).map(|_| opponent(Strength::Easy));
        Match::new(contestants).side(side).play(|_| panic!("a game was played")).unwrap_err()
    };
    for count in [0, 1, 9] {
        assert_eq!(refusal(count, 11), MatchError::Contestants(count));
    }
    assert_eq!(refusal(2, 10), MatchError::Start(StartError::Side(10)));
}

fn run_in(folder: &Path, arguments: &str) -> Output {
    Command::new(PROGRAM)
        .arg("match")
        .args(arguments.split(' '))
        .current_dir(folder)
        .output()
        .unwrap()
}

#[test]
fn the_command_warns_of_a_timeout_that_leaves_a_servers_bot_no_time() {
    let folder = tempfile::tempdir().unwrap();
    let server = snake_battlesnake::Server::new(|| Opponent::new(Strength::Easy));
    let running = server.quiet().spawn("127.0.0.1:0").unwrap();
    let url = format!("http://{}", running.address());
    for (player, timeout, warns) in [(&*url, 100, true), (&*url, 500, false), ("easy", 100, false)]
    {
        let arguments = format!("{player} easy --games 1 --side 7 --timeout {timeout}");
        let errors = String::from_utf8(run_in(folder.path(), &arguments).stderr).unwrap();
        assert_eq!(errors.contains("in its bot's place"), warns, "{arguments}");
    }
}

#[test]
fn the_command_keeps_the_games_that_the_first_player_lost() {
    let folder = tempfile::tempdir().unwrap();
    let contest = Match::new([Strength::Easy, Strength::Medium].map(opponent));
    let (report, games) = played(contest.games(8).seed(5).side(7));
    let lost = Vec::from_iter(games.iter().filter(|game| game.winner == Some(1)));
    assert!((1..8).contains(&lost.len()));

    for name in ["match-1", "match-2"] {
        let output = run_in(folder.path(), "easy medium --games 8 --seed 5 --side 7");
        let kept = Path::new("lost-games").join(name);
        let printed = format!("{report}\nthe games that the first player lost are in {kept:?}\n");
        assert_eq!(String::from_utf8(output.stdout).unwrap(), printed);
        let kept = folder.path().join(kept);
        assert_eq!(fs::read_dir(&kept).unwrap().count(), lost.len());
        for game in &lost {
            let snake = 1 + game.number % 2;
            let file = format!("game-{}-as-snake-{snake}.replay", game.number + 1);
            let bytes = fs::read(kept.join(file)).unwrap();
            let replay = <Replay>::from_bytes(&bytes).unwrap();
            assert!(replay.verify().unwrap().is_over());
            assert_eq!(replay, game.replay);
        }
    }

    fs::write(folder.path().join("file"), "mine").unwrap();
    let output = run_in(folder.path(), "easy medium --games 8 --seed 5 --side 7 --lost file");
    assert_eq!(output.stdout, format!("{report}\n").as_bytes());
    assert_refused(output, "cannot keep the lost games in \"file\"");
}

#[test]
fn the_command_knows_our_players_and_names_what_it_does_not() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        ("easy", "a match takes 2 to 8 contestants, not 1"),
        ("Search hard --side 8", "the board's side is 8"),
        ("easy best", "\"best\" is no player"),
        ("easy search:many", "\"search:many\" is no player"),
        ("easy localhost:8000", "or a URL such as http://127.0.0.1:8001"),
    ] {
        assert_refused(run_in(folder.path(), arguments), cause);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    assert!(
        run_in(folder.path(), "search:20 Easy --games 1 --side 7 --threads 1").status.success()
    );
}
