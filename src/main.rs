//! The `banrye` command. ARCHITECTURE.md maps the modules.

#[macro_use]
mod text;

mod catalog;
mod check;
mod cli;
mod judge;
mod languages;
mod problem;
mod process;
#[cfg(test)]
mod seeded;
mod source;
mod trace;
mod value;
mod view;
mod web;
mod worker;

fn main() -> std::process::ExitCode {
    cli::run()
}
