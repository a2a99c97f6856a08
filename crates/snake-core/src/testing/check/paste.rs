//! A failure as Rust.

use super::{Check, shrink::plain_setup, subject::Line};
use alloc::{format, string::String, vec::Vec};

/// What the mechanic and the properties are called in the user's source, where that can be known.
pub(super) struct Names {
    mechanic: Option<&'static str>,
    properties: Vec<Option<&'static str>>,
}

impl Names {
    pub fn of<M>() -> Self {
        Self { mechanic: name_of::<M>(), properties: Vec::new() }
    }

    pub fn add_property<P>(&mut self) {
        self.properties.push(name_of::<P>());
    }
}

/// The name of a function or of a unit struct. A closure has none, and a struct with fields needs
/// more than its name.
fn name_of<T>() -> Option<&'static str> {
    let name = core::any::type_name::<T>().rsplit("::").next()?;
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    (is_plain && size_of::<T>() == 0).then_some(name)
}

impl Check<'_> {
    /// A whole test if all its parts have names, and otherwise the boards for a copy of the test.
    pub(super) fn to_paste(&self, line: &Line) -> String {
        let case = case_source(line);
        let Some(run) = self.run_source() else {
            return format!("To keep it, copy your test and give it these boards:\n\n{case}");
        };
        let body = indent(&format!("{case}\n{run}"));
        format!(
            "To keep it, paste this beside your test:\n\n#[test]\nfn found_case() {{\n{body}\n}}"
        )
    }

    fn run_source(&self) -> Option<String> {
        if !self.subject.allowed_errors.is_empty() {
            return None;
        }
        let mut source =
            format!("snake_core::testing::Check::new({}, boards)", self.names.mechanic?);
        for &property in &self.names.properties {
            source += &format!(".property({})", property?);
        }
        Some(source + ".run();")
    }
}

/// The imports stay inside a block, where they cannot hide a name of the user's.
fn case_source(line: &Line) -> String {
    let turns = Vec::from_iter(line.turns.iter().map(|inputs| {
        let inputs = Vec::from_iter(inputs.iter().map(|input| format!("Input::{input:?}")));
        format!("&[{}]", inputs.join(", "))
    }));
    let block = format!(
        "use snake_core::{{Direction::*, *}};\n\
         let setup = {:?};\n\
         testing::Boards::exactly(setup, {}, &[{}])",
        plain_setup(line.start()),
        line.start().seed(),
        turns.join(", "),
    );
    format!("let boards = {{\n{}\n}};", indent(&block))
}

pub(super) fn indent(text: &str) -> String {
    Vec::from_iter(text.lines().map(|line| format!("    {line}"))).join("\n")
}
