//! Whether a variable may outlive a call. It reads the code as text, and in doubt says yes.

use super::outline::{definitions, live, without_directives, words};
use crate::languages::braces;

const CONSTANT: [&str; 2] = ["const", "constexpr"];
const NO_VARIABLE: [&str; 3] = ["using", "typedef", "template"];
const TYPE: [&str; 3] = ["struct", "class", "enum"];

pub fn exist_in(code: &str) -> bool {
    let text = without_directives(&live(code));
    let functions = definitions(code);
    let is_function = |head: &str| {
        let name = head.split_once('(').and_then(|(before, _)| words(before).last());
        functions.iter().any(|function| Some(&*function.name) == name)
    };
    let mut rest = text.as_str();
    while let Some(mark) = rest.find([';', '{']) {
        let has_body = rest[mark..].starts_with('{');
        let end = braces::closing(rest, mark).filter(|_| has_body).unwrap_or(mark) + 1;
        let (head, body) = (&rest[..mark], &rest[mark..end]);
        let is_harmless = |first: &str| {
            CONSTANT.contains(&first)
                || NO_VARIABLE.contains(&first)
                || TYPE.contains(&first) && has_body && !head.contains('=')
                || is_function(head)
        };
        if !words(head).find(|word| *word != "static").is_none_or(is_harmless) || has_static(body) {
            return true;
        }
        rest = &rest[end..];
    }
    false
}

fn has_static(body: &str) -> bool {
    let mut pairs = words(body).zip(words(body).skip(1));
    pairs
        .any(|(word, next)| ["static", "thread_local"].contains(&word) && !CONSTANT.contains(&next))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const SOLUTION: &str = "int solution(int n) { int dp[9] = {}; return n; }";

    #[test]
    fn types_constants_and_functions_keep_nothing() {
        let top = "#include <vector>\nusing namespace std; typedef long long ll; // int a;\n\
            const int dx[] = {0, 1}; static constexpr int N = 3; struct P { int x; };\n\
            int twice(int); static int twice(int n) { static const int two = 2; return n * two; }";
        assert!(!exist_in(&format!("{top}{SOLUTION}")));
    }

    #[test]
    fn each_way_to_keep_a_value_is_seen() {
        for top in [
            "int dp[9];",
            "int dp[] = {0};",
            "vector<int> dp(9);",
            "struct P { int x; } last;",
            "struct P last;",
            "namespace mine { int calls; }",
            "int next() { static int calls; return ++calls; }",
        ] {
            assert!(exist_in(&format!("{top}{SOLUTION}")), "{top}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::config(256))]

        #[test]
        fn any_text_is_read_and_only_brackets_hide_a_global(text in "[{}();a 가]{0,30}") {
            let code = [&text, ";;int calls;"].concat();
            prop_assert!(exist_in(&code) || code.contains(['{', '(']), "{code}");
        }
    }
}
