//! Level 4.

lessons! {
}
