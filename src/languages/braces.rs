//! Reads C++, Java and JavaScript as text, valid or not.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Cpp,
    Java,
    JavaScript,
}

/// The code with spaces for its comments and for the inside of its literals. Every line and byte
/// offset stays.
pub fn blanked(code: &str, dialect: Dialect) -> String {
    let mut blanked = String::with_capacity(code.len());
    let mut rest = code;
    while let Some(first) = rest.chars().next() {
        let hidden = comment(rest).or_else(|| literal(&blanked, rest, dialect));
        let length = hidden.unwrap_or(first.len_utf8());
        let (token, after) = rest.split_at_checked(length).unwrap_or((rest, ""));
        if hidden.is_none() {
            blanked.push(first);
        } else {
            let quote = if comment(token).is_some() { ' ' } else { '"' };
            blanked.extend(token.bytes().enumerate().map(|(index, byte)| match byte {
                b'\n' => '\n',
                _ if index == 0 || index + 1 == token.len() => quote,
                _ => ' ',
            }));
        }
        rest = after;
    }
    blanked
}

/// The line, counted from 1, that holds a byte offset.
pub fn line_at(code: &str, offset: usize) -> u32 {
    let breaks = code.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    u32::try_from(breaks + 1).unwrap_or(u32::MAX)
}

/// In blanked code, the offset of the bracket that closes the one at `open`.
pub fn closing(blanked: &str, open: usize) -> Option<usize> {
    let mut depth = 0_usize;
    for (offset, byte) in blanked.as_bytes().get(open..)?.iter().enumerate() {
        match byte {
            b'(' | b'[' | b'{' => depth += 1,
            b')' | b']' | b'}' if depth == 1 => return Some(open + offset),
            b')' | b']' | b'}' => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    None
}

/// The trimmed items of a blanked parameter list, whose types may hold commas.
pub fn parameters(list: &str) -> Vec<&str> {
    let mut depth = 0_usize;
    let items = list.split(|letter| {
        match letter {
            '(' | '[' | '{' | '<' => depth += 1,
            ')' | ']' | '}' | '>' => depth = depth.saturating_sub(1),
            _ => {}
        }
        letter == ',' && depth == 0
    });
    items.map(str::trim).filter(|item| !item.is_empty()).collect()
}

/// The length of the comment that `rest` starts with.
fn comment(rest: &str) -> Option<usize> {
    match rest.get(..2)? {
        "//" => Some(rest.find('\n').unwrap_or(rest.len())),
        "/*" => Some(through(rest, 2, "*/")),
        _ => None,
    }
}

/// The length of the literal that `rest` starts with.
fn literal(before: &str, rest: &str, dialect: Dialect) -> Option<usize> {
    match (rest.bytes().next()?, dialect) {
        (b'"', Dialect::Cpp) if ["R", "LR", "uR", "UR", "u8R"].contains(&last_word(before)) => {
            let open = rest.bytes().take(18).position(|byte| byte == b'(')?;
            Some(through(rest, open, &format!("){}\"", rest.get(1..open)?)))
        }
        (b'\'', Dialect::Cpp) if last_word(before).starts_with(char::is_numeric) => None,
        (b'"', Dialect::Java) if rest.starts_with("\"\"\"") => Some(quoted(rest, "\"\"\"", true)),
        (b'"', _) => Some(quoted(rest, "\"", false)),
        (b'\'', _) => Some(quoted(rest, "'", false)),
        (b'`', Dialect::JavaScript) => Some(template(rest)),
        (b'/', Dialect::JavaScript) if expects_a_value(before) => regex(rest),
        _ => None,
    }
}

fn last_word(before: &str) -> &str {
    before.rsplit(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or("")
}

fn through(rest: &str, from: usize, end: &str) -> usize {
    let found = rest.get(from..).and_then(|inside| inside.find(end));
    found.map_or(rest.len(), |offset| from + offset + end.len())
}

/// The bytes from `start` on, with their offsets, apart from backslashes and what they escape.
fn unescaped(rest: &str, start: usize) -> impl Iterator<Item = (usize, u8)> {
    let mut escaped = false;
    rest.bytes().enumerate().skip(start).filter(move |&(_, byte)| {
        let follows_backslash = escaped;
        escaped = !escaped && byte == b'\\';
        !escaped && !follows_backslash
    })
}

fn quoted(rest: &str, quote: &str, spans_lines: bool) -> usize {
    let end = unescaped(rest, quote.len()).find_map(|(offset, byte)| match byte {
        b'\n' if !spans_lines => Some(offset),
        _ => rest.get(offset..)?.starts_with(quote).then_some(offset + quote.len()),
    });
    end.unwrap_or(rest.len())
}

fn template(rest: &str) -> usize {
    let (mut open, mut previous) = (vec![b'`'], b'`');
    for (offset, byte) in unescaped(rest, 1) {
        match (open.last(), byte) {
            (Some(b'`'), b'`') | (Some(b'{'), b'}') => drop(open.pop()),
            (Some(b'`'), b'{') if previous == b'$' => open.push(byte),
            (Some(b'{'), b'{' | b'`') => open.push(byte),
            _ => {}
        }
        if open.is_empty() {
            return offset + 1;
        }
        previous = byte;
    }
    rest.len()
}

/// Whether a slash here starts a regular expression and not a division.
fn expects_a_value(before: &str) -> bool {
    let before = before.trim_end();
    match last_word(before) {
        "" => ![")", "]", "\"", "$", "++", "--"].iter().any(|end| before.ends_with(end)),
        word => ["return", "typeof", "case", "of", "in", "else", "yield"].contains(&word),
    }
}

fn regex(rest: &str) -> Option<usize> {
    let mut in_class = false;
    for (offset, byte) in unescaped(rest, 1) {
        match byte {
            b'\n' => break,
            b'[' | b']' => in_class = byte == b'[',
            b'/' if !in_class => return Some(offset + 1),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn comments_and_literals_are_blanked() {
        for (dialect, code, left) in [
            (Dialect::Cpp, "a /* 한 { */ b // \"c\nd", "abd"),
            (Dialect::Cpp, r#"f("\"{//", '"', 1'000, R"x()")x");"#, r#"f("","",1'000,R"");"#),
            (Dialect::Java, "s = \"\"\"\n\" {\n\"\"\"; t", "s=\"\";t"),
            (Dialect::JavaScript, "a = `{${`}` + {}}`; b", "a=\"\";b"),
            (Dialect::JavaScript, "a.split(/[/'(]/); b / c / d", "a.split(\"\");b/c/d"),
        ] {
            assert_eq!(blanked(code, dialect).split_whitespace().collect::<String>(), left);
        }
    }

    #[test]
    fn brackets_pair_up_and_lists_split() {
        assert_eq!(closing("f(a[0], {}) {}", 1), Some(10));
        assert_eq!(closing("f(a", 1), None);
        assert_eq!(
            parameters("map<int, int> a, int b = f(1, 2),"),
            ["map<int, int> a", "int b = f(1, 2)"]
        );
    }

    proptest! {
        #![proptest_config(crate::seeded::config(256))]

        #[test]
        fn any_text_keeps_its_offsets(code in "[\"'`/*\\\\R(){}$\\[\\]\n 1a한]{0,40}") {
            for dialect in [Dialect::Cpp, Dialect::Java, Dialect::JavaScript] {
                let blanked = blanked(&code, dialect);
                prop_assert_eq!(blanked.len(), code.len());
                prop_assert!(blanked.match_indices('\n').eq(code.match_indices('\n')));
            }
        }
    }
}
