//! Level 1.

lessons! {
    p12954_evenly_spaced_numbers,
    p42576_unfinished_runner,
    p42862_gym_clothes,
    p42889_failure_rate,
}
