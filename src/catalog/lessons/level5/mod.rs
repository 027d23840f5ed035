//! Level 5.

lessons! {
    p12974_area_of_rectangles,
    p49190_number_of_rooms,
    p70132_fake_hamiltonian,
    p214291_sets_and_queries,
}
