//! Reads on a second thread. Copying a file out of the kernel takes about as
//! long as parsing and validating it, so the two go side by side.

use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::{mem, thread};

const BUFFERS: usize = 8;
const BUFFER_SIZE: usize = 256 << 10;

pub struct ReadAhead {
    filled: Receiver<io::Result<(Vec<u8>, usize)>>,
    spent: Sender<Vec<u8>>,
    buffer: Vec<u8>,
    unread: std::ops::Range<usize>,
}

impl ReadAhead {
    /// Starts reading, and adds to `bytes_read` as it goes.
    pub fn new(mut input: impl Read + Send + 'static, bytes_read: Arc<AtomicU64>) -> Self {
        let (send_filled, filled) = channel();
        let (spent, receive_spent) = channel();
        thread::spawn(move || {
            let fresh = (0..BUFFERS).map(|_| vec![0; BUFFER_SIZE]);
            for mut buffer in fresh.chain(receive_spent) {
                let result = loop {
                    match input.read(&mut buffer) {
                        Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                        result => break result,
                    }
                };
                let length = *result.as_ref().unwrap_or(&0);
                bytes_read.fetch_add(length as u64, Ordering::Relaxed);
                if send_filled.send(result.map(|_| (buffer, length))).is_err() || length == 0 {
                    break;
                }
            }
        });
        Self { filled, spent, buffer: Vec::new(), unread: 0..0 }
    }
}

impl BufRead for ReadAhead {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.unread.is_empty()
            && let Ok(result) = self.filled.recv()
        {
            let (buffer, length) = result?;
            let spent = mem::replace(&mut self.buffer, buffer);
            self.unread = 0..length;
            if !spent.is_empty() {
                // This fails once the thread has read everything, and needs no more buffers.
                let _ = self.spent.send(spent);
            }
        }
        Ok(&self.buffer[self.unread.clone()])
    }

    fn consume(&mut self, amount: usize) {
        self.unread.start += amount;
    }
}

impl Read for ReadAhead {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
