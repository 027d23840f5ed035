//! `banrye explain`. `SNAPSHOTS=overwrite cargo test --test cli explain` renews the snapshots.

use serde_json::json;

use crate::support::{Folder, Run, repo};

const BOARD: &str = "[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]]";
const EXAMPLES: [&[&str]; 3] =
    [&["dart", "1D#2S*3S"], &["crane", BOARD, "[1,5,3,5,1,2,1,4]"], &["joystick", "ABBAAB"]];

fn explain(folder: &Folder, input: &[&str], flags: &[&str]) -> Run {
    folder.run(&[&["explain"], input, flags].concat())
}

fn assert_snapshot(actual: &str, path: &str) {
    let expected = snapbox::Data::read_from(&repo(path), Some(snapbox::data::DataFormat::Text));
    snapbox::assert_data_eq!(actual, expected.raw());
}

fn saved(folder: &Folder, name: &str) -> String {
    std::fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn each_problem_is_drawn_in_both_languages() {
    for input in EXAMPLES {
        for locale in ["en", "ko"] {
            let run = explain(&Folder::new(), input, &["--locale", locale]);
            assert_eq!((run.code, run.stderr.as_str()), (Some(0), ""));
            assert_snapshot(&run.stdout, &format!("tests/snapshots/{}.{locale}.txt", input[0]));
        }
    }
}

#[test]
fn json_has_each_problems_own_field() {
    let json = |input: &[&str]| explain(&Folder::new(), input, &["--json"]).json();
    assert_eq!(
        json(&["joystick", "abbaab"]),
        json!({"format": 1, "problem": "joystick", "args": ["ABBAAB"], "answer": 7, "keys": "LURRURU"})
    );
    assert_eq!(json(&["dart", "1S2D*3T"])["throws"][0], json!({"text": "1S", "points": 2}));
    let steps = &json(EXAMPLES[1])["steps"];
    assert_eq!(steps[3], json!({"column": 5, "doll": 1, "popped": true}));
    assert_eq!(steps[6], json!({"column": 1, "doll": null, "popped": false}));
}

#[test]
fn html_is_one_offline_file_with_pictures_and_controls() {
    for input in EXAMPLES {
        let folder = Folder::new();
        assert_eq!(explain(&folder, input, &["--html", "a.html", "--locale=ko"]).code, Some(0));
        let page = saved(&folder, "a.html");
        for part in ["lang=\"ko\"", "<svg", "action=\"back", "action=\"play", "action=\"next"] {
            assert!(page.contains(part), "{part}");
        }
        assert!(!page.contains("://") && !page.contains("src="));
    }
}

#[test]
fn the_readmes_picture_is_what_the_product_draws() {
    let folder = Folder::new();
    explain(&folder, EXAMPLES[2], &["--svg", "a.svg"]);
    assert_snapshot(&saved(&folder, "a.svg"), "docs/joystick.svg");
}

#[test]
fn the_largest_inputs_are_summed_up() {
    let board: Vec<Vec<usize>> =
        (0..30).map(|row| (0..30).map(|column| 100 - row * column % 3).collect()).collect();
    let moves: Vec<usize> = (0..1_000).map(|index| index * 7 % 30 + 1).collect();
    let (board, moves, name) =
        (json!(board).to_string(), json!(moves).to_string(), "NA".repeat(500));
    for input in [&["crane", &board, &moves][..], &["joystick", &name]] {
        let folder = Folder::new();
        let run = explain(&folder, input, &["--html", "a.html"]);
        assert!(run.stdout.lines().count() < 80 && run.stdout.contains("--all-steps"), "{run:?}");
        assert!(saved(&folder, "a.html").len() < 400_000);
    }
}

#[test]
fn all_steps_shows_every_move() {
    let moves = json!(vec![1; 50]).to_string();
    let run = explain(&Folder::new(), &["crane", BOARD, &moves], &["--all-steps"]);
    assert!((1..=50).all(|number| run.stdout.contains(&format!("Move {number}:"))));
}

#[test]
fn far_larger_input_is_answered_but_not_drawn_step_by_step() {
    let (folder, name) = (Folder::new(), "B".repeat(20_000));
    assert!(explain(&folder, &["joystick", &name], &[]).stdout.ends_with("Answer: 39999\n"));
    let refused = explain(&folder, &["joystick", &name], &["--all-steps"]);
    assert!(refused.code == Some(2) && refused.stderr.contains("at most 2,000 steps"));
    let board = json!(vec![vec![1; 100]; 100]).to_string();
    let run = explain(&folder, &["crane", &board, "[1,100]"], &[]);
    assert!(run.stdout.contains("not drawn") && run.stdout.ends_with("Answer: 2\n"), "{run:?}");
}

#[test]
fn bad_input_and_an_unwritable_file_are_errors() {
    let folder = Folder::new();
    let run = explain(&folder, &["dart", "1S2D"], &["--html", "a.html"]);
    assert!(run.code == Some(2) && !folder.path().join("a.html").exists());
    let run = explain(&folder, EXAMPLES[0], &["--html", "missing/a.html"]);
    assert!(run.code == Some(2) && run.stderr.contains("missing/a.html"), "{run:?}");
}
