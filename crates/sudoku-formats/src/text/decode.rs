//! What the first bytes say: text, in which encoding, or something else.

use std::io::{BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::{ReadError, ReadErrorKind};

const LFS_POINTER: &[u8] = b"version https://git-lfs";

const NOT_TEXT: &[(&[u8], &str)] = &[
    (LFS_POINTER, "a Git LFS pointer, not the data: run `git lfs pull`"),
    (b"\x1f\x8b", "a compressed file (gzip): pipe it in with `gzip -dc`"),
    (b"BZh", "a compressed file (bzip2): pipe it in with `bzip2 -dc`"),
    (b"\xfd7zXZ\0", "a compressed file (xz): pipe it in with `xz -dc`"),
    (b"\x28\xb5\x2f\xfd", "a compressed file (zstd): pipe it in with `zstd -dc`"),
    (b"7z\xbc\xaf\x27\x1c", "a compressed archive (7z): unpack it first"),
    (b"Rar!\x1a", "a compressed archive (rar): unpack it first"),
    (
        b"PK\x03\x04",
        "a compressed zip archive or a workbook (.xlsx, .ods): unpack it, or save the sheet as CSV",
    ),
    (b"\xd0\xcf\x11\xe0", "a workbook (.xls): save the sheet as CSV"),
    (b"PAR1", "a Parquet file: export it as CSV"),
    (b"\x93NUMPY", "a binary numpy file: write it with `numpy.savetxt`"),
    (b"%PDF-", "a PDF file, not text"),
    (b"\x89PNG", "a picture, not text"),
    (b"\xff\xd8\xff", "a picture, not text"),
    (b"\xff\xfe\0\0", "UTF-32 text: save it as UTF-8"),
    (b"\0\0\xfe\xff", "UTF-32 text: save it as UTF-8"),
];

/// The input, with the first bytes put back that were looked at.
type Whole<R> = Chain<Cursor<Vec<u8>>, R>;

/// The input as UTF-8, give or take stray bytes.
pub enum Text<R> {
    /// It is read in the caller's own buffer, since a copy would cost as much as the parsing.
    Utf8(Whole<R>),
    Decoded(Box<BufReader<DecodeReaderBytes<Whole<R>, Vec<u8>>>>),
}

impl<R: BufRead> Text<R> {
    pub fn bytes(&mut self) -> &mut dyn BufRead {
        match self {
            Self::Utf8(bytes) => bytes,
            Self::Decoded(bytes) => bytes,
        }
    }
}

pub fn text<R: BufRead>(mut input: R) -> Result<Text<R>, ReadError> {
    let mut head = Vec::new();
    input
        .by_ref()
        .take(LFS_POINTER.len() as u64)
        .read_to_end(&mut head)
        .map_err(|error| ReadError::io(None, error))?;

    if let Some((_, what)) = NOT_TEXT.iter().find(|(start, _)| head.starts_with(start)) {
        return Err(ReadError::new(ReadErrorKind::NotText, None, format!("this is {what}")));
    }

    // With no byte order mark, UTF-16 still gives itself away by a zero in every other byte.
    let utf16 = match head[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    };
    let whole = Cursor::new(head).chain(input);
    Ok(match utf16 {
        Some(_) => {
            let decoded = DecodeReaderBytesBuilder::new().encoding(utf16).build(whole);
            Text::Decoded(Box::new(BufReader::new(decoded)))
        }
        None => Text::Utf8(whole),
    })
}
