//! Unpacks a layer's tile ids from CSV, or from base64 that may be compressed.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use ruzstd::decoding::errors::FrameDecoderError;

use super::TiledError;
use super::document::{TileChunk, TileData, TileLayer, without_flips};
use crate::formats::{LayerFault, MAX_FILE_BYTES, ReadError};

const ID_BYTES: usize = size_of::<u32>();

/// Returns the ids of each chunk in reading order, with 0 where there is no tile.
pub(crate) fn unpack(layer: &TileLayer) -> Result<Vec<Vec<u32>>, ReadError> {
    let cells = layer.chunks.iter().map(area).fold(0, usize::saturating_add);
    if cells > MAX_FILE_BYTES / ID_BYTES {
        return Err(ReadError::TooManyBytes);
    }
    layer.chunks.iter().map(|chunk| unpack_chunk(layer, chunk)).collect()
}

fn area(chunk: &TileChunk) -> usize {
    chunk.width.saturating_mul(chunk.height)
}

pub(crate) fn layer_error(layer: &TileLayer, fault: LayerFault) -> ReadError {
    TiledError::Layer { name: layer.name.clone(), fault }.into()
}

fn unpack_chunk(layer: &TileLayer, chunk: &TileChunk) -> Result<Vec<u32>, ReadError> {
    let expected = area(chunk);
    let (mut ids, found) = match (&chunk.data, layer.encoding.as_str()) {
        (TileData::Ids(ids), _) => (ids.iter().take(expected).copied().collect(), ids.len()),
        (TileData::Text(text), "csv") => {
            csv(text, expected).map_err(|fault| layer_error(layer, fault))?
        }
        (TileData::Text(text), "base64") => base64(layer, text, expected)?,
        (TileData::Text(_), other) => {
            return Err(layer_error(layer, LayerFault::UnknownPacking(other.into())));
        }
    };
    if found != expected {
        return Err(layer_error(layer, LayerFault::WrongCount { found, expected }));
    }
    ids.iter_mut().for_each(|id| *id = without_flips(*id));
    Ok(ids)
}

/// The ids, cut off at the expected number, and how many there were in all.
type Counted = (Vec<u32>, usize);

fn csv(text: &str, expected: usize) -> Result<Counted, LayerFault> {
    let mut fields = text
        .as_bytes()
        .split(|byte| *byte == b',' || byte.is_ascii_whitespace())
        .filter(|field| !field.is_empty());
    let id = |field: &[u8]| {
        let digit =
            |id: u32, byte: &u8| id.checked_mul(10)?.checked_add(char::from(*byte).to_digit(10)?);
        field
            .iter()
            .try_fold(0, digit)
            .ok_or_else(|| LayerFault::NotAnId(String::from_utf8_lossy(field).into()))
    };
    let ids: Vec<u32> = fields.by_ref().take(expected).map(id).collect::<Result<_, _>>()?;
    let found = ids.len() + fields.count();
    Ok((ids, found))
}

fn base64(layer: &TileLayer, text: &str, expected: usize) -> Result<Counted, ReadError> {
    let damaged = || layer_error(layer, LayerFault::Damaged);
    let letters: String = text.split_ascii_whitespace().collect();
    let packed = STANDARD_PAD_INDIFFERENT.decode(letters).map_err(|_| damaged())?;
    let packed = packed.as_slice();
    let mut stream: Box<dyn Read> = match layer.compression.as_str() {
        "" => Box::new(packed),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "zstd" => Box::new(
            StreamingDecoder::new_with_max_window_size(packed, MAX_FILE_BYTES as u64).map_err(
                |error| match error {
                    FrameDecoderError::WindowSizeTooBig { .. } => ReadError::TooManyBytes,
                    _ => damaged(),
                },
            )?,
        ),
        other => return Err(layer_error(layer, LayerFault::UnknownPacking(other.into()))),
    };
    let mut bytes = Vec::new();
    stream
        .by_ref()
        .take((expected * ID_BYTES) as u64)
        .read_to_end(&mut bytes)
        .map_err(|_| damaged())?;
    // Reading to the end checks the checksum. Any surplus is counted, but never kept.
    let surplus = io::copy(&mut stream.take(MAX_FILE_BYTES as u64 + 1), &mut io::sink())
        .map_err(|_| damaged())?;
    match bytes.len() + surplus as usize {
        total if total > MAX_FILE_BYTES => Err(ReadError::TooManyBytes),
        total if total % ID_BYTES != 0 => Err(damaged()),
        total => Ok((
            bytes.as_chunks().0.iter().map(|id| u32::from_le_bytes(*id)).collect(),
            total / ID_BYTES,
        )),
    }
}
