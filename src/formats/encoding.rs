//! Bytes to text and back, and the lines of that text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::ReadError;

/// A format's header is looked for after this many lines of other text.
pub(super) const LONGEST_CAPTION: usize = 20;
/// The detector is slow, and learns nothing from more bytes than this.
const SAMPLE: usize = 1 << 16;
const BOM: char = '\u{feff}';
const DOS_END_OF_FILE: char = '\u{1a}';

pub(super) struct Decoded<'a> {
    /// Without its byte order mark.
    pub whole: Cow<'a, str>,
    encoding: &'static Encoding,
    has_bom: bool,
}

impl<'a> Decoded<'a> {
    /// Refuses what isn't text, by its name if it has one.
    pub(crate) fn new(bytes: &'a [u8]) -> Result<Self, ReadError> {
        match bytes {
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
                return Err(ReadError::Picture);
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

    pub(crate) fn text(&self) -> &str {
        self.whole.trim_start_matches(BOM).trim_end_matches(DOS_END_OF_FILE)
    }

    /// Its encoding is a code page, and so a guess.
    pub(crate) fn is_legacy(&self) -> bool {
        self.encoding.output_encoding() != UTF_8
    }

    /// Another text in this one's encoding.
    pub(crate) fn encode(&self, text: &str) -> Vec<u8> {
        let text = if self.has_bom { format!("{BOM}{text}").into() } else { Cow::from(text) };
        // The library writes no UTF-16.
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

/// A stray control character is a typo. One byte in nine of random data is one.
fn is_binary(bytes: &[u8]) -> bool {
    // Sums that fit a byte let the compiler take many at a time.
    let is_control = |byte: &u8| u8::from((*byte < 0x20) & !(0x09..=0x0d).contains(byte));
    let in_chunk = |chunk: &[u8]| chunk.iter().map(is_control).fold(0, u8::wrapping_add);
    let controls: usize = bytes.chunks(128).map(|chunk| usize::from(in_chunk(chunk))).sum();
    bytes.contains(&0) || controls > 1 + bytes.len() / 32
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

/// The lines that are not blank, whichever way each one ends.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let all = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    (1..).zip(all).map(|(number, text)| Line { number, text }).filter(|l| !l.text.trim().is_empty())
}
