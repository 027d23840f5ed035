//! Level 3.

lessons! {
    p43164_travel_route,
    p43238_immigration,
    p49189_farthest_nodes,
}
