//! The types that can stand for a cell.

use crate::{BoardError, Cell};

/// An integer, an `Option` of one, a `char`, a `&str`, or a reference to any of these.
///
/// It is sealed: no other type can be added.
#[diagnostic::on_unimplemented(
    message = "`{Self}` can't stand for a cell",
    note = "a cell is an integer, an `Option` of one, a `char` or a `&str`"
)]
pub trait CellValue: ToNumber {}

#[diagnostic::do_not_recommend]
impl<T: ToNumber + ?Sized> CellValue for T {}

#[expect(unnameable_types, reason = "this is the seal")]
pub trait ToNumber {
    /// The digit, or 0 for a blank. `cell` is only for the error.
    fn number(&self, cell: Cell) -> Result<u8, BoardError>;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl ToNumber for $integer {
            #[inline]
            fn number(&self, cell: Cell) -> Result<u8, BoardError> {
                // A cast would turn 257 into 1.
                match u8::try_from(*self).ok() {
                    Some(number @ 0..=9) => Ok(number),
                    Some(found) => Err(BoardError::Digit { cell, found }),
                    None => Err(BoardError::value(cell, self)),
                }
            }
        }

        impl ToNumber for Option<$integer> {
            #[inline]
            fn number(&self, cell: Cell) -> Result<u8, BoardError> {
                self.unwrap_or(0).number(cell)
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl ToNumber for char {
    #[inline]
    fn number(&self, cell: Cell) -> Result<u8, BoardError> {
        match *self {
            '.' => Ok(0),
            digit @ '0'..='9' => Ok(digit as u8 - b'0'),
            found => Err(BoardError::Character { cell, found }),
        }
    }
}

impl ToNumber for str {
    #[inline]
    fn number(&self, cell: Cell) -> Result<u8, BoardError> {
        let mut chars = self.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Ok(0),
            (Some(only), None) => only.number(cell),
            _ => Err(BoardError::value(cell, self)),
        }
    }
}

impl<T: ToNumber + ?Sized> ToNumber for &T {
    #[inline]
    fn number(&self, cell: Cell) -> Result<u8, BoardError> {
        (**self).number(cell)
    }
}
