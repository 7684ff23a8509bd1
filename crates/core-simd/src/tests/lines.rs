//! `validate_lines` against the plain loop, on every instruction set.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::lines::Lines;
use crate::{Board, Cell, InstructionSet, Validator};

fn plain_verdict(line: &str) -> Result<bool, crate::BoardError> {
    line.parse().map(|board| core_branchless::is_valid(&board))
}

#[track_caller]
fn assert_same_as_the_plain_loop(text: &str) {
    let expected: Vec<_> = text.lines().map(plain_verdict).collect();
    for set in InstructionSet::available() {
        let got: Vec<_> = Lines::new(set, text.as_bytes()).collect();
        let wrong = got.iter().zip(&expected).position(|(got, expected)| got != expected);
        assert_eq!((wrong, got.len()), (None, expected.len()), "{} on {text:?}", set.name());
    }
}

/// Clues that fit, and half of the time one more that may not. Blanks are dots and zeros.
fn board_line(random: &mut ChaCha8Rng) -> String {
    let mut board = Board::EMPTY;
    for tries_left in (0..random.random_range(0..120)).rev() {
        let cell = Cell::from_index(random.random_range(0..81)).unwrap();
        let digit = random.random_range(1..=9);
        if board.can_place(cell, digit) || tries_left == 0 {
            board.set(cell, Some(digit)).unwrap();
        }
    }
    let written = |char| if char == '.' && random.random() { '0' } else { char };
    board.to_string().chars().map(written).collect()
}

/// Most of these keep the line's 81 bytes, so that its end is where a board's would be.
fn spoil(line: &mut String, random: &mut ChaCha8Rng) {
    let odd = ["\n", "\r", "\r\n", " ", "\0", "x", ">", "é", "ı", "\u{a0}", "５", "\u{2028}", "🧩"];
    let (odd, at) = (*odd.choose(random).unwrap(), random.random_range(0..=81));
    match random.random_range(0..8) {
        0 => line.clear(),
        1 => line.truncate(at),
        2 => line.insert_str(at, odd),
        3 => *line = line.repeat(2),
        _ => {
            let at = at.min(81 - odd.len());
            line.replace_range(at..at + odd.len(), odd);
        }
    }
}

#[test]
fn any_text_gives_what_the_plain_loop_does() {
    let random = &mut ChaCha8Rng::seed_from_u64(36);
    let boards: Vec<String> = (0..500).map(|_| board_line(random)).collect();
    let invalid = boards.iter().filter(|line| plain_verdict(line) == Ok(false)).count();
    assert!((100..400).contains(&invalid), "{invalid} of the boards are invalid");

    let chances = [0.0, 0.0, 0.003, 0.03, 0.5];
    for _ in 0..600 {
        let [spoiled, other_end] = [(); 2].map(|()| *chances.choose(random).unwrap());
        let (mut text, is_windows) = (String::new(), random.random::<bool>());
        let most = *[3, 40, 700].choose(random).unwrap();
        for _ in 0..random.random_range(0..most) {
            let mut line = boards.choose(random).unwrap().clone();
            if random.random_bool(spoiled) {
                spoil(&mut line, random);
            }
            text += &line;
            text += if is_windows ^ random.random_bool(other_end) { "\r\n" } else { "\n" };
        }
        for _ in 0..random.random_range(0..3) {
            text.pop();
        }
        assert_same_as_the_plain_loop(&text);
    }
}

/// A step of pairs, one of 32 boards, and a rest.
const LINES: usize = 128 + 32 + 3;

fn lines_with(end: &str) -> String {
    let random = &mut ChaCha8Rng::seed_from_u64(36);
    (0..LINES).map(|_| board_line(random) + end).collect()
}

#[test]
fn every_ascii_character_in_every_place_of_a_line_and_of_its_end() {
    for end in ["\n", "\r\n"] {
        let (text, length) = (lines_with(end), 81 + end.len());
        for (place, char) in (0..length).flat_map(|at| ('\0'..='\x7f').map(move |c| (at, c))) {
            let at = (7 * place + char as usize) % LINES * length + place;
            assert_same_as_the_plain_loop(&format!("{}{char}{}", &text[..at], &text[at + 1..]));
        }
    }
}

#[test]
fn a_byte_that_is_not_utf8_costs_its_own_line_alone() {
    for end in ["\n", "\r\n"] {
        let (text, length) = (lines_with(end), 81 + end.len());
        for (line, index) in (0..LINES).zip((0..81).cycle()) {
            let (mut bytes, found) = (text.clone().into_bytes(), 0x80 | line as u8);
            bytes[line * length + index] = found;
            let mut expected: Vec<_> = text.lines().map(plain_verdict).collect();
            expected[line] = Err(crate::BoardError::NotUtf8 { index, found });
            assert_eq!(crate::validate_byte_lines(&bytes).collect::<Vec<_>>(), expected);
        }
    }
}

/// No `str` holds every byte in every place, so this asks the kernels themselves.
fn assert_stops_at_any_other_byte(kernel: impl Fn(&[[u8; 82]], &mut [bool]) -> usize, step: usize) {
    let mut lines = lines_with("\n").as_bytes().as_chunks::<82>().0.to_vec();
    let verdict = |line: &[u8; 82]| plain_verdict(str::from_utf8(line).ok()?).ok();
    let mut expected: Vec<_> = lines.iter().map(verdict).collect();
    for (cell, byte) in (0..81).flat_map(|cell| (0..=255).map(move |byte| (cell, byte))) {
        // In each of the three parts. A lane gets many cells and bytes in turn.
        let turn = 7 * cell + usize::from(byte);
        for line in [turn % 128, 128 + turn % 32, 160 + turn % 3] {
            let before = (lines[line], expected[line]);
            lines[line][cell] = byte;
            expected[line] = verdict(&lines[line]);

            let mut verdicts = [false; LINES];
            let done = kernel(&lines, &mut verdicts);
            let boards = if expected[line].is_some() { LINES } else { line };
            assert_eq!(done, boards / step * step, "{byte} in cell {cell} of line {line}");
            assert!(verdicts[..done].iter().zip(&expected).all(|(&a, &b)| Some(a) == b));
            (lines[line], expected[line]) = before;
        }
    }
}

#[test]
fn every_set_stops_at_any_byte_that_is_no_cell_in_any_place() {
    for set in InstructionSet::available() {
        assert_stops_at_any_other_byte(|lines, verdicts| set.run_batch(lines, verdicts), 1);
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn so_do_the_64_byte_kernels_on_whatever_this_cpu_has() {
    use fearless_simd::{Level, dispatch};

    use crate::{bytes64, pairs};

    let level = Level::new();
    assert_stops_at_any_other_byte(
        |lines, verdicts| dispatch!(level, simd => bytes64::validate_batch(simd, lines, verdicts)),
        1,
    );
    assert_stops_at_any_other_byte(
        |lines, verdicts| dispatch!(level, simd => pairs::validate_steps(simd, lines, verdicts)),
        pairs::BOARDS,
    );
}

#[test]
fn a_byte_order_mark_before_the_first_line_is_skipped() {
    let text = format!("\u{feff}{:.<81}\r\n{:.<81}\r\n", "55", "53");
    let lines = crate::validate_lines(&text);
    assert_eq!(Vec::from_iter(lines.clone()), [Ok(false), Ok(true)]);
    assert!(lines.eq(crate::validate_byte_lines(text.as_bytes())));
}
