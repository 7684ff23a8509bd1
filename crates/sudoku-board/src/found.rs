use core::fmt::{self, Write};

/// The longest integer, `i128::MIN`, fits.
const ROOM: usize = 40;

/// A value as Rust writes it, kept without an allocator. A long one is cut short.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Found {
    bytes: [u8; ROOM],
    length: u8,
    is_whole: bool,
}

impl Found {
    pub(crate) fn new(value: impl fmt::Debug) -> Self {
        struct Writer(Found);
        impl Write for Writer {
            fn write_str(&mut self, text: &str) -> fmt::Result {
                let room = &mut self.0.bytes[usize::from(self.0.length)..];
                let fits = text.floor_char_boundary(room.len());
                room[..fits].copy_from_slice(&text.as_bytes()[..fits]);
                self.0.length += fits as u8;
                if fits == text.len() { Ok(()) } else { Err(fmt::Error) }
            }
        }
        let mut writer = Writer(Found { bytes: [0; ROOM], length: 0, is_whole: true });
        let is_whole = write!(writer, "{value:?}").is_ok();
        Found { is_whole, ..writer.0 }
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text =
            str::from_utf8(&self.bytes[..usize::from(self.length)]).map_err(|_| fmt::Error)?;
        write!(f, "{text}{}", if self.is_whole { "" } else { "…" })
    }
}

impl fmt::Debug for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
