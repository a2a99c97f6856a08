//! The letter keys that a player can bind.

use serde::{Deserialize, Serialize};

/// What a letter key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Up,
    Left,
    Down,
    Right,
    Pause,
    Mute,
}

impl Role {
    pub const ALL: [Self; 6] =
        [Self::Up, Self::Left, Self::Down, Self::Right, Self::Pause, Self::Mute];

    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Left => "left",
            Self::Down => "down",
            Self::Right => "right",
            Self::Pause => "pause",
            Self::Mute => "mute",
        }
    }
}

/// A key for each role, in the order of [`Role::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keys([char; 6]);

impl Default for Keys {
    fn default() -> Self {
        Self(['w', 'a', 's', 'd', 'p', 'm'])
    }
}

impl Keys {
    /// The key as it is printed on a keyboard.
    pub fn of(self, role: Role) -> char {
        self.0[role as usize].to_ascii_uppercase()
    }

    pub fn role(self, key: char) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.of(role).eq_ignore_ascii_case(&key))
    }

    /// If another role has this key, the two swap keys, so that every role keeps one.
    pub fn bind(&mut self, role: Role, key: char) {
        match self.role(key) {
            Some(holder) => self.0.swap(holder as usize, role as usize),
            None => self.0[role as usize] = key,
        }
    }

    /// The keys of a third and a fourth player, as up, left, down and right. Any set of which the
    /// player has bound a key comes last.
    pub fn spare_sets(self) -> [&'static str; 2] {
        let mut sets = ["IJKL", "TFGH", "WASD", "8456"];
        sets.sort_by_key(|set| set.chars().any(|key| self.role(key).is_some()));
        [sets[0], sets[1]]
    }

    /// The four keys that steer, such as `WASD`.
    pub fn steering(self) -> String {
        Role::ALL[..4].iter().map(|&role| self.of(role)).collect()
    }
}
