//! The joystick, as a problem to check.

mod explain;
mod inputs;
mod mistakes;
mod ring;
mod typed;

use super::built_in::{self, only_string, string_args};
use super::{Entry, LessonKind};
use crate::problem::Problem;
use crate::value::{Scalar, Type, Value};

pub static ENTRY: Entry = Entry {
    id: "joystick",
    lesson: 42860,
    titles: &["조이스틱"],
    problem,
    typed: Some(typed::TYPED),
    english: "Joystick",
    level: 2,
    section: "탐욕법(Greedy)",
    kind: LessonKind::Function,
    params: "name",
    starter: "",
    efficiency: false,
};

fn problem() -> Problem {
    let title = text!("Joystick", "조이스틱");
    let params = [("name", Type::new(Scalar::String, 0))];
    let examples = [(string_args("JEROEN"), 56), (string_args("JAN"), 23)];
    Problem {
        mistakes: mistakes::ALL,
        explain: Some(explain::explain),
        ..built_in::problem(&ENTRY, title, &params, examples, inputs::Names, answer)
    }
}

fn answer(args: &[Value]) -> Option<i64> {
    banrye::joystick::fewest_presses(only_string(args)).ok()?.try_into().ok()
}
