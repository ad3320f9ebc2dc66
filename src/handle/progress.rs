//! The progress file, for our own pages. The package does not export it.

use catalogue::Sentence;
use common::value::{Answer, plain};
use find_your_dogs::progress::file::{SiteStorage, StoredKey};
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The keys to write, or else why the file is refused.
///
/// @internal
#[derive(Serialize, Tsify)]
pub struct LoadedProgress {
    writes: Vec<StoredKey>,
    fault: Option<Sentence>,
}

/// @internal
#[wasm_bindgen(js_name = saveProgress)]
pub fn save_progress(
    #[wasm_bindgen(unchecked_param_type = "StoredKey[]")] keys: JsValue,
    folder: &str,
) -> Result<String, JsError> {
    Ok(SiteStorage { keys: &from_value::<Vec<_>>(keys)?, folder }.save())
}

/// @internal
#[wasm_bindgen(js_name = loadProgress, unchecked_return_type = "LoadedProgress")]
pub fn load_progress(
    #[wasm_bindgen(unchecked_param_type = "StoredKey[]")] keys: JsValue,
    folder: &str,
    file: &str,
) -> Answer {
    let loaded = SiteStorage { keys: &from_value::<Vec<_>>(keys)?, folder }.load(file);
    plain(&LoadedProgress { fault: loaded.as_ref().err().cloned(), writes: loaded.unwrap_or_default() })
}
