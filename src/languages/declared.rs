//! The types in the head of a C++ or Java function, read as text.

use super::Function;
use super::braces::{self, Dialect};
use crate::value::{Param, Scalar, Signature, Type};

pub fn signature(code: &str, dialect: Dialect, function: &Function) -> Option<Signature> {
    let blanked = braces::blanked(code, dialect);
    let lines_above = usize::try_from(function.line).ok()?.saturating_sub(1);
    let start: usize = blanked.split_inclusive('\n').take(lines_above).map(str::len).sum();
    let (head, list) = blanked.match_indices(&function.name).find_map(|(at, name)| {
        let rest = blanked.get(at + name.len()..).filter(|_| at >= start)?.trim_start();
        let list = rest.strip_prefix('(')?.get(..braces::closing(rest, 0)?.checked_sub(1)?)?;
        Some((blanked.get(..at)?, list))
    })?;
    let returns = spelled(words(head.trim_end().rsplit([';', '{', '}', '\n']).next()?))?;
    let params = braces::parameters(list).into_iter().zip(&function.params).map(|(param, name)| {
        let ty = spelled(words(param.split('=').next()?).filter(|word| word != name))?;
        Some(Param { name: name.clone(), ty })
    });
    Some(Signature { params: params.collect::<Option<_>>()?, returns })
}

/// Names, and a `]` for each pair of brackets.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let names = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    names.filter(|name| !name.is_empty()).chain(text.matches(']'))
}

fn spelled<'a>(words: impl Iterator<Item = &'a str>) -> Option<Type> {
    let (mut scalar, mut depth) = (None, 0);
    for word in words {
        match word {
            "]" | "vector" | "List" | "ArrayList" | "LinkedList" => depth += 1,
            "int" | "Integer" => scalar = scalar.or(Some(Scalar::Int)),
            "long" | "Long" | "int64_t" => scalar = Some(Scalar::Long),
            "double" | "Double" | "float" => scalar = Some(Scalar::Double),
            "bool" | "boolean" | "Boolean" => scalar = Some(Scalar::Bool),
            "string" | "String" => scalar = Some(Scalar::String),
            "const" | "final" | "std" | "public" | "private" | "static" | "inline" => {}
            _ => return None,
        }
    }
    Some(Type::new(scalar?, depth))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn types(code: &str, dialect: Dialect, line: u32) -> Option<String> {
        let function =
            Function { name: "solution".into(), params: vec!["a".into(), "b".into()], line };
        let Signature { params, returns } = signature(code, dialect, &function)?;
        Some(format!("{returns}({}, {})", params[0].ty, params[1].ty))
    }

    #[test]
    fn the_sites_types_are_read_and_an_alias_is_left_open() {
        let cpp = "// solution()\nlong long int\nsolution(const std::vector<vector<int>> &a, double b) {}";
        assert_eq!(types(cpp, Dialect::Cpp, 3).as_deref(), Some("long(int[][], double)"));
        let java = "class S { public List<String> solution(boolean a[], long[][] b) {} }";
        assert_eq!(types(java, Dialect::Java, 1).as_deref(), Some("string[](bool[], long[][])"));
        assert_eq!(types("ll solution(int a, int b) {}", Dialect::Cpp, 1), None);
    }
}
