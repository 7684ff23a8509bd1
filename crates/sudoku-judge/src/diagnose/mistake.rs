//! The mistakes that have a name, and what is said about each.

use std::fmt;

/// A mistake that the judge can recognise. `Display` explains it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// A repeat that only these kinds of unit can see is never found.
    NeverChecked {
        /// Whether rows go unchecked.
        rows: bool,
        /// Whether columns do.
        columns: bool,
        /// Whether boxes do.
        boxes: bool,
    },
    /// The boxes that are checked are not the board's.
    WrongBoxIndex,
    /// Blanks are counted as repeats, or a complete board is demanded.
    BlanksNotSkipped,
    /// The digit 9 falls off a mask or a table.
    NineLost,
    /// The last row, column or cell is never read, or success is returned inside the loop.
    EndsEarly,
    /// Row and column keys collide in one set.
    KeysCollide,
    /// A row index is used as a column index, or the reverse.
    RowAndColumnMixedUp,
    /// A sum, a product or an XOR stands in for looking at each digit.
    Arithmetic,
    /// Something is remembered from one board to the next.
    StateKept,
    /// Valid is taken to mean solvable.
    ValidTakenAsSolvable,
    /// Several units share one set, or a set is not cleared between them.
    SetShared,
    /// Reading stops at a blank, as with `break` in place of `continue`.
    StopsAtBlank,
    /// Every digit is taken for a repeat of itself.
    CellComparedWithItself,
    /// The function ends without returning a value.
    MissingReturn,
    /// Every answer is the opposite of the right one.
    Inverted,
    /// The solution tries to solve the board, and the search does not end.
    SolverHangs,
    /// The boxes begin or end one row or column away from where they should.
    BoxEdgesOffByOne,
    /// In C or C++, an array is read before anything is written to it.
    NeverInitialised,
    /// A batch goes wrong on the boards that are left over after its last whole step.
    RestOfBatch,
}

impl Mistake {
    /// A stable name for programs, such as `wrong-box-index` or `rows-never-checked`.
    #[must_use]
    pub fn id(&self) -> String {
        match self {
            Self::NeverChecked { .. } => {
                return format!("{}-never-checked", self.unchecked().join("-and-"));
            }
            Self::WrongBoxIndex => "wrong-box-index",
            Self::BlanksNotSkipped => "blanks-not-skipped",
            Self::NineLost => "digit-9-lost",
            Self::EndsEarly => "last-cells-never-read",
            Self::KeysCollide => "row-and-column-keys-collide",
            Self::RowAndColumnMixedUp => "row-and-column-mixed-up",
            Self::Arithmetic => "sum-product-or-xor",
            Self::StateKept => "state-kept",
            Self::ValidTakenAsSolvable => "valid-taken-as-solvable",
            Self::SetShared => "one-set-shared",
            Self::StopsAtBlank => "stops-at-a-blank",
            Self::CellComparedWithItself => "cell-compared-with-itself",
            Self::MissingReturn => "missing-return",
            Self::Inverted => "answer-inverted",
            Self::SolverHangs => "solver-hangs",
            Self::BoxEdgesOffByOne => "box-edges-off-by-one",
            Self::NeverInitialised => "never-initialised",
            Self::RestOfBatch => "rest-of-batch",
        }
        .into()
    }

