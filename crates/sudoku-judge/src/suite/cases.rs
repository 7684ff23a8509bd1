//! Boards that are listed, not drawn at random.

use sudoku_board::Board;

use super::geometry::{CELLS, Kind, LAST, cell};
use super::oracle::see_each_other;

/// LeetCode's first example, which is valid.
pub const EXAMPLE_1: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// LeetCode's second example: the first with its top left 5 turned into an 8.
pub const EXAMPLE_2: &str =
    "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// The solution of the first example.
pub const SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// A band is three rows.
const CELLS_IN_A_BAND: usize = 3 * 9;
/// How many sets of digits there are, with one bit for each digit.
const DIGIT_SETS: usize = 1 << 9;

pub fn parse(text: &str) -> Board {
    text.parse().expect("a listed board is well formed")
}

/// A board from the digit at each index, with 0 for a blank.
pub fn from_fn(digit: impl FnMut(usize) -> u8) -> Board {
    Board::try_from(std::array::from_fn::<u8, CELLS, _>(digit)).expect("cases hold only digits")
}

/// A board that is blank but for these `(index, digit)` pairs.
pub fn with(digits: impl IntoIterator<Item = (usize, u8)>) -> Board {
    let mut cells = [0; CELLS];
    for (index, digit) in digits {
        cells[index] = digit;
    }
    from_fn(|index| cells[index])
}

/// The indexes of the cells that hold a digit.
pub fn filled(board: &Board) -> Vec<usize> {
    (0..CELLS).filter(|&index| board.cells()[index] != 0).collect()
}

/// The board with these cells blanked.
pub fn without(board: &Board, blanked: &[usize]) -> Board {
    from_fn(|index| if blanked.contains(&index) { 0 } else { board.cells()[index] })
}

/// The board with each digit moved up by `shift`, where 1 comes after 9.
pub fn relabelled(board: &Board, shift: u8) -> Board {
    from_fn(|index| match board.cells()[index] {
        0 => 0,
        digit => (digit - 1 + shift) % 9 + 1,
    })
}

/// The solved grid with each digit `d` turned into `digits[d - 1]`, so that every
/// unit holds exactly these digits.
pub fn every_unit_holding(digits: [u8; 9]) -> Board {
    let solved = parse(SOLVED);
    from_fn(|index| digits[usize::from(solved.cells()[index] - 1)])
}

/// Every two cells of a unit, with a repeat and without. A build that the judge has not seen must
/// pass these before it is timed.
#[cfg(any(unix, windows))]
pub fn exam() -> Vec<Board> {
    let boards =
        |((a, b), digit)| [digit, digit % 9 + 1].map(|other| with([(a, digit), (b, other)]));
    peer_pairs().zip((1..=9).cycle()).flat_map(boards).collect()
}

/// Digits with repeats, but with totals of 1 to 9. Laid out in any unit, no two equal ones
/// share a second unit, so only a check of that very unit can find them.
pub const SAME_TOTALS: [[u8; 9]; 3] = [
    [4, 9, 1, 2, 4, 9, 5, 7, 4], // the sum and the product
    [2, 3, 7, 4, 2, 3, 7, 8, 9], // the sum, and the sum of the squares
    [2, 3, 4, 5, 2, 3, 4, 5, 1], // the XOR
];

/// Boards that fool a total: in all units at once, and in each unit of an otherwise empty board.
pub fn with_the_right_totals() -> impl Iterator<Item = Board> {
    SAME_TOTALS.into_iter().flat_map(|digits| {
        let alone = units().map(move |unit| with(unit.into_iter().zip(digits)));
        alone.chain([every_unit_holding(digits)])
    })
}

/// Valid boards with no solution, each with the cell that takes it away. Their
/// digits all differ, and the dead end is in the first row, where any solver soon meets it.
pub fn unsolvable() -> [(Board, usize); 2] {
    let first_row = || (0..LAST).map(|column| (cell(0, column), column as u8 + 1));
    [cell(4, LAST), cell(1, 6)].map(|culprit| (with(first_row().chain([(culprit, 9)])), culprit))
}

