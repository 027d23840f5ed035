//! The library against brute forces that share no code with it.

use std::collections::{HashSet, VecDeque};

use banrye::joystick::Key;
use banrye::{crane, dart, joystick};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Counts each throw's doublings instead of going back over earlier throws.
#[test]
fn every_dart_game() {
    let mut throws = Vec::new();
    for score in 0..=10 {
        for (zone, base) in [("S", score), ("D", score * score), ("T", score * score * score)] {
            for (prize, sign, stars) in [("", 1, 0), ("*", 1, 1), ("#", -1, 0)] {
                throws.push((format!("{score}{zone}{prize}"), sign * base, stars));
            }
        }
    }
    let (mut games, mut sum, mut lowest, mut highest) = (0, 0, 0, 0);
    for a in &throws {
        for b in &throws {
            for c in &throws {
                let game = [&*a.0, &b.0, &c.0].concat();
                let total: i32 = (a.1 << (a.2 + b.2)) + (b.1 << (b.2 + c.2)) + (c.1 << c.2);
                assert_eq!(dart::score(&game), Ok(total), "{game}");
                (games, sum) = (games + 1, sum + total);
                (lowest, highest) = (total.min(lowest), total.max(highest));
            }
        }
    }
    assert_eq!((games, sum, lowest, highest), (970_299, 249_043_410, -3_000, 10_000));
}

#[test]
fn dart_errors_say_what_and_where() {
    use dart::Error::*;
    for (game, error) in [
        ("", TooFewThrows { at: 0, found: 0 }),
        ("1S2D*", TooFewThrows { at: 5, found: 2 }),
        ("1S11D3T", ScoreTooHigh { at: 2 }),
        ("100S2D3T", ScoreTooHigh { at: 0 }),
        ("01S2D3T", MissingZone { at: 1 }),
        ("1s2d3t", MissingZone { at: 1 }),
        ("1S2D3", MissingZone { at: 5 }),
        ("1S＊2D3T", MissingScore { at: 2 }),
        ("1S*#2D3T", SecondPrize { at: 3 }),
        ("1S2D3T4S", ExtraText { at: 6 }),
    ] {
        assert_eq!(dart::score(game), Err(error), "{game}");
    }
    assert_eq!(ScoreTooHigh { at: 2 }.to_string(), "character 3: a score is at most 10");
}

/// Moves the dolls on a copy of the board, and then strikes out neighbouring pairs.
fn crane_by_hand(mut board: Vec<Vec<u32>>, moves: &[usize]) -> (Vec<Option<(usize, u32)>>, usize) {
    let mut lifts = Vec::new();
    for column in moves {
        let row = board.iter().position(|row| row[column - 1] != 0);
        lifts.push(row.map(|row| (row, std::mem::take(&mut board[row][column - 1]))));
    }
    let mut dolls: Vec<u32> = lifts.iter().flatten().map(|lift| lift.1).collect();
    let lifted = dolls.len();
    while let Some(at) = dolls.windows(2).position(|pair| pair[0] == pair[1]) {
        dolls.drain(at..at + 2);
    }
    (lifts, lifted - dolls.len())
}

/// Dolls may float, and the board may be smaller than the site allows.
fn crane_games() -> impl Strategy<Value = (Vec<Vec<u32>>, Vec<usize>)> {
    let cell = || prop_oneof![5 => 0..4u32, 1 => Just(u32::MAX)];
    (1..9usize).prop_flat_map(move |side| (vec(vec(cell(), side), side), vec(1..=side, 0..80)))
}

#[test]
fn crane_errors_say_what_and_where() {
    use crane::Error::*;
    assert_eq!(crane::vanished(&[[0; 0]; 0], &[]), Err(NoRows));
    let ragged = [vec![1, 2], vec![3]];
    assert_eq!(crane::vanished(&ragged, &[1]), Err(NotSquare { row: 1, length: 1, side: 2 }));
    for column in [0, 2, usize::MAX] {
        assert_eq!(crane::steps(&[[1]], &[1, column]), Err(OffBoard { index: 1, column, side: 1 }));
    }
}

/// Scanning each column from the top on every move would take a billion steps.
#[test]
fn a_huge_crane_game() {
    let moves: Vec<usize> = (1..=1_000).cycle().take(2_000_000).collect();
    assert_eq!(crane::vanished(&vec![vec![7; 1_000]; 1_000], &moves), Ok(1_000_000));
}

/// The fewest presses for every A/B name of one length; bit `i` of the index is a B in cell `i`.
fn presses_by_search(length: usize) -> Vec<u64> {
    let mut fewest = vec![u64::MAX; 1 << length];
    let mut seen = vec![false; length << length];
    let mut queue = VecDeque::from([(0, 0, 0)]);
    while let Some((screen, cursor, presses)) = queue.pop_front() {
        if !std::mem::replace(&mut seen[screen * length + cursor], true) {
            fewest[screen] = presses.min(fewest[screen]);
            queue.push_back((screen ^ 1 << cursor, cursor, presses + 1));
            queue.push_back((screen, (cursor + 1) % length, presses + 1));
            queue.push_back((screen, (cursor + length - 1) % length, presses + 1));
        }
    }
    fewest
}

