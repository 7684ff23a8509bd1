//! One slip in a sound file. The test knows by itself what the bytes could still be, and never asks the reader.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::properties::{BETWEEN_BOARDS, any_layout, any_puzzle, seeded};
use crate::{SOLVED, layouts};

#[derive(Clone, Copy, Debug)]
enum Slip {
    CellBecomes(&'static str),
    BlanksBecome(&'static str),
    LineLost,
    LineTwice,
    /// All that is left of it are its separators.
    LineEmptied,
    LineEndLost,
}

const SLIPS: &[Slip] = &[
    Slip::CellBecomes(""),
    Slip::CellBecomes(""),
    Slip::CellBecomes("77"),
    Slip::CellBecomes("l"),
    Slip::CellBecomes("$"),
    Slip::BlanksBecome("$"),
    Slip::BlanksBecome("o"),
    Slip::LineLost,
    Slip::LineLost,
    Slip::LineTwice,
    Slip::LineEmptied,
    Slip::LineEndLost,
];

struct File {
    layout: &'static str,
    between: &'static str,
    boards: Vec<String>,
}

impl File {
    fn text_of(&self, boards: &[String]) -> String {
        Vec::from_iter(boards.iter().map(|board| layouts::write(self.layout, board)))
            .join(self.between)
            + "\n"
    }

    /// The boards, with `cells` in place of as many in the board `victim`, from cell `at` on.
    fn boards_with(&self, victim: usize, at: usize, cells: &str) -> Vec<String> {
        let mut boards = self.boards.clone();
        boards[victim].replace_range(at..at + cells.len(), cells);
        boards
    }

    /// The text with one slip, which is at the filled cell `at` or on its line.
    fn slipped(&self, victim: usize, at: usize, slip: Slip) -> String {
        let marked = self.text_of(&self.boards_with(victim, at, "@"));
        let (before, after) = marked.split_once('@').unwrap();
        let text = format!("{before}{}{after}", &self.boards[victim][at..=at]);
        let (start, end) = (
            before.rfind('\n').map_or(0, |end| end + 1),
            before.len() + 1 + after.find('\n').unwrap(),
        );
        let (above, line, below) = (&text[..start], &text[start..end], &text[end + 1..]);
        match slip {
            Slip::CellBecomes(field) => format!("{before}{field}{after}"),
            Slip::BlanksBecome(symbol) => self.text_of(&self.boards_with(
                victim,
                0,
                &self.boards[victim].replace('.', symbol),
            )),
            Slip::LineLost => format!("{above}{below}"),
            Slip::LineTwice => format!("{above}{line}\n{line}\n{below}"),
            Slip::LineEmptied => {
                format!("{above}{}\n{below}", String::from_iter(line.matches([',', ';', '\t'])))
            }
            Slip::LineEndLost => format!("{above}{line}{below}"),
        }
    }

    /// Other boards that these bytes are a sound file of, if there are any. `docs/layouts.md` lists the cases.
    fn could_be(&self, text: &str, victim: usize, at: usize, slip: Slip) -> Option<Vec<String>> {
        let [own, solved] =
            [&self.boards[victim], SOLVED].map(|board| layouts::write(self.layout, board));
        let is_on_one_line = own.lines().zip(solved.lines()).filter(|(a, b)| a != b).count() == 1;
        let bare = |text: &str| text.replace([' ', '"'], "");
        let if_written_so =
            |boards: Vec<String>| (bare(&self.text_of(&boards)) == bare(text)).then_some(boards);
        let mut boards = self.boards.clone();
        match slip {
            Slip::LineLost | Slip::LineEmptied if is_on_one_line => drop(boards.remove(victim)),
            Slip::LineTwice if is_on_one_line => boards.insert(victim, boards[victim].clone()),
            // The next board is now part of a comment.
            Slip::LineEndLost
                if own.contains(" # ") && self.between == "\n" && victim + 1 < boards.len() =>
            {
                drop(boards.remove(victim + 1))
            }
            // What is left of `5.` is a dot.
            Slip::CellBecomes("") if self.layout == "numpy floats" => {
                return Some(self.boards_with(victim, at, "."));
            }
            // The digit has become a blank, or the row nine of them.
            Slip::CellBecomes("") => return if_written_so(self.boards_with(victim, at, ".")),
            Slip::LineEmptied => {
                return if_written_so(self.boards_with(victim, at / 9 * 9, "........."));
            }
            // With no other board to compare it with, the header is a first row.
            Slip::LineLost if self.layout == "sheet with a header from 1" && boards.len() == 1 => {
                boards[0].replace_range(at / 9 * 9..at / 9 * 9 + 9, "");
                boards[0].insert_str(0, "123456789");
            }
            _ => return None,
        }
        Some(boards)
    }
}

/// So many different boards, each with a digit in every cell of its diagonal.
fn boards_from(puzzles: &[String], count: usize) -> Vec<String> {
    let relabelled = |n: usize| {
        let shift = |cell: char| {
            cell.to_digit(10)
                .map_or(cell, |digit| char::from(b'1' + ((digit as usize + n / 3) % 9) as u8))
        };
        puzzles[n % 3].chars().map(shift).collect()
    };
    (0..count).map(relabelled).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(6000) })]

    #[test]
    fn one_slip_is_an_error_unless_the_bytes_are_a_sound_file(
        puzzles in prop::collection::vec(any_puzzle(), 3),
        count in prop_oneof![40 => Just(1), 60 => Just(3), 1 => Just(1000)],
        (layout, between) in (any_layout(), select(BETWEEN_BOARDS)),
        (victim, row, slip) in (any::<Index>(), 0..9usize, select(SLIPS)),
    ) {
        let file = File { layout, between, boards: boards_from(&puzzles, count) };
        let (victim, at) = (victim.index(count), 10 * row);
        let text = file.slipped(victim, at, slip);
        let is_error = |entry: &String| entry.starts_with("line ") || entry == "found no board";
        let (errors, found): (Vec<_>, Vec<_>) = crate::read(&text).into_iter().partition(is_error);
        prop_assert!(!errors.iter().any(|error| crate::contradicts_itself(error)), "{:?}", errors);

        // A slip may also be harmless, as a lost line end between two arrays is.
        let is_account_of = |boards: &Vec<String>| {
            let mut written = boards.iter();
            let invents_nothing = found.iter().all(|board| written.any(|other| other == board));
            invents_nothing && (found.len() == boards.len() || !errors.is_empty())
        };
        let other = file.could_be(&text, victim, at, slip);
        let shown = if count > 3 { "1,000 boards" } else { &text };
        prop_assert!(is_account_of(&file.boards) || other.iter().any(is_account_of), "{:?} in {}, with {:?}:\n{}", slip, layout, errors, shown);
    }
}
