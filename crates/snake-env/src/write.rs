//! From games to an `Output`, in all but the rewards.

use crate::{Actions, Output, episode::Episode, observe, prepared::Prepared};
use snake_core::{Outcome, Snake};
use std::iter::zip;

/// `ALONE` promises games of one snake, and only saves work.
pub(crate) fn write<const ALONE: bool>(
    prepared: &Prepared,
    episodes: &[Episode],
    mut out: Output<'_>,
) {
    if ALONE {
        write_agents(prepared, episodes.iter().map(|it| (it, it.game.first_snake())), &mut out);
    } else {
        let agents = episodes.iter().flat_map(|episode| {
            episode.game.snakes().take(prepared.task.agents).map(move |snake| (episode, snake))
        });
        write_agents(prepared, agents, &mut out);
    }
}

type Agent<'a> = (&'a Episode, Snake<'a>);

#[inline(always)]
fn write_agents<'a>(
    prepared: &Prepared,
    agents: impl Iterator<Item = Agent<'a>> + Clone,
    out: &mut Output<'_>,
) {
    let Prepared { task, sizes, padding, .. } = prepared;
    write_status(agents.clone(), out);
    match task.actions {
        Actions::Absolute => write_masks::<4>(Actions::Absolute, agents.clone(), out.action_masks),
        Actions::Relative => write_masks::<3>(Actions::Relative, agents.clone(), out.action_masks),
    }
    if let Some(padding) = padding {
        padding.write_windows(agents.clone().map(|(episode, _)| &episode.padded), out.bytes);
    }
    if padding.is_none() || task.view.is_turned() {
        for (bytes, (episode, snake)) in
            zip(out.bytes.chunks_exact_mut(sizes.bytes), agents.clone())
        {
            match padding {
                Some(_) => observe::turn(bytes, sizes.bytes.isqrt(), snake.facing()),
                None => observe::write_bytes(&episode.game, snake.id(), task.view, bytes),
            }
        }
    }
    for (planes, (episode, snake)) in zip(out.planes.chunks_exact_mut(sizes.planes), agents) {
        observe::write_planes(&episode.game, snake.id(), planes);
    }
}

#[inline(always)]
fn write_status<'a>(agents: impl Iterator<Item = Agent<'a>>, out: &mut Output<'_>) {
    fn put<T>(field: &mut [T], entry: usize, value: T) {
        if let Some(place) = field.get_mut(entry) {
            *place = value;
        }
    }
    out.terminated.fill(false);
    out.truncated.fill(false);
    for (entry, (episode, snake)) in agents.enumerate() {
        if episode.is_over || !snake.is_alive() {
            let has_result = episode.game.outcome().is_some_and(|it| it != Outcome::TickLimit);
            let is_terminated = has_result || !snake.is_alive();
            put(if is_terminated { out.terminated } else { out.truncated }, entry, true);
        }
        put(out.scores, entry, snake.score().into());
        put(out.lengths, entry, snake.length() as i64);
    }
}

#[inline(always)]
fn write_masks<'a, const COUNT: usize>(
    actions: Actions,
    agents: impl Iterator<Item = Agent<'a>>,
    out: &mut [i8],
) {
    for (mask, (_, snake)) in zip(out.as_chunks_mut::<COUNT>().0, agents) {
        mask.copy_from_slice(&actions.mask(snake)[..COUNT]);
    }
}
