//! The ways in which heads meet under `fair_head_ons`.

use super::Tally;
use crate::model::{Model, Mover, Position};
use snake_core::{Cause, HeadOn};

impl Tally {
    pub(super) fn fair_head_ons(&self, before: &Position, movers: &[Mover], after: &Model) {
        if !before.rules.fair_head_ons {
            return;
        }
        for (index, snake) in before.snakes.iter().enumerate() {
            match movers.iter().find(|mover| mover.index == index) {
                Some(mover) => self.swap(mover, movers, after),
                None if snake.is_alive() => self.held(index, before, movers, after),
                None => {}
            }
        }
    }

    fn held(&self, index: usize, before: &Position, movers: &[Mover], after: &Model) {
        let count = |how: &str, reached| self.count(&format!("a held head {how}"), reached);
        let me = &before.snakes[index];
        let lives = |index: usize| after.now.snakes[index].is_alive();
        let chargers = || movers.iter().filter(|mover| mover.target == me.body[0]);
        let lost_a_head_on = |mover: &Mover| cause(mover.index, after) == Some(Cause::HeadOn);
        let longer_wins = before.rules.head_on == HeadOn::LongerWins;
        count("wins", lives(index) && chargers().any(lost_a_head_on));
        count("loses", chargers().any(|mover| lives(mover.index)));
        count("ties", longer_wins && !lives(index) && chargers().all(lost_a_head_on));
        count("dies with its rival under both-die", !longer_wins && !lives(index));
        count("meets two heads", chargers().count() > 1);
        count("dies while it is owed growth", !lives(index) && me.owed > 0);
        let starves = |mover: &Mover| cause(mover.index, after) == Some(Cause::Starved);
        count("is spared by a rival that starves", lives(index) && chargers().any(starves));
        let hits_the_body = movers.iter().any(|mover| me.body[1..].contains(&mover.target));
        count("loses, and its body still blocks", !lives(index) && hits_the_body);
    }

    fn swap(&self, me: &Mover, movers: &[Mover], after: &Model) {
        let count = |how: &str, reached| self.count(&format!("a swap {how}"), reached);
        let Some(rival) = movers.iter().find(|rival| me.swaps_with(rival)) else { return };
        let longer_wins = after.now.rules.head_on == HeadOn::LongerWins;
        let is_longer = longer_wins && me.was.length() > rival.was.length();
        let lives = cause(me.index, after).is_none();
        let dies_head_on = cause(me.index, after) == Some(Cause::HeadOn);
        let third =
            movers.iter().find(|third| third.index != me.index && third.target == me.target);
        count("won", is_longer && lives);
        count("won against a snake with a neck", is_longer && lives && rival.was.body.len() > 1);
        count("tied", longer_wins && me.was.length() == rival.was.length() && dies_head_on);
        count("under both-die", !longer_wins && dies_head_on);
        count("won, and a third head beaten too", is_longer && lives && third.is_some());
        count("won, but lost to a third head", is_longer && dies_head_on);
        let hits_a_neck = |third: &Mover| cause(third.index, after) == Some(Cause::OtherBody);
        count("won, while a third head hits the neck", lives && third.is_some_and(hits_a_neck));
    }
}

fn cause(index: usize, after: &Model) -> Option<Cause> {
    after.dead.iter().find(|dead| dead.snake == index).map(|dead| dead.cause)
}