/// The screen after these presses.
fn spelled(length: usize, keys: &[Key]) -> String {
    let (mut screen, mut cursor) = (vec![0u8; length], 0);
    for key in keys {
        match key {
            Key::Up => screen[cursor] = (screen[cursor] + 1) % 26,
            Key::Down => screen[cursor] = (screen[cursor] + 25) % 26,
            Key::Left => cursor = (cursor + length - 1) % length,
            Key::Right => cursor = (cursor + 1) % length,
        }
    }
    screen.into_iter().map(|letter| char::from(b'A' + letter)).collect()
}

#[test]
fn every_name_of_a_and_b_up_to_length_14() {
    for length in 1..=14 {
        for (bits, presses) in presses_by_search(length).into_iter().enumerate() {
            let name: String = (0..length).map(|at| ['A', 'B'][bits >> at & 1]).collect();
            assert_eq!(joystick::fewest_presses(&name), Ok(presses), "{name}");
        }
    }
}

#[test]
fn every_name_of_up_to_two_letters() {
    for length in 1..=2 {
        let mut seen = HashSet::new();
        let mut names = HashSet::new();
        let mut queue = VecDeque::from([Vec::new()]);
        while let Some(keys) = queue.pop_front() {
            let name = spelled(length, &keys);
            let moves = keys.iter().filter(|key| **key == Key::Right).count();
            if names.insert(name.clone()) {
                assert_eq!(joystick::fewest_presses(&name), Ok(keys.len() as u64), "{name}");
            }
            if seen.insert((name, moves % length)) {
                queue
                    .extend([Key::Up, Key::Down, Key::Right].map(|it| [&keys, &[it][..]].concat()));
            }
        }
        assert_eq!(names.len(), 26usize.pow(length as u32));
    }
}

#[test]
fn joystick_errors_say_what_and_where() {
    use joystick::Error::*;
    assert_eq!(joystick::fewest_presses(""), Err(Empty));
    assert_eq!(joystick::keys("Jan"), Err(NotCapital { at: 1, found: 'a' }));
    assert_eq!(joystick::routes("AB한"), Err(NotCapital { at: 2, found: '한' }));
}

/// Scanning to the end of the run from every A would take half a trillion steps.
#[test]
fn a_huge_name() {
    assert_eq!(joystick::fewest_presses(&format!("AB{}Z", "A".repeat(1_000_000))), Ok(5));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_a_dart_game_as_written_or_an_error(
        text in "([0-9]0?[SDT][*#]?){2,4}|[0-9SDT*#]{0,14}|\\PC*"
    ) {
        match dart::throws(&text) {
            Ok(throws) => prop_assert_eq!(throws.map(|throw| throw.to_string()).concat(), text),
            Err(error) => prop_assert!(text[..error.position()].is_ascii()),
        }
    }

    #[test]
    fn crane_steps_match_a_game_played_by_hand((board, moves) in crane_games()) {
        let (lifts, vanished) = crane_by_hand(board.clone(), &moves);
        let steps = crane::steps(&board, &moves)?;
        let seen: Vec<_> = steps.iter().map(|step| step.lift.map(|it| (it.row, it.doll))).collect();
        let pops = steps.iter().filter(|step| step.lift.is_some_and(|lift| lift.popped)).count();
        prop_assert_eq!((seen, 2 * pops), (lifts, vanished));
        prop_assert_eq!(crane::vanished(&board, &moves), Ok(vanished));
    }

    #[test]
    fn any_rows_and_moves_are_a_game_or_an_error(
        board in vec(vec(0..3u32, 0..3), 0..3), moves in vec(0..4usize, 0..3)
    ) {
        let side = board.len();
        let is_game = side > 0
            && board.iter().all(|row| row.len() == side)
            && moves.iter().all(|column| (1..=side).contains(column));
        prop_assert_eq!(crane::vanished(&board, &moves).is_ok(), is_game);
    }

    #[test]
    fn the_keys_spell_the_name_in_the_fewest_presses(name in "(A{1,9}|[A-Z]){1,12}") {
        let keys = joystick::keys(&name)?;
        prop_assert_eq!(joystick::fewest_presses(&name), Ok(keys.len() as u64));
        prop_assert_eq!(spelled(name.len(), &keys), name);
    }

    #[test]
    fn every_route_visits_every_letter(name in "[AB]{1,20}") {
        for route in joystick::routes(&name)? {
            let walk = [route.out, route.back].map(|run| [run.key, Key::Up].repeat(run.count));
            let touched = spelled(name.len(), &[vec![Key::Up], walk.concat()].concat());
            prop_assert!(name.chars().zip(touched.chars()).all(|cell| cell != ('B', 'A')));
        }
    }

    #[test]
    fn any_text_is_a_name_or_an_error(text in "[A-Z]{0,3}\\PC{0,2}") {
        let is_name = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_uppercase());
        prop_assert_eq!(joystick::fewest_presses(&text).is_ok(), is_name);
    }
}
