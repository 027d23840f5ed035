//! The settings of every property test.

use proptest::test_runner::{Config, RngSeed};

/// The same cases on each run, and no files left behind.
pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}
