//! The types that can stand for a cell.

use core::num::NonZeroU8;
use core::ops::DerefMut;

use crate::{BoardError, Cell};

/// What [`Board::from_grid`](crate::Board::from_grid) and
/// [`Board::from_cells`](crate::Board::from_cells) take as a cell.
///
/// That is an integer, a `char`, an `Option` of either, an `Option<NonZeroU8>`, a `&str`, a
/// `String`, or a reference to any of these. It is sealed: no other type can be added.
///
/// The compiler infers `Via`. Code that is generic over cells, and is to take a `String` too,
/// passes it on: `fn load<Via>(cell: impl CellValue<Via>)`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` can't stand for a cell",
    note = "a cell is an integer, a `char`, an `Option` of either, a `&str` or a `String`"
)]
pub trait CellValue<Via = via::Itself>: ToNumber<Via> {}

#[diagnostic::do_not_recommend]
impl<Via, T: ToNumber<Via> + ?Sized> CellValue<Via> for T {}

/// To name `String`, this crate would need an allocator. So it takes any type that owns a `str`.
/// Rust allows such a broad `impl` beside the others only if a type parameter tells them apart.
#[expect(unnameable_types, reason = "they are only ever inferred")]
mod via {
    pub struct Itself;
    pub struct OwnedText;
    pub struct BorrowedText;
}

/// One of the numbers above 9, which all say that a value is no cell.
pub const NO_CELL: u8 = u8::MAX;

#[expect(unnameable_types, reason = "this is the seal")]
pub trait ToNumber<Via = via::Itself> {
    /// Whether the value is its number, so that an error can be told from that alone.
    const IS_BYTE: bool = false;

    /// The digit, 0 for a blank, or more than 9 for what is no cell.
    ///
    /// Blanks come in no pattern, so it should not branch on them.
    fn number(&self) -> u8;

    /// Why this value can't stand in `cell`, if its number is above 9.
    fn error(&self, cell: Cell) -> BoardError;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl ToNumber for $integer {
            const IS_BYTE: bool = <$integer>::BITS == 8 && <$integer>::MIN == 0;

            #[inline]
            fn number(&self) -> u8 {
                // A cast would turn 257 into 1.
                u8::try_from(*self).unwrap_or(NO_CELL)
            }

            fn error(&self, cell: Cell) -> BoardError {
                match u8::try_from(*self).ok() {
                    Some(found) => BoardError::Digit { cell, found },
                    None => BoardError::value(cell, self),
                }
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

/// The number that each byte of text stands for.
const NUMBER_OF_BYTE: [u8; 256] = {
    let mut numbers = [NO_CELL; 256];
    numbers[b'.' as usize] = 0;
    let mut number = 0;
    while number <= 9 {
        numbers[(b'0' + number) as usize] = number;
        number += 1;
    }
    numbers
};

impl ToNumber for char {
    #[inline]
    fn number(&self) -> u8 {
        *NUMBER_OF_BYTE.get(*self as usize).unwrap_or(&NO_CELL)
    }

    fn error(&self, cell: Cell) -> BoardError {
        BoardError::Character { cell, found: *self }
    }
}

impl ToNumber for str {
    #[inline]
    fn number(&self) -> u8 {
        let first = self.as_bytes().first().unwrap_or(&b'.');
        if self.len() <= 1 { NUMBER_OF_BYTE[usize::from(*first)] } else { NO_CELL }
    }

    fn error(&self, cell: Cell) -> BoardError {
        match self.parse::<char>() {
            Ok(only) => only.error(cell),
            Err(_) => BoardError::value(cell, self),
        }
    }
}

// The other types stand for one of those above.

macro_rules! stands_for {
    (|$this:ident| $plainer:expr) => {
        #[inline]
        fn number(&self) -> u8 {
            let $this = self;
            ToNumber::<via::Itself>::number($plainer)
        }

        fn error(&self, cell: Cell) -> BoardError {
            let $this = self;
            ToNumber::<via::Itself>::error($plainer, cell)
        }
    };
}

macro_rules! optional_integers {
    ($($integer:ty)*) => {$(
        impl ToNumber for Option<$integer> {
            stands_for!(|option| &option.unwrap_or(0));
        }
    )*};
}

optional_integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl ToNumber for Option<NonZeroU8> {
    const IS_BYTE: bool = true;
    stands_for!(|option| &option.map_or(0, NonZeroU8::get));
}

impl ToNumber for Option<char> {
    stands_for!(|option| &option.unwrap_or('.'));
}

impl<T: ToNumber + ?Sized> ToNumber for &T {
    const IS_BYTE: bool = T::IS_BYTE;
    stands_for!(|reference| *reference);
}

impl<T: DerefMut<Target = str>> ToNumber<via::OwnedText> for T {
    stands_for!(|string| &**string);
}

impl<T: DerefMut<Target = str>> ToNumber<via::BorrowedText> for &T {
    stands_for!(|string| &***string);
}
