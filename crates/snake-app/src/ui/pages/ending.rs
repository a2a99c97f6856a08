//! The panel that ends a game, won or lost.

use super::lobby::against_computer;
use crate::{
    daily::Date,
    profile::Profile,
    session::{Origin, Play},
    text::counted,
    ui::{
        Action, Tone, WidgetKind,
        page::{Page, button},
    },
};
use snake_core::{Cause, Outcome};
use std::cmp::Reverse;

pub fn page(page: &mut Page, play: &Play, profile: &Profile, today: Date) {
    let (heading, tone) = heading(play);
    let mut lines = vec![
        (WidgetKind::Heading(heading, tone), 40.0),
        (WidgetKind::Text(cause(play), Tone::Quiet), if page.is_narrow() { 38.0 } else { 20.0 }),
        (WidgetKind::Heading(scores(play), Tone::Plain), 28.0),
    ];
    if let Some(par) = play.finished_level().and(play.listing.par()) {
        lines.push((WidgetKind::Stars(par.stars(play.moves())), 30.0));
    }
    lines.extend(record(play, profile).map(|(text, tone)| (WidgetKind::Heading(text, tone), 24.0)));
    let streak = Some(profile.progress().streak(today))
        .filter(|&days| days > 0 && play.listing.date == Some(today));
    lines.extend(streak.map(|days| {
        (WidgetKind::Text(format!("Streak: {}", counted(days, "day")), Tone::Gold), 20.0)
    }));

    let again = if play.tally().played > 0 { "Next round" } else { "Play again" };
    let next =
        play.next_level().map(|_| button("Next level", page.key("Enter"), Action::NextLevel));
    let mut buttons = Vec::from_iter(next);
    buttons.push(button(again, page.key("Space"), Action::PlayAgain));
    buttons.push(button("Watch replay", "", Action::ReplayThisGame));
    buttons.extend(page.ways_to_share());
    buttons.extend(super::playing::ways_out(page, play, page.key("Esc")));
    // Away from the crash. An upright phone has its room below the board.
    let depth = match play.action_depth() {
        _ if page.is_narrow() => 1.0,
        0.5.. => 0.2,
        _ => 0.88,
    };
    page.dialog(lines, buttons, depth);
}

fn record(play: &Play, profile: &Profile) -> Option<(String, Tone)> {
    if let Origin::Link(shared) = &play.origin {
        let rival = (shared.scores[0], Reverse(shared.playback.replay().ticks()));
        return Some(match (play.game().first_snake().score(), Reverse(play.moves())) > rival {
            true => ("You beat the ghost!".into(), Tone::Gold),
            false => (
                format!("The ghost scored {} in {}", rival.0, counted(rival.1.0, "move")),
                Tone::Quiet,
            ),
        });
    }
    match play.rank {
        Some(0) => Some(("New high score!".into(), Tone::Gold)),
        Some(rank) => Some((format!("Number {} in the top ten", rank + 1), Tone::Quiet)),
        None if play.options.players == 0 || play.counts_for_scores() || play.is_trial() => None,
        None => Some((
            against_computer(profile.progress(), &play.listing.table.key, play.options.strength),
            Tone::Quiet,
        )),
    }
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
    let rounds = play.tally();
    let wins = Vec::from_iter(rounds.wins.iter().take(9).map(u32::to_string));
    format!("Wins after {}:  {}", counted(rounds.played, "round"), wins.join(" – "))
}
