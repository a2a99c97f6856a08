//! A game in play, with its pause and its end.

mod daily;
mod ending;
mod ending_layout;
mod footer;
mod keys;
mod own_controls;
mod page;
mod start;
mod steering;

use super::{
    parts::{
        sharing::{Sharing, notes_of},
        steering::meaning_of_tap,
    },
    replay::ReplayScreen,
    settings::SettingsScreen,
};
use crate::{
    link::Link,
    platform::Key,
    profile::Keys,
    scene::Scene,
    screen::{Change, Hooks, KeyPress, Next, Screen},
    services::Services,
    session::{Controller, Origin, Phase, Play},
    sound::Track,
    ui::{PadKey, Page, Question, Step},
};
use snake_core::{Direction, Playback};
use std::time::Duration;

pub struct PlayScreen {
    play: Play,
    /// Whether it began as a saved game.
    is_continued: bool,
    /// Its rank in the top ten, from 0, once it has ended.
    rank: Option<usize>,
    /// Whether it is a daily game that has ended soon enough to count toward the streak.
    has_ended_in_time: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Pause,
    Resume,
    Mute,
    FastForward(Step),
    /// The action key of a developer's game.
    Act(Controller),
    Steer(PadKey),
    Undo,
    Settings,
    /// Starts the same game anew, after a question if that would lose this one.
    PlayAgain,
    SaveAndRestart,
    EndAndRestart,
    NextLevel,
    TodaysGame,
    WatchReplay,
    Send(Sharing),
    Leave,
    Quit,
}

impl PlayScreen {
    /// A new game in which its people have scored nothing is not worth a question.
    fn play_again(&mut self, services: &mut Services) -> Next<Action> {
        let score = self.play.summary.best_person(self.play.seats()).score;
        let is_worth_keeping = self.play.is_in_progress() && (score != 0 || self.is_continued);
        if !is_worth_keeping {
            return self.end_and_restart(services);
        }
        let detail = if self.play.counts_for_scores() && score > 0 {
            format!("You can save this game, or end it with its score of {score}.")
        } else {
            format!("Your score is {score}. You can save this game, or end it.")
        };
        let question = Question::new("Start again?", detail)
            .answer("Save it", Action::SaveAndRestart)
            .answer("End it", Action::EndAndRestart);
        Next::Ask(question)
    }

    fn end_and_restart(&mut self, services: &mut Services) -> Next<Action> {
        self.play.give_up(&mut services.profile, services.host.unix_time());
        self.restart(services)
    }

    /// This game is saved as its screen closes. The new one takes up any change of the settings.
    fn restart(&self, services: &Services) -> Next<Action> {
        let play = &self.play;
        let people = play.seats().people_count();
        let mut game = services.new_game(play.options.mode.clone(), people, play.origin.clone());
        game.options.rounds = play.tally();
        Next::start(game)
    }

    fn next_level(&self, services: &Services) -> Next<Action> {
        let Some(mode) = self.play.next_level() else { return Next::Stay };
        Next::start(services.new_game(mode.clone(), self.play.seats().people_count(), Origin::Menu))
    }

    /// The keys to name in hints, or `None` for people who swipe. More than two cannot.
    fn keys_in_use(&self, services: &Services) -> Option<Keys> {
        let has_keys = services.has_keys || self.play.seats().people_count() > 2;
        has_keys.then_some(services.profile.settings().keys)
    }

    /// Stores whatever the latest moves have decided.
    fn record(&mut self, before: &Moment, services: &mut Services) {
        let unix_time = services.host.unix_time();
        if let Some(verdict) = self.play.verdict()
            && !before.has_verdict
        {
            self.play.record_verdict(verdict, &mut services.profile);
        }
        if self.play.phase.has_ended() && !before.phase.has_ended() {
            self.has_ended_in_time = self.play.is_in_time_for_streak(unix_time);
            self.rank = self.play.record_result(&mut services.profile, unix_time);
        }
        self.play.keep_saved(&mut services.profile, unix_time);
    }
}

/// Where a game stands, as far as its page depends on that.
#[derive(PartialEq)]
struct Moment {
    moves: u64,
    phase: Phase,
    has_verdict: bool,
}

impl Moment {
    fn of(play: &Play) -> Self {
        Self { moves: play.summary.moves, phase: play.phase, has_verdict: play.verdict().is_some() }
    }
}

