//! A whole second frontend, in a terminal: `cargo run --example terminal -- [MODE] [SEED]`.
//!
//! Arrows steer the first snake and WASD the second. P pauses, Space plays again, and Q quits.

use crossterm::{
    cursor,
    event::{self, KeyCode, KeyEvent, KeyModifiers},
    execute, queue,
    style::{Color, Print, StyledContent, Stylize},
    terminal::{self, Clear, ClearType},
};
use signal_hook::consts::TERM_SIGNALS;
use snake_core::{
    Cell, Clock, Direction, Event, Game, Input, Mode, Pos, Segment, SnakeId, TurnQueue,
};
use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant, SystemTime},
};

/// The longest that it waits for a key before it draws again.
const FRAME: Duration = Duration::from_millis(20);
const PLAYERS: usize = 2;
/// Each player's keys for up, right, down and left, which is the order of `Direction::ALL`.
const KEYS: [[KeyCode; 4]; PLAYERS] = [
    [KeyCode::Up, KeyCode::Right, KeyCode::Down, KeyCode::Left],
    [KeyCode::Char('w'), KeyCode::Char('d'), KeyCode::Char('s'), KeyCode::Char('a')],
];
const COLOURS: [Color; 4] = [Color::Green, Color::Cyan, Color::Yellow, Color::Magenta];

/// Has the terminal in raw mode until it is dropped, whether by a return, an error or a panic.
struct Screen;

impl Screen {
    fn open() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        // From here on, an error drops this and so restores the terminal.
        let screen = Self;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(screen)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = execute!(
            io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

struct Round {
    game: Game,
    /// It turns the time that passes into ticks.
    clock: Clock,
    /// Each player's keys wait here, so that two quick turns take two ticks.
    turns: [TurnQueue; PLAYERS],
    /// Some modes speed up with it.
    foods_eaten: u64,
    is_running: bool,
}

impl Round {
    fn new(mode: &Mode, seed: u64) -> Result<Self, Box<dyn Error>> {
        Ok(Self {
            game: Game::new(&mode.setup, seed)?,
            clock: Clock::new(mode.pace.period(0)),
            turns: Default::default(),
            foods_eaten: 0,
            is_running: false,
        })
    }

    fn steer(&mut self, key: KeyCode) {
        for (player, keys) in KEYS.iter().enumerate() {
            let Some(index) = keys.iter().position(|&bound| bound == key) else { continue };
            // In a game of one snake, both sets of keys steer it.
            let snake = self.game.snakes().nth(player).unwrap_or(self.game.first_snake());
            self.turns[snake.id().index()].push(Direction::ALL[index], snake.facing());
            self.is_running = true;
        }
    }

    /// Plays the ticks that have come due.
    fn advance(&mut self, mode: &Mode, elapsed: Duration) {
        if self.is_running {
            self.clock.advance(elapsed);
        }
        while self.clock.take_tick() {
            let mut inputs = [Input::KeepGoing; PLAYERS];
            for (input, turns) in inputs.iter_mut().zip(&mut self.turns) {
                *input = turns.pop();
            }
            for event in self.game.step_all(&inputs) {
                if let Event::Ate { .. } = event {
                    self.foods_eaten += 1;
                }
            }
            self.clock.set_period(mode.pace.period(self.foods_eaten));
        }
    }

    fn draw(&self) -> io::Result<()> {
        let mut out = io::BufWriter::new(io::stdout());
        queue!(out, cursor::MoveTo(0, 0), Print(self.status()), Clear(ClearType::UntilNewLine))?;
        for (at, cell) in self.game.cells() {
            if at.x == 0 {
                queue!(out, move_to(at))?;
            }
            let has_corpse = self.game.remains().any(|remains| remains.body.contains(&at));
            queue!(out, Print(if has_corpse { "xx".red() } else { glyph(cell) }))?;
        }
        for snake in self.game.snakes() {
            // The head has been drawn with the other cells.
            for segment in snake.segments().skip(1) {
                queue!(out, move_to(segment.at), Print(pipe(segment).with(colour(snake.id()))))?;
            }
        }
        out.flush()
    }

    fn status(&self) -> String {
        let scores = Vec::from_iter(self.game.snakes().map(|snake| snake.score().to_string()));
        let hint = match self.game.outcome() {
            Some(outcome) => format!("Game over: {outcome}. Space plays again, Q quits."),
            None if self.is_running => "P pauses, Q quits.".into(),
            None => "Steer to go.".into(),
        };
        format!("Score {}  {hint}", scores.join(" : "))
    }
}

/// A cell is two characters wide, and the board begins below the line of status.
fn move_to(at: Pos) -> cursor::MoveTo {
    cursor::MoveTo(2 * at.x as u16, at.y as u16 + 1)
}

fn colour(snake: SnakeId) -> Color {
    COLOURS[snake.index() % COLOURS.len()]
}

/// A line that joins the two sides of its cell which the body crosses.
fn pipe(segment: Segment) -> &'static str {
    use Direction::{Down, Left, Right, Up};

    let toward_head = segment.way_out;
    let toward_tail = segment.way_in.opposite();
    match (toward_head, toward_tail) {
        (Up, Right) | (Right, Up) => "╚═",
        (Down, Right) | (Right, Down) => "╔═",
        (Down, Left) | (Left, Down) => "╗ ",
        (Up, Left) | (Left, Up) => "╝ ",
        (Up, _) | (_, Up) => "║ ",
        _ => "══",
    }
}

fn glyph(cell: Cell) -> StyledContent<&'static str> {
    match cell {
        Cell::Head(snake) => "@@".with(colour(snake)),
        Cell::Food(_) => "()".red(),
        Cell::Wall => "##".grey(),
        Cell::Portal { .. } => "<>".blue(),
        _ => " .".dark_grey(),
    }
}

/// The key that is pressed within a frame, if any is.
fn next_key() -> io::Result<Option<KeyEvent>> {
    let has_event = event::poll(FRAME)?;
    if !has_event {
        return Ok(None);
    }
    Ok(event::read()?.as_key_press_event())
}

/// A flag that a signal such as `SIGTERM` sets, so that the terminal can be restored first.
fn stop_flag() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}

fn play() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let name = arguments.next().unwrap_or("classic".into());
    let mode = Mode::named(&name).ok_or(format!("there is no mode named {name:?}"))?;
    let mut seed = match arguments.next() {
        Some(seed) => seed.parse()?,
        None => SystemTime::UNIX_EPOCH.elapsed()?.as_secs(),
    };
    let must_stop = stop_flag()?;

    let _screen = Screen::open()?;
    let mut round = Round::new(&mode, seed)?;
    let mut last_frame = Instant::now();
    while !must_stop.load(Ordering::Relaxed) {
        round.draw()?;
        if let Some(key) = next_key()? {
            match key.code {
                KeyCode::Char('q') | KeyCode::Esc => break,
                // In raw mode, Ctrl-C is a key like any other.
                KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => break,
                KeyCode::Char('p') => round.is_running = !round.is_running,
                KeyCode::Char(' ') if round.game.is_over() => {
                    seed = seed.wrapping_add(1);
                    round = Round::new(&mode, seed)?;
                }
                other => round.steer(other),
            }
        }
        let now = Instant::now();
        round.advance(&mode, now - last_frame);
        last_frame = now;
    }
    Ok(())
}

fn main() -> ExitCode {
    match play() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
