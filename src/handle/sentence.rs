//! The catalogue's two types, for TypeScript. `text/src` describes them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const SENTENCES: &str = r#"
/** @internal */
export interface Sentence { key: string; values: Record<string, Value> }

/** @internal */
export type Value = string | number | Sentence | { decimal: string } | { percent: string } | { date: string }
    | { list: Value[] } | { allOf: Value[] } | { anyOf: Value[] };"#;
