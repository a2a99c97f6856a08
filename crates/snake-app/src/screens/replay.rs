//! Watching a replay.

use super::parts::{
    board_layout::{BoardLayout, Contents, PadRoom},
    sharing::notes_of,
};
use crate::{
    link::{Link, Notes},
    platform::Key,
    profile::{Role, Speed},
    scene::Scene,
    screen::{Change, Hooks, KeyPress, Next, Pointing, Screen, Spot},
    seats::Seats,
    services::Services,
    session::Viewer,
    sound::Track,
    ui::{Area, Command, Control, FINGER, GAP, Page, Step, WidgetKind, button, choice, option},
};
use snake_core::{Direction, Playback};
use std::time::Duration;

pub struct ReplayScreen {
    viewer: Viewer,
    shows_coordinates: bool,
    /// Battlesnake counts rows from the bottom, and so do the coordinates of its games.
    is_y_up: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    PlayOrPause,
    Speed(Step),
    Skip(Step),
    Seek(u64),
    ToggleCoordinates,
    /// Shares a link that opens at this move.
    ShareMove,
}

/// Where the controls lie in the footer.
struct Footer {
    play_or_pause: Area,
    slider: Area,
    speed: Area,
    coordinates: Area,
    link: Option<Area>,
    back: Area,
}

impl Footer {
    fn new(layout: &BoardLayout, has_link: bool) -> Self {
        let mut room = layout.footer;
        if layout.has_one_row() {
            let play_or_pause = room.cut_left(120.0);
            let back = room.cut_right(104.0);
            let link = has_link.then(|| room.cut_right(64.0));
            let coordinates = room.cut_right(72.0);
            let speed = room.cut_right(132.0);
            return Self { play_or_pause, slider: room, speed, coordinates, link, back };
        }
        let buttons = room.cut_bottom(FINGER);
        let mut speed = room.cut_bottom(FINGER);
        let coordinates = speed.cut_right(FINGER);
        let slider = room.cut_bottom(FINGER);
        let count = if has_link { 3 } else { 2 };
        let play_or_pause = buttons.column(0, count, GAP);
        let link = has_link.then(|| buttons.column(1, count, GAP));
        let back = buttons.column(count - 1, count, GAP);
        Self { play_or_pause, slider, speed, coordinates, link, back }
    }
}

impl ReplayScreen {
    /// `speed` is that of the game, for a replay that may not state it. No replay states how many
    /// `people` played.
    pub fn new(
        playback: Playback,
        speed: Option<Speed>,
        people: Option<usize>,
        services: &Services,
    ) -> Self {
        let is_y_up = playback.replay().mode().is_some_and(|mode| mode.name == "battlesnake");
        let mut viewer = Viewer::new(playback, speed, &services.catalog);
        viewer.seats = people.map(|people| Seats::new(people, viewer.player_count()));
        Self { viewer, shows_coordinates: false, is_y_up }
    }

    /// Names the snakes by these seats.
    pub fn with_seats(mut self, seats: Seats) -> Self {
        self.viewer.seats = Some(seats);
        self
    }

    pub fn paused_at(mut self, position: u64) -> Self {
        self.viewer.seek(position);
        self.viewer.pause();
        self
    }

    /// The numbers of columns and rows belong to a board that is upright.
    fn is_board_turned(&self, services: &Services) -> bool {
        let can_be_turned = self.viewer.can_be_turned() && !self.shows_coordinates;
        can_be_turned && services.turns_board(self.viewer.game())
    }

    fn share_move(&mut self, services: &mut Services) {
        self.viewer.pause();
        let at_move = Some(self.viewer.position());
        let notes = Notes { at_move, ..notes_of(self.viewer.seats.as_ref()) };
        services.share(self.viewer.title(), Link::of_replay(self.viewer.replay()), notes);
    }

    fn slider(&self) -> Control<'static, Action> {
        let position = self.viewer.position();
        let turns = self.viewer.turns();
        let kind = WidgetKind::Slider {
            label: format!("{position} / {turns}"),
            part: position as f32 / turns.max(1) as f32,
        };
        Control { kind, command: Command::Surface(None) }
    }
}

