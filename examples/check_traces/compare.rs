//! Comparing our values with a trace's, in the JSON that it has them in.

use serde_json::{Value, json};
use snake_core::Pos;

/// A living snake as a trace writes it.
pub fn living_snake(head: Pos, tail: Pos, length: u64, health: Option<u32>) -> Value {
    json!([head.x, head.y, tail.x, tail.y, length, health])
}

/// Names the field if the two differ.
pub fn compare(
    field: &str,
    ours: impl Into<Value>,
    traced: impl Into<Value>,
) -> Result<(), String> {
    let ours = ours.into();
    let traced = traced.into();
    if ours == traced {
        Ok(())
    } else {
        Err(format!("{field} is {ours}, and the trace has {traced}"))
    }
}
