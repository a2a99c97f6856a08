//! What passes between the game and its shell: the host's services, input, and requests.

use snake_core::Direction;
use std::time::Duration;

/// What the game asks of the platform, beside storage.
pub trait Host {
    /// The seed of the next game.
    fn seed(&self) -> u64;

    /// Whether the player has asked for that seed. A ghost's seed then does not replace it.
    fn is_seed_chosen(&self) -> bool {
        false
    }

    /// A browser cannot quit, and it carries out [`Request`]s.
    fn is_browser(&self) -> bool {
        false
    }

    /// Whether to speak of keys or of swipes, until the player has used either.
    fn has_keys(&self) -> bool {
        true
    }

    /// Whether it carries out [`Request::Vibrate`].
    fn can_vibrate(&self) -> bool {
        false
    }

    /// Whether the player has asked the platform for less motion.
    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    /// The minutes by which the player's clock is ahead of UTC, if the platform tells.
    fn minutes_ahead_of_utc(&self) -> Option<i32> {
        None
    }

    /// What [`Request::KeepSeat`] last gave it, even if that was before a reload.
    fn kept_seat(&self) -> Option<String> {
        None
    }

    /// The seconds since 1970 began in UTC.
    fn unix_time(&self) -> u64;

    /// The time since any fixed moment. It tells a double click from two separate clicks.
    fn uptime(&self) -> Duration;
}

/// A host for pictures and benchmarks: every game has this seed, and the clock stands still.
pub struct FixedHost(pub u64);

impl Host for FixedHost {
    fn seed(&self) -> u64 {
        self.0
    }

    fn unix_time(&self) -> u64 {
        0
    }

    fn uptime(&self) -> Duration {
        Duration::ZERO
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// A key that can be bound: a letter, a digit or a mark.
    Letter(char),
    /// A letter with Ctrl or Cmd.
    Shortcut(char),
    Enter,
    Space,
    Escape,
    Tab,
    Backspace,
    Home,
    End,
    PageUp,
    PageDown,
    Shift,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down,
    Move,
    Up,
    /// The platform has taken the finger for a gesture of its own.
    Cancel,
}

/// What a shell tells the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Key),
    /// The keyboard repeats a key that is held.
    Repeat(Key),
    /// A key goes up, on the keyboard or a gamepad.
    Lift(Key),
    /// A character is typed, in whatever layout. It follows its key's press, if the game knows that key.
    Text(char),
    /// A gamepad, numbered from 0, presses the button that stands for a key.
    GamepadPress(usize, Key),
    GamepadRepeat(usize, Key),
    /// The wheel has turned by this many notches. More than 0 is down the page.
    Wheel(f32),
    /// A screen reader moves to a control, by its place among the page's controls.
    Focus(usize),
    /// A screen reader uses a control.
    Use(usize),
    /// The pointer is at this pixel, or has left the window.
    Point(Option<(f32, f32)>),
    /// The pointer's button goes down.
    Click,
    /// The pointer has moved with its button down.
    Drag,
    Release,
    /// A finger, known by a number of its own, does this at a pixel.
    Touch(i32, Touch, (f32, f32)),
    /// The browser's Back, which on a phone is a gesture.
    Back,
    FocusLost,
    /// The game is out of sight, and may be stopped without another word.
    Hide,
    Resize(u32, u32),
    /// How many pixels the platform counts as one.
    Density(f32),
    Quit,
}

/// What the game asks its shell to do. The desktop is asked only for its socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Share a link to the game's own page, with this fragment.
    Share(String),
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    /// The answer goes to [`App::open_file`](crate::App::open_file).
    PickFile,
    /// Ask for a line of text in the browser's own box, which knows every keyboard. The answer goes
    /// to [`App::receive_text`](crate::App::receive_text).
    AskText {
        label: String,
        text: String,
    },
    Vibrate(Duration),
    Socket(SocketRequest),
    /// Keep this text until the tab closes, or with `None` forget it. It holds a seat in a room.
    KeepSeat(Option<String>),
}

/// What to do with the one WebSocket of online play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketRequest {
    /// Connect to this address, and report each [`SocketEvent`] to [`App::hear`](crate::App::hear).
    Open(String),
    /// Send this as one binary message.
    Send(Vec<u8>),
    /// Close it, and report nothing more from it.
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Received(Vec<u8>),
    /// It has ended or could not be opened, for this reason if the platform tells one.
    Closed(Option<String>),
}
