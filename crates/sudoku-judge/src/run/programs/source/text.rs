//! A solution's text, in whatever encoding it has.
//!
//! Only its compiler knows how to decode it: a Python file may declare GBK. All that we look
//! for or add is ASCII. So each byte is held as the `char` of the same number, which loses nothing.

const BYTE_ORDER_MARK: &str = "\u{ef}\u{bb}\u{bf}";

#[derive(Clone, PartialEq)]
pub struct Text(String);

impl Text {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(bytes.iter().copied().map(char::from).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.chars().map(|char| char as u8).collect()
    }

    /// The text to search, which has no byte order mark.
    pub fn code(&self) -> &str {
        self.0.trim_start_matches(BYTE_ORDER_MARK)
    }

    /// The text after `edit`. If that changes nothing, every byte stays.
    pub fn edited(&self, edit: impl Fn(&str) -> String) -> Self {
        let code = edit(self.code());
        if code == self.code() { self.clone() } else { Self(code) }
    }

    /// The line of this number, from 1, as it can be shown.
    pub fn line(&self, number: usize) -> Option<String> {
        let line = Self(self.code().lines().nth(number - 1)?.into());
        Some(String::from_utf8_lossy(line.to_bytes().trim_ascii()).into())
    }
}

#[test]
fn bytes_that_are_not_edited_stay_as_they_are() {
    let bytes = b"\xef\xbb\xbf# \xd0\xd0\r\n  a / \xe2\x9c\x93\r\n";
    let text = Text::from_bytes(bytes);
    assert_eq!(text.edited(str::to_owned).to_bytes(), bytes);
    assert_eq!(
        text.edited(|code| code.replace('/', "//")).to_bytes(),
        b"# \xd0\xd0\r\n  a // \xe2\x9c\x93\r\n"
    );
    assert_eq!(text.line(2).unwrap(), "a / ✓");
}
