//! Level 0: 코딩 기초 트레이닝.

lessons! {}
