//! `banrye solve`

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use crate::support::{Folder, Run, has};

const BOARD: &str = "[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]]";

fn solve(args: &[&str]) -> Run {
    Folder::new().run(&[&["solve"], args].concat())
}

fn solve_file(problem: &str, content: impl AsRef<[u8]>) -> Run {
    let folder = Folder::new();
    folder.write("cases", content);
    folder.run(&["solve", problem, "--input", "cases"])
}

fn piped(folder: &Folder, problem: &str) -> Child {
    let mut command = folder.command(&["solve", problem, "--input", "-"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Sends one line, and reads its answer while stdin is still open.
fn ask(child: &mut Child, line: &str) -> String {
    child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
    let mut answer = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut answer).unwrap();
    answer
}

#[test]
fn typed_forms_print_the_answer_and_nothing_else() {
    let braces = BOARD.replace('[', "{").replace(']', ",}");
    let pasted = format!("{BOARD}, [1, 5, 3, 5, 1, 2, 1, 4]");
    for (args, answer) in [
        (&["dart", "1S2D*3T"][..], "37"),
        (&["17682", "“1s 2d＊ 3t”"], "37"),
        (&["다트 게임", "1T", "2D", "3D＃"], "-4"),
        (&["joystick", "'jeroen'"], "56"),
        (&["https://school.programmers.co.kr/learn/courses/30/lessons/42860", "JAN"], "23"),
        (&["crane", &braces, "{1,5,3,5,1,2,1,4,}"], "4"),
        (&["crane", &pasted], "4"),
    ] {
        let run = solve(args);
        assert_eq!((run.code, run.stdout, &*run.stderr), (Some(0), format!("{answer}\n"), ""));
    }
}

#[test]
fn a_broken_rule_gets_a_caret_under_its_place() {
    for (args, words, picture) in [
        (&["dart", "1S2D"][..], "has 2", "  1S2D\n      ^\n"),
        (&["dart", "1s＊ 11d 3t"], "at most 10", "  1s＊ 11d 3t\n       ^\n"),
        (&["dart", "1 0S2D3T"], "S, D or T", "  1 0S2D3T\n   ^\n"),
        (&["joystick", "\"ＪA가\""], "A to Z", "  \"ＪA가\"\n      ^^\n"),
        (&["joystick", "-1"], "A to Z", "  -1\n  ^\n"),
        (&["crane", "[[1,2],[3]]", "[1]"], "row 2", "  [[1,2],[3]]\n         ^\n"),
        (&["crane", "[[1]]", "[1, 2]"], "off the board", "  [1, 2]\n      ^\n"),
        (&["crane", "[[-1]]", "[1]"], "negative", "  [[-1]]\n    ^\n"),
        (&["crane", "[[[1]]]", "[1]"], "too deep", "  [[[1]]]\n    ^\n"),
        (&["crane", BOARD], "(board, moves)", "\n"),
    ] {
        let run = solve(args);
        assert_eq!((run.code, &*run.stdout), (Some(2), ""));
        assert!(run.stderr.contains(words) && run.stderr.ends_with(picture), "{run:#?}");
    }
}

#[test]
fn input_outside_the_limits_is_answered_with_one_line_of_note() {
    let floating = BOARD.replacen('0', "7", 1);
    for (args, answer) in [
        (&["joystick", &"B".repeat(1000)][..], "1999\n"),
        (&["crane", "[[0,0,0],[0,0,0],[1,1,2]]", "[1,2]"], "2\n"),
        (&["crane", &floating, "[1]"], "0\n"),
        (&["crane", BOARD, &format!("{:?}", [4; 1001])], "0\n"),
    ] {
        for run in [solve(args), solve_file(args[0], args[1..].join(", "))] {
            assert_eq!((run.code, &*run.stdout, run.stderr.lines().count()), (Some(0), answer, 1));
            assert!(run.stderr.contains("limits"), "{run:#?}");
        }
    }
}

#[test]
fn escape_sequences_never_reach_the_terminal() {
    let folder = Folder::new();
    for args in [["solve", "joystick", "A\x1b[2J"], ["solve", "\x1b[2J", "A"]] {
        assert!(folder.run(&args).stderr.contains("\\u001b[2J"));
    }
}

#[test]
fn wrong_claims_exit_1_and_bad_rows_exit_2() {
    let table = "name,answer\nJAN,23\nBBBAAAB,9\n";
    let run = solve_file("joystick", table);
    assert_eq!((run.code, &*run.stdout), (Some(1), "23\n8\n"));
    assert_eq!(run.stderr, "wrong: cases, line 3: The answer for BBBAAAB is 8, not 9.\n");

    let run = solve_file("joystick", format!("{table}\nR2D2,0\nA,0\n"));
    assert_eq!((run.code, &*run.stdout), (Some(2), "23\n8\nerror\n0\n"));
    assert!(run.stderr.contains("error: cases, line 5: "), "{run:#?}");
}

#[test]
fn a_column_that_looks_like_a_claim_is_not_ignored_in_silence() {
    let run = solve_file("joystick", "name,정답\nJAN,99\n");
    assert_eq!((run.code, &*run.stdout), (Some(0), "23\n"));
    assert!(run.stderr.contains("정답 is ignored"), "{run:#?}");
    let run = solve_file("joystick", "name,expected_result\nJAN,99\n");
    assert!(run.stderr.contains("expected_result is ignored"), "{run:#?}");
}

#[test]
fn a_table_with_no_header_gets_a_hint() {
    assert!(solve_file("dart", "1S2D*3T,37\n").stderr.contains("dartResult,answer"));
}

#[test]
fn a_case_over_64_mib_is_refused_and_the_rest_answered() {
    let run = solve_file("joystick", "A".repeat((64 << 20) + 1) + "\nJAN\n");
    assert_eq!((run.code, &*run.stdout), (Some(2), "error\n23\n"));
    assert!(run.stderr.contains("line 1: The case is larger than 64 MiB"), "{run:#?}");
}

#[test]
fn each_answer_comes_before_the_next_case_is_sent() {
    let folder = Folder::new();
    let mut child = piped(&folder, "joystick");
    assert_eq!(ask(&mut child, "B\r\n"), "1\n");
    assert_eq!(ask(&mut child, "JAN\n\n"), "23\n");
    assert_eq!(child.wait().unwrap().code(), Some(0));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::new();
    let mut child = piped(&folder, "dart");
    drop(child.stdout.take());
    while child.stdin.as_mut().unwrap().write_all(b"1S2D*3T\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_wait_for_stdin() {
    use rustix::process::{Pid, Signal, kill_process};

    let folder = with_problem_file();
    let mut problems = vec![("joystick", "JAN\n")];
    problems.extend(has(&["python3"]).then_some(("sum", "1, 2\n")));
    for (problem, line) in problems {
        let mut child = piped(&folder, problem);
        ask(&mut child, line);
        let _open = child.stdin.take();
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
    }
}

/// Holds `sum/problem.toml`, whose reference keeps state and fails on 7.
pub fn with_problem_file() -> Folder {
    let folder = Folder::new();
    let param = |name| format!("[[params]]\nname = '{name}'\ntype = 'long'\nrange = [-9, 9]\n");
    let head = "format = 1\ntitle = 'Sum'\nreference = 'reference.py'\nreturns = 'long'\n";
    folder.write("sum/problem.toml", format!("{head}{}{}", param("a"), param("b")));
    folder.write(
        "sum/reference.py",
        "seen = []\ndef solution(a, b):\n    assert a != 7\n    seen.extend([a, b])\n    return sum(seen)\n",
    );
    folder
}

#[test]
fn a_problem_file_is_answered_by_its_reference() {
    if !has(&["python3"]) {
        return;
    }
    let folder = with_problem_file();
    let run = folder.run(&["solve", "sum/problem.toml", "-2", "9007199254740995"]);
    assert_eq!((run.code, &*run.stdout), (Some(0), "9007199254740993\n"));
    assert!(run.stderr.contains("limits"), "{run:#?}");

    folder.write("cases", "a,b\n1,2\n7,0\n1,2\n");
    let run = folder.run(&["solve", "sum", "--input", "cases"]);
    assert_eq!((run.code, &*run.stdout), (Some(2), "3\nerror\n3\n"));
    assert!(run.stderr.contains("line 3: The reference"), "{run:#?}");
}
