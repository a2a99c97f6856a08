use super::MatchError;
use super::remote::Remote;
use super::url::LoopbackUrl;
use snake_bot::Player;
use std::fmt;

/// One who plays in a [`Match`](crate::Match): a [`Player`], or a server on this machine.
pub struct Contestant {
    pub(super) name: String,
    pub(super) kind: Kind,
}

pub(super) enum Kind {
    /// Makes a player for a game.
    Player(Box<dyn Fn() -> Box<dyn Player> + Send + Sync>),
    Server(Remote),
}

impl Contestant {
    /// A player, of which each game makes a new one. Its moves stand even if they are fatal, and an
    /// input that is no direction keeps it going.
    pub fn player<P: Player + 'static>(
        name: &str,
        player: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), kind: Kind::Player(Box::new(move || Box::new(player()))) }
    }

    /// A Battlesnake server, whose name is its URL. This does not connect to it.
    ///
    /// As in the official engine, its snake repeats its last move, or at first goes up, whenever an
    /// answer is late, missing or invalid. The [`Standing`](crate::Standing) counts those.
    ///
    /// ```
    /// use snake_battlesnake::Contestant;
    ///
    /// assert!(Contestant::url("http://localhost:8000/mine").is_ok());
    /// assert!(Contestant::url("http://example.com").is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// Unless it is plain HTTP to a loopback address, or to `localhost`, which stands for 127.0.0.1.
    pub fn url(url: &str) -> Result<Self, MatchError> {
        let remote = Remote::new(LoopbackUrl::parse(url)?);
        Ok(Self { name: url.into(), kind: Kind::Server(remote) })
    }
}

impl fmt::Debug for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contestant").field("name", &self.name).finish_non_exhaustive()
    }
}
