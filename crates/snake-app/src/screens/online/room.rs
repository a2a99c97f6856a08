//! An online room, from the first try to connect until the player leaves.

use crate::{
    GameSpec, address,
    link::Link,
    platform::{Key, Request, SocketEvent},
    profile::{Settings, SteeringStyle},
    scene::Scene,
    screen::{Change, Hooks, KeyPress, Next, Screen},
    screens::{
        custom::{Custom, Purpose},
        parts::steering,
        replay::ReplayScreen,
    },
    services::Services,
    session::{Controller, Phase, Visit},
    sound::Track,
    ui::{PadKey, Page, Question, Step},
};
use anyhow::{Context, Result};
use qrcodegen::{QrCode, QrCodeEcc};
use snake_bot::Strength;
use snake_core::{Direction, Input, Mode, Playback};
use snake_net::{Client, Code, Lobby, Status};
use std::{rc::Rc, time::Duration};

pub struct RoomScreen {
    pub(super) visit: Visit,
    /// The modes that the leader chooses from, beside any custom game.
    pub(super) modes: Vec<Mode>,
    /// The developer's game that it plays, unless that is Snake.
    pub(super) spec: Option<Rc<GameSpec>>,
    /// The room's link, once it has a code.
    pub(super) qr_code: Option<QrCode>,
    /// Whether the custom game's screen lies over this one.
    is_making_custom_game: bool,
    /// What the page was last brought up to date with.
    layout: Layout,
    words: Words,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    StartRound,
    Mode(Step),
    Strength(Step),
    MakeCustomGame,
    ShareLink,
    WatchReplay,
    DownloadReplay,
    Steer(PadKey),
    /// The action key of a developer's game.
    Act,
    Mute,
    Leave,
}

/// Which controls the page has. When that changes, the focus starts afresh.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Connecting,
    BetweenRounds { is_leader: bool },
    DuringRound,
    Out,
}

/// All that the page's words and figures depend on.
#[derive(Default, PartialEq)]
struct Words {
    is_joined: bool,
    lobby: Option<Lobby>,
    choice: Option<(Mode, Strength)>,
    ping: String,
    has_replay: bool,
    game_checksum: Option<u64>,
    count: Option<u32>,
}

/// What others see of a player who has chosen no name. The room numbers namesakes.
pub(super) fn name_of(settings: &Settings) -> &str {
    if settings.name.is_empty() { "Player" } else { &settings.name }
}

impl RoomScreen {
    /// Joins a room or, with no code, makes one. A `token` asks for a seat back.
    pub fn enter(code: Option<Code>, token: Option<u128>, services: &Services) -> Result<Self> {
        let ruleset = services.catalog.ruleset().context("this game has no online play")?;
        let modes = ruleset.modes().to_vec();
        let mut client = Client::new(ruleset, name_of(services.profile.settings()), code);
        if let Some(token) = token {
            client = client.with_token(token);
        }
        Ok(Self {
            visit: Visit::new(client, services.server()?),
            modes,
            spec: services.catalog.spec().cloned(),
            qr_code: None,
            is_making_custom_game: false,
            layout: Layout::Connecting,
            words: Words::default(),
        })
    }

    pub(super) fn link(&self) -> Option<String> {
        Some(self.visit.server.link_to(self.visit.client.code()?))
    }

    /// Such as `ping 40 ms`.
    pub(super) fn ping(&self) -> String {
        match (self.visit.client.status(), self.visit.client.ping()) {
            (Status::Joined, Some(ping)) => format!("ping {} ms", ping.as_millis()),
            (Status::Joined, None) => String::new(),
            _ => "reconnecting".into(),
        }
    }

    /// The number that the countdown shows.
    pub(super) fn count(&self) -> Option<u32> {
        let Phase::Countdown(left) = self.phase()? else { return None };
        Some(left.as_secs_f32().ceil().max(1.0) as u32)
    }

    fn layout(&self) -> Layout {
        match (self.visit.client.status(), self.visit.client.lobby()) {
            (Status::Closed(_), _) => Layout::Out,
            _ if self.visit.round_on_show().is_some() => Layout::DuringRound,
            (_, Some(lobby)) => Layout::BetweenRounds { is_leader: lobby.you == lobby.leader },
            (_, None) => Layout::Connecting,
        }
    }

    fn words(&self) -> Words {
        let client = &self.visit.client;
        Words {
            is_joined: client.status() == Status::Joined,
            lobby: client.lobby().cloned(),
            choice: self.phase().is_none().then(|| (client.mode().clone(), client.strength())),
            ping: self.ping(),
            has_replay: self.visit.replay.is_some(),
            game_checksum: self.visit.round.as_ref().map(|round| round.checksum),
            count: self.count(),
        }
    }

    fn steer(&mut self, key: PadKey, services: &Services) {
        let client = &mut self.visit.client;
        let Some(round) = client.round() else { return };
        let Some(heading) = round.heading() else { return };
        let way = steering::way_on_board(key, heading, services.turns_board(round.shown()));
        client.steer(way);
    }

    fn watch_replay(&self, services: &mut Services) -> Next<Action> {
        let (Some(replay), Some(round)) = (&self.visit.replay, &self.visit.round) else {
            return Next::Stay;
        };
        match Playback::new(replay.clone()) {
            Ok(playback) => {
                let screen = ReplayScreen::new(playback, None, None, services);
                Next::open(screen.with_seats(round.seats.clone()))
            }
            Err(error) => {
                services.tell(&format!("The replay cannot be played: {error}"));
                Next::Stay
            }
        }
    }
}

impl Screen for RoomScreen {
    type Action = Action;

