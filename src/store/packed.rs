//! A JSON value that is stored as it is while small, and otherwise as a string: its JSON, gzipped,
//! in base64. It keeps saves and replays of large maps small, and quick to list.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Damage;
use crate::formats::MAX_FILE_BYTES;

const MOST_PLAIN_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Packed(Value);

impl Packed {
    pub(super) fn new(value: Value) -> Self {
        let (json, mut packed) = (value.to_string(), Vec::new());
        let is_packed = json.len() > MOST_PLAIN_BYTES
            && GzEncoder::new(json.as_bytes(), Compression::new(3))
                .read_to_end(&mut packed)
                .is_ok();
        Self(if is_packed { BASE64_STANDARD.encode(packed).into() } else { value })
    }

    pub(super) fn unpack(&self) -> Result<Value, Damage> {
        let Value::String(text) = &self.0 else { return Ok(self.0.clone()) };
        let damage = |error: &dyn std::error::Error| Damage::Contents(error.to_string());
        let (packed, mut json) =
            (BASE64_STANDARD.decode(text).map_err(|it| damage(&it))?, Vec::new());
        let mut decoder = GzDecoder::new(&packed[..]).take(MAX_FILE_BYTES as u64 + 1);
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
    fn only_a_large_value_is_packed_and_both_come_back() {
        let (small, large) = (json!(["*.*"]), json!(vec!["*".repeat(500); 500]));
        let [plain, packed] = [&small, &large].map(|it| Packed::new(it.clone()));
        assert_eq!(plain.0, small);
        assert!(packed.0.as_str().unwrap().len() < 5000);
        assert_eq!([plain, packed].map(|it| it.unpack().unwrap()), [small, large]);
    }

    #[test]
    fn unpacking_stops_at_the_limit() {
        let mut packed = Vec::new();
        let spaces = std::io::repeat(b' ').take(MAX_FILE_BYTES as u64 + 1);
        GzEncoder::new(spaces, Compression::fast()).read_to_end(&mut packed).unwrap();
        let error = Packed(json!(BASE64_STANDARD.encode(packed))).unpack().unwrap_err();
        assert!(error.to_string().contains("64 MiB"), "{error}");
    }
}
