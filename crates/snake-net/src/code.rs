use serde::{Deserialize, Serialize};
use snake_core::RandomSource;
use std::{fmt, str::FromStr};

/// With no vowel, a code spells no word, and has no O or I to mistake for a digit.
pub(crate) const LETTERS: &str = "BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 6;

/// The six letters that name a room, such as `KTRBMX`. Whoever knows them can join it.
///
/// It parses in any letter case, and with any spaces or hyphens.
///
/// ```
/// let code: snake_net::Code = "ktr-bmx".parse()?;
/// assert_eq!(code.to_string(), "KTRBMX");
/// # Ok::<(), snake_net::ParseCodeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([char; LENGTH]);

/// Some text is no room's [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room's code is six letters, with no digit and none of A, E, I, O, U and Y")]
#[non_exhaustive]
pub struct ParseCodeError;

impl Code {
    /// Draws a code. Nobody must be able to guess what `rng` gives.
    pub fn random(rng: &mut impl RandomSource) -> Self {
        Self(std::array::from_fn(|_| {
            let place = rng.next_word() % LETTERS.len() as u64;
            char::from(LETTERS.as_bytes()[place as usize])
        }))
    }

    /// `letter` is one of [`LETTERS`].
    #[cfg(feature = "server")]
    pub(crate) fn with_first_letter(mut self, letter: char) -> Self {
        self.0[0] = letter;
        self
    }
}

impl FromStr for Code {
    type Err = ParseCodeError;

    fn from_str(text: &str) -> Result<Self, ParseCodeError> {
        let typed = text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != '-');
        let letters = Vec::from_iter(typed.take(LENGTH + 1).map(|c| c.to_ascii_uppercase()));
        if !letters.iter().all(|&letter| LETTERS.contains(letter)) {
            return Err(ParseCodeError);
        }
        letters.try_into().map(Self).map_err(|_| ParseCodeError)
    }
}

impl TryFrom<String> for Code {
    type Error = ParseCodeError;

    fn try_from(text: String) -> Result<Self, ParseCodeError> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.0.iter().collect()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from(*self))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Code({self})")
    }
}
