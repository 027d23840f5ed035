//! Exact answers to three Programmers problems.
