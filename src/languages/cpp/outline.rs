//! Finds the functions that a file defines, as text, and chooses the one to call.

use std::ops::Range;

use crate::languages::braces::{self, Dialect};
use crate::languages::{Entry, Function, Job, no_function};
use crate::problem::Halt;
use crate::value::{Scalar, Signature, Type};

const DEEPEST_SCOPE: usize = 16;

/// What stands before the brace of a namespace, a class or an `extern "C"` block.
const SCOPE: &str = r"^\s*(?:inline\s+)?(namespace|class|struct|extern)\b\s*((?:\w|::)*)[^(=]*$";
/// What stands before the parameters of a function or of a named lambda.
const NAME: &str =
    r"^(?:\s*template\s*<[^(]*?>)?[^(=]*?(?:(\w+)\s*::\s*)?(\w+)\s*(?:=\s*\[[^\]]*\]\s*)?\(";

#[derive(Debug)]
pub struct Definition {
    pub name: String,
    pub line: u32,
    pub start: usize,
    pub body: Range<usize>,
    /// What goes before the name in a call: `::`, `::lv1::` or `::Solution().`
    owner: String,
    params: Vec<String>,
    returns_nothing: bool,
    is_template: bool,
}

pub struct Callee {
    pub expression: String,
    pub is_template: bool,
}

impl Definition {
    pub fn function(&self) -> Function {
        let params = self.params.iter().map(|param| declared(param).1.into()).collect();
        Function { name: self.name.clone(), params, line: self.line }
    }

    pub fn is_twin_of(&self, other: &Definition) -> bool {
        let types = |of: &Definition| -> Vec<String> {
            of.params.iter().map(|param| declared(param).0.split_whitespace().collect()).collect()
        };
        (&self.name, &self.owner, types(self)) == (&other.name, &other.owner, types(other))
    }

    /// As far as the text shows: the compiler has the last word.
    fn fits(&self, signature: &Signature) -> bool {
        let (given, rest) = self.params.split_at_checked(signature.params.len()).unzip();
        rest.is_some_and(|rest| rest.iter().all(|param| param.contains('=')))
            && (given.into_iter().flatten().zip(&signature.params))
                .all(|(param, wanted)| may_be(declared(param).0, wanted.ty))
    }
}

/// The code without comments, the inside of literals, and what `#if 0` switches off.
pub fn live(code: &str) -> String {
    let mut depth_off = 0_usize;
    let blanked = braces::blanked(code, Dialect::Cpp);
    let lines = blanked.split('\n').map(|line| {
        let directive: String = line.split_whitespace().collect();
        let was_off = depth_off > 0;
        if directive == "#if0" || was_off && directive.starts_with("#if") {
            depth_off += 1;
        } else if was_off && directive == "#endif" || depth_off == 1 && directive.starts_with("#el")
        {
            depth_off -= 1;
        }
        if was_off { " ".repeat(line.len()) } else { line.into() }
    });
    lines.collect::<Vec<_>>().join("\n")
}

pub fn without_directives(live: &str) -> String {
    let mut continued = false;
    let lines = live.split('\n').map(|line| {
        let directive = continued || line.trim_start().starts_with('#');
        continued = directive && line.ends_with('\\');
        if directive { " ".repeat(line.len()) } else { line.into() }
    });
    lines.collect::<Vec<_>>().join("\n")
}

pub fn definitions(code: &str) -> Vec<Definition> {
    let text = without_directives(&live(code));
    let mut found = Vec::new();
    collect(&text, 0..text.len(), "::", 0, &mut found);
    found
}

fn collect(
    text: &str,
    within: Range<usize>,
    owner: &str,
    depth: usize,
    found: &mut Vec<Definition>,
) {
    let (mut start, mut at) = (within.start, within.start);
    while let Some(offset) =
        text.get(at..within.end).and_then(|rest| rest.find([';', '{', '(', '}']))
    {
        let mark = at + offset;
        let opener = text.as_bytes().get(mark);
        let end = braces::closing(text, mark).map_or(within.end, |close| close + 1);
        at = if matches!(opener, Some(b'(' | b'{')) { end } else { mark + 1 };
        if opener == Some(&b'{') {
            match text.get(start..mark).and_then(|head| inner_owner(head, owner)) {
                Some(inner) if depth < DEEPEST_SCOPE => {
                    collect(text, mark + 1..end, &inner, depth + 1, found)
                }
                _ => found.extend(definition(text, start, mark..end, owner)),
            }
        }
        if opener != Some(&b'(') {
            start = at;
        }
    }
}

