//! A driver marks its replies, so that a solution's debug prints can share its output.

/// What a reply starts with. It ends with its line.
const REPLY: &str = "\x1e~";
/// What a driver prints on both outputs once the solution's file is loaded.
const LOADED: &str = "\x1e!";
/// On standard error: it has taken the file for Python 2.
const PYTHON_2: &str = "\x1e2";
/// On standard error: it can't judge the file, and the rest says why.
const REFUSAL: &str = "\x1e?";

/// Tells a stream's bytes apart, one at a time, so that no amount of printing has to be kept.
#[derive(Default)]
pub struct ReplyFilter {
    /// How much of the mark has been seen. All of it means that this is a reply.
    matched: usize,
}

impl ReplyFilter {
    pub fn is_reply(&mut self, byte: u8) -> bool {
        let mark = REPLY.as_bytes();
        let is_reply = self.matched == mark.len();
        self.matched = match is_reply {
            true if byte != b'\n' => self.matched,
            false if byte == mark[self.matched] => self.matched + 1,
            _ => usize::from(byte == mark[0]),
        };
        is_reply
    }
}

/// Whether this piece of a driver's output says that the solution is loaded.
pub fn says_loaded(output: &[u8]) -> bool {
    output.windows(LOADED.len()).any(|bytes| bytes == LOADED.as_bytes())
}

pub fn says_python_2(errors: &str) -> bool {
    errors.contains(PYTHON_2)
}

pub fn refusal(errors: &str) -> Option<&str> {
    Some(errors.split_once(REFUSAL)?.1)
}

/// What the solution itself printed after it was loaded.
pub fn printed_on_boards(output: &str) -> String {
    let mut pieces = output.split_once(LOADED).map_or(output, |(_, after)| after).split(REPLY);
    let first = pieces.next();
    first.into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once('\n')?.1))).collect()
}

#[test]
fn prints_and_replies_come_apart() {
    let output = "loading\x1e!true\nno line end\x1e~false\n\x1e\x1e~true\n~";
    let mut filter = ReplyFilter::default();
    assert!(output.bytes().filter(|&byte| filter.is_reply(byte)).eq(*b"false\ntrue\n"));
    assert_eq!(printed_on_boards(output), "true\nno line end\x1e~");
}
