//! Text for a terminal: 80 columns, drawn in ASCII, and complete without its colours.
//!
//! Box-drawing characters are two columns wide in many Korean terminals, so none is used. Colours
//! are ANSI codes, which the front strips where they are not wanted. Each view ends in a line feed.

mod report;

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;

pub use report::{report, summary};

const WIDTH: usize = 80;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const WARM: Style = AnsiColor::Yellow.on_default().bold();

fn paint(style: Style, words: &str) -> String {
    format!("{style}{words}{style:#}")
}

/// `words`, filled with spaces to `width` columns.
fn padded(words: &str, width: usize) -> String {
    format!("{words}{}", " ".repeat(width.saturating_sub(display_width(words))))
}

/// Lines being written, all under one indent.
#[derive(Default)]
struct Page {
    text: String,
    indent: usize,
}

impl Page {
    /// Never wrapped, so that it can be copied.
    fn line(&mut self, line: &str) {
        self.text.push_str(format!("{}{line}", " ".repeat(self.indent)).trim_end());
        self.text.push('\n');
    }

    /// One empty line, however often it is asked for.
    fn gap(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
    }

    /// Wrapped at spaces, with the later lines hanging under the end of `lead`.
    fn hanging(&mut self, lead: &str, words: &str) {
        let hang = " ".repeat(display_width(lead));
        let options = textwrap::Options::new(WIDTH - self.indent)
            .initial_indent(lead)
            .subsequent_indent(&hang)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        for line in textwrap::wrap(words, options) {
            self.line(&line);
        }
    }

    fn paragraph(&mut self, words: &str) {
        self.hanging("", words);
    }

    fn indented(&mut self, write: impl FnOnce(&mut Page)) {
        self.indent += 2;
        write(self);
        self.indent -= 2;
    }
}
