//! The title screen, with a game that the computer plays behind it.

use super::{
    custom::{self, Custom, Purpose},
    editor::EditorScreen,
    lobby::Lobby,
    modes::{self, Modes},
    online::Entrance,
    saved_games::{self, SavedGames},
    scores::Scores,
    settings::SettingsScreen,
};
use crate::{
    platform::Request,
    recipe::CUSTOM,
    scene::Scene,
    screen::{Change, Hooks, Next, Screen},
    services::Services,
    session::{Demo, NewGame, Origin},
    text::counted,
    ui::{Control, GAP, Page, Tone, WidgetKind, Window, button, rows_height},
};
use snake_core::{Direction, FoodKind, FoodLook, Mode, Pace, Setup, Start};
use std::time::Duration;

pub struct Title {
    demo: Demo,
    /// Whether the game is one that several can play online.
    has_rooms: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Continue,
    /// Plays what was last played from the menus.
    Start,
    Modes,
    Online,
    Daily,
    Custom,
    Editor,
    Scores,
    Settings,
    SavedGames,
    PickFile,
    Quit,
}

impl Title {
    pub fn new(services: &Services) -> Self {
        Self {
            demo: Demo::new(demo_mode(), &services.catalog, services.host.seed()),
            has_rooms: services.catalog.ruleset().is_some(),
        }
    }
}

impl Screen for Title {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        let window = page.window;
        let wide_buttons = wide_buttons(services);
        let paired_buttons = paired_buttons(window, self.has_rooms, services);
        let button_height = if window.is_short() { 44.0 } else { 48.0 };
        // A low window has no room for a row each.
        let wide_columns = if window.is_short() { 2 } else { 1 };
        let wide_rows = wide_buttons.len().div_ceil(wide_columns);
        let rows = wide_rows + paired_buttons.len().div_ceil(2);
        let buttons_height = rows_height(rows, button_height);

        let mut room = window.content();
        let logo = if window.is_short() {
            room.cut_left(room.w * 0.42).inset(12.0, 0.0)
        } else {
            room = room.at_most(480.0, buttons_height + 220.0);
            room.cut_top(room.h - buttons_height - GAP).inset(12.0, 20.0)
        };
        match services.catalog.spec() {
            Some(spec) => {
                let heading = WidgetKind::Heading(spec.title.clone(), Tone::Plain);
                // A heading's letters are about 0.4 as wide as its area is high.
                let height_that_fits = logo.w / (0.4 * spec.title.chars().count() as f32);
                page.show(logo.at_most(logo.w, height_that_fits.min(110.0)), heading);
            }
            None => page.show(logo, WidgetKind::Logo),
        }
        let mut buttons = room.at_most(420.0, buttons_height);
        let top = buttons.cut_top(rows_height(wide_rows, button_height));
        page.grid(top, wide_columns, wide_buttons);
        page.grid(buttons, 2, paired_buttons);
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::Continue => saved_games::continue_game(0, services),
            Action::Start => Next::start(last_played(services)),
            Action::Modes => Next::open(Modes::at_last_played(services)),
            Action::Online => Next::open(Entrance::new(None)),
            Action::Daily => Next::open(Lobby::daily(services.today(), services)),
            Action::Custom => Next::open(Custom::new(Purpose::ThisScreen, services)),
            Action::Editor => Next::open(EditorScreen::new_level(services)),
            Action::Scores => Next::open(Scores),
            Action::Settings => Next::open(SettingsScreen::new(services)),
            Action::SavedGames => Next::open(SavedGames),
            Action::PickFile => {
                services.requests.push(Request::PickFile);
                Next::Stay
            }
            Action::Quit => Next::Quit,
        }
    }

    fn back(&mut self) -> Option<Next<Action>> {
        None
    }
}

impl Hooks for Title {
    fn refresh(&mut self, services: &mut Services) {
        services.profile.refresh_saved_games();
    }

    fn steps_back(&self) -> usize {
        0
    }

    fn advance(&mut self, elapsed: Duration, services: &mut Services) -> Change {
        if services.host.prefers_reduced_motion() {
            return Change::Nothing;
        }
        self.demo.advance(elapsed);
        if self.demo.is_finished() {
            self.demo = Demo::new(demo_mode(), &services.catalog, services.demo_seed());
            return Change::Page;
        }
        Change::Board
    }

    fn scene(&self, services: &Services) -> Option<Scene<'_>> {
        let mut board = self.demo.board();
        board.is_turned = services.turns_board(board.game);
        Some(Scene::new(board, None))
    }
}

fn demo_mode() -> Mode {
    let start = Start::at((6, 13), Direction::Right).cells(7);
    let setup = Setup::new(24, 16).food_kinds([FoodKind::new().keep(4)]).snake(start);
    let mut mode = Mode::new("demo", setup);
    mode.pace = Pace::per_second(6);
    mode.food_look = FoodLook::Varied;
    mode
}

/// Continue and Start, which stand above the others.
fn wide_buttons(services: &Services) -> Vec<Control<'static, Action>> {
    let Services { catalog, profile, .. } = services;
    let mut buttons = Vec::new();
    if let Some(latest) = profile.saved_games().next() {
        buttons.push(button("Continue", &saved_games::label(latest, services), Action::Continue));
    }
    let what_starts = if starts_the_custom_game(services) {
        CUSTOM
    } else {
        &catalog.entry(catalog.last_played(profile)).listing.table.title
    };
    buttons.push(button("Start", what_starts, Action::Start));
    buttons
}

/// The buttons that stand two to a row.
fn paired_buttons(
    window: Window,
    has_rooms: bool,
    services: &Services,
) -> Vec<Control<'static, Action>> {
    let mut buttons = vec![button(modes::heading(&services.catalog), "", Action::Modes)];
    // The other ways to play know nothing of a developer's rules.
    if services.catalog.spec().is_none() {
        let streak = match services.profile.progress().streak(services.today()) {
            0 => String::new(),
            days => counted(days, "day"),
        };
        buttons.push(button("Daily game", &streak, Action::Daily));
        buttons.push(button("Custom game", "", Action::Custom));
        buttons.push(button("Level editor", "", Action::Editor));
    }
    buttons.push(button("Scores", "", Action::Scores));
    buttons.push(button("Settings", "", Action::Settings));
    let saved_games = services.profile.saved_games().len();
    if saved_games > 0 {
        buttons.push(button("Saved games", &saved_games.to_string(), Action::SavedGames));
    }
    // A page finds its server only after a moment, and no button before this one then moves.
    if has_rooms && (!window.is_browser || services.site_server.is_some()) {
        buttons.push(button("Play online", "", Action::Online));
    }
    if window.is_browser {
        buttons.push(button("Open a file", "", Action::PickFile));
    } else {
        buttons.push(button("Quit", "", Action::Quit));
    }
    buttons
}

fn last_played(services: &Services) -> NewGame {
    let Services { catalog, profile, .. } = services;
    if starts_the_custom_game(services) {
        return custom::new_game(services);
    }
    let entry = catalog.entry(catalog.last_played(profile));
    services.new_game(entry.mode.clone(), services.people(entry), Origin::Menu)
}

fn starts_the_custom_game(services: &Services) -> bool {
    services.profile.settings().mode == CUSTOM && services.catalog.spec().is_none()
}
