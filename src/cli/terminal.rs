//! Writes to stdout and stderr in the user's language, with colour only where it is wanted.

use std::io::Write;

use anstyle::{AnsiColor, Style};

use super::Stop;
use crate::text::{Locale, Text};
use crate::view::printable;

pub const BOLD: Style = Style::new().bold();
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();

#[derive(Clone, Copy)]
pub struct Terminal {
    pub locale: Locale,
}

impl Terminal {
    pub fn say(self, text: Text) -> String {
        text.get(self.locale).to_owned()
    }

    /// Writes to stdout as it is, except that styles are dropped in a pipe or under `NO_COLOR`.
    pub fn print(self, styled: &str) -> Result<(), Stop> {
        let mut stdout = anstream::stdout().lock();
        stdout.write_all(styled.as_bytes())?;
        Ok(stdout.flush()?)
    }

    /// The same for stderr, where a failure has nowhere to be reported.
    pub fn eprint(self, styled: &str) {
        let _ = anstream::stderr().write_all(styled.as_bytes());
    }

    pub fn error(self, message: &Text) {
        self.labelled(RED, text!("error", "오류"), message);
    }

    pub fn note(self, message: &Text) {
        self.labelled(YELLOW, text!("note", "참고"), message);
    }

    pub fn labelled(self, style: Style, label: Text, message: &Text) {
        let (label, message) = (self.say(label), printable(message.get(self.locale)));
        self.eprint(&format!("{style}{label}:{style:#} {message}\n"));
    }
}
