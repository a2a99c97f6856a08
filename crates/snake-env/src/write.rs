//! Writes games into an `Output`, in every field but the rewards.

use crate::{
    Actions, CAUSES, Error, Output, episode::Episode, observe, prepared::Prepared, stop::Stop,
};
use snake_core::{Game, Outcome, Snake, SnakeId};
use std::iter::zip;

/// A game of many agents can take seconds to write, so it asks whether to stop after this many values.
const VALUES_A_CHECK: usize = 1 << 20;

/// A snake that actions steer, and its game.
#[derive(Clone, Copy)]
struct Agent<'a> {
    episode: &'a Episode,
    snake: Snake<'a>,
}

/// As [`write()`], outside a step.
pub(crate) fn write_any<'a>(
    prepared: &Prepared,
    episodes: impl Iterator<Item = &'a Episode> + Clone,
    out: Output<'_>,
) -> Result<(), Error> {
    let mut should_stop = || false;
    let never = &mut Stop(&mut should_stop);
    if prepared.task.mode.setup.snake_count() == 1 {
        write::<true>(prepared, episodes, out, never)
    } else {
        write::<false>(prepared, episodes, out, never)
    }
}

/// `ALONE` is as for [`Episode::step`].
pub(crate) fn write<'a, const ALONE: bool>(
    prepared: &Prepared,
    episodes: impl Iterator<Item = &'a Episode> + Clone,
    mut out: Output<'_>,
    stop: &mut Stop<'_>,
) -> Result<(), Error> {
    if ALONE {
        let agents = episodes.map(|episode| Agent { episode, snake: episode.game.first_snake() });
        write_agents::<ALONE>(prepared, agents, &mut out, stop)
    } else {
        let agents = episodes.flat_map(|episode| {
            let snakes = episode.game.snakes().take(prepared.task.agents);
            snakes.map(move |snake| Agent { episode, snake })
        });
        write_agents::<ALONE>(prepared, agents, &mut out, stop)
    }
}

#[inline(always)]
fn write_agents<'a, const ALONE: bool>(
    prepared: &Prepared,
    agents: impl Iterator<Item = Agent<'a>> + Clone,
    out: &mut Output<'_>,
    stop: &mut Stop<'_>,
) -> Result<(), Error> {
    write_status::<ALONE>(prepared, agents.clone(), out);
    match prepared.task.actions {
        Actions::Absolute => write_masks::<4>(Actions::Absolute, agents.clone(), out.action_masks),
        Actions::Relative => write_masks::<3>(Actions::Relative, agents.clone(), out.action_masks),
    }
    write_bytes(prepared, agents.clone(), out.bytes);

    let Prepared { task, sizes, .. } = prepared;
    write_each(agents.clone(), out.planes, sizes.planes, stop, |game, viewer, out| {
        task.planes.fill(game, viewer, out);
    })?;
    write_each(agents.clone(), out.plane_bytes, sizes.planes, stop, |game, viewer, out| {
        task.planes.fill(game, viewer, out);
    })?;
    write_each(agents.clone(), out.pixels, sizes.pixels, stop, |game, viewer, out| {
        observe::write_pixels(game, viewer, task.view, out);
    })?;
    write_each(agents, out.features, observe::FEATURES, stop, |game, viewer, out| {
        out.copy_from_slice(&observe::features(game, viewer));
    })
}

/// Writes `size` values for each agent, unless `out` is empty.
#[inline(always)]
fn write_each<'a, T>(
    agents: impl Iterator<Item = Agent<'a>>,
    out: &mut [T],
    size: usize,
    stop: &mut Stop<'_>,
    write: impl Fn(&Game, SnakeId, &mut [T]),
) -> Result<(), Error> {
    if out.is_empty() {
        return Ok(());
    }
    let mut values_since_check = 0;
    for (values, agent) in zip(out.chunks_exact_mut(size), agents) {
        write(&agent.episode.game, agent.snake.id(), values);
        values_since_check += size;
        if values_since_check >= VALUES_A_CHECK {
            values_since_check = 0;
            stop.check()?;
        }
    }
    Ok(())
}

#[inline(always)]
fn write_status<'a, const ALONE: bool>(
    prepared: &Prepared,
    agents: impl Iterator<Item = Agent<'a>>,
    out: &mut Output<'_>,
) {
    out.terminated.fill(false);
    out.truncated.fill(false);
    out.causes.fill(0);
    // Here `for_each` takes fewer instructions than a `for` loop, which keeps each agent on the stack.
    agents.enumerate().for_each(|(entry, Agent { episode, snake })| {
        // A lone snake's death ends its episode, so only one of several can be out before that.
        let is_out_early = !ALONE && !snake.is_alive();
        if episode.is_over || is_out_early {
            let outcome = episode.game.outcome();
            let is_decided = outcome.is_some_and(|outcome| outcome != Outcome::TickLimit);
            let is_terminated = is_decided || !snake.is_alive();
            let is_out_of_steps = episode.game.tick() >= episode.last_tick(prepared);
            put(out.terminated, entry, is_terminated);
            put(out.truncated, entry, is_out_of_steps || !is_terminated);
            put(out.causes, entry, cause_number(&episode.game, snake.id()));
        }
        put(out.scores, entry, snake.score().into());
        put(out.lengths, entry, snake.length() as i64);
    });
}

/// The index in [`CAUSES`] of what killed a snake in the latest tick.
fn cause_number(game: &Game, snake: SnakeId) -> u8 {
    let cause = observe::remains_of(game, snake).map(|remains| remains.cause);
    CAUSES.iter().position(|&listed| listed == cause).unwrap_or(0) as u8
}

/// A field that the caller did not ask for is empty, and takes nothing.
#[inline(always)]
fn put<T>(field: &mut [T], entry: usize, value: T) {
    if let Some(place) = field.get_mut(entry) {
        *place = value;
    }
}

#[inline(always)]
fn write_masks<'a, const COUNT: usize>(
    actions: Actions,
    agents: impl Iterator<Item = Agent<'a>>,
    out: &mut [i8],
) {
    let (masks, _) = out.as_chunks_mut::<COUNT>();
    for (mask, agent) in zip(masks, agents) {
        mask.copy_from_slice(&actions.mask(agent.snake)[..COUNT]);
    }
}

#[inline(always)]
fn write_bytes<'a>(
    prepared: &Prepared,
    agents: impl Iterator<Item = Agent<'a>> + Clone,
    out: &mut [u8],
) {
    let view = prepared.task.view;
    let size = prepared.sizes.bytes;
    let Some(padding) = &prepared.padding else {
        for (bytes, agent) in zip(out.chunks_exact_mut(size), agents) {
            observe::write_bytes(&agent.episode.game, agent.snake.id(), view, bytes);
        }
        return;
    };
    padding.write_windows(agents.clone().map(|agent| &agent.episode.padded), out);
    if view.is_turned() {
        let side = size.isqrt();
        for (window, agent) in zip(out.chunks_exact_mut(size), agents) {
            observe::turn(window, side, agent.snake.facing());
        }
    }
}
