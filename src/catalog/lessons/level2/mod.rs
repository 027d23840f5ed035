//! Level 2.

lessons! {
    p1844_shortest_path_on_a_map,
    p12911_next_larger_number,
    p42584_stock_prices,
    p42746_largest_number,
    p42842_carpet,
    p42888_open_chat_room,
    p64065_tuple,
    p86971_splitting_the_power_grid,
    p92341_parking_fees,
}
