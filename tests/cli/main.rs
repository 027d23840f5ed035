//! End-to-end tests of the `banrye` binary.

mod browser;
mod check;
mod commands;
mod conformance;
mod containment;
mod cpp;
mod docs;
mod explain;
mod folder;
mod growth;
mod http;
mod java;
mod javascript;
mod lessons;
mod mistakes;
mod problem_file;
mod python;
mod serve;
mod solve;
mod sql;
mod statement;
mod support;
mod trace;
