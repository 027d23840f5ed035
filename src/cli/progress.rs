//! The line on stderr that shows a check at work. It is drawn only on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::Terminal;
use crate::check::Progress;
use crate::text::grouped;
use crate::view::printable;

pub struct Spinner {
    bar: ProgressBar,
    terminal: Terminal,
}

impl Spinner {
    pub fn new(terminal: Terminal) -> Spinner {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {prefix}{wide_msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner()).tick_chars("|/-\\ ");
        let bar = ProgressBar::new_spinner().with_style(style);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(120));
        }
        Spinner { bar, terminal }
    }

    /// Says which of several files is being checked.
    pub fn file(&self, number: usize, count: usize, name: &str) {
        let name = crate::text::shortened(&printable(name), 20);
        self.bar.set_prefix(format!("[{number}/{count}] {name}: "));
    }

    pub fn show(&self, progress: Progress) {
        if self.bar.is_hidden() {
            return;
        }
        self.bar.set_message(self.terminal.say(match progress {
            Progress::Building => text!("building", "빌드 중"),
            Progress::Searching { cases } => {
                let cases = grouped(cases);
                text!("searching, {cases} inputs so far", "반례 찾는 중, 지금까지 입력 {cases}개")
            }
            Progress::Shrinking => {
                text!("found a failure, making it smaller", "반례를 찾아 더 작게 줄이는 중")
            }
        }));
    }

    /// Clears the line while `print` runs.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
