//! Level 4.

lessons! {
    p1831_four_step_high_note,
    p1839_blind_date,
    p1843_best_parentheses,
    p12929_counting_parentheses,
    p12983_word_puzzle,
    p17685_autocomplete,
    p42894_block_game,
    p42897_robbing_a_ring,
    p43236_stepping_stones,
    p49995_buying_cookies,
    p62050_crossing_terrain,
    p67260_cave_exploration,
    p68647_even_rows,
    p68937_tree_trio_median,
    p81304_maze_with_traps,
    p86054_anti_cells,
    p118670_matrix_operations,
    p150364_dropping_numbers,
    p214290_counting_slopes,
    p389629_largest_triangle_chunk,
}