fn inner_owner(head: &str, owner: &str) -> Option<String> {
    let (_, [keyword, name]) = regex!(SCOPE).captures(head)?.extract();
    let outer = owner.replace("().", "::");
    Some(match (keyword, name) {
        (_, "") => outer,
        ("namespace", _) => format!("{outer}{name}::"),
        _ => format!("{outer}{name}()."),
    })
}

fn definition(text: &str, start: usize, body: Range<usize>, owner: &str) -> Option<Definition> {
    let head = text.get(start..body.start)?;
    let parts = regex!(NAME).captures(head)?;
    let (name, open) = (parts.get(2)?, parts.get(0)?.end() - 1);
    let constructs = owner.ends_with(&format!(":{}().", name.as_str()));
    if constructs || name.as_str() == "operator" {
        return None;
    }
    let params = braces::parameters(head.get(open + 1..braces::closing(head, open)?)?);
    let class = parts.get(1).map(|class| format!("{}().", class.as_str()));
    Some(Definition {
        name: name.as_str().into(),
        line: braces::line_at(text, start + name.start()),
        start: start + head.len() - head.trim_start().len(),
        body,
        owner: format!("{owner}{}", class.unwrap_or_default()),
        params: params.into_iter().filter(|&param| param != "void").map(String::from).collect(),
        returns_nothing: words(head.get(..name.start())?).any(|word| word == "void"),
        is_template: words(head).next() == Some("template")
            || words(head.get(open..)?.split(')').next()?).any(|word| word == "auto"),
    })
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_word(letter)).filter(|word| !word.is_empty())
}

/// A parameter's type and name.
fn declared(param: &str) -> (&str, &str) {
    let param = param.split(['=', '[']).next().unwrap_or(param).trim();
    match param.trim_end_matches(is_word) {
        "" => (param, ""),
        ty => (ty, param.strip_prefix(ty).unwrap_or_default()),
    }
}

/// Any type may hide behind an alias.
fn may_be(spelled: &str, wanted: Type) -> bool {
    const KNOWN: [&str; 11] = [
        "const", "std", "vector", "string", "int", "long", "unsigned", "double", "float", "bool",
        "char",
    ];
    let count = |name| words(spelled).filter(|&word| word == name).count();
    let holds_text = count("string") > 0 || count("char") > 0 && spelled.contains('*');
    words(spelled).any(|word| !KNOWN.contains(&word))
        || count("vector") == wanted.depth && holds_text == (wanted.scalar == Scalar::String)
}

/// The function to call, and what the report says of it.
pub fn choose(job: &Job) -> Result<(Callee, Entry), Halt> {
    let wanted = job.function.unwrap_or("solution");
    let (all, text) = (definitions(job.code), live(job.code));
    let is_helper = |callee: &Definition| {
        let callers =
            all.iter().filter(|caller| caller.name != "main" && caller.name != callee.name);
        let mut bodies = callers
            .filter(|caller| !caller.returns_nothing || caller.fits(job.signature))
            .filter_map(|caller| text.get(caller.body.clone()));
        bodies.any(|body| words(body).any(|word| word == callee.name))
    };
    let fitting = all.iter().filter(|found| found.name != "main" && found.fits(job.signature));
    let mut candidates: Vec<&Definition> = fitting
        .filter(|found| found.name == wanted || !found.returns_nothing && !is_helper(found))
        .collect();

    let index = match candidates.iter().rposition(|found| found.name == wanted) {
        Some(index) => index,
        // It may come from a macro, or be hidden by a syntax error: the compiler will say.
        None if job.function.is_some()
            || candidates.is_empty()
            || all.iter().any(|found| found.name == wanted) =>
        {
            let is_name = !wanted.is_empty() && wanted.chars().all(is_word);
            let entry = Entry { name: wanted.into(), ..Entry::default() };
            return is_name
                .then(|| (Callee { expression: wanted.into(), is_template: false }, entry))
                .ok_or_else(|| no_function(job.function, job.signature, &[]));
        }
        None if candidates.len() == 1 => 0,
        None => {
            let names: Vec<String> = candidates.iter().map(|found| found.name.clone()).collect();
            return Err(no_function(None, job.signature, &names));
        }
    };
    let chosen = candidates.remove(index);
    let others = candidates.iter().map(|other| (other.name.clone(), Some(other.line))).collect();
    let entry = Entry { name: chosen.name.clone(), line: Some(chosen.line), others };
    let expression = format!("{}{}", chosen.owner, chosen.name);
    Ok((Callee { expression, is_template: chosen.is_template }, entry))
}
