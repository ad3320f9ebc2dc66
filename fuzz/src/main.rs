//! Searches for faults. To look into one, copy its file into `cases` and run this crate's test.

#![no_main]

mod parsers;

libfuzzer_sys::fuzz_target!(|input: &[u8]| parsers::try_everything(input));
