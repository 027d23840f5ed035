//! End-to-end tests of the `banrye` binary.

mod commands;
mod cpp;
mod explain;
mod solve;
mod support;
