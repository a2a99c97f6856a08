//! Edits as Python gives them. Each has a label, which begins any error about it.

use super::played::Played;
use crate::errors::value_error;
use pyo3::prelude::*;
use snake_core::Edit;

/// `given` holds the label and the JSON of each edit.
pub fn apply_all(played: &mut Played, given: &[(String, String)]) -> PyResult<()> {
    let edits = given.iter().map(|(label, json)| parse(label, json));
    let edits = edits.collect::<PyResult<Vec<Edit>>>()?;
    played.apply_all(&edits).map_err(|error| {
        // The error does not say which edit it is about, so they are tried again on a copy.
        let mut copy = played.game().clone();
        match edits.into_iter().position(|edit| copy.apply(edit).is_err()) {
            Some(refused) => value_error(format!("{}: {error}", given[refused].0)),
            None => value_error(error),
        }
    })
}

fn parse(label: &str, json: &str) -> PyResult<Edit> {
    // Going through a value keeps lines and columns, which the user never saw, out of an error.
    let value: serde_json::Value = serde_json::from_str(json).map_err(value_error)?;
    serde_json::from_value(value).map_err(|error| {
        // A stored edit may be from a later release, but a call is not.
        let message = error.to_string();
        let cause = message.split_once("or is misspelt: ").map_or(&*message, |(_, cause)| cause);
        value_error(format!("{label}: {cause}"))
    })
}
