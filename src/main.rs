//! The `banrye` command. ARCHITECTURE.md maps the modules.

#[macro_use]
mod pattern;
#[macro_use]
mod text;

mod cases;
mod catalog;
mod check;
mod cli;
mod inputs;
mod judge;
mod languages;
mod problem;
mod problem_file;
mod process;
#[cfg(test)]
mod seeded;
mod source;
mod sql;
mod statement;
mod sync;
mod trace;
mod value;
mod view;
mod walkthrough;
mod web;
mod worker;

fn main() -> std::process::ExitCode {
    // Before any large input is made, after which the allocator would have learnt to hoard.
    process::return_freed_memory();
    let code = cli::run();
    sql::stop();
    languages::stop_compilers();
    code
}
