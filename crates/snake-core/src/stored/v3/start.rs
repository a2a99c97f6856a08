use crate::stored::{record::record, refusal::Refusal};
use crate::{Direction, Pos, Start, setup::Placement};
use alloc::{vec, vec::Vec};

record! {
    struct StartRecord, expecting "a snake" {
        body: Option<Vec<Pos>> = None,
        random_margin: Option<u32> = None,
        dead: Option<bool> = None,
        facing: Option<Direction> = None,
        cells: Option<u32> = None,
        owed: u32 = 0,
        score: Option<i32> = None,
        health: Option<u32> = None,
        safe: bool = false,
        left: bool = false,
        // A new key goes here, last.
    }
}

impl From<&Start> for StartRecord {
    fn from(start: &Start) -> Self {
        let &Start { ref placement, facing, cells, owed, score, health } = start;
        let mut record = Self {
            body: None,
            random_margin: None,
            dead: None,
            facing: Some(facing),
            cells: Some(cells),
            owed,
            score,
            health,
            safe: false,
            left: false,
        };
        match placement {
            Placement::Listed(body) => record.body = Some(body.clone()),
            Placement::Random { margin, is_safe } => {
                record.random_margin = Some(*margin);
                record.safe = *is_safe;
            }
            Placement::Dead => record.dead = Some(true),
            Placement::Left => record.left = true,
        }
        record
    }
}

impl StartRecord {
    /// Where no place is stated, the head is at `default_head`.
    pub fn restore(self, default_head: Option<Pos>) -> Result<Start, Refusal> {
        const NO_ONE_PLACE: Refusal = Refusal::Inconsistent(
            "a snake takes one of `body`, `random_margin` and `dead`, or has `left`",
        );
        let Self { body, random_margin, dead, facing, cells, owed, score, health, safe, left } =
            self;
        if safe && random_margin.is_none() {
            return Err(Refusal::Inconsistent("only a snake with a `random_margin` can be `safe`"));
        }
        let placement = match (body, random_margin, dead.unwrap_or(false), left) {
            (Some(body), None, false, false) => Placement::Listed(body),
            (None, Some(margin), false, false) => Placement::Random { margin, is_safe: safe },
            (None, None, true, false) => Placement::Dead,
            (None, None, false, true) => Placement::Left,
            (None, None, false, false) => {
                Placement::Listed(vec![default_head.ok_or(NO_ONE_PLACE)?])
            }
            _ => return Err(NO_ONE_PLACE),
        };
        let plain = Start::new(placement, facing.unwrap_or(Direction::Right));
        let cells = cells.unwrap_or(plain.cells);
        if matches!(plain.placement, Placement::Listed(_)) && cells < plain.cells {
            return Err(Refusal::Inconsistent("a snake's `cells` is less than its `body` lists"));
        }
        Ok(Start { placement: plain.placement, facing: plain.facing, cells, owed, score, health })
    }
}
