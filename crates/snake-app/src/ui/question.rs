//! What the player is asked before anything would be lost.

/// A question that lies over a screen. `A` is what an answer does.
pub struct Question<A> {
    pub heading: &'static str,
    pub detail: String,
    /// The label of the first button, which does nothing and is what Esc gives.
    pub refusal: &'static str,
    pub answers: Vec<Answer<A>>,
}

pub struct Answer<A> {
    pub label: &'static str,
    pub action: A,
}

impl<A> Question<A> {
    pub fn new(heading: &'static str, detail: impl Into<String>) -> Self {
        Self { heading, detail: detail.into(), refusal: "Go back", answers: Vec::new() }
    }

    /// Gives the button that does nothing another label than "Go back".
    pub fn refusal(self, label: &'static str) -> Self {
        Self { refusal: label, ..self }
    }

    pub fn answer(mut self, label: &'static str, action: A) -> Self {
        self.answers.push(Answer { label, action });
        self
    }

    pub fn map<B>(self, wrap: fn(A) -> B) -> Question<B> {
        let wrap_answer = |Answer { label, action }| Answer { label, action: wrap(action) };
        Question {
            heading: self.heading,
            detail: self.detail,
            refusal: self.refusal,
            answers: self.answers.into_iter().map(wrap_answer).collect(),
        }
    }
}
