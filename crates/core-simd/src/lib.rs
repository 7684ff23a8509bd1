#![doc = include_str!("../README.md")]
// A target with no vectors uses the fallback alone, and only x86 has 64-byte ones.
#![cfg_attr(
    not(any(target_arch = "x86", target_arch = "x86_64")),
    allow(dead_code, unused_imports)
)]

// The kernels, mostly by the width of their vectors. Each has `is_valid`, and a
// `validate_batch` that returns how many records come before the first that is no board.
mod bytes32;
mod bytes64;
#[cfg(target_arch = "aarch64")]
mod neon;
mod scalar;

// The kernel for long batches on AVX-512.
mod pairs;

// What the kernels share, and what picks one.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx512;
mod cells;
mod error;
mod inspection;
mod instruction_set;
mod majority;
mod planes;
mod prefetch;

// Cuts text into batches.
mod lines;

#[cfg(test)]
mod tests;

pub use error::CellsError;
pub use instruction_set::InstructionSet;
#[cfg(feature = "serde")]
pub use sudoku_board::as_text;
pub use sudoku_board::{Board, BoardError, Cell, CellValue, Conflict, Found, Unit, Validator};

/// Whether no row, column or box repeats a digit.
#[inline]
#[must_use]
pub fn is_valid(board: &Board) -> bool {
    instruction_set::is_valid_on_the_best(board)
}

/// Writes the verdict on `boards[i]` to `verdicts[i]`.
///
/// From 32 boards on, it is faster than a loop over [`is_valid`]. With fewer it costs about the same.
///
/// # Panics
///
/// If the two slices differ in length.
#[inline]
pub fn validate_batch(boards: &[Board], verdicts: &mut [bool]) {
    InstructionSet::best().validate_batch(boards, verdicts);
}

/// As [`validate_batch`], for numbers from 0 to 9 where they lie, with 0 for a blank.
///
/// ```
/// let mut buffer = vec![0u8; 3 * 81];
/// buffer[81..83].fill(5);
/// let (boards, []) = buffer.as_chunks::<81>() else { panic!("a board is cut short") };
///
/// let mut verdicts = vec![false; boards.len()];
/// core_simd::validate_cells(boards, &mut verdicts)?;
/// assert_eq!(verdicts, [true, false, true]);
/// # Ok::<(), core_simd::CellsError>(())
/// ```
///
/// # Errors
///
/// If a number is above 9. The verdicts before [`CellsError::index`] are then right, and
/// those from it on are all `false`. To carry on, call again with the boards after it.
///
/// # Panics
///
/// If the two slices differ in length.
pub fn validate_cells(boards: &[[u8; 81]], verdicts: &mut [bool]) -> Result<(), CellsError> {
    let done = InstructionSet::best().run_batch(boards, verdicts);
    let Some(bad) = boards.get(done) else { return Ok(()) };
    verdicts[done..].fill(false);
    Err(CellsError::new(done, bad))
}

/// For each line of `text`, exactly what `line.parse().map(|board| is_valid(&board))` gives.
///
/// It is several times as fast as that loop where lines are 81 characters and end in LF or in
/// CR LF, and about as fast on any other text. A line that is no board, such as a header
/// or an empty line, gives an error, and the lines after it are still checked. For lines with
/// other fields, use the crate `csv` if you know the columns, and `Reader` of the crate
/// `sudoku-formats` if you don't.
///
/// ```
/// let text = format!("{:.<81}\nno board\n{:.<81}\n", "53", "55");
/// let mut lines = core_simd::validate_lines(&text);
/// assert_eq!(lines.next(), Some(Ok(true)));
/// assert!(lines.next().unwrap().is_err());
/// assert_eq!(lines.next(), Some(Ok(false)));
/// assert_eq!(lines.next(), None);
/// ```
#[inline]
pub fn validate_lines(text: &str) -> impl Iterator<Item = Result<bool, BoardError>> + Clone {
    validate_byte_lines(text.as_bytes())
}

/// As [`validate_lines`], for text that is held as bytes: from `fs::read`, or a mapped file.
///
/// A byte that is not UTF-8 is an error in its own line alone.
///
/// ```
/// let bytes = [&b"caf\xE9\n"[..], &[b'.'; 81]].concat();
/// let verdicts: Vec<_> = core_simd::validate_byte_lines(&bytes).collect();
/// assert!(matches!(verdicts[..], [Err(_), Ok(true)]));
/// ```
#[inline]
pub fn validate_byte_lines(bytes: &[u8]) -> impl Iterator<Item = Result<bool, BoardError>> + Clone {
    lines::Lines::new(InstructionSet::best(), bytes)
}

/// This variant as a [`Validator`], named `"simd"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Simd;

impl Validator for Simd {
    fn name(&self) -> &'static str {
        "simd"
    }

    #[inline]
    fn is_valid(&self, board: &Board) -> bool {
        is_valid(board)
    }

    #[inline]
    fn validate_batch(&self, boards: &[Board], verdicts: &mut [bool]) {
        validate_batch(boards, verdicts);
    }
}
