//! What a compiler or a solution printed, made fit to show.

const FIRST_LINES: usize = 16;
const LAST_LINES: usize = 6;
const WIDTH: usize = 200;

/// Indented, with no control characters, and without the middle of a long text.
pub fn excerpt(text: &str) -> String {
    // A sanitizer ends with a map of memory, and stack traces end in the driver.
    let text = text.split("Shadow bytes around").next().unwrap_or(text);
    let is_the_drivers = |line: &&str| {
        line.contains("learner.Driver") || line.starts_with("In file included from driver")
    };
    let lines: Vec<&str> =
        text.trim_matches('\n').trim_end().lines().filter(|line| !is_the_drivers(line)).collect();
    let show = |line: &&str| {
        let start: String =
            line.replace('\t', "    ").replace(char::is_control, " ").chars().take(WIDTH).collect();
        format!("\n    {start}")
    };
    match lines.len().saturating_sub(FIRST_LINES + LAST_LINES) {
        0 | 1 => lines.iter().map(show).collect(),
        hidden => {
            let [first, last] = [&lines[..FIRST_LINES], &lines[FIRST_LINES + hidden..]]
                .map(|lines| lines.iter().map(show).collect::<String>());
            format!("{first}\n    … {hidden} more lines …{last}")
        }
    }
}
