//! Bytes to text and back, and the lines of that text.

use std::borrow::Cow;

use super::ReadError;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    #[default]
    Utf8,
    Utf8WithBom,
    Utf16Le,
    Utf16Be,
    /// One byte a character. A map that we write is ASCII, which all such encodings share.
    Legacy,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum LineEnd {
    #[default]
    Lf,
    CrLf,
    Cr,
}

/// From a Greek code page's byte to its character.
pub(super) const LEGACY_GREEK_OFFSET: u32 = 0x2d0;
/// A format's header is looked for after this many lines of other text.
pub(super) const LONGEST_CAPTION: usize = 20;
const BOM: char = '\u{feff}';
const DOS_END_OF_FILE: char = '\u{1a}';

impl Encoding {
    pub(super) fn encode(self, text: String) -> Vec<u8> {
        let units = || std::iter::once(BOM as u16).chain(text.encode_utf16());
        match self {
            Self::Utf8 | Self::Legacy => text.into_bytes(),
            Self::Utf8WithBom => format!("{BOM}{text}").into_bytes(),
            Self::Utf16Le => units().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => units().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

impl LineEnd {
    /// The text's first.
    pub(super) fn of(text: &str) -> Self {
        match text.find(['\r', '\n']).map(|at| &text.as_bytes()[at..]) {
            Some([b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..]) => Self::CrLf,
            Some([b'\r', ..]) => Self::Cr,
            _ => Self::Lf,
        }
    }

    pub(super) fn as_str(self) -> &'static str {
        match self {
            Self::Lf => "\n",
            Self::CrLf => "\r\n",
            Self::Cr => "\r",
        }
    }
}

pub(super) struct Decoded<'a> {
    text: Cow<'a, str>,
    pub encoding: Encoding,
}

impl<'a> Decoded<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let (text, encoding) = match bytes {
            [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => {
                return Err(ReadError::Picture);
            }
            _ if is_document(bytes) => return Err(ReadError::Document),
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err(ReadError::WideText),
            [0xff, 0xfe, rest @ ..] => (utf16(rest, u16::from_le_bytes), Encoding::Utf16Le),
            [0xfe, 0xff, rest @ ..] => (utf16(rest, u16::from_be_bytes), Encoding::Utf16Be),
            [0xef, 0xbb, 0xbf, rest @ ..] => (utf8_or_legacy(rest), Encoding::Utf8WithBom),
            _ if is_unmarked_utf16(bytes) => return Err(ReadError::WideText),
            _ if is_binary(bytes) => return Err(ReadError::Binary),
            _ => match utf8_or_legacy(bytes) {
                text @ Cow::Borrowed(_) => return Ok(Self { text, encoding: Encoding::Utf8 }),
                text => return Ok(Self { text, encoding: Encoding::Legacy }),
            },
        };
        if is_binary(text.as_bytes()) {
            Err(ReadError::Binary)
        } else {
            Ok(Self { text, encoding })
        }
    }

    pub(crate) fn text(&self) -> &str {
        self.text.trim_start_matches(BOM).trim_end_matches(DOS_END_OF_FILE)
    }
}

fn is_document(bytes: &[u8]) -> bool {
    let signatures: [&[u8]; 4] = [b"{\\rtf", b"%PDF-", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
    signatures.iter().any(|signature| bytes.starts_with(signature))
}

fn is_unmarked_utf16(bytes: &[u8]) -> bool {
    let pairs = bytes.as_chunks::<2>().0;
    let is_text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let all_ascii = |low: usize| pairs.iter().take(16).all(|p| is_text(p[low]) && p[1 - low] == 0);
    pairs.len() >= 4 && (all_ascii(0) || all_ascii(1))
}

/// A stray control character is a typo. One byte in nine of random data is one.
fn is_binary(bytes: &[u8]) -> bool {
    // Sums that fit a byte let the compiler take many at a time.
    let is_control = |byte: &u8| u8::from((*byte < 0x20) & !(0x09..=0x0d).contains(byte));
    let in_chunk = |chunk: &[u8]| chunk.iter().map(is_control).fold(0, u8::wrapping_add);
    let controls: usize = bytes.chunks(128).map(|chunk| usize::from(in_chunk(chunk))).sum();
    bytes.contains(&0) || controls > 1 + bytes.len() / 32
}

fn utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = bytes.as_chunks().0.iter().map(|pair| unit(*pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf8_or_legacy(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| legacy_character(*byte)));
    }
    text.into()
}

/// Windows-1253 and ISO 8859-7 agree on the Greek letters. In any other code page these bytes are
/// letters too, which is all that a caption needs.
fn legacy_character(byte: u8) -> char {
    let greek = char::from_u32(u32::from(byte) + LEGACY_GREEK_OFFSET).filter(|c| c.is_alphabetic());
    match byte {
        0x92 => '’',
        0xa2 | 0xb6 => 'Ά',
        0xa0 => '\u{a0}',
        // The full block of the DOS code pages.
        0xdb => '█',
        0xb8.. => greek.unwrap_or(char::REPLACEMENT_CHARACTER),
        _ => char::REPLACEMENT_CHARACTER,
    }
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
