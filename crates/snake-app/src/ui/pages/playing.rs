//! What lies round and over a game or a replay.

use super::{Context, ending};
use crate::{
    daily,
    profile::{Keys, Role, Settings},
    session::{COUNT, Phase, Play, Viewer},
    ui::{
        Action, Area, FINGER, GAP, Setting, Tone, WidgetKind,
        page::{Control, Page, button, choice, rows_height},
    },
};
use snake_core::AnyGame;

/// Lays out the board and its bar, and gives the board's room and the footer. Words and controls keep to
/// the footer, so that they hide none of the board.
fn board_and_footer(page: &mut Page, game: &AnyGame) -> (Area, Area) {
    // In play a notice goes, and the board must not move then.
    let (mut room, snakes) = (page.window.inset(GAP, GAP), game.snakes().len().min(8));
    // The bar's height where the figures are under the title, in this many columns of snakes.
    let stacked = |columns: usize| 44.0 + 18.0 * snakes.div_ceil(columns) as f32;
    let (bar, footer) = if page.is_short() {
        let mut side = room.cut_right(184.0);
        (side.cut_top(if snakes == 1 { 132.0 } else { stacked(1) }), side)
    } else if page.is_narrow() {
        let bar =
            room.cut_top(if snakes == 1 { 88.0 } else { stacked(if snakes > 2 { 2 } else { 1 }) });
        (bar, room.cut_bottom(rows_height(3, FINGER)))
    } else {
        let bar = room.cut_top((20.0 * snakes.min(4) as f32).max(48.0));
        let footer = room.cut_bottom(FINGER);
        (bar.at_most(860.0, bar.h), footer.at_most(928.0, FINGER))
    };
    // In a tall window the bar stays with the board.
    let board = room.inset(4.0, 3.0);
    let board = board.at_most(board.w, board.w * game.height() as f32 / game.width() as f32);
    let drop = if page.is_short() { 0.0 } else { board.y - room.y - 3.0 };
    page.show(board, WidgetKind::Board);
    page.show(Area { y: bar.y + drop, ..bar }, WidgetKind::Bar);
    (board, footer)
}

impl Context<'_> {
    pub(super) fn play_page(self, page: &mut Page, play: &Play) {
        let ((board, footer), settings) =
            (board_and_footer(page, play.game()), self.profile.settings());
        if matches!(play.phase, Phase::Waiting | Phase::Running | Phase::Countdown(_)) {
            fill_footer(page, footer, play, settings);
        }
        match play.phase {
            // Its panel would show round that of a question.
            _ if self.question.is_some() => {}
            Phase::Waiting | Phase::Running | Phase::Ending(_) => {}
            Phase::Countdown(left) => {
                let count = left.div_duration_f32(COUNT).ceil() as u32;
                let half = Area { h: board.h / 2.0, ..board }
                    .row(usize::from(play.action_depth() <= 0.45), 0.0);
                let (x, y) = half.centre();
                page.show(Area::new(x - 40.0, y - 40.0, 80.0, 80.0), WidgetKind::Count(count));
            }
            Phase::Paused => pause_panel(page, play, settings),
            Phase::Over => ending::page(page, play, self.profile, daily::today(self.unix_time)),
        }
    }
}

fn pause_panel(page: &mut Page, play: &Play, settings: &Settings) {
    let key = format!("{} or Esc", settings.keys.of(Role::Pause));
    let mut buttons = vec![
        button("Resume", page.key(&key), Action::Resume),
        button("Restart", "", Action::PlayAgain),
        button("Settings", "", Action::OpenSettings),
    ];
    buttons.extend(ways_out(page, play, ""));
    page.show(page.window, WidgetKind::Veil);
    let panel = page.content().at_most(320.0, rows_height(buttons.len(), 46.0) + 80.0);
    page.show(panel, WidgetKind::Panel);
    let mut inside = panel.inset(16.0, 14.0);
    page.show(inside.cut_top(44.0), WidgetKind::Heading("Paused".into(), Tone::Plain));
    page.grid(inside, 1, buttons);
}

