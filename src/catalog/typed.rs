//! From the text that someone typed for each parameter to a problem's arguments.

use crate::problem::{Halt, Problem};
use crate::text::{Note, Text};
use crate::value::{self, Args, LiteralError, Value};

/// Why typed arguments were refused.
#[derive(Clone, Debug, PartialEq)]
pub struct InputError {
    /// The index of the parameter at fault, and a byte offset in its text.
    pub place: Option<(usize, usize)>,
    pub message: Text,
}

impl InputError {
    pub fn in_param(index: usize, error: LiteralError) -> InputError {
        InputError { place: Some((index, error.at)), message: error.message }
    }
}

/// Reads one text for each parameter. What breaks the rules is an error; see also [`limits_note`].
pub fn read_args(problem: &Problem, texts: &[&str]) -> Result<Args, InputError> {
    let params = &problem.signature.params;
    if texts.len() != params.len() {
        let (names, wanted, got) =
            (problem.signature.names().join(", "), params.len(), texts.len());
        let message = text!(
            "Expected {wanted} argument(s) ({names}), but got {got}.",
            "입력값 {wanted}개({names})가 필요한데 {got}개를 받았습니다."
        );
        return Err(InputError { place: None, message });
    }
    (params.iter().zip(texts).enumerate())
        .map(|(index, (param, text))| {
            value::read(text, param.ty).map_err(|error| InputError::in_param(index, error))
        })
        .collect()
}

/// A note for arguments that keep the rules but lie outside the problem's limits.
pub fn limits_note(problem: &Problem, args: &[Value]) -> Result<Option<Note>, Halt> {
    let Some(search) = &problem.search else { return Ok(None) };
    Ok(search.domain.violation(args)?.map(|limit| {
        let message = text!(
            "This input is outside the problem's limits: {limit}",
            "문제의 제한사항을 벗어난 입력입니다: {limit}"
        );
        Note::new("outside_limits", message)
    }))
}

pub fn is_readable(problem: &Problem, texts: &[&str]) -> bool {
    read_args(problem, texts).is_ok()
}
