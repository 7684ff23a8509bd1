//! Runs the solution in solution.rs. README.md in this folder has the protocol.

mod solution;

use std::io::{BufRead, BufReader, Read};

// For `use super::Solution`.
#[allow(unused_imports)]
use supplied::Solution;

/// What LeetCode supplies. It is imported with `*`, so the file's own items come first.
mod supplied {
    #[allow(unused_imports)]
    pub use std::collections::*;

    pub struct Solution;
}

fn rows(line: &str) -> Vec<Vec<char>> {
    (0..9).map(|r| line[9 * r..9 * r + 9].chars().collect()).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    print!("\x1e!");
    eprint!("\x1e!");
    let mut lines: Vec<String> = Vec::new();
    // Outside a race, all requests are read first, so that the solution finds standard input empty.
    let mut requests = Vec::new();
    match std::env::args().nth(1).as_deref() {
        Some("race") => {}
        // One thread can't print the stack of another.
        Some("watch") => return Ok(()),
        _ => _ = std::io::stdin().read_to_end(&mut requests)?,
    }
    for line in BufReader::new(requests.chain(std::io::stdin())).lines() {
        let line = line?;
        if let Some((first, count)) = line.split_once(' ') {
            let chosen = lines.iter().cycle().skip(first.parse()?).take(count.parse()?);
            let boards: Vec<_> = chosen.map(|line| rows(line)).collect();
            let start = std::time::Instant::now();
            let valid =
                boards.into_iter().map(solution::judge_calls).filter(|&valid| valid).count();
            println!("\x1e~{} {valid}", start.elapsed().as_nanos());
        } else {
            println!("\x1e~{}", solution::judge_calls(rows(&line)));
            lines.push(line);
        }
    }
    Ok(())
}
