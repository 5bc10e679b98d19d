#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| planelab::internals::check_unpacked_link(text));
