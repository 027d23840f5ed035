//! Level 4.

lessons! {
    p1843_best_parentheses,
}
