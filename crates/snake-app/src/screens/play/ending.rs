//! The panel that ends a game, won or lost.

use super::{Action, PlayScreen, own_controls::undo_button};
use crate::{
    screens::parts::{
        records::{self, SEPARATOR},
        sharing::Sharing,
    },
    services::Services,
    session::Origin,
    summary::{Summary, Verdict, death_words, your_death_words},
    text::counted,
    ui::{Control, DialogLine, Page, Tone, WidgetKind, Window, button},
};
use snake_core::Outcome;

/// More than these would not fit on their lines.
const MOST_DEATHS: usize = 4;
const MOST_TALLIES: usize = 9;

impl PlayScreen {
    pub(super) fn show_ending(&self, page: &mut Page<Action>, services: &Services) {
        let window = page.window;
        // It keeps away from the crash. An upright phone has its room below the board.
        let depth = if window.is_narrow() {
            1.0
        } else if self.play.action_depth() >= 0.5 {
            0.2
        } else {
            0.88
        };
        page.dialog(self.lines(window, services), self.ending_buttons(window, services), depth);
    }

    fn lines(&self, window: Window, services: &Services) -> Vec<DialogLine> {
        let play = &self.play;
        let cause_height = if window.is_narrow() { 38.0 } else { 20.0 };
        let mut lines = vec![
            DialogLine::heading(self.headline(), self.headline_tone(), 40.0),
            DialogLine::text(self.cause(), Tone::Quiet, cause_height),
            DialogLine::heading(self.scores(), Tone::Plain, 28.0),
        ];
        if let Some(par) = play.listing.par()
            && play.finished_level().is_some()
        {
            let stars = WidgetKind::Stars(par.stars(play.summary.moves));
            lines.push(DialogLine { kind: stars, height: 30.0 });
        }
        match (&play.origin, play.seats().only_person()) {
            (Origin::Link(ghost), Some(you)) => {
                lines.extend(race_result(&play.summary, &ghost.summary, you))
            }
            _ => lines.extend(self.record_line(services)),
        }
        let streak = services.profile.progress().streak(services.today());
        if streak > 0 && play.listing.date == Some(services.today()) {
            let words = format!("Streak: {}", counted(streak, "day"));
            lines.push(DialogLine::text(words, Tone::Gold, 20.0));
        }
        lines
    }

    fn ending_buttons(&self, window: Window, services: &Services) -> Vec<Control<'static, Action>> {
        let mut buttons = Vec::new();
        if self.play.next_level().is_some() {
            buttons.push(button("Next level", window.key("Enter"), Action::NextLevel));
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

    /// Why the game ended.
    fn cause(&self) -> String {
        let spec = self.play.listing.spec.as_ref();
        if let Some(own_words) = spec.and_then(|spec| spec.ending_of(self.play.game())) {
            return own_words;
        }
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
        let wins: Vec<String> = rounds.wins.iter().take(MOST_TALLIES).map(u32::to_string).collect();
        format!("Wins after {}:  {}", counted(rounds.played, "round"), wins.join(" – "))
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
