//! The panel that ends a game, won or lost.

use super::Page;
use crate::{
    session::Play,
    ui::{Action, Area, Tone, WidgetKind},
};
use snake_core::{Cause, Outcome};

pub fn page(page: &mut Page, play: &Play) {
    let top = if play.action_depth() > 0.5 { 112.0 } else { 366.0 };
    let width = if play.next_level().is_some() { 880.0 } else { 760.0 };
    let line = |y, h| Area::centred(top + y, width - 40.0, h);
    page.show(Area::centred(top, width, 222.0), WidgetKind::Panel);

    let (heading, tone) = heading(play);
    page.show(line(14.0, 48.0), WidgetKind::Heading(heading, tone));
    page.text(line(62.0, 24.0), cause(play), Tone::Quiet);
    let record = match play.rank {
        Some(0) => Some(("New high score!".into(), Tone::Gold)),
        Some(rank) => Some((format!("Number {} in the top ten", rank + 1), Tone::Quiet)),
        None => None,
    };
    page.text(line(if record.is_some() { 90.0 } else { 102.0 }, 32.0), scores(play), Tone::Plain);
    if let Some((text, tone)) = record {
        page.show(line(123.0, 26.0), WidgetKind::Heading(text, tone));
    }

    let next = play.next_level().map(|_| ("Next level", "Enter", Action::NextLevel));
    let buttons = next.into_iter().chain([
        ("Play again", "Space", Action::PlayAgain),
        ("Watch replay", "", Action::ReplayThisGame),
        ("Main menu", "Esc", Action::MainMenu),
        ("Quit", "", Action::Quit),
    ]);
    page.buttons(line(158.0, 46.0), &Vec::from_iter(buttons));
}

fn heading(play: &Play) -> (String, Tone) {
    let outcome = play.game().outcome();
    let tone = if play.is_won() { Tone::Good } else { Tone::Bad };
    let text = match (play.game().snakes().len(), outcome, outcome.and_then(Outcome::winner)) {
        (_, Some(Outcome::TickLimit), _) => return ("Time is up".into(), Tone::Plain),
        (1, Some(Outcome::BoardFull(_)), _) => "A perfect game!".into(),
        (1, _, Some(_)) if play.next_level().is_some() => "Level complete!".into(),
        (1, _, Some(_)) if play.finished_level().is_some() => "The last level is done!".into(),
        (_, _, Some(_)) if play.is_won() && play.options.players == 1 => "You win!".into(),
        (_, _, Some(winner)) => format!("{} wins!", play.seats.short_name(winner.index())),
        (1, _, None) => "Game over".into(),
        (_, _, None) => return ("A draw".into(), Tone::Plain),
    };
    (text, tone)
}

fn cause(play: &Play) -> String {
    let game = play.game();
    match game.outcome() {
        Some(Outcome::BoardFull(_)) => return "The board is full".into(),
        Some(Outcome::GoalReached(_)) => return "The goal is reached".into(),
        Some(Outcome::TickLimit) => return format!("The game stops at move {}", game.tick()),
        _ => {}
    }
    let deaths = play.animation.snakes.iter().enumerate().filter_map(|(snake, shown)| {
        let is_you = snake == 0 && play.options.players == 1;
        let corpse = shown.corpse.as_ref().filter(|corpse| is_you || corpse.tick == game.tick())?;
        let who = if is_you { "You".into() } else { play.seats.short_name(snake) };
        Some(format!("{who} {}", death(corpse.cause, is_you)))
    });
    deaths.take(4).collect::<Vec<_>>().join("  ·  ")
}

pub fn death(cause: Cause, is_you: bool) -> &'static str {
    match cause {
        Cause::Starved => "ran out of health",
        Cause::Edge => "ran into the edge",
        Cause::Wall => "ran into a wall",
        Cause::OwnBody if is_you => "bit yourself",
        Cause::OwnBody => "bit their own body",
        Cause::OtherBody => "ran into another snake",
        Cause::HeadOn => "crashed head-on",
        _ => "died",
    }
}

fn scores(play: &Play) -> String {
    if play.game().snakes().len() == 1 {
        let (score, length) = play.best_player();
        let moves = play.game().rules().goal.map(|_| format!("  ·  {} moves", play.moves()));
        return format!("Score {score}  ·  Length {length}{}", moves.unwrap_or_default());
    }
    let scores = play.game().snakes().take(8).map(|snake| snake.score().to_string());
    format!("Score  {}", scores.collect::<Vec<_>>().join(" : "))
}
