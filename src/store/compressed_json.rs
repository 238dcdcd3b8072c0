//! Compresses large JSON values, which keeps the saves and replays of large maps small and quick to
//! list.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Damage;
use crate::formats::MAX_FILE_BYTES;

const MAX_PLAIN_BYTES: usize = 16 << 10;

/// A JSON value in its stored form. A small value is stored unchanged. A large one is stored as a
/// string that holds its JSON, gzipped and in base64, so the original value must not be a string
/// itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct CompressedJson(Value);

impl CompressedJson {
    pub(super) fn new(value: Value) -> Self {
        let (json, mut compressed) = (value.to_string(), Vec::new());
        let is_compressed = json.len() > MAX_PLAIN_BYTES
            && GzEncoder::new(json.as_bytes(), Compression::new(3))
                .read_to_end(&mut compressed)
                .is_ok();
        Self(if is_compressed { BASE64_STANDARD.encode(compressed).into() } else { value })
    }

    /// Returns the original value. Fails if it is damaged or exceeds the size limit.
    pub(super) fn decompress(&self) -> Result<Value, Damage> {
        let Value::String(text) = &self.0 else { return Ok(self.0.clone()) };
        let damage = |error: &dyn std::error::Error| Damage::Contents(error.to_string());
        let (compressed, mut json) =
            (BASE64_STANDARD.decode(text).map_err(|it| damage(&it))?, Vec::new());
        let mut decoder = GzDecoder::new(&compressed[..]).take(MAX_FILE_BYTES as u64 + 1);
        if decoder.read_to_end(&mut json).map_err(|it| damage(&it))? > MAX_FILE_BYTES {
            return Err(Damage::UnpacksTooLarge);
        }
        serde_json::from_slice(&json).map_err(|it| damage(&it))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_a_large_value_is_compressed_and_both_come_back() {
        let (small, large) = (json!(["*.*"]), json!(vec!["*".repeat(500); 500]));
        let [plain, compressed] = [&small, &large].map(|it| CompressedJson::new(it.clone()));
        assert_eq!(plain.0, small);
        assert!(compressed.0.as_str().unwrap().len() < 5000);
        assert_eq!([plain, compressed].map(|it| it.decompress().unwrap()), [small, large]);
    }

    #[test]
    fn unpacking_stops_at_the_limit() {
        let mut compressed = Vec::new();
        let spaces = std::io::repeat(b' ').take(MAX_FILE_BYTES as u64 + 1);
        GzEncoder::new(spaces, Compression::fast()).read_to_end(&mut compressed).unwrap();
        let error =
            CompressedJson(json!(BASE64_STANDARD.encode(compressed))).decompress().unwrap_err();
        assert!(error.to_string().contains("64 MiB"), "{error}");
    }
}
