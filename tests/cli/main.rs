//! End-to-end tests of the `banrye` binary.

mod support;
