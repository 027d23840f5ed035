//! Checks from a README alone, and the way from copied text to a counterexample.

use serde_json::json;

use crate::support::{Folder, has, note_codes};

const README: &str = r#"# [level 1] 가장 긴 오르막 - 900001

[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/900001)

<p>높이 목록 <code>heights</code>에서 계속 높아지는 가장 긴 구간의 길이를 구합니다.</p>
<h5>제한사항</h5>
<ul>
<li>1 ≤ <code>heights</code>의 길이 ≤ 50</li>
<li>0 ≤ <code>heights</code>의 원소 &lt; 10<sup>3</sup></li>
</ul>
<h5>입출력 예</h5>
<table class="table"><thead><tr><th>heights</th><th>result</th></tr></thead>
<tbody><tr><td>[1, 2, 5, 3]</td><td>3</td></tr><tr><td>[9, 4]</td><td>1</td></tr></tbody></table>
"#;

const COPIED: &str = "문제 설명\r\n가장 긴 오르막을 구합니다.\r\n\r\n제한사항\r\n\
    heights의 길이는 1 이상 50 이하입니다.\r\n높이는 지도에 있는 값입니다.\r\n\
    입출력 예\r\nheights\tresult\r\n[1, 2, 5, 3]\t3\r\n[9, 4]\t1\r\n입출력 예 설명\r\n";

/// Right with `<`. With `<=` it passes the examples, and counts level ground as a climb.
fn python(rises: &str) -> String {
    format!(
        "def solution(heights):\n    best = run = 1\n    for a, b in zip(heights, heights[1:]):\n        \
         run = run + 1 if a {rises} b else 1\n        best = max(best, run)\n    return best\n"
    )
}

fn beside(readme: &str) -> Folder {
    let folder = Folder::new();
    folder.write("README.md", readme);
    folder
}

#[test]
fn a_readme_alone_runs_its_examples() {
    if !has(&["python3"]) {
        return;
    }
    let folder = beside(README);
    let report = folder.check("mine.py", python("<="), &[]);
    assert_eq!(report["verdict"], "pass");
    assert_eq!((&report["problem"], &report["cases"]), (&json!("900001"), &json!(2)));
    assert_eq!(report["exhaustive"], false);
    assert!(note_codes(&report).contains(&"examples_only"));

    let report = folder.check("mine.py", "def solution(heights):\n    return 3\n", &[]);
    assert_eq!(report["failures"][0]["args"], json!([[9, 4]]));
}

fn declared_types_settle_bare_numbers_and_empty_arrays(program: &str, name: &str, code: &str) {
    let readme = "# [level 0] 자릿수 - 900002\n\n### 입출력 예\n\n\
        | digits | extra | result |\n|---|---|---|\n| 123 | [] | 3 |\n";
    if has(&[program]) {
        let report = beside(readme).check(name, code, &[]);
        assert_eq!(report["verdict"], "pass", "{report}");
    }
}

#[test]
fn types_are_taken_from_cpp() {
    let code = "#include <string>\n#include <vector>\nusing namespace std;\n\
        string solution(const string &digits, vector<vector<string>> extra) {\n\
        return to_string(digits.size() + extra.size()); }\n";
    declared_types_settle_bare_numbers_and_empty_arrays("g++", "a.cpp", code);
}

#[test]
fn types_are_taken_from_java() {
    let code = "class Solution { public String solution(String digits, String[][] extra) {\n\
        return \"\" + (digits.length() + extra.length); } }\n";
    declared_types_settle_bare_numbers_and_empty_arrays("javac", "a.java", code);
}

#[test]
fn digits_without_quotes_may_be_strings() {
    if !has(&["python3"]) {
        return;
    }
    let readme = |words: &str| {
        beside(&format!(
            "# [level 1] 이진법 - 900003\n\n{words}\n\n### 입출력 예\n\n\
             | n | result |\n|---|---|\n| 1 | 1 |\n| 6 | 110 |\n"
        ))
    };
    let returning = |answer: &str| format!("def solution(n):\n    return {answer}\n");
    let (open, binary) = (readme("n을 이진법으로 적어 return 하세요."), returning("f'{n:b}'"));

    let report = open.check("mine.py", &binary, &[]);
    assert_eq!(report["verdict"], "pass");
    assert_eq!(note_codes(&report), ["examples_only", "answers_as_text"]);
    let report = open.check("mine.py", returning("int(f'{n:b}')"), &[]);
    assert_eq!((&report["verdict"], note_codes(&report)), (&json!("pass"), vec!["examples_only"]));
    let failure = &open.check("mine.py", returning("str(n)"), &[])["failures"][0];
    assert_eq!(json!([failure["expected"], failure["actual"]]), json!(["110", "6"]));

    let report = readme("경우의 개수를 return 하세요.").check("mine.py", &binary, &[]);
    assert_eq!(report["failures"][0]["expected"], 1);
    let report = readme("n은 숫자로 된 문자열입니다.").check("mine.py", returning("len(n)"), &[]);
    assert!(report["message"].as_str().unwrap().contains("calls it a string"), "{report}");
}

