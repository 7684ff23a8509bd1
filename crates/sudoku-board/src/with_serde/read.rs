//! Turns what a deserializer holds into iterators of numbers, so that [`Board::from_grid`] and
//! [`Board::from_cells`] decide whether it is a board.

use core::cell::OnceCell;
use core::convert::identity;
use core::{fmt, iter};

use serde::de::{DeserializeSeed, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::cell_value::{NO_CELL, ToNumber};
use crate::{Board, BoardError, Cell};

/// Needs the feature `serde`. Reads what [`str::parse`] does, nine rows as [`Board::from_grid`]
/// takes them, or 81 cells as [`Board::from_cells`] does. A row may also be a string.
/// A binary format reads only the string, and CSV needs [`as_text`](crate::as_text).
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A binary format may not say what comes next. It holds what we wrote.
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(WholeBoard)
        } else {
            deserializer.deserialize_str(WholeBoard)
        }
    }
}

/// Needs the feature `serde`. Reads the cell's name, such as `"r1c9"`.
impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(CellName)
    }
}

struct CellName;

impl Visitor<'_> for CellName {
    type Value = Cell;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell from r1c1 to r9c9")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Cell, E> {
        text.parse().map_err(E::custom)
    }
}

pub struct WholeBoard;

/// A visitor's methods for a board that the format has taken for a number.
macro_rules! refuse_numbers {
    ($($visit:ident($kind:ty))*) => {$(
        fn $visit<E: Error>(self, _: $kind) -> Result<Board, E> {
            Err(E::custom(
                "found a number, expected a board. If the format takes digits for a number, as CSV \
                 does, import `as_text` from where you import `Board`, and put \
                 `#[serde(with = \"as_text\")]` on the field, or `\"as_text::option\"` if it \
                 is an `Option`",
            ))
        }
    )*};
}

impl<'de> Visitor<'de> for WholeBoard {
    type Value = Board;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a board: a string of 81 cells, a list of 81 cells, or nine rows")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Board, E> {
        text.parse().map_err(E::custom)
    }

    refuse_numbers!(visit_i64(i64) visit_u64(u64) visit_i128(i128) visit_u128(u128) visit_f64(f64));

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Board, A::Error> {
        let (cell, mut failure) = (NextCell { first_error: &OnceCell::new() }, None);
        let board = match list.next_element_seed(Any(FirstItem(cell)))? {
            Some(Item::Cell(first)) => {
                let rest = items(&mut list, iter::repeat(cell), &mut failure);
                Board::from_cells(iter::once(first).chain(rest))
            }
            Some(Item::Row(first)) => {
                let rest = items(&mut list, (1..).map(|row| NextRow { row, cell }), &mut failure);
                Board::from_grid(iter::once(first).chain(rest).map(Row::numbers))
            }
            Some(Item::BadCellOrRow { length }) => {
                match list.next_element_seed(Any(FirstItem(cell)))? {
                    Some(Item::Cell(second)) => {
                        let rest = items(&mut list, iter::repeat(cell), &mut failure);
                        Board::from_cells([NO_CELL, second].into_iter().chain(rest))
                    }
                    _ => Err(BoardError::RowLength { row: 0, found: length }),
                }
            }
            None => Err(BoardError::RowCount { found: 0 }),
        };
        failure.map_or_else(|| board.map_err(|error| Error::custom(cell.explained(error))), Err)
    }
}

/// The rest of a list, up to the first item that the deserializer fails on.
fn items<'de, A: SeqAccess<'de>, V: Visitor<'de>>(
    list: &mut A,
    visitors: impl Iterator<Item = V>,
    failure: &mut Option<A::Error>,
) -> impl Iterator<Item = V::Value> {
    let next =
        |visitor| list.next_element_seed(Any(visitor)).map_err(|e| *failure = Some(e)).ok()?;
    visitors.map_while(next).fuse()
}

/// Gives a visitor whatever comes next.
struct Any<V>(V);

impl<'de, V: Visitor<'de>> DeserializeSeed<'de> for Any<V> {
    type Value = V::Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<V::Value, D::Error> {
        deserializer.deserialize_any(self.0)
    }
}