/// Complete grids whose only repeats are in rows, in columns, and in boxes.
pub fn full_with_repeats_in_one_kind() -> [Board; 3] {
    let solved = *parse(SOLVED).cells();
    let corner_swapped_with = |other| {
        let mut cells = solved;
        cells.swap(cell(0, 0), other);
        from_fn(|i| cells[i])
    };
    let shifted_rows = from_fn(|i| ((i / 9 + i % 9) % 9 + 1) as u8);
    [corner_swapped_with(cell(1, 0)), corner_swapped_with(cell(0, 1)), shifted_rows]
}

/// The indexes of every two cells.
pub fn pairs() -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..CELLS).flat_map(|a| (a + 1..CELLS).map(move |b| (a, b)))
}

/// The indexes of every two cells that see each other.
pub fn peer_pairs() -> impl Iterator<Item = (usize, usize)> {
    pairs().filter(|&(a, b)| see_each_other(a, b))
}

/// The cells of the nine rows, the nine columns and the nine boxes.
pub fn units() -> impl Iterator<Item = [usize; 9]> + Clone {
    Kind::ALL.into_iter().flat_map(|kind| (0..9).map(move |number| kind.cells(number)))
}

/// All 729 boards with one filled cell: the nine digits in each cell in turn.
pub fn one_cell() -> Vec<Board> {
    (0..CELLS * 9).map(|n| with([(n / 9, (n % 9) as u8 + 1)])).collect()
}

/// All 262,440 boards with two filled cells.
pub fn two_cells() -> impl Iterator<Item = Board> {
    pairs().flat_map(|(a, b)| (0..9 * 9).map(move |n| with([(a, n / 9 + 1), (b, n % 9 + 1)])))
}

/// Each of the 48,620 multisets of up to nine digits, in each of the 27 units.
pub fn unit_multisets() -> impl Iterator<Item = Board> {
    // Counting through the sorted lists of nine cells meets each multiset once.
    let next = |cells: &[u8; 9]| {
        let last = cells.iter().rposition(|&cell| cell < 9)?;
        let mut next = *cells;
        next[last..].fill(cells[last] + 1);
        Some(next)
    };
    std::iter::successors(Some([0; 9]), next)
        .flat_map(|digits| units().map(move |unit| with(unit.into_iter().zip(digits))))
}

/// Boards with many repeats, built to make a sum wrap round or cancel out.
pub fn many_repeats() -> Vec<Board> {
    let solved = *parse(SOLVED).cells();
    let mut boards = vec![
        from_fn(|i| solved[i % 9]),               // nine equal rows
        from_fn(|i| solved[i / 9 * 9]),           // nine equal columns
        from_fn(|i| solved[i % CELLS_IN_A_BAND]), // three equal bands
        from_fn(|i| solved[i / 9 * 9 + i % 3]),   // three equal stacks
    ];
    boards.extend(with_the_right_totals().chain(full_with_repeats_in_one_kind()));
    for digit in 1..=9 {
        // Every count of one digit, so some total is a multiple of 256. It ends at all fives.
        boards.extend((2..=CELLS).map(|count| with((0..count).map(|i| (i, digit)))));
        for count in 2..=9 {
            boards.extend(units().map(|unit| with(unit[..count].iter().map(|&i| (i, digit)))));
        }
    }
    // One cell that repeats two others at once, which are no repeat of each other.
    for (n, (a, b)) in pairs().filter(|&(a, b)| !see_each_other(a, b)).enumerate() {
        let both: Vec<usize> =
            (0..CELLS).filter(|&c| see_each_other(a, c) && see_each_other(b, c)).collect();
        boards.push(with([a, b, both[n % both.len()]].map(|cell| (cell, (n % 9) as u8 + 1))));
    }
    // Up to nine equal rows of any digits, where only columns and boxes can tell.
    for digits in 1..DIGIT_SETS {
        for rows in [2, 3, 5, 9] {
            let filled = |i: usize| i / 9 < rows && digits >> (i % 9) & 1 == 1;
            boards.push(from_fn(|i| if filled(i) { (i % 9 + 1) as u8 } else { 0 }));
        }
    }
    boards
}
