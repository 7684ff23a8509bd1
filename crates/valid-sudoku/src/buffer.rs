//! A read buffer that starts on a page, and counts its bytes for the progress bar.
//!
//! `BufReader`'s starts 16 bytes into one, and on AMD's Zen 3 that makes the
//! kernel's copy out of the page cache several times slower.

use std::cell::Cell;
use std::io::{self, BufRead, Read};
use std::ops::Range;

const PAGE: usize = 4096;
/// Small enough to stay in the cache from the kernel's copy to the verdict.
const SIZE: usize = 32 * PAGE;

pub struct Buffer<'a, R> {
    input: R,
    bytes_read: &'a Cell<u64>,
    storage: Vec<u8>,
    unread: Range<usize>,
}

impl<'a, R> Buffer<'a, R> {
    pub fn new(input: R, bytes_read: &'a Cell<u64>) -> Self {
        Self { input, bytes_read, storage: vec![0; SIZE + PAGE], unread: 0..0 }
    }
}

impl<R: Read> BufRead for Buffer<'_, R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.unread.is_empty() {
            let start = self.storage.as_ptr().addr().wrapping_neg() % PAGE;
            let length = self.input.read(&mut self.storage[start..start + SIZE])?;
            self.unread = start..start + length;
            self.bytes_read.update(|sum| sum + length as u64);
        }
        Ok(&self.storage[self.unread.clone()])
    }

    fn consume(&mut self, amount: usize) {
        self.unread.start += amount;
    }
}

impl<R: Read> Read for Buffer<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
