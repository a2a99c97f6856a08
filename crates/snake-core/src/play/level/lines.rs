//! A level's text as lines, and the spaces in them that were probably meant as floor.

use super::{LevelError, LevelFault, settings::LevelSettings};

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// It counts from 1.
    pub number: usize,
    pub text: &'a str,
}

/// Splits the text at any kind of line end, and drops a byte-order mark.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let texts = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    (1..).zip(texts).map(|(number, text)| Line { number, text })
}

impl<'a> Line<'a> {
    pub fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    /// The words after the `;`, if the line is a comment.
    pub fn comment(self) -> Option<&'a str> {
        self.text.trim().strip_prefix(';').map(str::trim)
    }

    /// The column of its first character that is not white space, from 1.
    pub fn first_column(self) -> usize {
        1 + self.text.chars().take_while(|symbol| symbol.is_whitespace()).count()
    }

    /// An error about the whole line.
    pub fn error(self, fault: LevelFault) -> LevelError {
        LevelError { line: self.number, column: self.first_column(), fault }
    }

    /// The number of spaces that it begins with.
    fn indent(self) -> usize {
        self.text.len() - self.text.trim_start_matches(' ').len()
    }

    fn is_solid_wall(self) -> bool {
        self.text.trim().bytes().all(|symbol| symbol == b'#')
    }
}

/// Where a level draws its floor with spaces, finds a line whose outer spaces are probably floor
/// too, and gives its number.
///
/// All of the level's rows are then typed to one width. The line is either a row that starts
/// further in than another, or spaces of that width which no solid wall parts from the board.
pub(super) fn line_with_trimmed_floor(text: &str) -> Option<usize> {
    let is_row_or_blank =
        |line: &Line<'_>| line.comment().is_none() && !LevelSettings::is_setting(line.text);
    let rows_and_blanks = || lines(text).filter(is_row_or_blank);
    let rows = || rows_and_blanks().filter(|line| !line.is_blank());
    let top = rows().next()?;
    let bottom = rows().last()?;
    let width = top.text.chars().count();

    let has_dots = rows().any(|row| row.text.contains('.'));
    let has_spaces = rows().any(|row| row.text.trim().contains(' '));
    let floor_is_dots = has_dots && !has_spaces;
    if floor_is_dots || rows().any(|row| row.text.chars().count() != width) {
        return None;
    }

    let least_indent = rows().map(Line::indent).min()?;
    // A blank line after every row is double spacing, and no floor.
    let board =
        rows_and_blanks().filter(|line| (top.number..=bottom.number).contains(&line.number));
    let is_double_spaced = board.skip(1).step_by(2).all(Line::is_blank);
    let is_floor = |line: &Line<'_>| {
        if !line.is_blank() {
            line.indent() > least_indent
        } else if is_double_spaced || line.indent() != width {
            false
        } else if line.number < top.number {
            !top.is_solid_wall()
        } else if line.number > bottom.number {
            !bottom.is_solid_wall()
        } else {
            true
        }
    };
    rows_and_blanks().find(is_floor).map(|line| line.number)
}
