//! A run of 81 dashes is a rule, and never a board. But where a file's boards write their blanks
//! as dashes, it may have been meant as the empty one, so there it is an error.

use crate::error::ReadError;
use crate::pieces::Piece;
use crate::tokens::cells::{RULE_MARKS, RuleMarks, is_rule_mark};

#[derive(Default)]
pub struct LongRules {
    /// For each mark, whether a board has used it as a blank.
    is_a_blank: [bool; 3],
    /// For each mark, the line of the first rule that was skipped before that was known.
    first_skipped: [Option<u64>; 3],
}

impl LongRules {
    /// Returns an error if this piece is such a rule, or shows that an earlier one was.
    #[inline]
    pub fn take(&mut self, line: u64, piece: &Piece) -> Option<ReadError> {
        let blanks = match piece {
            Piece::LongRule(RuleMarks(marks)) => {
                let mark = marks.iter().position(|&is_there| is_there)?;
                self.first_skipped[mark].get_or_insert(line);
                [false; 3]
            }
            Piece::Board(_, marks) => marks.0,
            Piece::Row(row)
                if row.is_sound() && !row.symbols.iter().all(|&it| is_rule_mark(it)) =>
            {
                RuleMarks::among(&row.symbols).0
            }
            _ => return None,
        };
        (0..3).for_each(|mark| self.is_a_blank[mark] |= blanks[mark]);
        (0..3).filter(|&mark| self.is_a_blank[mark]).find_map(|mark| {
            let line = self.first_skipped[mark].take()?;
            let cause = format!(
                "nothing but `{}` is a drawn line, but this input's boards have that blank: \
                 write the empty board with `0`, or take the line out",
                char::from(RULE_MARKS[mark])
            );
            Some(ReadError::at(line, cause))
        })
    }

    pub fn has_skipped_any(&self) -> bool {
        self.first_skipped.iter().any(Option::is_some)
    }
}
