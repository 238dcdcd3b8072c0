//! Decodes a file's bytes to text, whatever their encoding, and encodes text back in the same way.
//! It also splits text into numbered lines.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::ReadError;

/// A format's header is still found after this many lines of other text, such as a title.
pub(super) const LONGEST_CAPTION: usize = 20;
/// The detector of encodings is slow, so it sees only this many bytes past the first non-ASCII one.
const SAMPLE: usize = 1 << 16;
const BOM: char = '\u{feff}';
const DOS_END_OF_FILE: char = '\u{1a}';

/// A file's text, and how it was encoded.
pub(super) struct Decoded<'a> {
    /// All of the text, except for the byte order mark at its start.
    pub whole: Cow<'a, str>,
    encoding: &'static Encoding,
    has_bom: bool,
}

impl<'a> Decoded<'a> {
    /// Detects the encoding and decodes the bytes. A file that isn't text is refused, and the error
    /// says whether it is a picture, a document or some other binary.
    pub(crate) fn new(bytes: &'a [u8]) -> Result<Self, ReadError> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
                return Err(super::PictureError::OtherFormat.into());
            }
            _ if is_document(bytes) => return Err(ReadError::Document),
            _ => {}
        }
        let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, sample.len() == bytes.len());
        let (whole, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
        let has_bom = Encoding::for_bom(bytes).is_some();
        if is_binary(whole.as_bytes()) {
            Err(ReadError::Binary)
        } else {
            Ok(Self { whole, encoding, has_bom })
        }
    }

    /// Returns the text without stray byte order marks at its start, or DOS's end-of-file mark.
    pub(crate) fn text(&self) -> &str {
        self.whole.trim_start_matches(BOM).trim_end_matches(DOS_END_OF_FILE)
    }

    /// Tells whether the encoding is a code page. If so, it was guessed, and may be wrong.
    pub(crate) fn is_legacy(&self) -> bool {
        self.encoding.output_encoding() != UTF_8
    }

    /// Encodes `text` in the same way as this file.
    pub(crate) fn encode(&self, text: &str) -> Vec<u8> {
        let text = if self.has_bom { format!("{BOM}{text}").into() } else { Cow::from(text) };
        // `encoding_rs` reads UTF-16, but does not write it.
        match self.encoding {
            it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            it => it.encode(&text).0.into_owned(),
        }
    }
}

fn is_document(bytes: &[u8]) -> bool {
    let signatures: [&[u8]; 4] = [b"{\\rtf", b"%PDF-", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
    signatures.iter().any(|signature| bytes.starts_with(signature))
}

/// Tells binary data by a NUL, or by many control characters. A few of those may be typos, but in
/// random data one byte in nine is one.
fn is_binary(bytes: &[u8]) -> bool {
    // Counting in a `u8`, a chunk at a time, lets the compiler use vector instructions.
    let is_control = |byte: &u8| u8::from((*byte < 0x20) & !(0x09..=0x0d).contains(byte));
    let in_chunk = |chunk: &[u8]| chunk.iter().map(is_control).fold(0, u8::wrapping_add);
    let controls: usize = bytes.chunks(128).map(|chunk| usize::from(in_chunk(chunk))).sum();
    bytes.contains(&0) || controls > 1 + bytes.len() / 32
}

/// A line of a text, without its line ending.
#[derive(Clone, Copy, Debug)]
pub(super) struct NumberedLine<'a> {
    /// The line's number in the file, counted from 1 and with blank lines included.
    pub number: usize,
    pub text: &'a str,
}

/// Lists the lines. They may end in LF, CRLF or CR.
pub(super) fn all_lines(text: &str) -> impl Iterator<Item = NumberedLine<'_>> + Clone {
    let all = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(all).map(|(number, text)| NumberedLine { number, text })
}

/// Lists the lines that are not blank.
pub(super) fn lines(text: &str) -> impl Iterator<Item = NumberedLine<'_>> + Clone {
    all_lines(text).filter(|line| !line.text.trim().is_empty())
}
