//! Browsers can unpack only gzip themselves, and that would make the download two fifths larger than xz does.

use std::io::Read;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut bytes = Vec::new();
    lzma_rust2::XzReader::new(packed, false)
        .read_to_end(&mut bytes)
        .map_err(|_| JsError::new("the program is cut short or damaged"))?;
    Ok(bytes)
}
