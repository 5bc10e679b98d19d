//! What the tests, the benchmarks and the fuzzers share.

#[cfg(feature = "internals")]
pub mod internals;
pub mod invariants;
#[cfg(test)]
pub mod testing;
