//! Explains an input as it is typed.

use serde::Deserialize;
use serde_json::json;

use super::{Refusal, Server};
use crate::catalog::typed;
use crate::text::{Locale, Text};
use crate::value::Value;
use crate::view;
use crate::walkthrough::Detail;

/// A longer walkthrough is summed up, so that the picture keeps up with the typing.
const MOST_STEPS: usize = 300;

#[derive(Deserialize)]
pub struct Request {
    problem: String,
    /// As typed, one for each parameter.
    args: Vec<String>,
    /// Clicked columns, to add to the last argument.
    #[serde(default)]
    columns: Vec<i64>,
}

/// Half-typed input is the usual case here, so its error is an answer and no refusal.
pub fn explain(
    server: &Server,
    request: Request,
    locale: Locale,
) -> Result<serde_json::Value, Refusal> {
    let problem = server.problem(&request.problem)?;
    let explain = problem.explain.ok_or(super::Status::NotFound)?;
    let error = |message: &Text, place: Option<(usize, usize)>| {
        let split = place
            .and_then(|(index, at)| Some((index, request.args.get(index)?.split_at_checked(at)?)));
        json!({ "error": message.get(locale), "param": split.map(|it| it.0), "around": split.map(|it| it.1) })
    };
    let texts: Vec<&str> = request.args.iter().map(String::as_str).collect();
    let mut args = match typed::read_args(problem, &texts) {
        Ok(args) => args,
        Err(refused) => return Ok(error(&refused.message, refused.place)),
    };
    if let Some(Value::List(moves)) = args.last_mut() {
        moves.extend(request.columns.iter().copied().map(Value::Int));
    }
    let walkthrough = match explain(&args) {
        Ok(walkthrough) => walkthrough,
        Err(message) => return Ok(error(&message, None)),
    };
    let detail =
        if walkthrough.events() <= MOST_STEPS { Detail::EveryStep } else { Detail::Summary };
    let note = typed::limits_note(problem, &args).ok().flatten();
    Ok(json!({
        "html": view::html::walkthrough_fragment(&walkthrough, detail, locale),
        "answer": walkthrough.answer.to_string(),
        "note": note.as_ref().map(|note| note.message.get(locale)),
        "last": args.last().filter(|_| !request.columns.is_empty()).map(Value::to_string),
    }))
}
