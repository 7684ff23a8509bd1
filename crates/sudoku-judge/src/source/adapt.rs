//! From the editor's text to a file that compiles beside its driver. What is added goes
//! on the first line or after the last, so that every line keeps its number.

/// The text with `change` made to each line, after its indentation.
fn each_line(text: &str, change: impl Fn(&str) -> &str) -> String {
    let changed = |line: &str| {
        let (indentation, code) = line.split_at(line.len() - line.trim_start().len());
        format!("{indentation}{}\n", change(code))
    };
    text.lines().map(changed).collect()
}

/// What follows `package NAME` on a line, or the line if it is no such thing.
fn without_package(line: &str) -> &str {
    match line.strip_prefix("package ") {
        Some(rest) => rest.split_once(';').map_or("", |(_, rest)| rest),
        None => line,
    }
}

pub fn javascript(text: &str) -> String {
    each_line(text, |line| {
        line.strip_prefix("export default ").or(line.strip_prefix("export ")).unwrap_or(line)
    })
}

pub fn java(text: &str) -> String {
    const PRELUDE: &str = "package learner; import learner.Driver.*; import java.io.*; import java.math.*; \
        import java.util.*; import java.util.concurrent.*; import java.util.function.*; import java.util.stream.*; ";
    // A public class would have to be in a file of its name.
    let code = each_line(text, |line| match line.strip_prefix("public ") {
        Some(rest) if rest.trim_start_matches("final ").starts_with("class ") => rest,
        _ => without_package(line),
    });
    format!("{PRELUDE}{code}")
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
        let is_used = text.match_indices(&format!("{name}.")).any(|(at, used)| {
            !text[..at].ends_with(char::is_alphanumeric)
                && text[at + used.len()..].starts_with(char::is_uppercase)
        });
        if is_used && !text.contains(&format!("\"{path}\"")) {
            imports += &format!("import \"{path}\"; ");
            mentions += &format!("var _ = {name}.{member}\n");
        }
    }
    let code = each_line(text, without_package).replace("func main()", "func judgeUnusedMain()");
    format!("package main; {imports}{code}{mentions}")
}

pub fn rust(text: &str) -> String {
    let owner = if text.contains("impl Solution") { "Solution::" } else { "" };
    format!(
        "{text}\nuse crate::supplied::*; \
         pub fn judge_calls(board: Vec<Vec<char>>) -> bool {{ {owner}is_valid_sudoku(board) }}\n"
    )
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
    fn go_imports_what_is_used_and_not_yet_imported() {
        let file = go("import \"fmt\"\nfunc f() { fmt.Print(bits.Len(1), mymath.X, list.next) }");
        assert!(file.starts_with("package main; import \"math/bits\"; import \"fmt\"\n"), "{file}");
    }
}