/// A visitor's methods for everything that can only be meant as a cell.
macro_rules! visit_cells {
    (|$this:ident| $next_cell:expr) => {
        visit_cells! {
            |$this| $next_cell;
            visit_i64(i64) => identity;
            visit_u64(u64) => identity;
            visit_i128(i128) => identity;
            visit_u128(u128) => identity;
            visit_f64(f64) => NoCell;
            visit_bool(bool) => NoCell;
        }

        fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
            self.visit_u64(0)
        }

        fn visit_none<E: Error>(self) -> Result<Self::Value, E> {
            self.visit_u64(0)
        }

        fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Self::Value, D::Error> {
            inner.deserialize_any(self)
        }
    };
    (|$this:ident| $next_cell:expr; $($visit:ident($kind:ty) => $wrap:path;)*) => {$(
        fn $visit<E: Error>(self, value: $kind) -> Result<Self::Value, E> {
            let $this = self;
            Ok($next_cell.number_of($wrap(value)).into())
        }
    )*};
}

/// Reads a cell as its number.
#[derive(Clone, Copy)]
struct NextCell<'a> {
    /// A number can't say what stood there, if that was no cell. So its error is kept aside.
    first_error: &'a OnceCell<BoardError>,
}

impl NextCell<'_> {
    #[inline]
    fn number_of(self, value: impl ToNumber) -> u8 {
        let number = value.number();
        if number > 9 {
            self.first_error.get_or_init(|| value.error(Cell::FIRST));
        }
        number
    }

    /// An error about a number knows the place, and the one that was kept knows the value.
    fn explained(self, error: BoardError) -> BoardError {
        error.cell().zip(self.first_error.get()).map_or(error, |(cell, kept)| kept.moved_to(cell))
    }
}

impl<'de> Visitor<'de> for NextCell<'_> {
    type Value = u8;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a cell: a digit from 1 to 9 or a blank")
    }

    visit_cells!(|this| this);

    fn visit_str<E: Error>(self, text: &str) -> Result<u8, E> {
        Ok(self.number_of(text))
    }
}

/// A value of a type that is never a cell. It is counted all the same, so that the error has its place.
struct NoCell<T>(T);

impl<T: fmt::Debug> ToNumber for NoCell<T> {
    fn number(&self) -> u8 {
        NO_CELL
    }

    fn error(&self, cell: Cell) -> BoardError {
        BoardError::value(cell, &self.0)
    }
}

/// A deserializer lends a row only for the length of a call, so it is copied.
/// Cells after the ninth are only counted.
struct Row {
    first_nine: [u8; 9],
    length: usize,
}

impl Row {
    #[inline]
    fn numbers(self) -> impl Iterator<Item = u8> {
        (0..self.length).map(move |column| self.first_nine.get(column).copied().unwrap_or(0))
    }
}

struct NextRow<'a> {
    row: usize,
    cell: NextCell<'a>,
}

impl NextRow<'_> {
    #[inline(always)]
    fn copy<E: Error>(&self, mut numbers: impl Iterator<Item = u8>) -> Result<Row, E> {
        let mut first_nine = [0; 9];
        for length in 0..9 {
            let Some(number) = numbers.next() else { return Ok(Row { first_nine, length }) };
            first_nine[length] = number;
        }
        match 9 + numbers.take(BoardError::COUNTED).count() {
            length @ ..=BoardError::COUNTED => Ok(Row { first_nine, length }),
            // A row that is not read to its end can't be handed on.
            _ => Err(E::custom(BoardError::TooLong { row: self.row.try_into().ok() })),
        }
    }
}

impl<'de> Visitor<'de> for NextRow<'_> {
    type Value = Row;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row of nine cells")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Row, E> {
        self.copy(text.chars().map(|char| self.cell.number_of(char)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Row, A::Error> {
        let mut failure = None;
        let row = self.copy(items(&mut list, iter::repeat(self.cell), &mut failure));
        failure.map_or(row, Err)
    }
}

/// A list's first item says whether it is one of rows or one of cells.
enum Item {
    Cell(u8),
    Row(Row),
    /// A string such as `"10"`, which is wrong either way. The second item says what was meant.
    BadCellOrRow {
        length: usize,
    },
}

impl From<u8> for Item {
    fn from(number: u8) -> Self {
        Self::Cell(number)
    }
}

struct FirstItem<'a>(NextCell<'a>);

impl<'de> Visitor<'de> for FirstItem<'_> {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a row or a cell")
    }

    visit_cells!(|this| this.0);

    fn visit_str<E: Error>(self, text: &str) -> Result<Item, E> {
        match text.chars().count() {
            0 | 1 => self.0.visit_str(text).map(Item::Cell),
            length @ ..=BoardError::COUNTED if length != 9 => {
                self.0.visit_str(text).map(|_| Item::BadCellOrRow { length })
            }
            _ => NextRow { row: 0, cell: self.0 }.visit_str(text).map(Item::Row),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Item, A::Error> {
        NextRow { row: 0, cell: self.0 }.visit_seq(list).map(Item::Row)
    }
}
