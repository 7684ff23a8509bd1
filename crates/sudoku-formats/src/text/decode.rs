//! What the first bytes say: text, in which encoding, or something else.

use std::io::{BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytes;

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

    let needs_decoding = Encoding::for_bom(&head).is_some_and(|(encoding, _)| encoding != UTF_8);
    let whole = Cursor::new(head).chain(input);
    Ok(if needs_decoding {
        Text::Decoded(Box::new(BufReader::new(DecodeReaderBytes::new(whole))))
    } else {
        Text::Utf8(whole)
    })
}

/// Fails if a line has a zero byte within it, which no text has. At its ends, zeros are only padding.
pub fn check_line(line: &[u8], number: u64) -> Result<(), ReadError> {
    let is_split_by_zeros = line.contains(&0)
        && line.split(|&byte| byte == 0).filter(|text| !text.is_empty()).count() > 1;
    if is_split_by_zeros {
        let cause =
            "this is not UTF-8 text, since it has zero bytes. If it is UTF-16, save it as UTF-8";
        return Err(ReadError::new(ReadErrorKind::NotText, Some(number), cause));
    }
    Ok(())
}
