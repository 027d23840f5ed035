//! The SQL lessons. Each is an ordinary [`Problem`]: its tables are the domain, and a query on a
//! private MySQL server is a solver. docs/sql.md describes what is checked.

mod calendar;
mod compare;
mod domain;
mod draw;
pub mod grid;
mod lesson;
mod lessons;
#[cfg(test)]
mod mutants;
mod oracle;
mod query;
pub mod recognise;
mod rows;
mod schema;
mod script;
mod server;
mod simpler;
mod table;
#[cfg(test)]
mod tests;
mod tokens;

use std::sync::Arc;

pub use compare::Comparison;
pub use lesson::Lesson;
pub use lessons::all;
pub use query::Query;
use schema::Schema;
pub use server::stop;

use crate::problem::{Problem, Search};
use crate::value::{Compare, Param, Scalar, Signature, Type};

const RESULT: Type = Type::new(Scalar::Sql, 2);

/// The lesson behind a problem, if that is one of SQL.
pub fn lesson(id: &str, signature: &Signature) -> Option<&'static Lesson> {
    let number: u32 = id.parse().ok().filter(|_| signature.returns == RESULT)?;
    all().map(|(lesson, _)| *lesson).find(|lesson| lesson.number == number)
}

fn problem(lesson: &'static Lesson) -> Problem {
    let param = |name: &str| Param { name: name.into(), ty: Type::new(Scalar::Sql, 1) };
    let params = lesson.table_names().into_iter().map(param).collect();
    let comparison = Comparison::new(lesson);
    let Lesson { title, english, .. } = lesson;
    Problem {
        id: lesson.number.to_string(),
        title: text!("{english}", "{title}"),
        lesson: Some(lesson.number),
        signature: Signature { params, returns: RESULT },
        compare: Compare::default(),
        checker: Some(Arc::new(move |_, expected, actual| {
            comparison.difference(expected, actual).is_none()
        })),
        efficiency: false,
        examples: Vec::new(),
        search: Some(Search {
            domain: Box::new(Schema::new(lesson)),
            reference: Box::new(Query::reference(lesson)),
        }),
        mistakes: &[],
        explain: None,
        notes: Vec::new(),
        own_files: Vec::new(),
    }
}
