use crate::Board;

/// One way to answer the question: does this board repeat a digit in a row, a
/// column or a 3×3 box?
pub trait Validator: Send + Sync {
    /// A short name in lower case, such as `"bitmask"`.
    #[must_use]
    fn name(&self) -> &'static str;

    /// Whether no unit repeats a digit. Blanks are skipped, so a valid board
    /// need not be complete, nor solvable.
    #[must_use]
    fn is_valid(&self, board: &Board) -> bool;

    /// Writes the verdict on `boards[i]` to `verdicts[i]`.
    ///
    /// # Panics
    ///
    /// If the two slices differ in length.
    fn validate_batch(&self, boards: &[Board], verdicts: &mut [bool]) {
        assert_eq!(boards.len(), verdicts.len(), "one verdict per board");
        for (board, verdict) in boards.iter().zip(verdicts) {
            *verdict = self.is_valid(board);
        }
    }
}

impl<T: Validator + ?Sized> Validator for &T {
    fn name(&self) -> &'static str {
        (**self).name()
    }

    fn is_valid(&self, board: &Board) -> bool {
        (**self).is_valid(board)
    }

    fn validate_batch(&self, boards: &[Board], verdicts: &mut [bool]) {
        (**self).validate_batch(boards, verdicts);
    }
}
