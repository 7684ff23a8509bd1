use core::fmt;

use crate::Board;

/// `{}` writes one line of 81 characters, with dots for blanks, which parses
/// back. `{:#}` draws the grid for people.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RULE: &str = "+-------+-------+-------+";
        let symbols = self.0.map(|cell| if cell == 0 { b'.' } else { b'0' + cell });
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
