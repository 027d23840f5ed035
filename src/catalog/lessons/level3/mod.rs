//! Level 3.

lessons! {
    p42579_best_album,
    p42627_disk_controller,
    p42628_double_priority_queue,
    p42861_connecting_islands,
    p42884_speed_cameras,
    p42895_expressed_with_n,
    p42898_way_to_school,
    p43105_number_triangle,
    p43162_networks,
    p43163_word_ladder,
    p43164_travel_route,
    p43238_immigration,
    p49189_farthest_nodes,
    p49191_boxer_ranks,
    p84021_puzzle_pieces,
    p87694_picking_up_the_item,
}
