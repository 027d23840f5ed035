//! `banrye list`

use clap::ArgMatches;

use super::terminal::{BOLD, columns};
use super::{Command, Status, Stop, Terminal};
use crate::catalog;

pub const COMMAND: Command = Command { define, run };

fn define(terminal: Terminal) -> clap::Command {
    let about = text!("List the built-in problems", "내장된 문제를 보여 줍니다");
    clap::Command::new("list").about(terminal.say(about))
}

fn run(_: &ArgMatches, terminal: Terminal) -> Result<Status, Stop> {
    let rows = catalog::BUILT_IN.iter().map(|entry| {
        [
            format!("{BOLD}{}{BOLD:#}", entry.id),
            entry.lesson.to_string(),
            entry.titles.first().copied().unwrap_or_default().to_owned(),
            format!("solution({})", (entry.problem)().signature.names().join(", ")),
        ]
    });
    terminal.print(&columns(&rows.collect::<Vec<_>>()))?;
    Ok(Status::Success)
}