/// `key` is the note on the first of them.
pub(super) fn ways_out(page: &Page, play: &Play, key: &str) -> Vec<Control<'static>> {
    if play.is_trial() {
        return vec![button("To the editor", key, Action::LeaveGame)];
    }
    let quit = (!page.is_browser).then(|| button("Quit", "", Action::Quit));
    [button("Main menu", key, Action::LeaveGame)].into_iter().chain(quit).collect()
}

fn fill_footer(page: &mut Page, mut footer: Area, play: &Play, settings: &Settings) {
    let is_one_row = footer.h == FINGER;
    let corner = if is_one_row { footer.cut_right(224.0) } else { footer.cut_bottom(FINGER) };
    let mut words = if page.is_short() { footer } else { footer.at_most(footer.w, 96.0) };
    let players = play.options.players;
    if play.is_spectating() {
        let label = if page.is_short() { "Speed" } else { "Fast-forward" };
        let mut controls = vec![choice(label, play.pacer.label(), Setting::FastForward)];
        controls.extend(
            (players > 0).then(|| button("Next round", page.key("Space"), Action::PlayAgain)),
        );
        let width = if is_one_row { 180.0 * controls.len() as f32 } else { words.w };
        let strip = if is_one_row { words.cut_right(width) } else { words.cut_bottom(FINGER) };
        page.grid(strip, controls.len(), controls);
    }
    if let Some(hint) =
        hint(play, page.has_keys.then_some(settings.keys)).filter(|_| words.h > 20.0)
    {
        page.show(words, WidgetKind::Hint(hint));
    }
    let [pause, mute] = [Role::Pause, Role::Mute].map(|role| settings.keys.of(role).to_string());
    let sound = if settings.muted { "Unmute" } else { "Mute" };
    let buttons = vec![
        button("Pause", page.key(&pause), Action::Pause),
        button(sound, page.key(&mute), Action::Adjust(Setting::Sound, 1)),
    ];
    page.grid(corner, 2, buttons);
}

/// With no `keys`, people swipe.
fn hint(play: &Play, keys: Option<Keys>) -> Option<String> {
    let help = &play.listing.help;
    match (play.options.players, play.phase) {
        (1, Phase::Waiting) => {
            let how = keys.map(|keys| format!("Press an arrow key or {}", keys.steering()));
            Some(format!("{help} {} to start.", how.as_deref().unwrap_or("Swipe anywhere")))
        }
        (2, Phase::Waiting | Phase::Countdown(_)) => {
            let [one, two] = [0, 1].map(|player| play.seats.keys_of(player, keys));
            let next = if play.phase == Phase::Waiting { "Steer to start." } else { "Get ready!" };
            let has = if keys.is_some() { "has" } else { "swipes on the" };
            Some(format!("{help} Player 1 {has} {one}, and player 2 {has} {two}. {next}"))
        }
        (players @ 1.., _) if play.is_spectating() => {
            let death = play.animation.snakes[0].corpse.as_ref().filter(|_| players == 1);
            let why = death.map(|corpse| format!(": you {}", ending::death(corpse.cause, true)));
            Some(format!("You are out{}", why.unwrap_or_default()))
        }
        _ => None,
    }
}

pub fn replay_page(page: &mut Page, viewer: &Viewer) {
    let (_, mut footer) = board_and_footer(page, viewer.playback.game());
    let (position, ticks) = (viewer.playback.position(), viewer.ticks());
    let verb = if viewer.is_playing() { "Pause" } else { "Play" };
    let [toggle, back, speed, slider] = if footer.h == FINGER {
        [footer.cut_left(120.0), footer.cut_right(104.0), footer.cut_right(132.0), footer]
    } else {
        let foot = footer.cut_bottom(FINGER);
        let [speed, slider] = [(); 2].map(|()| footer.cut_bottom(FINGER));
        [foot.column(0, 2, GAP), foot.column(1, 2, GAP), speed, slider]
    };
    page.place(toggle, button(verb, page.key("Space"), Action::ToggleReplay));
    let (label, part) = (format!("{position} / {ticks}"), position as f32 / ticks.max(1) as f32);
    page.place(slider, (WidgetKind::Slider { label, part }, Some(Action::Seek)));
    page.place(speed, choice("Speed", viewer.pacer.label(), Setting::FastForward));
    page.place(back, button("Back", page.key("Esc"), Action::Back));
}
