use crate::pieces::row::Row;

/// A row, with its line and the gap before it.
pub struct Placed {
    pub line: u64,
    pub gap: Gap,
    pub row: Row,
}

/// What stands between two rows. Text separates more than empty lines do, and
/// those more than rules.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    text: bool,
    empty_lines: u8,
    rules: u8,
}

impl Gap {
    pub const NONE: Self = Self { text: false, empty_lines: 0, rules: 0 };
    pub const RULE: Self = Self { rules: 1, ..Self::NONE };
    pub const EMPTY_LINE: Self = Self { empty_lines: 1, ..Self::NONE };
    pub const TEXT: Self = Self { text: true, ..Self::NONE };
    pub const END: Self = Self { text: true, empty_lines: u8::MAX, rules: u8::MAX };

    pub fn has_text(self) -> bool {
        self.text
    }

    pub fn has_empty_line(self) -> bool {
        self.empty_lines > 0
    }

    /// What its strongest part is called.
    pub fn name(self) -> &'static str {
        match self {
            Self { text: true, .. } => "this text",
            Self { empty_lines: 1.., .. } => "this empty line",
            _ => "this drawn line",
        }
    }

    /// Counts stop at four, so a row is looked at only a bounded number of times.
    pub fn and(self, other: Self) -> Self {
        Self {
            text: self.text || other.text,
            empty_lines: (self.empty_lines + other.empty_lines).min(4),
            rules: (self.rules + other.rules).min(4),
        }
    }
}
