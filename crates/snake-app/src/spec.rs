//! A developer's own game. The shells export [`GameSpec`], so its public methods are kept for good.

use crate::scene::Bar;
use anyhow::{Context, Result, ensure};
use snake_core::{EditError, Game, Input, Mechanic, Mode, Piece, Recorder, Snake, Turn, printable};
use snake_net::Ruleset;
use snake_view::{Look, Looks};
use std::{error::Error, fmt, sync::Arc};

const LONGEST_TITLE: usize = 40;
const LONGEST_LINE: usize = 200;

type Words = Box<dyn Fn(&Game) -> String>;

/// A developer's mechanic, which also ends a game that has no snake left.
#[derive(Clone)]
struct Rules(Arc<dyn Mechanic + Send + Sync>);

impl Mechanic for Rules {
    fn turn(&self, turn: &mut Turn<'_>, inputs: &[Input]) -> Result<(), EditError> {
        self.0.turn(turn, inputs)?;
        // Only a tick notices that edits have emptied the board, and none may ever follow.
        if !turn.rules().endless && !turn.snakes().any(Snake::is_alive) {
            turn.step_all(&[]);
        }
        Ok(())
    }
}

/// All that makes a game your own: its title, its modes or levels, its rules and its looks.
///
/// `run` gives it menus, input, sound, a pause, scores, saved games and replays. By default it runs
/// in real time, at each mode's pace, for one player.
#[must_use]
pub struct GameSpec {
    pub(crate) title: String,
    pub(crate) modes: Vec<Mode>,
    pub(crate) has_levels: bool,
    pub(crate) is_turn_based: bool,
    pub(crate) stays_upright: bool,
    pub(crate) players: usize,
    /// What the action key does, if the game has one.
    pub(crate) action: Option<String>,
    pub(crate) looks: Looks,
    mechanic: Rules,
    status: Option<Words>,
    ending: Option<Words>,
}

impl GameSpec {
    /// A game in which `mechanic` plays every turn of one or more `modes`.
    ///
    /// The title has up to 40 characters. It also names the game's data folder, so a game that is
    /// renamed starts with no scores. A mode's name and description are shown in the menus.
    pub fn new(
        title: impl Into<String>,
        modes: impl IntoIterator<Item = Mode>,
        mechanic: impl Mechanic + Send + Sync + 'static,
    ) -> Self {
        Self {
            title: title.into(),
            modes: modes.into_iter().collect(),
            has_levels: false,
            is_turn_based: false,
            stays_upright: false,
            players: 1,
            action: None,
            looks: Looks::new(),
            mechanic: Rules(Arc::new(mechanic)),
            status: None,
            ending: None,
        }
    }

    /// Says how a piece is drawn. A piece with no look is a tile that shows its letter.
    pub fn look(self, piece: Piece, look: Look) -> Self {
        Self { looks: self.looks.with(piece, look), ..self }
    }

    /// Makes the modes levels. Winning one opens the next, and its record is the fewest moves.
    pub fn levels(self) -> Self {
        Self { has_levels: true, ..self }
    }

    /// Makes the game wait for the player: each key plays one turn. It then has undo, and stays
    /// [`upright`](Self::upright).
    pub fn turn_based(self) -> Self {
        Self { is_turn_based: true, ..self.upright() }
    }

    /// Keeps down at the bottom, as a game needs in which things fall. Otherwise a wide board is
    /// turned to fit a phone.
    pub fn upright(self) -> Self {
        Self { stays_upright: true, ..self }
    }

    /// Makes the first so many snakes players, from 1 to 8, for people or the computer to steer. Up
    /// to four people share one screen, and all eight can play [online](Self::ruleset).
    ///
    /// Any snake that is no player gets the computer's input, which your mechanic may replace. It
    /// has no line in the bar, and its score counts for nothing.
    pub fn players(self, players: usize) -> Self {
        Self { players: players.clamp(1, Bar::MOST_LISTED), ..self }
    }

    /// Adds an action key, with a button of this label. Your mechanic gets [`Input::Action`] for it.
    ///
    /// The key is Space. Of several people at one keyboard, the one on the arrows has Enter, and a
    /// third or fourth has none.
    pub fn action(self, label: impl Into<String>) -> Self {
        Self { action: Some(label.into()), ..self }
    }

    /// Shows a line of your own under the board, such as the keys in hand.
    pub fn status(self, line: impl Fn(&Game) -> String + 'static) -> Self {
        Self { status: Some(Box::new(line)), ..self }
    }

    /// Says in your own words why a game has ended. For an empty string, the usual words are shown.
    pub fn ending(self, words: impl Fn(&Game) -> String + 'static) -> Self {
        Self { ending: Some(Box::new(words)), ..self }
    }

    /// This game's rules for a `snake_net::Server`, so that people can play it online.
    ///
    /// Rooms offer those of its modes that have several snakes. A server lets in only a game of the
    /// same title.
    ///
    /// # Errors
    ///
    /// If the game is turn-based, or has no mode for two [`players`](Self::players) or more.
    #[doc(alias = "online", alias = "multiplayer")]
    pub fn ruleset(&self) -> Result<Ruleset, Box<dyn Error>> {
        if self.is_turn_based {
            return Err("a turn-based game cannot be played online".into());
        }
        let has_several_players = |mode: &&Mode| mode.setup.snake_count().min(self.players) > 1;
        let modes = Vec::from_iter(self.modes.iter().filter(has_several_players).cloned());
        if modes.is_empty() {
            return Err(
                "an online game needs `players(2)` or more, and a mode of several snakes".into()
            );
        }
        Ok(Ruleset::new(&self.title, modes, self.mechanic.clone())?.players(self.players))
    }
}

impl GameSpec {
    pub(crate) fn check(&self) -> Result<()> {
        let has_a_letter = self.title.chars().any(char::is_alphanumeric);
        let is_short = self.title.chars().count() <= LONGEST_TITLE;
        let is_one_line = !self.title.chars().any(char::is_control);
        ensure!(
            has_a_letter && is_short && is_one_line,
            "a game's title is one line of up to {LONGEST_TITLE} characters, with a letter or a digit"
        );
        ensure!(!self.modes.is_empty(), "the game has no mode or level");
        for mode in &self.modes {
            mode.setup.check().with_context(|| format!("{:?} cannot be played", name_of(mode)))?;
        }
        Ok(())
    }

    /// The name under which the game keeps its data, such as `snake-game-box-puzzle`.
    pub(crate) fn data_name(&self) -> String {
        let title = self.title.to_lowercase();
        let words = title.split(|symbol: char| !symbol.is_alphanumeric());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        format!("snake-game-{}", words.join("-"))
    }

    /// Plays one turn.
    pub(crate) fn play(&self, recorder: &mut Recorder, inputs: &[Input]) -> Result<(), EditError> {
        recorder.play(&self.mechanic, inputs)?;
        Ok(())
    }

    pub(crate) fn status_of(&self, game: &Game) -> Option<String> {
        one_line(self.status.as_ref()?(game))
    }

    pub(crate) fn ending_of(&self, game: &Game) -> Option<String> {
        one_line(self.ending.as_ref()?(game))
    }
}

impl fmt::Debug for GameSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameSpec").field("title", &self.title).finish_non_exhaustive()
    }
}

/// What menus call a developer's mode or level.
pub(crate) fn name_of(mode: &Mode) -> &str {
    mode.level_title.as_ref().unwrap_or(&mode.name)
}

fn one_line(words: String) -> Option<String> {
    (!words.is_empty()).then(|| printable(&words, LONGEST_LINE))
}
