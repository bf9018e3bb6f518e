//! Unpacks the game in the page. Browsers have only gzip, which would be half as much again to download.

use std::io::Read;

use wasm_bindgen::prelude::*;

/// The contents of an .xz file, whose size is known.
#[wasm_bindgen]
pub fn unpack(xz: &[u8], size: usize) -> Result<Vec<u8>, JsError> {
    let mut contents = Vec::with_capacity(size + 1);
    lzma_rust2::XzReader::new(xz, false).read_to_end(&mut contents)?;
    Ok(contents)
}
