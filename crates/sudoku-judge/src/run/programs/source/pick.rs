//! Picks the function to judge, among those of a file. For Python, `picking.py` has the same rule.

use itertools::Itertools;

use super::functions::{Function, Scope, without_comments_and_strings};
use super::languages::{Language, Syntax};
use super::regex;

/// The function called `wanted`, or else the one that answers LeetCode's question.
/// An error is the rest of a sentence that begins with the file's name.
pub fn pick(
    language: &Language,
    syntax: &Syntax,
    text: &str,
    wanted: Option<&str>,
) -> Result<Function, String> {
    let code = without_comments_and_strings(syntax.comments_and_strings, text);
    let all = (syntax.functions)(&code);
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
