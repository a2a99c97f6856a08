//! Who steers each snake of a game. Everything else asks [`Seats`], and assumes no order.

/// The most people who can play at one screen.
pub const MOST_PEOPLE: usize = 4;

/// Who steers one snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Someone at this screen or, online, at any.
    Person,
    Computer,
    /// The snake is no player, but a part of a developer's game. The computer gives its inputs.
    Extra,
}

/// A seat for each player, by their snake's index. Any snake after those is an [`Extra`](Seat::Extra).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    seats: Vec<Seat>,
    /// For each snake, the name that its person goes by online. It is empty in other games.
    names: Vec<Option<String>>,
}

impl Seats {
    /// People take the first snakes, and the computer takes the rest of the `players`.
    pub fn new(people: usize, players: usize) -> Self {
        let seat = |snake| if snake < people { Seat::Person } else { Seat::Computer };
        Self { seats: (0..players).map(seat).collect(), names: Vec::new() }
    }

    /// The seats of an online round. The computer has each snake that has no name.
    pub fn named(names: &[Option<String>]) -> Self {
        let seat = |name: &Option<_>| if name.is_some() { Seat::Person } else { Seat::Computer };
        Self { seats: names.iter().map(seat).collect(), names: names.to_vec() }
    }

    /// How many people play a game of this many snakes, unless they choose otherwise.
    pub fn usual_people(snakes: usize) -> usize {
        if snakes == 2 { 2 } else { 1 }
    }

    /// The number of players.
    pub fn count(&self) -> usize {
        self.seats.len()
    }

    pub fn of(&self, snake: usize) -> Seat {
        self.seats.get(snake).copied().unwrap_or(Seat::Extra)
    }

    /// The snakes that people steer.
    pub fn people(&self) -> impl Iterator<Item = usize> {
        self.snakes_of(Seat::Person)
    }

    pub fn people_count(&self) -> usize {
        self.people().count()
    }

    /// The snake of the only person, who is then called "you".
    pub fn only_person(&self) -> Option<usize> {
        if self.people_count() == 1 { self.people().next() } else { None }
    }

    /// Whether the computer plays every snake, while people watch.
    pub fn is_only_watched(&self) -> bool {
        self.people_count() == 0
    }

    pub fn has_computer(&self) -> bool {
        self.seats.contains(&Seat::Computer)
    }

    /// Such as `Ada`, `Player 2`, `Computer` or `Computer 3`.
    pub fn name(&self, snake: usize) -> String {
        if let Some(Some(name)) = self.names.get(snake) {
            return name.clone();
        }
        let seat = self.of(snake);
        let number = self.snakes_of(seat).take_while(|&other| other <= snake).count();
        match seat {
            Seat::Person => format!("Player {number}"),
            Seat::Computer if self.snakes_of(seat).count() == 1 => "Computer".into(),
            Seat::Computer => format!("Computer {number}"),
            Seat::Extra => format!("Snake {}", snake + 1),
        }
    }

    fn snakes_of(&self, seat: Seat) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(move |&snake| self.of(snake) == seat)
    }
}
