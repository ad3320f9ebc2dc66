//! A chance, as people are shown it.

use super::value::TIE;
use catalogue::Value;

/// With no decimals, or one. What is merely likely never shows as 100%, nor what is merely unlikely as 0%.
pub fn percent(chance: f64, decimals: u8) -> Value {
    let whole = if decimals == 0 { 100 } else { 1000 };
    let rounded = (chance * f64::from(whole) + 0.5) as u32;
    let shown = if (TIE..1.0 - TIE).contains(&chance) { rounded.clamp(1, whole - 1) } else { rounded };
    let digits = if decimals == 0 { shown.to_string() } else { format!("{}.{}", shown / 10, shown % 10) };
    Value::Percent(digits)
}
