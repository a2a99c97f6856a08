//! The panel that ends a game, won or lost.

use super::{Action, PlayScreen, own_controls::undo_button, page::NOTICE_HEIGHT};
use crate::{
    screens::parts::{
        records::{self, SEPARATOR},
        sharing::Sharing,
    },
    seats::Seat,
    services::Services,
    session::Origin,
    summary::{Summary, Verdict, death_words, your_death_words},
    text::{clock_time, counted},
    ui::{Control, Dialog, DialogLine, Tone, WidgetKind, Window, button},
};
use snake_core::Outcome;

/// More than these would not fit on their lines.
const MOST_DEATHS: usize = 4;
const MOST_TALLIES: usize = 6;

impl PlayScreen {
    pub(super) fn ending(&self, window: Window, services: &Services) -> Dialog<Action> {
        Dialog::new(self.lines(window, services), self.ending_buttons(window, services))
    }

    fn lines(&self, window: Window, services: &Services) -> Vec<DialogLine> {
        let play = &self.play;
        let is_on_phone = window.is_narrow() || window.is_short();
        // A long text needs two lines there.
        let text = |words: String, tone| {
            let height = if is_on_phone && words.chars().count() > 40 { 38.0 } else { 20.0 };
            DialogLine::text(words, tone, height)
        };
        let mut lines = vec![
            DialogLine::heading(self.headline(), self.headline_tone(), 40.0),
            match self.own_ending() {
                Some(words) => text(words, Tone::Plain),
                None => text(self.cause(), Tone::Quiet),
            },
            DialogLine::heading(self.scores(), Tone::Plain, 28.0),
        ];
        if play.seats().count() > 2 {
            lines.push(text(self.winners(), Tone::Plain));
        }
        if let Some(splits) = self.splits() {
            lines.push(text(splits, Tone::Plain));
        }
        if let Some(par) = play.listing.par()
            && play.finished_level().is_some()
        {
            let stars = WidgetKind::Stars(par.stars(play.summary.moves));
            lines.push(DialogLine { kind: stars, height: 30.0 });
        }
        if let (Origin::Link(ghost), Some(you)) = (&play.origin, play.seats().only_person()) {
            lines.extend(race_result(&play.summary, &ghost.summary, you));
        }
        lines.extend(self.record_line(services));
        lines.extend(self.streak_line(services));
        if let Some(trouble) = services.profile.trouble() {
            lines.push(DialogLine { kind: WidgetKind::Notice(trouble), height: NOTICE_HEIGHT });
        }
        lines
    }

