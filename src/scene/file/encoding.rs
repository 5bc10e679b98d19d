//! Bytes to text: UTF-8, or UTF-16 with a byte-order mark.

use super::FileError;

/// A UTF-8 mark is kept, so that saving writes it back.
pub fn decode(bytes: Vec<u8>) -> Result<String, FileError> {
    let refuse = |what: &str| FileError::new(format!("{what}: save it with the UTF-8 encoding"));
    let unit: fn([u8; 2]) -> u16 = match bytes[..] {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
            return Err(refuse("the file is UTF-32"));
        }
        [0xFF, 0xFE, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] => u16::from_be_bytes,
        _ if bytes.contains(&0) => {
            return Err(refuse("the file is not text, or is UTF-16 with no byte-order mark"));
        }
        _ => {
            return String::from_utf8(bytes).map_err(|error| {
                let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                refuse(&format!(
                    "line {} is not valid UTF-8",
                    valid.split(|byte| *byte == b'\n').count()
                ))
            });
        }
    };
    let (pairs, odd_byte) = bytes[2..].as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16(&units)
        .ok()
        .filter(|_| odd_byte.is_empty())
        .ok_or_else(|| refuse("the file is damaged UTF-16"))
}
