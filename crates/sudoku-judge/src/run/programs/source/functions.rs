//! Finds the functions of a file. It reads only what it takes to tell which class a function is in.

use itertools::Itertools;
use regex_lite::Captures;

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
    pub fn class(name: &str) -> Self {
        Self { keyword: "class".into(), name: name.into() }
    }
}

impl Function {
    /// Its scopes and its name, with `separator` between them.
    pub fn path(&self, separator: &str) -> String {
        self.scopes.iter().map(|scope| &scope.name).chain([&self.name]).join(separator)
    }
}

/// `pattern` matches them. A string becomes an empty one.
pub fn without_comments_and_strings(pattern: &str, text: &str) -> String {
    let blank = |found: &Captures| if found[0].starts_with('/') { "" } else { "\"\"" };
    regex(pattern).replace_all(text, blank).into()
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
