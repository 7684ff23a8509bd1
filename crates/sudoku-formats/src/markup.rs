//! What programs and forums wrap round cells, and that says nothing about them.

use std::borrow::Cow;

const NOISE: [&str; 7] = [".toCharArray()", "\\r", "\\n", "[code]", "[/code]", "<pre>", "</pre>"];

pub fn strip(line: Cow<'_, str>) -> Cow<'_, str> {
    if memchr::memchr3(b'(', b'\\', b'[', line.as_bytes()).is_none() && !line.contains("pre>") {
        return line;
    }
    let line = NOISE.iter().fold(line, |line, noise| {
        if line.contains(noise) { line.replace(noise, " ").into() } else { line }
    });
    if line.contains("np.") { without_numpy_types(&line).into() } else { line }
}

/// numpy prints the 5 of a list as `np.int64(5)`.
fn without_numpy_types(line: &str) -> String {
    let mut parts = line.split("np.");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let call =
            part.split_once('(').and_then(|(name, rest)| Some((name, rest.split_once(')')?)));
        match call {
            Some((name, (value, rest)))
                if name.bytes().all(|b| b.is_ascii_alphanumeric()) && value.len() <= 3 =>
            {
                plain.extend([value, rest])
            }
            _ => plain.extend(["np.", part]),
        }
    }
    plain
}

/// A row without what stands before it: `> `, `// `, `Row 1:`, or the start of a string.
pub fn without_prefix(line: &str) -> &str {
    let trimmed = line.trim_start_matches(' ');
    let numbered = trimmed.split_once(':').filter(|(label, _)| {
        label.len() <= 5 && label.get(..3).is_some_and(|word| word.eq_ignore_ascii_case("row"))
    });
    let assigned = trimmed.split_once("= \"");
    numbered
        .or(assigned)
        .map(|(_, row)| row)
        .or(trimmed.strip_prefix("// "))
        .or(trimmed.strip_prefix("> "))
        .unwrap_or(line)
}