    /// How this mistake is often made in the `language` of that name.
    pub(crate) fn advice_in(self, language: &str) -> Option<&'static str> {
        Some(match (self, language) {
            (Self::SetShared, "Python") => "In Python, [set()] * 9 makes one set, not nine.",
            (Self::SetShared, "JavaScript") => {
                "In JavaScript, Array(9).fill(new Set()) makes one set, not nine."
            }
            (Self::NeverChecked { .. }, "JavaScript") => {
                "In JavaScript, a `return` inside forEach leaves only the callback."
            }
            (Self::NineLost, "C" | "C++" | "Java" | "Go") => {
                "That is ch - '1' for nine slots, and ch - '0' for ten."
            }
            _ => return None,
        })
    }

    fn unchecked(&self) -> Vec<&'static str> {
        let Self::NeverChecked { rows, columns, boxes } = *self else { return Vec::new() };
        let kinds = [(rows, "rows"), (columns, "columns"), (boxes, "boxes")];
        kinds.into_iter().filter_map(|(unchecked, name)| unchecked.then_some(name)).collect()
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NeverChecked { rows: true, columns: true, boxes: true } => {
                "rows and columns and boxes are never checked: every board is accepted.\n\
                 Any of these does that:\n\
                 - a `return false` leaves only a callback, or a helper's result is dropped\n\
                 - digits are never added to the set, or the set is made anew for each cell\n\
                 - `return true` is inside the innermost loop"
            }
            Self::NeverChecked { .. } => {
                return write!(
                    f,
                    "{} are never checked.\n\
                     If there is code for that, it has no effect. Any of these does that:\n\
                     - a wrong index makes it check other units again, or one cell at a time\n\
                     - it does not keep what it has seen\n\
                     - it is never reached, or its `return false` leaves only a callback or a helper",
                    self.unchecked().join(" and ")
                );
            }
            Self::WrongBoxIndex => {
                "the box index is wrong.\n\
                 The box of a cell is (r / 3) * 3 + c / 3, in whole numbers, and boxes start at 0, 3 and 6."
            }
            Self::BlanksNotSkipped => {
                "blanks are counted as repeats, or a complete board is demanded.\n\
                 Skip a blank before anything else is done with it."
            }
            Self::NineLost => {
                "the digit 9 is lost in an 8-bit mask, or indexes past nine slots.\n\
                 Use a 16-bit mask, and either the digit minus 1 with nine slots, or the digit with ten.\n\
                 A range of digits that stops at 8 has the same effect."
            }
            Self::EndsEarly => {
                "the last row, column or cell is never read, or success is returned inside the loop.\n\
                 Indexes run from 0 to 8, and `return true` belongs after all the loops."
            }
            Self::KeysCollide => {
                "row and column keys collide in one set.\n\
                 Row 3 and column 3 are different units: put the kind of unit into the key.\n\
                 It is the same if rows and columns use the same sets, or one is not cleared between them."
            }
            Self::RowAndColumnMixedUp => {
                "row and column indexes are mixed up.\n\
                 Look for a board[i][j] that should be board[j][i], or a columns[r] that should be columns[c].\n\
                 A `continue` for a blank at board[i][j] must not skip the check of board[j][i]."
            }
            Self::Arithmetic => {
                "a sum of 45, a product or an XOR is used as the test.\n\
                 Different digits can give the same total, so remember each digit that was seen."
            }
            Self::StateKept => {
                "state is kept from one board to the next.\n\
                 Make the sets or tables inside the function, not as globals, statics, fields or default arguments."
            }
            Self::ValidTakenAsSolvable => {
                "valid is taken to mean solvable.\n\
                 Only the filled cells count. Whether the blanks can be filled is another question."
            }
            Self::SetShared => {
                "one set serves several units, so equal digits clash even in different units.\n\
                 Any of these does that:\n\
                 - one set is made where nine are needed\n\
                 - `seen` is not cleared before each row, column or box\n\
                 - the index or key that picks the set is the same for different units"
            }
            Self::StopsAtBlank => {
                "reading stops at a blank, so the digits after it are never seen.\n\
                 Look for a `break` or a `return` where `continue` belongs."
            }
            Self::CellComparedWithItself => {
                "every digit is taken for a repeat of itself, so only the empty board passes.\n\
                 Any of these does that:\n\
                 - the search of a cell's row, column or box does not skip the cell itself\n\
                 - the digit is added to a set before it is looked up there\n\
                 - one set is used for rows, columns and boxes alike, and is never cleared\n\
                 - the test for a repeat is the wrong way round, or holds for any digit"
            }
            Self::MissingReturn => {
                "the function ends without returning a value.\n\
                 Every path needs `return true` or `return false`, also the one after the loops.\n\
                 A `return` inside a callback or a helper leaves only that."
            }
            Self::Inverted => {
                "the answer is inverted: true for a board with a repeat, and false for a valid one.\n\
                 Return false at a repeat, and true after the loops."
            }
            Self::SolverHangs => {
                "it tries to solve the board, and the search takes too long.\n\
                 It also rejects valid boards that have no solution.\n\
                 Leave the blanks alone: only repeats among the filled cells count."
            }
            Self::BoxEdgesOffByOne => {
                "the edges of the boxes are off by one.\n\
                 Counted from 0, the boxes take rows and columns 0 to 2, 3 to 5, and 6 to 8.\n\
                 Look for a + 1 or a - 1 before the division by 3, or a <= where < belongs."
            }
            Self::NeverInitialised => {
                "an array or a variable is never initialised: the solution is right if they all start as zeros.\n\
                 A local array holds whatever was left in memory. Declare it with `= {0}`, and use calloc for malloc."
            }
            Self::RestOfBatch => {
                "the boards after the batch's last whole step are not checked, or not rightly.\n\
                 A batch can have any length. Pass the boards that are left over to `is_valid`, one by one."
            }
        })
    }
}
