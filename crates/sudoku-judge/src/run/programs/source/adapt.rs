//! From the editor's text to a file that compiles beside its driver. What is added goes
//! on the first line or after the last, so that every line keeps its number.

use regex_lite::Captures;

use super::functions::{PYTHON_COMMENTS_AND_STRINGS, without_comments_and_strings};
use super::regex;

/// The text after each of these replacements. In the patterns, `^` and `$` are a line's ends.
fn replaced(text: &str, rules: &[(&str, &str)]) -> String {
    rules.iter().fold(text.into(), |text, (pattern, with)| {
        regex(&format!("(?mR){pattern}")).replace_all(&text, *with).into()
    })
}

/// It is in the template of LeetCode's language "Python", or has what only Python 2 has.
/// Annotations and f-strings show that it is not.
pub fn is_python_2(text: &str) -> bool {
    let code = without_comments_and_strings(PYTHON_COMMENTS_AND_STRINGS, text);
    regex(r#"class Solution\(object\)|\bxrange\(|\bprint +["\w]"#).is_match(&code)
        && !regex(r#"->|:=|\bf"|def .*\w: *[Ll]ist\b|__future__ import .*division"#).is_match(&code)
}

/// The rest of Python 2's rules are in `drivers/python2.py`.
pub fn python_2(text: &str) -> String {
    const STRING: &str = r#""(\\.|[^"\n])*"|'(\\.|[^'\n])*'"#;
    let print = format!(r"\bprint +(?<values>({STRING}|[^(=#;\s])({STRING}|[^#;\r\n])*)");
    // Comments and strings are matched too, so that a `print` within them is passed over.
    let call = |found: &Captures| match found.name("values") {
        Some(values) => format!("print({})", values.as_str()),
        None => found[0].into(),
    };
    regex(&format!("{PYTHON_COMMENTS_AND_STRINGS}|{print}")).replace_all(text, call).into()
}

pub fn javascript(text: &str) -> String {
    let rules = [
        (r"^ *export default *((function *|class *)?[({]|\w+ *=>)", "module.exports = $1"),
        (r"^ *export *\{.*\};?|^ *export (default )?", ""),
        (r#"^import (\* as )?(\w+|\{[\w, ]*\}) from (['"].*['"])"#, "const $2 = require($3)"),
    ];
    replaced(text, &rules)
}

pub fn java(text: &str) -> String {
    const PRELUDE: &str = "package learner; import learner.JudgeDriver.*; import java.io.*; import java.math.*; \
        import java.util.*; import java.util.concurrent.*; import java.util.function.*; import java.util.stream.*; ";
    let rules = [
        (r"^[ \t]*package [\w.]+;|import javafx\.util\.[\w*]+;|\bjavafx\.util\.|\bprivate ", ""),
        // A public class would have to be in a file of its name.
        (r"\bpublic +((final |abstract )?(class|interface|enum|record) )", "$1"),
    ];
    format!("{PRELUDE}{}", replaced(text, &rules))
}

pub fn go(text: &str) -> String {
    // Each with something in it to mention, since an import that is not used is an error.
    const PACKAGES: [(&str, &str); 14] = [
        ("bytes", "Equal"),
        ("cmp", "Less[int]"),
        ("container/heap", "Init"),
        ("container/list", "New"),
        ("fmt", "Sprint"),
        ("maps", "Clone[map[int]int]"),
        ("math", "Abs"),
        ("math/bits", "Len"),
        ("slices", "Clone[[]int]"),
        ("sort", "Ints"),
        ("strconv", "Itoa"),
        ("strings", "Fields"),
        ("sync", "NewCond"),
        ("unicode", "IsDigit"),
    ];
    let (mut imports, mut mentions) = (String::new(), String::new());
    for (path, member) in PACKAGES {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_used = regex(&format!(r"\b{name}\.[A-Z]")).is_match(text);
        if is_used && !text.contains(&format!("\"{path}\"")) {
            imports += &format!("import \"{path}\"; ");
            mentions += &format!("var _ = {name}.{member}\n");
        }
    }
    let code = replaced(text, &[(r"^package \w+;?", ""), (r"func main\(\)", "func _()")]);
    format!("package main; {imports}{code}\n{mentions}")
}

pub fn rust(text: &str) -> String {
    format!("{text}\ninclude!(\"call.driver.rs\");\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_keeps_its_number() {
        let text = "package a;\n\npublic class B {\nexport x\nfunc main() {}\nhere\n";
        for adapt in [python_2, javascript, java, go, rust] {
            assert_eq!(adapt(text).lines().nth(5), Some("here"));
        }
        assert!(java(text).contains("\nclass B") && !java(text).contains("package a"));
    }

    #[test]
    fn go_imports_what_is_used_and_not_yet_imported() {
        let file = go("import \"fmt\"\nfunc f() { fmt.Print(bits.Len(1), mymath.X, list.next) }");
        assert!(file.starts_with("package main; import \"math/bits\"; import \"fmt\"\n"), "{file}");
    }
}
