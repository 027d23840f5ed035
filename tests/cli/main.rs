//! End-to-end tests of the `banrye` binary.

mod commands;
mod solve;
mod support;
