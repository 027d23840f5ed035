//! What every built-in problem must satisfy.
