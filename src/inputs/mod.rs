//! Inputs that keep a set of limits. The user's predicate and generator play no part here.

mod cuts;
mod edits;
pub mod limits;
mod ordered;
mod plans;
mod sample;
mod shrink;
#[cfg(test)]
mod tests;

use std::hash::{DefaultHasher, Hash, Hasher};

pub use ordered::Ordered;
pub use plans::{Tries, edges, large_random, small_random};
pub use shrink::simpler;

use crate::value::Value;

/// Tells values apart without keeping them. A rare collision only costs one input.
pub fn fingerprint(value: &Value) -> u64 {
    fn feed(value: &Value, hasher: &mut DefaultHasher) {
        match value {
            Value::Int(number) => number.hash(hasher),
            Value::Double(number) => number.to_bits().hash(hasher),
            Value::Bool(truth) => truth.hash(hasher),
            Value::Str(text) => text.hash(hasher),
            Value::List(items) => {
                items.len().hash(hasher);
                items.iter().for_each(|item| feed(item, hasher));
            }
            Value::Null => hasher.write_u8(0),
            Value::Row(cells) => cells.iter().for_each(|(_, cell)| feed(cell, hasher)),
        }
    }
    let mut hasher = DefaultHasher::new();
    feed(value, &mut hasher);
    hasher.finish()
}