impl Screen for ReplayScreen {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        let window = page.window;
        let mut board = self.viewer.scene().board;
        board.is_turned = self.is_board_turned(services);
        let contents = Contents {
            size: board.size(),
            players: self.viewer.player_count(),
            pad: PadRoom::None,
            has_coordinates: self.shows_coordinates,
        };
        let layout = BoardLayout::new(window, contents);
        layout.show(page);
        if self.shows_coordinates {
            layout.show_coordinates(page, self.is_y_up);
        }
        let footer = Footer::new(&layout, window.is_browser && services.catalog.spec().is_none());
        let verb = if self.viewer.is_playing() { "Pause" } else { "Play" };
        page.place(footer.play_or_pause, button(verb, window.key("Space"), Action::PlayOrPause));
        page.place(footer.slider, self.slider());
        page.place(footer.speed, choice("Speed", self.viewer.pacer.label(), Action::Speed));
        let is_on = self.shows_coordinates;
        page.place(
            footer.coordinates,
            option("x, y", window.key("C"), is_on, Action::ToggleCoordinates),
        );
        if let Some(area) = footer.link {
            page.place(area, button("Link", "", Action::ShareMove));
        }
        page.place(footer.back, Control::button("Back", window.key("Esc"), Command::Back));
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::PlayOrPause => self.viewer.toggle(),
            Action::Speed(step) => self.viewer.pacer.shift(step.sign()),
            Action::Skip(step) => self.viewer.skip(step.sign()),
            Action::Seek(position) => self.viewer.seek(position),
            Action::ShareMove => self.share_move(services),
            Action::ToggleCoordinates => self.shows_coordinates = !self.shows_coordinates,
        }
        Next::Stay
    }

    fn press(&mut self, press: KeyPress, services: &mut Services) -> Option<Next<Action>> {
        let action = match (press.key, press.direction()) {
            (Key::Home, _) => Action::Seek(0),
            (Key::End, _) => Action::Seek(u64::MAX),
            (Key::Space, _) => Action::PlayOrPause,
            (_, Some(Direction::Left)) => Action::Skip(Step::Back),
            (_, Some(Direction::Right)) => Action::Skip(Step::Forward),
            (_, Some(Direction::Up)) => Action::Speed(Step::Forward),
            (_, Some(Direction::Down)) => Action::Speed(Step::Back),
            _ if press.role == Some(Role::Pause) => Action::PlayOrPause,
            (Key::Letter('c'), _) if press.role.is_none() => Action::ToggleCoordinates,
            _ => return None,
        };
        Some(self.perform(action, services))
    }
}

impl Hooks for ReplayScreen {
    fn advance(&mut self, elapsed: Duration, services: &mut Services) -> Change {
        if self.viewer.is_frozen() {
            return Change::Nothing;
        }
        self.viewer.is_calm = services.host.prefers_reduced_motion();
        let position_before = self.viewer.position();
        self.viewer.advance(elapsed, &mut services.effects);
        if self.viewer.position() == position_before { Change::Board } else { Change::Page }
    }

    fn scene(&self, services: &Services) -> Option<Scene<'_>> {
        let mut scene = self.viewer.scene();
        scene.board = services.with_grid_lines(scene.board);
        scene.board.is_turned = self.is_board_turned(services);
        // A replay has no Mute button to show this.
        if let Some(bar) = &mut scene.bar
            && services.profile.settings().muted
        {
            bar.detail += " · muted";
        }
        Some(scene)
    }

    fn track(&self) -> Option<Track> {
        self.viewer.is_playing().then_some(Track::Music)
    }

    fn keeps_awake(&self) -> bool {
        self.viewer.is_playing()
    }

    /// They would hide the board.
    fn shows_notices(&self) -> bool {
        false
    }

    fn point(&mut self, pointing: Pointing, spot: Spot, _: &mut Services) -> bool {
        if !matches!(pointing, Pointing::Press | Pointing::Drag)
            || !spot.surface.contains(spot.pointer)
        {
            return false;
        }
        let track = spot.surface.slider_track();
        let (x, _) = spot.pointer;
        let position = self.viewer.turns() as f32 * (x - track.x) / track.w;
        self.viewer.seek(position.round() as u64);
        true
    }
}
