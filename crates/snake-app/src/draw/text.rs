//! Text, laid out in an area.

use super::canvas::Canvas;
use crate::ui::Area;
use snake_view::{Colour, Font};

/// No line has room for more, however long a name in a file is.
const MOST_CHARACTERS: usize = 240;

#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    colour: Colour,
    is_bold: bool,
    /// The part of the spare width that goes on the left.
    align: f32,
}

impl Style {
    /// Regular type, centred.
    pub fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, is_bold: false, align: 0.5 }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn left(self) -> Self {
        Self { align: 0.0, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        let end = text.char_indices().nth(MOST_CHARACTERS).map_or(text.len(), |(index, _)| index);
        self.font().width(&text[..end])
    }

    fn scaled(self, times: f32) -> Self {
        Self { size: self.size * times, ..self }
    }

    fn line_height(self) -> f32 {
        self.size * 1.25
    }

    /// How many lines an area has room for. It is at least one.
    fn most_lines(self, area: Area) -> usize {
        ((area.h / self.line_height()) as usize).max(1)
    }

    /// Breaks text between words, into lines of at most this width.
    fn lines(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::<String>::new();
        let mut line_width = 0.0;
        for word in text.split(' ').take(MOST_CHARACTERS) {
            line_width += self.width(" ") + self.width(word);
            match lines.last_mut() {
                Some(line) if line_width <= width => line.extend([" ", word]),
                _ => {
                    lines.push(word.into());
                    line_width = self.width(word);
                }
            }
        }
        lines
    }

    /// Cuts a line short with an ellipsis, if it is wider than this.
    fn truncated(self, text: &str, width: f32) -> String {
        let mut text: String = text.chars().take(MOST_CHARACTERS).collect();
        // A line that was shrunk to fit may still be too wide by a rounding error.
        if self.width(&text) > width + 0.5 {
            while !text.is_empty() && self.width(&text) + self.width("…") > width {
                text.pop();
            }
            text.push('…');
        }
        text
    }

    fn font(self) -> Font {
        if self.is_bold { Font::bold(self.size) } else { Font::regular(self.size) }
    }
}

impl Canvas<'_> {
    /// Draws one line in the middle of an area's height. Too long a line shrinks, and then is cut short.
    pub fn text(&mut self, text: &str, area: Area, style: Style) {
        let shrink = (area.w / style.width(text)).clamp(0.7, 1.0);
        let style = style.scaled(shrink);
        let text = style.truncated(text, area.w);
        let (_, middle) = area.centre();
        let left = area.x + (area.w - style.width(&text)) * style.align;
        self.pen.text(&text, (left, middle), style.font(), style.colour);
    }

    /// Draws lines, broken between words, in the middle of an area's height. Too many lines shrink,
    /// and then the last is cut short.
    pub fn paragraph(&mut self, text: &str, area: Area, style: Style) {
        let fits = |style: &Style| style.lines(text, area.w).len() <= style.most_lines(area);
        let larger_styles = [style, style.scaled(0.93), style.scaled(0.86)];
        let style = larger_styles.into_iter().find(fits).unwrap_or(style.scaled(0.8));

        let mut lines = style.lines(text, area.w);
        let most_lines = style.most_lines(area);
        if lines.len() > most_lines {
            let rest = lines.split_off(most_lines - 1).join(" ");
            lines.push(rest);
        }
        let count = lines.len() as f32;
        let block = area.at_most(area.w, style.line_height() * count);
        let first_line = Area { h: block.h / count, ..block };
        for (index, line) in lines.iter().enumerate() {
            self.text(line, first_line.row(index, 0.0), style);
        }
    }
}
