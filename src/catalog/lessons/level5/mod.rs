//! Level 5.

lessons! {
}
