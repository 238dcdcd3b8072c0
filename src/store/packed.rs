//! A JSON value that is written as it is while small, and otherwise as a string: its JSON,
//! gzipped, in base64. It keeps saves and replays of large maps small.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::Value;

use crate::formats::MAX_FILE_BYTES;

const MOST_PLAIN_BYTES: usize = 16 << 10;

pub(crate) fn serialize<S: Serializer>(value: &Value, serializer: S) -> Result<S::Ok, S::Error> {
    let json = value.to_string();
    if json.len() <= MOST_PLAIN_BYTES {
        return value.serialize(serializer);
    }
    let mut packed = Vec::new();
    let mut encoder = GzEncoder::new(json.as_bytes(), Compression::new(3));
    encoder.read_to_end(&mut packed).map_err(ser::Error::custom)?;
    serializer.serialize_str(&BASE64_STANDARD.encode(packed))
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
    let text = match Value::deserialize(deserializer)? {
        Value::String(text) => text,
        plain => return Ok(plain),
    };
    let packed = BASE64_STANDARD.decode(text).map_err(de::Error::custom)?;
    let mut json = Vec::new();
    let mut decoder = GzDecoder::new(&packed[..]).take(MAX_FILE_BYTES as u64 + 1);
    if decoder.read_to_end(&mut json).map_err(de::Error::custom)? > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES >> 20;
        return Err(de::Error::custom(format!("it unpacks to more than {limit} MiB")));
    }
    serde_json::from_slice(&json).map_err(de::Error::custom)
}

#[cfg(test)]
mod tests {
    use serde_json::{json, value};

    use super::*;

    #[test]
    fn only_a_large_value_is_packed_and_both_come_back() {
        let (small, large) = (json!(["*.*"]), json!(vec!["*".repeat(500); 500]));
        let [plain, packed] = [&small, &large].map(|it| serialize(it, value::Serializer).unwrap());
        assert_eq!(plain, small);
        assert!(packed.as_str().unwrap().len() < 5000);
        assert_eq!([plain, packed].map(|it| deserialize(it).unwrap()), [small, large]);
    }

    #[test]
    fn unpacking_stops_at_the_limit() {
        let mut packed = Vec::new();
        let spaces = std::io::repeat(b' ').take(MAX_FILE_BYTES as u64 + 1);
        GzEncoder::new(spaces, Compression::fast()).read_to_end(&mut packed).unwrap();
        let error = deserialize(json!(BASE64_STANDARD.encode(packed))).unwrap_err();
        assert!(error.to_string().contains("64 MiB"), "{error}");
    }
}
