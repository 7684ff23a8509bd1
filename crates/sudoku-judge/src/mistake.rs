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
}

impl Mistake {
    /// A stable name for programs, such as `wrong-box-index` or `rows-never-checked`.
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
        }
        .into()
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
            Self::NeverChecked { .. } => {
                return write!(
                    f,
                    "{} are never checked.\n\
                     If there is code for that, see whether it uses the right index, and keeps what it has seen.",
                    self.unchecked().join(" and ")
                );
            }
            Self::WrongBoxIndex => {
                "the box index is wrong.\n\
                 The box of a cell is (r / 3) * 3 + c / 3, in whole numbers, and boxes start at 0, 3 and 6."
            }
            Self::BlanksNotSkipped => {
                "blanks are counted as repeats, or a complete board is demanded.\n\
                 Skip a '.' before anything else is done with it."
            }
            Self::NineLost => {
                "the digit 9 is lost in an 8-bit mask, or indexes past nine slots.\n\
                 Use a 16-bit mask, and either ch - '1' with nine slots or ch - '0' with ten."
            }
            Self::EndsEarly => {
                "the last row, column or cell is never read, or success is returned inside the loop.\n\
                 Indexes run from 0 to 8, and `return true` belongs after all the loops."
            }
            Self::KeysCollide => {
                "row and column keys collide in one set.\n\
                 Row 3 and column 3 are different units: put the kind of unit into the key."
            }
            Self::RowAndColumnMixedUp => {
                "row and column indexes are mixed up.\n\
                 Look for a board[i][j] that should be board[j][i], or a columns[r] that should be columns[c]."
            }
            Self::Arithmetic => {
                "a sum of 45, a product or an XOR is used as the test.\n\
                 Different digits can give the same total, so remember each digit that was seen."
            }
            Self::StateKept => {
                "state is kept from one board to the next.\n\
                 Make the sets or tables inside the function, not as globals, statics or fields."
            }
            Self::ValidTakenAsSolvable => {
                "valid is taken to mean solvable.\n\
                 Only the filled cells count. Whether the blanks can be filled is another question."
            }
        })
    }
}
