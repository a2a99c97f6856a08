//! Controls, and what each does when it is used. `A` is the action type of the screen that shows them.

use super::widget::WidgetKind;

/// Which of a choice's two arrows is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
}

impl Step {
    /// -1 or 1.
    pub fn sign(self) -> i32 {
        match self {
            Self::Back => -1,
            Self::Forward => 1,
        }
    }

    /// The index one step away in a list of `count`, coming round at its ends.
    pub fn cycle_index(self, index: usize, count: usize) -> usize {
        (index as i32 + self.sign()).rem_euclid(count as i32) as usize
    }

    /// The value one step away from `value` among `choices`, coming round at their ends.
    pub fn cycle<T: Copy + PartialEq>(self, value: T, choices: &[T]) -> T {
        let index = choices.iter().position(|&choice| choice == value).unwrap_or(0);
        choices[self.cycle_index(index, choices.len())]
    }
}

/// What a control does.
#[derive(Clone)]
pub enum Command<A> {
    /// It performs an action of its screen.
    Press(A),
    /// As `Press`, but as soon as a finger comes down on it or slides onto it.
    Steer(A),
    /// It has two arrows, each with an action. If it `repeats`, an arrow that is held acts again.
    Choose { back: A, forward: A, repeats: bool },
    /// The pointer draws or drags on it, and Enter performs any action that it has.
    Surface(Option<A>),
    /// It does what Esc does.
    Back,
    /// It has two arrows, which lead through the pages of a long list.
    TurnPage,
    /// It gives this answer to the open question, counting from the first that is no refusal.
    Answer(usize),
}

impl<A> Command<A> {
    pub fn has_arrows(&self) -> bool {
        matches!(self, Self::Choose { .. } | Self::TurnPage)
    }

    pub fn is_surface(&self) -> bool {
        matches!(self, Self::Surface(_))
    }

    /// The action that Enter performs.
    pub fn action(&self) -> Option<&A> {
        match self {
            Self::Press(action) | Self::Steer(action) | Self::Choose { forward: action, .. } => {
                Some(action)
            }
            Self::Surface(action) => action.as_ref(),
            Self::Back | Self::TurnPage | Self::Answer(_) => None,
        }
    }

    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Command<B> {
        match self {
            Self::Press(action) => Command::Press(wrap(action)),
            Self::Steer(action) => Command::Steer(wrap(action)),
            Self::Choose { back, forward, repeats } => {
                Command::Choose { back: wrap(back), forward: wrap(forward), repeats }
            }
            Self::Surface(action) => Command::Surface(action.map(wrap)),
            Self::Back => Command::Back,
            Self::TurnPage => Command::TurnPage,
            Self::Answer(index) => Command::Answer(index),
        }
    }
}

/// A control that has no place on a page yet.
pub struct Control<'a, A> {
    pub kind: WidgetKind<'a>,
    pub command: Command<A>,
}

impl<'a, A> Control<'a, A> {
    /// A control of any look that performs an action when it is pressed.
    pub fn new(kind: WidgetKind<'a>, action: A) -> Self {
        Self { kind, command: Command::Press(action) }
    }

    /// A button for one of the commands that need no action.
    pub fn button(label: &str, note: &str, command: Command<A>) -> Self {
        Self { kind: WidgetKind::Button { label: label.into(), note: note.into() }, command }
    }

    /// Makes a part's control into one of the screen that has that part.
    pub fn map<B>(self, wrap: impl Fn(A) -> B) -> Control<'a, B> {
        Control { kind: self.kind, command: self.command.map(wrap) }
    }
}

/// `note` is shown small beside the label, and is usually the name of a key.
pub fn button<A>(label: &str, note: &str, action: A) -> Control<'static, A> {
    Control::button(label, note, Command::Press(action))
}

/// A value between two arrows.
pub fn choice<A>(
    label: &str,
    value: impl ToString,
    action: impl Fn(Step) -> A,
) -> Control<'static, A> {
    Control {
        kind: WidgetKind::Choice { label: label.into(), value: value.to_string() },
        command: Command::Choose {
            back: action(Step::Back),
            forward: action(Step::Forward),
            repeats: false,
        },
    }
}

/// A [`choice`] along a scale that does not come round, so that an arrow can be held.
pub fn stepper<A>(
    label: &str,
    value: impl ToString,
    action: impl Fn(Step) -> A,
) -> Control<'static, A> {
    let mut control = choice(label, value, action);
    if let Command::Choose { repeats, .. } = &mut control.command {
        *repeats = true;
    }
    control
}

/// Something that is on or off.
pub fn switch<A>(label: &str, is_on: bool, action: A) -> Control<'static, A> {
    Control::new(WidgetKind::Switch { label: label.into(), is_on }, action)
}

/// A button that lights up while it is `chosen`.
pub fn option<A>(label: &str, note: &str, chosen: bool, action: A) -> Control<'static, A> {
    Control::new(WidgetKind::Option { label: label.into(), note: note.into(), chosen }, action)
}
