//! Level 0: 코딩테스트 입문.

lessons! {}
