//! From a digit to its bit.

/// Nine one-hot bits don't fit in a byte, so the digits are split over two
/// planes. Each is a table from a cell to its bit, or to 0 if the cell is blank
/// or belongs to the other plane. No bit exceeds 16, so no OR exceeds 31.
pub const PLANES: [[u8; 16]; 2] = [
    [0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 0, 0, 0, 0, 0, 0],
];

/// The same for characters, by their low four bits. Those of `/` are 15, and get a bit that no digit has.
pub const CHARACTER_PLANES: [[u8; 16]; 2] = {
    let mut planes = PLANES;
    planes[0][15] = SLASH;
    planes
};
pub const SLASH: u8 = 32;
