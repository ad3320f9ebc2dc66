//! With libFuzzer, searches for faults. Without it, tries the files that are named, to look into one.

#![cfg_attr(feature = "libfuzzer", no_main)]

#[cfg(feature = "libfuzzer")]
libfuzzer_sys::fuzz_target!(|input: &[u8]| fuzz::try_everything(input));

#[cfg(not(feature = "libfuzzer"))]
fn main() -> std::io::Result<()> {
    std::env::args()
        .skip(1)
        .try_for_each(|path| std::fs::read(path).map(|input| fuzz::try_everything(&input)))
}
