//! What the games share: seeds and chance, save codes, and reading what people type or pass in.

#[cfg(feature = "console")]
pub mod console;
mod dice;
#[cfg(feature = "console")]
pub mod keyboard;
pub mod lines;
#[cfg(feature = "console")]
pub mod program;
pub mod save;
mod seed;
pub mod text;
#[cfg(target_arch = "wasm32")]
pub mod value;

pub use dice::Dice;
pub use seed::Seed;

/// Smaller to download than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
