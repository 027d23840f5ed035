//! Reads Java as text, valid or not.

use crate::languages::Function;
use crate::languages::braces::{self, Dialect};
use crate::languages::tokens::{Item, items, text_at, tokens};

const NOT_METHODS: [&str; 7] = ["if", "for", "while", "switch", "catch", "try", "synchronized"];

pub fn functions(code: &str) -> Vec<Function> {
    let (tokens, blanked) = (tokens(code, Dialect::Java), braces::blanked(code, Dialect::Java));
    let (mut bodies, mut found) = (vec![items(&tokens)], Vec::new());
    while let Some(body) = bodies.pop() {
        bodies.extend(body.iter().filter(|item| item.text() == "{").map(Item::inside));
        found.extend(methods(&body).map(|(name, list)| {
            let list = blanked.get(list.first.end()..list.last.start).unwrap_or_default();
            let params = braces::parameters(list).into_iter().filter_map(parameter_name).collect();
            Function { name: name.text().into(), params, line: name.first.line }
        }));
    }
    found.sort_by_key(|function| function.line);
    found
}

/// The name and the parameter list of each method defined directly in `body`.
fn methods<'a, 'b>(body: &'b [Item<'a>]) -> impl Iterator<Item = (&'b Item<'a>, &'b Item<'a>)> {
    body.array_windows().filter_map(|[returns, name, list, next]| {
        let is_type = ["[", ">"].contains(&returns.text())
            || returns.first.is_word() && !["new", "record"].contains(&returns.text());
        let is_name = name.first.is_word() && !NOT_METHODS.contains(&name.text());
        (is_type && is_name && list.text() == "(" && ["{", "throws"].contains(&next.text()))
            .then_some((name, list))
    })
}

fn parameter_name(parameter: &str) -> Option<String> {
    parameter
        .rsplit([' ', '\t', '\n', '[', ']', '>', '.'])
        .find(|word| !word.is_empty())
        .map(String::from)
}

/// The code in a form that a JVM loads, each line in its place. Methods pasted without their class get
/// one, and a package under `java`, which only the JDK may use, gets another name.
pub fn loadable(code: &str) -> String {
    let tokens = tokens(code, Dialect::Java);
    let items = items(&tokens);
    let mut loadable = code.to_owned();
    let mut statements = items.split_inclusive(|item| item.text() == ";");
    let body = statements.find(|statement| !["package", "import"].contains(&text_at(statement, 0)));
    if methods(&items).next().is_some()
        && let Some(first) = body.and_then(<[Item]>::first)
        && let Some((head, body)) = code.split_at_checked(first.first.start)
    {
        loadable = format!("{head}class Pasted {{ {body}\n}}");
    }
    if let [package, root, ..] = items.as_slice()
        && (package.text(), root.text()) == ("package", "java")
        && loadable.is_char_boundary(root.first.end())
    {
        loadable.insert(root.first.end(), '_');
    }
    loadable
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn methods_are_read_with_their_parameters_names() {
        let code = "class 풀이 {\n// int old(int a) {}\n class In { List<int[]> solution(final int board[][],\n\
                    Map<A, B> moves) throws E { if (a) {} else if (b) {} new Thread(c) {}; } } }";
        let params = vec!["board".into(), "moves".into()];
        assert_eq!(functions(code), [Function { name: "solution".into(), params, line: 3 }]);
    }

    #[test]
    fn only_what_would_not_load_is_changed() {
        assert_eq!(
            loadable("import a.B;\nint f() {}"),
            "import a.B;\nclass Pasted { int f() {}\n}"
        );
        assert_eq!(loadable("package java.study;"), "package java_.study;");
        let whole = "package javas; record R(int a) {} class A { int f() {} }";
        assert_eq!(loadable(whole), whole);
    }

    proptest! {
        #![proptest_config(crate::seeded::config(256))]

        #[test]
        fn any_text_is_read(
            noise in ".*",
            code in r#"(package |java|import |int |f|throws|[ \n(){}\[\]<>,.;'"/*\\가]){0,40}"#,
        ) {
            for code in [noise, code] {
                prop_assert!(functions(&code).iter().all(|function| code.contains(&function.name)));
                prop_assert!(loadable(&code).len() >= code.len());
            }
        }
    }
}
