//! Finds the function to judge. It reads only what it takes to tell which class a function is in.

use itertools::Itertools;
use regex_lite::Captures;

use super::languages::Language;
use super::regex;

#[derive(Clone, Default)]
pub struct Function {
    /// The classes and namespaces around it, the outermost first.
    pub scopes: Vec<Scope>,
    pub name: String,
    pub parameters: String,
}

#[derive(Clone)]
pub struct Scope {
    /// Such as `class`, `static class` or `namespace`.
    pub keyword: String,
    pub name: String,
}

impl Scope {
    fn class(name: &str) -> Self {
        Self { keyword: "class".into(), name: name.into() }
    }
}

impl Function {
    /// Its scopes and its name, with `separator` between them.
    pub fn path(&self, separator: &str) -> String {
        self.scopes.iter().map(|scope| &scope.name).chain([&self.name]).join(separator)
    }
}

/// The function called `wanted`, or else the one that answers LeetCode's question.
/// An error is the rest of a sentence that begins with the file's name.
pub fn pick(language: &Language, text: &str, wanted: Option<&str>) -> Result<Function, String> {
    let code = without_comments_and_strings(language, text);
    let all = (language.functions)(&code);
    // A later definition replaces an earlier one.
    let mut all = all.into_iter().rev().unique_by(|function| function.path(".")).collect_vec();
    all.reverse();
    let meant = match wanted.map(|wanted| format!(".{}", wanted.replace("::", "."))) {
        Some(end) => {
            let named = all.iter().filter(|f| format!(".{}", f.path(".")).ends_with(&end));
            named.cloned().max_set_by_key(|f| f.path(".") == end[1..])
        }
        None => likeliest(language, &code, &all),
    };
    let list = |functions: &[Function]| functions.iter().map(|f| f.path(".")).join(", ");
    let others = if all.is_empty() { "none".into() } else { list(&all) };
    match &meant[..] {
        [function] => Ok(function.clone()),
        [] => Err(format!(
            "has no {}. Its functions are: {others}.\n\
             Pick one with `--function NAME`, or declare it as LeetCode does:\n    {}",
            wanted.unwrap_or(language.function).escape_debug(),
            language.signature
        )),
        several => Err(format!(
            "has several functions that could be meant: {}.\nPick one with `--function NAME`.",
            list(several)
        )),
    }
}

/// LeetCode's own name comes first, then its other spellings, and then names that are like it.
fn likeliest(language: &Language, code: &str, all: &[Function]) -> Vec<Function> {
    let named = |pattern: &str| {
        let pattern = regex(pattern);
        all.iter().filter(|f| pattern.is_match(&f.path("."))).cloned().collect_vec()
    };
    let has = |pattern: &str| regex(pattern).is_match(code);
    let name = language.function;
    let in_solution = has(r"\b(class|struct|impl|function) +Solution\b");
    let scopes = in_solution.then(|| Scope::class("Solution")).into_iter().collect();
    let as_on_leetcode = Function { scopes, name: name.into(), ..Function::default() };

    let spelt_alike = named(r"(?i)\bis_?valid_?sudoku$");
    // It may be inherited, or made in a way that is not read here, as by an assignment.
    let is_inherited = |f: &Function| {
        f.scopes.iter().any(|base| has(&format!(r"class Solution\b[^{{\n]*\b{}\b", base.name)))
    };
    let is_hidden = has(&format!(r"\b{name}\b")) && spelt_alike.iter().all(is_inherited);
    let choices = [
        named(&format!(r"\bSolution\.{name}$")),
        named(&format!("^{name}$")),
        is_hidden.then_some(as_on_leetcode).into_iter().collect(),
        spelt_alike,
        named(r"(?i)((valid|check)\w*sudoku|sudoku\w*(valid|check))\w*$|^module\.exports$"),
    ];
    choices.into_iter().find(|choice| !choice.is_empty()).unwrap_or_default()
}

/// A string becomes an empty one.
pub fn without_comments_and_strings(language: &Language, text: &str) -> String {
    let blank = |found: &Captures| if found[0].starts_with(['#', '/']) { "" } else { "\"\"" };
    regex(language.comments_and_strings).replace_all(text, blank).into()
}

/// In a language with braces. `pattern` has the group `name`, and may have `owner` and `parameters`.
pub fn in_braces(code: &str, pattern: &str) -> Vec<Function> {
    const SCOPE: &str =
        r"\b(?<keyword>(static[\w ]* )?class|struct|namespace|impl)\s+(?<scope>\w+)[^;(){}=]*\{";
    const NOT_NAMES: [&str; 6] = ["main", "constructor", "if", "for", "while", "catch"];
    // `None` stands for any other block, such as a function's body.
    let (mut open, mut functions) = (Vec::<Option<Scope>>::new(), Vec::new());
    for found in regex(&format!("{SCOPE}|{pattern}|[{{}}]")).captures_iter(code) {
        let group = |name| found.name(name).map(|text| text.as_str().to_owned());
        if let Some(name) = group("name").filter(|name| !NOT_NAMES.contains(&&**name))
            && let Some(mut scopes) = open.iter().cloned().collect::<Option<Vec<_>>>()
        {
            scopes.extend(group("owner").as_deref().map(Scope::class));
            if scopes.last().is_none_or(|class| class.name != name) {
                let parameters = group("parameters").unwrap_or_default();
                functions.push(Function { scopes, name, parameters });
            }
        }
        if found[0].ends_with('{') {
            open.push(
                group("keyword").zip(group("scope")).map(|(keyword, name)| Scope { keyword, name }),
            );
        } else if &found[0] == "}" {
            open.pop();
        }
    }
    functions
}

/// In Python.
pub fn by_indentation(code: &str) -> Vec<Function> {
    let (mut open, mut functions) = (Vec::<(usize, Option<Scope>)>::new(), Vec::new());
    for found in regex(r"(?m)^([ \t]*)(class|def) +(\w+)").captures_iter(code) {
        let (depth, is_class, name) = (found[1].len(), &found[2] == "class", &found[3]);
        open.retain(|&(outer, _)| outer < depth);
        if let Some(scopes) = open.iter().map(|(_, scope)| scope.clone()).collect()
            && !is_class
            && !["main", "__init__"].contains(&name)
        {
            functions.push(Function { scopes, name: name.into(), ..Function::default() });
        }
        open.push((depth, is_class.then(|| Scope::class(name))));
    }
    functions
}
