//! Leaves out what keeps a learner's working file from compiling. Lines never move.

use std::collections::HashSet;
use std::ops::Range;

use crate::languages::braces::Dialect;
use crate::languages::tokens::{Item, items, text_at, tokens};

const TYPES: [&str; 4] = ["class", "enum", "interface", "record"];

/// Of attempts pasted one after another, keeps the last of each class and method, and every import.
/// Gives the lines of the definitions that went.
pub fn without_repeats(code: &str) -> (String, Vec<u32>) {
    let tokens = tokens(code, Dialect::Java);
    let top = items(&tokens);
    let (mut text, mut lines) = (code.to_owned(), Vec::new());
    let mut bodies = vec![top.clone()];
    while let Some(body) = bodies.pop() {
        let mut seen = HashSet::new();
        for member in members(&body).rev() {
            let (Some(identity), Some(block)) = (identity(member), member.last()) else { continue };
            let is_type = identity.len() == 1;
            if !seen.insert(identity) {
                blank(&mut text, span(member));
                lines.extend(member.first().map(|item| item.first.line));
            } else if is_type {
                bodies.push(block.inside());
            }
        }
    }
    lines.sort_unstable();

    let is_header = |member: &&[Item]| ["package", "import"].contains(&text_at(member, 0));
    let mut rest = members(&top).skip_while(|member| is_header(member) || member.len() == 1);
    let Some(first) = rest.next() else { return (text, lines) };
    let mut imports = String::new();
    for late in rest.filter(is_header) {
        blank(&mut text, span(late));
        if text_at(late, 0) == "import" {
            imports.extend(late.iter().flat_map(|item| [item.text(), " "]));
        }
    }
    text.insert_str(span(first).start, &imports.replace('\n', " "));
    (text, lines)
}

/// The code without the `main` that holds `line`, or else any; and the line on which that begins.
pub fn without_main(code: &str, line: Option<u32>) -> Option<(String, u32)> {
    let tokens = tokens(code, Dialect::Java);
    let (mut bodies, mut found) = (vec![items(&tokens)], None);
    while let Some(body) = bodies.pop() {
        for member in members(&body) {
            let (Some(identity), Some(block)) = (identity(member), member.last()) else { continue };
            let lines = member.first()?.first.line..=block.last.line;
            match identity.as_slice() {
                [_] => bodies.push(block.inside()),
                ["main", ..] if line.is_none_or(|line| lines.contains(&line)) => {
                    found = Some((span(member), *lines.start()));
                }
                _ => {}
            }
        }
    }
    let (span, line) = found?;
    let mut text = code.to_owned();
    blank(&mut text, span);
    Some((text, line))
}

fn members<'a, 'b>(body: &'b [Item<'a>]) -> impl DoubleEndedIterator<Item = &'b [Item<'a>]> {
    body.split_inclusive(|item| [";", "{"].contains(&item.text()))
}

/// A type's name, or a method's name and then its parameter list without their names.
fn identity<'a>(member: &[Item<'a>]) -> Option<Vec<&'a str>> {
    if member.last()?.text() != "{" || member.iter().any(|item| item.text() == "=") {
        return None;
    }
    let named = |[keyword, name]: &[Item<'a>; 2]| {
        (TYPES.contains(&keyword.text()) && name.first.is_word()).then(|| vec![name.text()])
    };
    member.array_windows().find_map(named).or_else(|| {
        let [name, list] = member.array_windows().rfind(|[_, list]| list.text() == "(")?;
        let is_type = |text: &str| !["(", ",", "<", ".", "final", "extends"].contains(&text);
        let types = list.tokens.array_windows().filter_map(|[before, token]| {
            (!token.is_word() || !is_type(before.text)).then_some(token.text)
        });
        Some([name.text(), "("].into_iter().chain(types).collect())
    })
}

fn span(member: &[Item]) -> Range<usize> {
    let ends = member.first().zip(member.last());
    ends.map_or(0..0, |(first, last)| first.first.start..last.last.end())
}

fn blank(text: &mut String, span: Range<usize>) {
    let Some(part) = text.get(span.clone()) else { return };
    let spaces: String = part.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    text.replace_range(span, &spaces);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn overloads_stay_and_a_repeat_goes() {
        let code = "class A { int[] t = {1}; static {} static {}\nint f(int a[]) {}\nint f(int... a) {}\n\
                    int f(List<Long> a) {}\nint f(Set<Long> a) {}\nlong f(int b[]) {} }";
        assert_eq!(without_repeats(code).1, [2]);
    }

    proptest! {
        #![proptest_config(crate::seeded::config(256))]

        #[test]
        fn any_text_keeps_its_lines(code in r#"(class A|import |void main\(\)|\{\}|[ \n(){};"가]){0,30}"#) {
            let repaired = without_main(&code, None).map(|it| it.0);
            for text in repaired.into_iter().chain([without_repeats(&code).0]) {
                prop_assert_eq!(text.matches('\n').count(), code.matches('\n').count());
            }
        }
    }
}