#[test]
fn a_statement_that_cannot_be_used_gets_its_cause() {
    for (readme, cause) in [
        (README.replace("[9, 4]", "[9, 8, …]"), "cannot be read for sure"),
        (README.replace("구합니다", "구하는 SQL문을 씁니다"), "SQL problem"),
        ("# [level 0] 인사 - 900003\n<p>입력 #1</p>".to_owned(), "standard input"),
        (
            "# [Bronze V] 합 - 1\n[문제](https://www.acmicpc.net/problem/1)".to_owned(),
            "standard input",
        ),
    ] {
        let folder = beside(&readme);
        let report = folder.check("mine.py", python("<"), &[]);
        assert_eq!(report["verdict"], "error");
        assert!(report["message"].as_str().unwrap().contains(cause), "{report}");
        let init = folder.run(&["init", "README.md"]);
        assert!(init.code == Some(2) && init.stderr.contains(cause), "{init:?}");
        assert!(!folder.path().join("problem.toml").exists());
    }
}

#[test]
fn a_reference_turns_a_readme_into_a_search() {
    if !has(&["python3"]) {
        return;
    }
    let folder = beside(README);
    folder.write("theirs.py", python("<"));
    let report = folder.check("mine.py", python("<="), &["--reference", "theirs.py"]);
    assert_eq!(report["failures"][0]["args"], json!([[0, 0]]), "{report}");
    assert!(note_codes(&report).contains(&"guessed_limits"));
    assert!(!folder.path().join("problem.toml").exists());
}

#[test]
fn guessed_limits_accuse_nobody_and_refuse_no_case() {
    if !has(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    folder
        .write("README.md", "# [level 1] 두 배 - 999999\n입출력 예\nn\tresult\n50\t100\n80\t160\n");
    folder.write("theirs.py", "def solution(n):\n    return 2 * n\n");
    let code = "def solution(n):\n    return 0 if n == 40 else 2 * n\n";
    let report = folder.check("mine.py", code, &["--reference", "theirs.py"]);
    let claims = json!([report["verdict"], report["certain"], report["proof"]]);
    assert_eq!(claims, json!(["pass", false, false]), "{report}");
    assert_eq!(report["coverage"], json!(["31 small inputs within the guessed limits"]));

    folder.write("cases.txt", "40\n");
    let run = folder.run(&["check", "mine.py", "--reference", "theirs.py", "--input", "cases.txt"]);
    assert!(run.code == Some(1) && run.stdout.starts_with("DIFFERS"), "{run:#?}");
    assert!(run.stdout.contains(" 40\n") && !run.stdout.contains("Wrong"), "{run:#?}");
    assert_eq!(
        folder.check("mine.py", "def solution(", &["--reference", "theirs.py"])["certain"],
        true
    );
}

#[test]
fn copied_text_leads_to_a_counterexample() {
    let folder = Folder::new();
    folder.write("work/page.txt", COPIED);
    assert_eq!(folder.run(&["init", "work/page.txt", "--locale", "ko"]).code, Some(0));
    let draft = std::fs::read_to_string(folder.path().join("work/problem.toml")).unwrap();
    for line in
        ["length = [1, 50]\n", "range = [1, 9]  # 추측", "#   - 높이는 지도에 있는 값입니다."]
    {
        assert!(draft.contains(line), "{draft}");
    }
    if has(&["python3"]) {
        folder.write("theirs.py", python("<"));
        let report = folder.check("work/mine.py", python("<="), &["--reference", "theirs.py"]);
        assert_eq!(report["failures"][0]["args"], json!([[1, 1]]), "{report}");
        assert!(note_codes(&report).contains(&"guessed_limits"));
    }
}

#[test]
fn init_writes_a_template_and_never_overwrites() {
    let folder = beside(README);
    let first = folder.run(&["init"]);
    assert_eq!((first.code, first.stdout.as_str()), (Some(0), "problem.toml\n"));
    assert_eq!(folder.run(&["new", "problem.toml", "--language", "python"]).code, Some(0));
    let path = folder.write("problem.toml", "mine");
    assert_eq!(folder.run(&["init", "README.md"]).code, Some(2));
    assert_eq!(std::fs::read_to_string(path).unwrap(), "mine");
}