    fn page<'a>(&'a self, page: &mut Page<'a, Action>, services: &'a Services) {
        match (self.visit.ending(), self.visit.round_on_show(), self.visit.client.lobby()) {
            (Some(ending), ..) => self.show_notice(page, ending),
            (None, Some(round), _) => self.show_round(page, round, services),
            (None, None, Some(lobby)) => self.show_room(page, lobby, services),
            (None, None, None) => {
                self.show_notice(page, format!("Connecting to {}", self.visit.server));
            }
        }
    }

    fn perform(&mut self, action: Action, services: &mut Services) -> Next<Action> {
        match action {
            Action::StartRound => self.visit.client.start_round(),
            Action::Mode(step) => self.step_mode(step, services),
            Action::Strength(step) => self.step_strength(step, services),
            Action::MakeCustomGame => {
                self.is_making_custom_game = true;
                return Next::open(Custom::new(Purpose::OnlineRoom, services));
            }
            Action::ShareLink => {
                let fragment = self.visit.client.code().map(address::fragment_of);
                services.requests.extend(fragment.map(Request::Share));
            }
            Action::WatchReplay => return self.watch_replay(services),
            Action::DownloadReplay => {
                if let (Some(replay), Some(round)) = (&self.visit.replay, &self.visit.round) {
                    let title = format!("{} round {}", round.mode.name, round.number);
                    services.download(&title, Link::of_replay(replay));
                }
            }
            Action::Steer(key) => self.steer(key, services),
            Action::Act => self.visit.client.steer(Input::Action),
            Action::Mute => services.toggle_mute(),
            Action::Leave => return Next::Back,
        }
        services.requests.extend(self.visit.take_requests());
        Next::Stay
    }

    fn press(&mut self, press: KeyPress, services: &mut Services) -> Option<Next<Action>> {
        self.visit.round_on_show()?;
        let has_action = services.catalog.spec().is_some_and(|spec| spec.action.is_some());
        let action = match press.direction() {
            Some(direction) => Action::Steer(steering::meaning_of(
                direction,
                services.profile.settings().steering,
            )?),
            None if has_action && matches!(press.key, Key::Space | Key::Enter) => Action::Act,
            None => return None,
        };
        Some(self.perform(action, services))
    }

    fn back(&mut self) -> Option<Next<Action>> {
        let detail = match self.layout() {
            Layout::Connecting | Layout::Out => return Some(Next::Back),
            Layout::DuringRound => {
                "The round goes on meanwhile. You would lose your seat and your wins."
            }
            Layout::BetweenRounds { .. } => "You would lose your seat and your wins.",
        };
        let question = Question::new("Leave the room?", detail).refusal("Stay");
        Some(Next::Ask(question.answer("Leave the room", Action::Leave)))
    }
}

impl Hooks for RoomScreen {
    fn refresh(&mut self, services: &mut Services) {
        if self.is_making_custom_game {
            self.is_making_custom_game = false;
            self.choose_custom_game(services);
        }
    }

    fn close(&mut self, services: &mut Services) {
        self.visit.client.leave();
        services.requests.extend(self.visit.take_requests());
    }

    fn is_online(&self) -> bool {
        true
    }

    fn hear(&mut self, event: SocketEvent, services: &mut Services) {
        self.visit.hear(event, services.host.uptime());
        services.requests.extend(self.visit.take_requests());
    }

    fn advance(&mut self, elapsed: Duration, services: &mut Services) -> Change {
        self.visit.advance(services.host.uptime(), elapsed, &mut services.effects);
        if let Some(round) = &mut self.visit.round {
            services.vibrate(round.buzz.take());
            if services.host.prefers_reduced_motion() {
                round.animation.end_effects();
            }
        }
        let has_new_replay = self.visit.fetch_replay();
        if has_new_replay && let Some(replay) = &self.visit.replay {
            services.profile.keep_last_replay(replay);
        }
        services.requests.extend(self.visit.take_requests());
        if self.qr_code.is_none() {
            self.qr_code =
                self.link().and_then(|link| QrCode::encode_text(&link, QrCodeEcc::Low).ok());
        }

        let layout = self.layout();
        let words = self.words();
        let change = if layout != self.layout {
            Change::Controls
        } else if words != self.words {
            Change::Page
        } else if layout == Layout::DuringRound {
            Change::Board
        } else {
            Change::Nothing
        };
        self.layout = layout;
        self.words = words;
        change
    }

    fn scene(&self, services: &Services) -> Option<Scene<'_>> {
        Some(self.scene_of(self.visit.round_on_show()?, services))
    }

    fn track(&self) -> Option<Track> {
        match self.phase() {
            Some(phase) => phase.takes_steering().then_some(Track::Music),
            None => Some(Track::Hiss),
        }
    }

    fn shows_notices(&self) -> bool {
        self.phase().is_none()
    }

    fn phase(&self) -> Option<Phase> {
        Some(self.visit.round_on_show()?.phase)
    }

    fn keeps_awake(&self) -> bool {
        self.layout != Layout::Out
    }

    fn swipe(&mut self, _: Controller, direction: Direction, services: &Services) {
        self.steer(PadKey::Go(direction), services);
    }

    fn tap(&mut self, is_on_left: bool, services: &Services) -> bool {
        let steers = services.profile.settings().steering == SteeringStyle::LeftAndRight;
        if steers {
            self.steer(steering::meaning_of_tap(is_on_left), services);
        }
        steers
    }

    /// A held key works the menu, and must not turn a snake again and again.
    fn repeats(&self, press: KeyPress) -> bool {
        self.phase().is_none() && press.direction().is_some()
    }
}
