//! Recognises a query written for the site's other dialect.

use super::tokens::{self, Token};
use crate::problem::Halt;

/// Runs of tokens that Oracle has and MySQL lacks.
const SIGNS: &[&str] = &[
    "TO_CHAR (",
    "TO_DATE (",
    "TO_NUMBER (",
    "TO_TIMESTAMP (",
    "NVL (",
    "NVL2 (",
    "DECODE (",
    "TRUNC (",
    "BITAND (",
    "LISTAGG (",
    "ADD_MONTHS (",
    "MONTHS_BETWEEN (",
    "FETCH FIRST",
    "FETCH NEXT",
    "CONNECT BY",
    "NULLS FIRST",
    "NULLS LAST",
    "ROWNUM",
    "MINUS",
    "( + )",
];

/// For a query that MySQL refuses. Some signs could be names, so they mean nothing in one that runs.
pub fn sign_in(code: &str) -> Option<Halt> {
    let tokens = tokens::read(code);
    let is_there = |sign: &&&str| {
        let words: Vec<&str> = sign.split(' ').collect();
        let spells_it = |run: &[Token]| run.iter().zip(&words).all(|(token, word)| token.is(word));
        let is_alias = tokens.windows(2).any(|pair| pair[0].is("AS") && pair[1].is(sign));
        tokens.windows(words.len()).any(spells_it) && !is_alias
    };
    SIGNS
        .iter()
        .find(is_there)
        .map(|sign| refusal(&sign.trim_end_matches(" (").replace(" + ", "+")))
}

/// MySQL runs `||` too, but as `OR`, and nobody means that beside a bare string.
pub fn concatenation_in(code: &str) -> Option<Halt> {
    let ends_operand = |token: &Token| ["||", ",", "AS", "FROM"].iter().any(|it| token.is(it));
    let starts_operand = |token: &Token| ["SELECT", ","].iter().any(|it| token.is(it));
    let joins = |run: &[Token]| {
        run[1].is_string()
            && (run[0].is("||") && (ends_operand(&run[2]) || run[2].is(")"))
                || starts_operand(&run[0]) && run[2].is("||"))
    };
    tokens::read(code).windows(3).any(joins).then(|| refusal("||"))
}

fn refusal(sign: &str) -> Halt {
    Halt::Error(text!(
        "This looks like Oracle SQL, since it uses `{sign}`. banrye checks only MySQL queries.",
        "Oracle 문법(`{sign}`)으로 쓴 쿼리로 보입니다. banrye는 MySQL 쿼리만 검사합니다."
    ))
}
