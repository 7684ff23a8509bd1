//! A driver marks its replies, so that a solution's debug prints can share its output.

use std::io::{self, Read};

/// What a reply starts with. It ends with its line.
const MARK: &[u8] = b"\x1e~";

/// Tells a stream's bytes apart, one at a time.
#[derive(Default)]
struct Sorter {
    /// How much of the mark has been seen. All of it means that this is a reply.
    matched: usize,
}

impl Sorter {
    fn is_reply(&mut self, byte: u8) -> bool {
        let is_reply = self.matched == MARK.len();
        self.matched = match is_reply {
            true if byte != b'\n' => self.matched,
            false if byte == MARK[self.matched] => self.matched + 1,
            _ => usize::from(byte == MARK[0]),
        };
        is_reply
    }
}

/// Reads only the replies. However much else is printed, none of it is kept.
pub struct Replies<R>(R, Sorter);

impl<R> Replies<R> {
    pub fn new(output: R) -> Self {
        Self(output, Sorter::default())
    }
}

impl<R: Read> Read for Replies<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (length, mut kept) = (self.0.read(buffer)?, 0);
            for at in 0..length {
                buffer[kept] = buffer[at];
                kept += usize::from(self.1.is_reply(buffer[at]));
            }
            if kept > 0 || length == 0 {
                return Ok(kept);
            }
        }
    }
}

/// What the solution itself printed.
pub fn without_replies(output: &[u8]) -> Vec<u8> {
    let (mut sorter, mut printed) = (Sorter::default(), Vec::new());
    for &byte in output {
        if !sorter.is_reply(byte) {
            printed.push(byte);
            if sorter.matched == MARK.len() {
                printed.truncate(printed.len() - MARK.len());
            }
        }
    }
    printed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prints_and_replies_come_apart_wherever_a_read_ends() {
        let output = b"true\nno line end\x1e~false\n\x1e\x1e~true\n~";
        for cut in 0..output.len() {
            let replies = io::read_to_string(Replies::new(output[..cut].chain(&output[cut..])));
            assert_eq!(replies.unwrap(), "false\ntrue\n");
        }
        assert_eq!(without_replies(output), b"true\nno line end\x1e~");
    }
}
