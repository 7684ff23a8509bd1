//! Which byte goes to which lane, worked out at compile time.

/// For each of 16 lanes, the places of its three parts in a table.
pub type Parts = [[u8; 16]; 3];

/// A place beyond any table, which reads as 0.
const NOWHERE: u8 = u8::MAX;

pub struct Tables {
    /// The cells of triples 0 to 15, among the first 48 cells.
    pub early_triples: Parts,
    /// The cells of triples 16 to 26, among the other 33.
    pub late_triples: Parts,
    /// The triples of the nine rows.
    pub rows: Parts,
    /// The triples of the nine boxes.
    pub boxes: Parts,
    pub planes: [[u8; 16]; 2],
}

/// Fills the first `$lanes` lanes, as `array::from_fn` would if it ran at compile time.
macro_rules! parts {
    ($lanes:literal, |$lane:ident, $part:ident| $place:expr) => {{
        let mut parts = [[NOWHERE; 16]; 3];
        let mut at = 0;
        while at < 3 * $lanes {
            let ($lane, $part) = (at / 3, at % 3);
            parts[$part][$lane] = $place as u8;
            at += 1;
        }
        parts
    }};
}

pub static TABLES: Tables = Tables {
    early_triples: parts!(16, |triple, n| 3 * triple + n),
    late_triples: parts!(11, |triple, n| 3 * triple + n),
    rows: parts!(9, |row, n| 3 * row + n),
    boxes: parts!(9, |number, n| 9 * (number / 3) + number % 3 + 3 * n),
    planes: crate::planes::PLANES,
};
