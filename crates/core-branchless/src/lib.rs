#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "serde")]
pub use sudoku_board::as_text;
pub use sudoku_board::{Board, BoardError, Cell, CellValue, Conflict, Found, Unit, Validator};

#[must_use]
// ANCHOR: is_valid
/// Whether no row, column or box repeats a digit.
pub fn is_valid(board: &Board) -> bool {
    // No 16-bit field can wrap: neither sum has more than 27 terms, each below 2⁹.
    let mut sum_of_triples = 0;
    let mut sum_of_ors = 0;
    let mut stacks = [0; 3];

    for band in board.cells().as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for row in band.as_chunks::<9>().0 {
            let mut row_or = 0;
            for (stack, cells) in row.as_chunks::<3>().0.iter().enumerate() {
                let triple = pack(cells);
                sum_of_triples += triple;
                row_or |= triple;
                boxes[stack] |= triple;
            }
            sum_of_ors += row_or;
        }
        for stack in 0..3 {
            sum_of_ors += boxes[stack];
            stacks[stack] |= boxes[stack];
        }
    }
    let rows_and_boxes = shared_field(sum_of_ors);
    let columns = add_own_fields(stacks[0] + stacks[1] + stacks[2]);

    // Every cell is in three units. A unit's OR falls short of its sum if it has
    // a repeat, and never exceeds it, so no other unit can make up for the loss.
    rows_and_boxes + columns == 3 * add_own_fields(sum_of_triples)
}
// ANCHOR_END: is_valid

// ANCHOR: pack
/// Three neighbours in one word of four 16-bit fields: `[a | b | c, c, b, a]`.
/// Each has a field of its own, for its column, and they share the top one, for
/// their row and their box. One OR then does the work of four.
fn pack([a, b, c]: &[u8; 3]) -> u64 {
    BITS[0][usize::from(*a)] | BITS[1][usize::from(*b)] | BITS[2][usize::from(*c)]
}
// ANCHOR_END: pack

fn shared_field(word: u64) -> u64 {
    word >> 48
}

fn add_own_fields(word: u64) -> u64 {
    (word & 0xffff) + (word >> 16 & 0xffff) + (word >> 32 & 0xffff)
}

/// `BITS[field][d]` has bit `d - 1` set in that field and in the shared one. A
/// blank has no bit. Every byte has an entry, so a look-up needs no bounds check.
static BITS: [[u64; 256]; 3] = [bits_for(0), bits_for(1), bits_for(2)];

const fn bits_for(field: usize) -> [u64; 256] {
    let mut bits = [0; 256];
    let mut digit = 1;
    while digit <= 9 {
        let bit = 1 << (digit - 1);
        bits[digit] = bit << 48 | bit << (16 * field);
        digit += 1;
    }
    bits
}

/// This variant as a [`Validator`], named `"branchless"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Branchless;

impl Validator for Branchless {
    fn name(&self) -> &'static str {
        "branchless"
    }

    fn is_valid(&self, board: &Board) -> bool {
        is_valid(board)
    }
}
