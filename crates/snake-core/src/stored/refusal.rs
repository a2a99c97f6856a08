use crate::SetupError;
use alloc::string::ToString;
use serde::de::Error;

/// Why a stored form that parsed is not accepted.
#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error(transparent)]
    Invalid(#[from] SetupError),
    #[error("{0}")]
    Inconsistent(&'static str),
}

/// What is said of a form of version 3 that holds a key or a variant which this release lacks.
pub(super) const LATER_OR_MISSPELT: &str = "is from a later release, or is misspelt";

/// Whether a message reports an unknown key or variant. serde's errors have no kinds, so this
/// looks for the words that serde gives them.
pub(super) fn names_something_unknown(message: &str) -> bool {
    let phrases = ["unknown field", "unknown variant", "expected variant index"];
    phrases.iter().any(|phrase| message.contains(phrase))
}

/// Says where an unknown key or variant in a `form` of version 3 comes from. Any other error, and
/// one that a form inside has already explained, stays as it is.
pub(super) fn explain_unknown<E: Error>(form: &str, error: E) -> E {
    let message = error.to_string();
    if names_something_unknown(&message) && !message.contains(LATER_OR_MISSPELT) {
        E::custom(format_args!("this {form} {LATER_OR_MISSPELT}: {message}"))
    } else {
        error
    }
}
