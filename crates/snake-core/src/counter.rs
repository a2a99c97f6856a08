use crate::{SetupError, digest::Digest};
use core::fmt;

/// The most characters in a counter's name.
pub(crate) const MAX_NAME: usize = 16;
/// Stands in a name for whatever could not be kept. No valid name has it.
const CUT: u8 = b'?';

/// The name of a whole number that your [`Mechanic`](crate::Mechanic) keeps in the game, such as
/// the keys in hand. Every counter is 0 until it is set.
///
/// A name is 1 to 16 ASCII letters, digits or `_`, and letter case does not matter. Making a counter
/// never panics: a setup or an edit that uses any other name is refused with
/// [`SetupError::CounterName`]. Up to 4,096 counters can differ from 0 at once.
///
/// ```
/// use snake_core::{Counter, Edit, Game, Setup};
///
/// const LIVES: Counter = Counter::new("lives");
///
/// let mut game = Game::new(&Setup::classic().counter(LIVES, 3), 0)?;
/// game.apply(Edit::SetCounter { counter: LIVES, value: game.counter(LIVES) - 1 })?;
/// assert_eq!(game.counter(LIVES), 2);
/// assert_eq!(game.counter(LIVES.nth(1)), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("variable", "inventory"))]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Counter {
    /// ASCII, padded with zeros. It is held in place so that an event stays `Copy`.
    name: [u8; MAX_NAME],
    /// `u16::MAX` stands for any index that is too large.
    index: u16,
}

impl Counter {
    /// The counter of this name.
    pub const fn new(name: &str) -> Self {
        let given = name.as_bytes();
        let mut name = [0; MAX_NAME];
        let mut place = 0;
        while place < given.len() && place < MAX_NAME {
            let byte = given[place].to_ascii_lowercase();
            // A wrong character is kept where it can be, so that the error shows the name as typed.
            let can_be_shown = matches!(byte, b' '..=b'~') && byte != b'[';
            name[place] = if can_be_shown { byte } else { CUT };
            place += 1;
        }
        if given.len() > MAX_NAME {
            name[MAX_NAME - 1] = CUT;
        }
        Self { name, index: 0 }
    }

    /// One of a list of counters that share this name, such as one for each snake:
    /// `SHIELD.nth(snake.index())`. Number 0 is the counter itself, and the last is 65,534.
    #[must_use]
    pub const fn nth(self, index: usize) -> Self {
        let index = if index < u16::MAX as usize { index as u16 } else { u16::MAX };
        Self { index, ..self }
    }

    /// Reads what `Display` writes. The result is still to be checked.
    pub(crate) fn parse(text: &str) -> Self {
        let indexed = text.strip_suffix(']').and_then(|text| text.split_once('['));
        match indexed {
            Some((name, index)) => Self::new(name).nth(index.parse().unwrap_or(usize::MAX)),
            None => Self::new(text),
        }
    }

    pub(crate) fn check(self) -> Result<(), SetupError> {
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
        let name = self.name();
        let is_valid = !name.is_empty() && name.bytes().all(is_allowed) && self.index != u16::MAX;
        if is_valid { Ok(()) } else { Err(SetupError::CounterName(self)) }
    }

    /// The counter as checksums take it.
    pub(crate) fn to_word(self) -> u64 {
        let letters = self.name.into_iter().map(u64::from);
        Digest::of(letters.chain([self.index.into()]))
    }

    fn name(&self) -> &str {
        let padded = str::from_utf8(&self.name).unwrap_or_default();
        padded.trim_end_matches('\0')
    }
}

/// Its name, and any index after it: `lives`, or `shield[2]`.
impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.index {
            0 => f.write_str(self.name()),
            index => write!(f, "{}[{index}]", self.name()),
        }
    }
}

/// It prints as Rust.
impl fmt::Debug for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.index {
            0 => write!(f, "Counter::new({:?})", self.name()),
            index => write!(f, "Counter::new({:?}).nth({index})", self.name()),
        }
    }
}