impl Screen for PlayScreen {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        self.lay_out(page, services);
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::Pause => {
                self.play.pause();
                Next::NewControls
            }
            Action::Resume => {
                self.play.unpause();
                Next::NewControls
            }
            Action::Mute => {
                services.toggle_mute();
                Next::Stay
            }
            Action::FastForward(step) => {
                self.play.pacer.shift(step.sign());
                Next::Stay
            }
            Action::Steer(key) => {
                self.steer(Controller::Left, key, services);
                Next::Stay
            }
            Action::Act(controller) => {
                self.play.act(controller);
                Next::Stay
            }
            Action::Undo => {
                self.play.undo();
                self.rank = None;
                Next::NewControls
            }
            Action::Settings => Next::open(SettingsScreen::over_a_game(services)),
            Action::PlayAgain => self.play_again(services),
            Action::SaveAndRestart => self.restart(services),
            Action::EndAndRestart => self.end_and_restart(services),
            Action::NextLevel => self.next_level(services),
            Action::TodaysGame => Next::start(services.new_game(
                crate::daily::mode(services.today()),
                1,
                Origin::Menu,
            )),
            Action::WatchReplay => match Playback::new(self.play.to_replay()) {
                Ok(playback) => {
                    let people = self.play.seats().people_count();
                    Next::open(ReplayScreen::new(playback, None, Some(people), services))
                }
                Err(_) => Next::Stay,
            },
            Action::Send(sharing) => {
                let link = Link::of_replay(&self.play.to_replay());
                let notes = notes_of(Some(self.play.seats()));
                sharing.send(&self.play.listing.table.title, link, notes, services);
                Next::Stay
            }
            Action::Leave => Next::Back,
            Action::Quit => Next::Quit,
        }
    }

    fn press(&mut self, press: KeyPress, services: &mut Services) -> Option<Next<Action>> {
        self.take_key(press, services)
    }

    /// A game that is under way pauses first, unless it is only a trial from the editor.
    fn back(&mut self) -> Option<Next<Action>> {
        if self.steps_back() == 1 {
            return Some(Next::Back);
        }
        self.play.pause();
        Some(Next::NewControls)
    }
}

impl Hooks for PlayScreen {
    fn close(&mut self, services: &mut Services) {
        if self.play.is_in_progress() {
            services.profile.leave_game(self.play.to_saved_game(services.host.unix_time()));
        } else {
            services.profile.forget_game();
        }
    }

    fn keep_safe(&mut self, services: &mut Services) {
        self.play.keep_saved(&mut services.profile, services.host.unix_time());
    }

    fn is_taken_over(&mut self, services: &mut Services) -> bool {
        // Only a game that stands still can have been left for another window.
        let stands_still = matches!(self.play.phase, Phase::Waiting | Phase::Paused);
        stands_still && services.profile.is_game_taken_over(self.play.summary.moves)
    }

    fn steps_back(&self) -> usize {
        let pauses_first = self.play.phase.takes_steering() && !self.play.origin.is_trial();
        if pauses_first { 2 } else { 1 }
    }

    fn advance(&mut self, elapsed: Duration, services: &mut Services) -> Change {
        let was_frozen = self.play.is_frozen();
        let before = Moment::of(&self.play);
        self.play.is_calm = services.host.prefers_reduced_motion();
        self.play.advance(elapsed, &mut services.effects);
        services.vibrate(self.play.buzz.take());
        self.record(&before, services);
        if let Some(error) = self.play.refusal.take() {
            services.tell(&format!("The game's rules refused this move: {error}"));
            return Change::Controls;
        }

        let now = Moment::of(&self.play);
        let has_panel_come_up = now.phase == Phase::Over && before.phase != Phase::Over;
        // With a verdict, the footer offers the next round.
        if has_panel_come_up || now.has_verdict != before.has_verdict {
            Change::Controls
        } else if now != before {
            Change::Page
        } else if was_frozen {
            Change::Nothing
        } else {
            Change::Board
        }
    }

    fn scene(&self, services: &Services) -> Option<Scene<'_>> {
        let mut board = services.with_grid_lines(self.play.board());
        board.is_turned = self.is_board_turned(services);
        let keys = self.keys_in_use(services);
        let bar = self.play.bar(&services.profile, keys, board.is_turned);
        let two_swipe = self.play.seats().people_count() == 2 && keys.is_none();
        Some(Scene { board, bar: Some(bar), is_halved: two_swipe && !self.play.phase.has_ended() })
    }

    fn track(&self) -> Option<Track> {
        self.play.phase.takes_steering().then_some(Track::Music)
    }

    /// The bar is at the top, so its own page has them.
    fn shows_notices(&self) -> bool {
        false
    }

    fn keeps_awake(&self) -> bool {
        self.play.phase.is_in_motion() && !self.play.listing.is_turn_based()
    }

    fn phase(&self) -> Option<Phase> {
        Some(self.play.phase)
    }

    fn pause(&mut self) {
        self.play.pause();
    }

    fn swipe(&mut self, half: Controller, direction: Direction, services: &Services) {
        self.steer(half, PadKey::Go(direction), services);
    }

    fn tap(&mut self, is_on_left: bool, services: &Services) -> bool {
        let steers = self.is_steered_by_taps(services);
        if steers {
            self.steer(Controller::Left, meaning_of_tap(is_on_left), services);
        }
        steers
    }

    fn lift(&mut self, key: Key) {
        if keys::hurries(key) {
            self.play.pacer.is_hurried = false;
        }
    }

    /// In a turn-based game, a held key goes on moving or undoing.
    fn repeats(&self, press: KeyPress) -> bool {
        let moves = press.direction().is_some() && self.play.phase == Phase::Running;
        let undoes = self.own_game_action(press) == Some(Action::Undo);
        undoes || (moves && self.play.is_waiting_for_a_turn())
    }
}
