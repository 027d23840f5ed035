//! Prints the answer and the seconds for one call, on the game that subjects/stacks.cpp plays.

use std::hint::black_box;
use std::time::Instant;

fn main() -> Result<(), banrye::crane::Error> {
    let mut state = 1u32;
    let mut below = |limit: u32| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 16) % limit
    };
    let board: Vec<Vec<u32>> = (0..30).map(|_| (0..30).map(|_| 1 + below(5)).collect()).collect();
    let moves: Vec<usize> = (0..1000).map(|_| 1 + below(30) as usize).collect();
    let (mut answer, calls) = (0, 50_000);
    let began = Instant::now();
    for _ in 0..calls {
        answer = banrye::crane::vanished(black_box(&board), black_box(&moves))?;
    }
    println!("{answer} {:.9}", began.elapsed().as_secs_f64() / f64::from(calls));
    Ok(())
}
