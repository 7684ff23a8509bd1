use core::fmt;

use crate::Board;

/// Above and below each band of a drawn grid.
pub const RULE: &str = "+-------+-------+-------+";

impl Board {
    /// The 81 characters that `{}` writes, with dots for blanks, and without the formatter.
    /// [`from_ascii`](Self::from_ascii) reads them back.
    #[inline]
    #[must_use]
    pub fn to_ascii(&self) -> [u8; 81] {
        self.0.map(|cell| if cell == 0 { b'.' } else { b'0' + cell })
    }
}

/// `{}` writes one line of 81 characters, with dots for blanks. `{:#}` draws the
/// grid for people. Both parse back.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.to_ascii();
        if !f.alternate() {
            return f.pad(str::from_utf8(&symbols).map_err(|_| fmt::Error)?);
        }
        for band in symbols.chunks(27) {
            writeln!(f, "{RULE}")?;
            for row in band.chunks(9) {
                for &[a, b, c] in row.as_chunks().0 {
                    write!(f, "| {} {} {} ", a as char, b as char, c as char)?;
                }
                writeln!(f, "|")?;
            }
        }
        f.write_str(RULE)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
