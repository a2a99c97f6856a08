//! What lies over a game or a replay.

use super::{Page, ending};
use crate::{
    profile::{Role, Settings},
    session::{COUNT, Phase, Play, Viewer},
    ui::{Action, Area, FOOTER, PAGE, Setting, Tone, WidgetKind},
};

/// The part of the footer that its buttons leave.
const WORDS: Area = Area { w: 684.0, ..FOOTER };

pub fn play_page(page: &mut Page, play: &Play, settings: &Settings) {
    let pause = settings.keys.of(Role::Pause);
    if matches!(play.phase, Phase::Waiting | Phase::Running | Phase::Countdown(_)) {
        footer(page, play, settings);
    }
    match play.phase {
        Phase::Waiting | Phase::Running | Phase::Ending(_) => {}
        Phase::Countdown(left) => {
            let count = left.div_duration_f32(COUNT).ceil() as u32;
            let y = if play.action_depth() > 0.45 { 130.0 } else { 450.0 };
            page.show(Area::centred(y, 96.0, 96.0), WidgetKind::Count(count));
        }
        Phase::Paused => {
            page.show(PAGE, WidgetKind::Veil);
            page.show(Area::centred(166.0, 340.0, 330.0), WidgetKind::Panel);
            page.show(
                Area::centred(186.0, 300.0, 48.0),
                WidgetKind::Heading("Paused".into(), Tone::Plain),
            );
            let row = |index| Area::centred(252.0, 292.0, 46.0).row(index, 10.0);
            page.button(row(0), "Resume", &format!("{pause} or Esc"), Action::Resume);
            page.button(row(1), "Restart", "", Action::PlayAgain);
            page.button(row(2), "Main menu", "", Action::MainMenu);
            page.button(row(3), "Quit", "", Action::Quit);
        }
        Phase::Over => ending::page(page, play),
    }
}

fn footer(page: &mut Page, play: &Play, settings: &Settings) {
    let (keys, players) = (settings.keys, play.options.players);
    let mut hint = |text: String| page.show(WORDS, WidgetKind::Hint(text));
    if play.phase == Phase::Waiting && players == 1 {
        hint(format!("Press an arrow key or {} to start", keys.steering()));
    } else if play.phase != Phase::Running && players == 2 {
        let [one, two] = [0, 1].map(|player| play.seats.keys_of(player, keys));
        let next = if play.phase == Phase::Waiting { "steer to start" } else { "get ready" };
        hint(format!("Player 1 has {one}, and player 2 has {two}  ·  {next}"));
    } else if players == 0 {
        let speed = Area { w: 330.0, ..WORDS };
        page.choice(speed, "Fast-forward", play.pacer.label(), Setting::FastForward);
    } else if play.is_spectating() {
        let death = play.animation.snakes[0].corpse.as_ref().filter(|_| players == 1);
        let why = death.map(|corpse| format!(": you {}", ending::death(corpse.cause, true)));
        let (why, speed) = (why.unwrap_or_default(), play.pacer.label());
        hint(format!("You are out{why}  ·  Space plays again  ·  Right fast-forwards ({speed})"));
    }
    let [pause, mute] = [Role::Pause, Role::Mute].map(|role| keys.of(role).to_string());
    let sound = if settings.muted { "Unmute" } else { "Mute" };
    let buttons =
        [("Pause", &*pause, Action::Pause), (sound, &*mute, Action::Adjust(Setting::Sound, 1))];
    page.buttons(
        Area { x: WORDS.x + WORDS.w + 10.0, w: FOOTER.w - WORDS.w - 10.0, ..FOOTER },
        &buttons,
    );
}

pub fn replay_page(page: &mut Page, viewer: &Viewer) {
    let part = |x, w| Area { x, w, ..FOOTER };
    let (position, ticks) = (viewer.playback.position(), viewer.ticks());
    let verb = if viewer.is_playing() { "Pause" } else { "Play" };
    page.button(part(16.0, 136.0), verb, "Space", Action::ToggleReplay);
    let played = position as f32 / ticks.max(1) as f32;
    page.control(part(158.0, 328.0), WidgetKind::Slider(played), Action::Seek);
    page.text(part(486.0, 130.0).inset(0.0, 9.0), format!("{position} / {ticks}"), Tone::Quiet);
    page.choice(part(620.0, 200.0), "Speed", viewer.pacer.label(), Setting::FastForward);
    page.button(part(828.0, 116.0), "Back", "Esc", Action::Back);
}
