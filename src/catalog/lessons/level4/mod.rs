//! Level 4.

lessons! {
    p1831_four_step_high_note,
    p1843_best_parentheses,
    p12929_counting_parentheses,
    p12983_word_puzzle,
    p42894_block_game,
    p42897_robbing_a_ring,
    p43236_stepping_stones,
    p81304_maze_with_traps,
    p86054_anti_cells,
    p150364_dropping_numbers,
    p389629_largest_triangle_chunk,
}