    fn ending_buttons(&self, window: Window, services: &Services) -> Vec<Control<'static, Action>> {
        let mut buttons = Vec::new();
        if self.play.next_level().is_some() {
            buttons.push(button("Next level", window.key("Enter"), Action::NextLevel));
        }
        if self.is_of_another_day(services) {
            buttons.push(button("Today's game", "", Action::TodaysGame));
        }
        if self.play.can_undo() && !self.play.summary.is_won(self.play.seats()) {
            buttons.push(undo_button(window));
        }
        let again = if self.play.tally().played > 0 { "Next round" } else { "Play again" };
        buttons.push(button(again, window.key("Space"), Action::PlayAgain));
        buttons.push(button("Watch replay", "", Action::WatchReplay));
        buttons.extend(Sharing::buttons(services, Action::Send));
        buttons.extend(self.ways_out(window, window.key("Esc")));
        buttons
    }

    fn headline(&self) -> String {
        let play = &self.play;
        let is_alone = play.seats().count() == 1;
        let words = match (play.summary.outcome, play.summary.winner()) {
            (Some(Outcome::TickLimit), _) => "Time is up",
            (Some(Outcome::BoardFull(_)), _) if is_alone => "A perfect game!",
            _ if is_alone && !play.summary.is_won(play.seats()) => "Game over",
            (_, None) => "A draw",
            _ if is_alone && play.next_level().is_some() => "Level complete!",
            _ if is_alone && play.finished_level().is_some() => "The last level is done!",
            (_, Some(winner)) if play.seats().only_person() == Some(winner) => "You win!",
            (_, Some(winner)) => return format!("{} wins!", play.seats().name(winner)),
        };
        words.into()
    }

    fn headline_tone(&self) -> Tone {
        let summary = &self.play.summary;
        let is_a_draw = summary.winner().is_none() && self.play.seats().count() > 1;
        if summary.is_won(self.play.seats()) {
            Tone::Good
        } else if is_a_draw || summary.outcome == Some(Outcome::TickLimit) {
            Tone::Plain
        } else {
            Tone::Bad
        }
    }

    /// Why the game ended, if its developer has words for that.
    fn own_ending(&self) -> Option<String> {
        self.play.listing.spec.as_ref()?.ending_of(self.play.game())
    }

    /// Why the game ended, in our words.
    fn cause(&self) -> String {
        match self.play.summary.outcome {
            Some(Outcome::BoardFull(_)) => "The board is full".into(),
            Some(Outcome::GoalReached(_)) => "The goal is reached".into(),
            Some(Outcome::Left(_)) if self.play.seats().count() == 1 => "The snake got out".into(),
            Some(Outcome::Left(_)) => "The survivors got out".into(),
            Some(Outcome::TickLimit) => {
                format!("The game stops at move {}", self.play.game().tick())
            }
            _ => {
                let snakes = 0..self.play.seats().count();
                let deaths = snakes.filter_map(|snake| self.death(snake)).take(MOST_DEATHS);
                deaths.collect::<Vec<_>>().join(SEPARATOR)
            }
        }
    }

    /// Your own death is told whenever it came, and another's only if it ended the game.
    fn death(&self, snake: usize) -> Option<String> {
        let summary = &self.play.summary;
        let seats = self.play.seats();
        if seats.only_person() == Some(snake) {
            let death = summary.snakes[snake].death?;
            Some(format!("You {}", your_death_words(death.cause)))
        } else {
            let cause = summary.fresh_death(snake)?;
            Some(format!("{} {}", seats.name(snake), death_words(cause)))
        }
    }

    /// A lone snake's score and length, or the tally of several snakes.
    fn scores(&self) -> String {
        let summary = &self.play.summary;
        if self.play.seats().count() == 1 {
            let snake = summary.snakes[0];
            let mut parts =
                vec![format!("Score {}", snake.score), format!("Length {}", snake.length)];
            if self.play.listing.goal(&self.play.options.mode).is_some() {
                parts.push(counted(summary.moves, "move"));
            }
            return parts.join(SEPARATOR);
        }
        let rounds = self.play.tally();
        let heading = format!("Wins after {}", counted(rounds.played, "round"));
        match rounds.wins[..] {
            [first, second] => format!("{heading}:  {first} – {second}"),
            _ => heading,
        }
    }

    /// The wins of each person, and of each computer that has any.
    fn winners(&self) -> String {
        let seats = self.play.seats();
        let mut parts = Vec::new();
        for (snake, wins) in self.play.tally().wins.into_iter().enumerate() {
            if seats.only_person() == Some(snake) {
                parts.push(format!("You: {wins}"));
            } else if wins > 0 || seats.of(snake) == Seat::Person {
                parts.push(format!("{}: {wins}", seats.name(snake)));
            }
        }
        if parts.len() > MOST_TALLIES {
            let others = parts.split_off(MOST_TALLIES).len();
            parts.push(format!("and {others} more"));
        }
        if parts.is_empty() { "Nobody has won one".into() } else { parts.join(SEPARATOR) }
    }

    /// Each split that was reached, against the best before this game. With none, it is the time,
    /// since the panel can cover the clock.
    fn splits(&self) -> Option<String> {
        let stopwatch = self.play.stopwatch.as_ref()?;
        let best = &self.play.best_splits;
        let splits = stopwatch.splits.iter();
        let parts = Vec::from_iter(splits.map(|(split, &millis)| split.against_best(millis, best)));
        Some(if parts.is_empty() {
            format!("Time {}", clock_time(stopwatch.time()))
        } else {
            parts.join(SEPARATOR)
        })
    }

    /// How the game stands against the top ten or the computer.
    fn record_line(&self, services: &Services) -> Option<DialogLine> {
        let play = &self.play;
        let line = |words: String, tone| Some(DialogLine::heading(words, tone, 24.0));
        match self.rank {
            Some(0) if play.listing.ranks_only_wins() => line("A new record!".into(), Tone::Gold),
            Some(0) => line("New high score!".into(), Tone::Gold),
            Some(rank) => line(format!("Number {} in the top ten", rank + 1), Tone::Quiet),
            None if play.is_against_computer() => {
                let progress = services.profile.progress();
                let key = &play.listing.table.key;
                line(records::against_computer(progress, key, play.options.strength), Tone::Quiet)
            }
            None => None,
        }
    }
}

/// Who won a race, in which `snake` was yours in one game and the ghost in the other.
fn race_result(yours: &Summary, ghost: &Summary, snake: usize) -> [DialogLine; 2] {
    let verdict = if yours.beats(ghost, snake) {
        DialogLine::heading("You beat the ghost!", Tone::Gold, 24.0)
    } else if ghost.beats(yours, snake) {
        DialogLine::heading("The ghost beat you", Tone::Quiet, 24.0)
    } else {
        DialogLine::heading("You tied with the ghost", Tone::Quiet, 24.0)
    };
    let had_rivals = ghost.snakes.len() > 1;
    let did = match ghost.verdict_of(snake) {
        Some(Verdict::Won) if had_rivals => "won its own game with",
        Some(Verdict::Drawn) if had_rivals => "drew its own game with",
        Some(Verdict::Lost) if had_rivals => "lost its own game with",
        _ => "scored",
    };
    let score = ghost.snakes[snake].score;
    let words = format!("It {did} {score} in {}", counted(ghost.moves, "move"));
    [verdict, DialogLine::text(words, Tone::Quiet, 20.0)]
}
