//! Level 5.

lessons! {
    p49190_number_of_rooms,
}
