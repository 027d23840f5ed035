//! Level 4.

lessons! {
    p1843_best_parentheses,
    p42897_robbing_a_ring,
    p43236_stepping_stones,
}
