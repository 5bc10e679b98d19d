#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| planelab::internals::check_attachment(bytes));
