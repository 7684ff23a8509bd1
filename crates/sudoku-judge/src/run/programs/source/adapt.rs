//! From the editor's text to a file that compiles beside its driver. What is added goes
//! on the first line or after the last, so that every line keeps its number.

use regex_lite::Captures;

use super::regex;

/// The text after each of these replacements. In the patterns, `^` and `$` are a line's ends.
fn replaced(text: &str, rules: &[(&str, &str)]) -> String {
    rules.iter().fold(text.into(), |text, (pattern, with)| {
        regex(&format!("(?mR){pattern}")).replace_all(&text, *with).into()
    })
}

pub fn javascript(text: &str) -> String {
    let rules = [
        ("^#!", "//"),
        (r"^ *export default *((function *|class *)?[({]|\w+ *=>)", "module.exports = $1"),
        (r"^ *export *\{.*\};?|^ *export (default )?", ""),
        (r"\bimport\.meta\b", "module.meta"),
    ];
    let import = regex(
        r#"(?m)^ *import\b\s*(?:(?<names>[\w$*{},\s]+?)\s*from\s*)?(?<module>['"][^'"]*['"])"#,
    );
    import.replace_all(&replaced(text, &rules), as_require).into()
}

/// `import a, { b as c } from "m"` becomes `const a = require("m"), { b: c } = require("m")`.
fn as_require(import: &Captures) -> String {
    let require = format!("require({})", &import["module"]);
    let names = import.name("names").map_or("", |names| names.as_str()).replace('\n', " ");
    let bindings = regex(r"\{.*\}|(\*\s*as\s+)?[\w$]+");
    let bindings = bindings.find_iter(&names).map(|names| {
        let names = replaced(names.as_str(), &[(r"^\*\s*as\s+", ""), (r"\s+as\s+", ": ")]);
        format!("{names} = {require}")
    });
    let statement = match bindings.collect::<Vec<_>>().join(", ") {
        bindings if bindings.is_empty() => require.clone(),
        bindings => format!("const {bindings}"),
    };
    statement + &"\n".repeat(import[0].matches('\n').count())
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
    // Each package comes with one of its names, which we mention, since an import that is not used is an error.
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
        for adapt in [javascript, java, go, rust] {
            assert_eq!(adapt(text).lines().nth(5), Some("here"));
        }
        assert!(java(text).contains("\nclass B") && !java(text).contains("package a"));
    }

    #[test]
    fn imports_become_calls_of_require() {
        let imports =
            "import a, {\n  b as c,\n  d } from 'm';\nimport * as e from \"n\"\nimport 'o';";
        let calls = "const a = require('m'), {   b: c,   d } = require('m')\n\n;\nconst e = require(\"n\")\nrequire('o');";
        assert_eq!(javascript(imports), calls);
    }

    #[test]
    fn go_imports_what_is_used_and_not_yet_imported() {
        let file = go("import \"fmt\"\nfunc f() { fmt.Print(bits.Len(1), mymath.X, list.next) }");
        assert!(file.starts_with("package main; import \"math/bits\"; import \"fmt\"\n"), "{file}");
    }
}
