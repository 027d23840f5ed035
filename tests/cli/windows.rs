//! What is particular to Windows. `.ci/wine` runs it with the rest of the suite.
#![cfg(windows)]

use std::fs;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;

use crate::support::{Folder, Run, has, repo};

/// It gives the process a console of its own.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const WRONG: [(&str, &str, &str); 3] = [
    ("python3", "py", "def solution(name):\n    print('한글')\n    return 0\n"),
    ("node", "js", "function solution(name) { console.log('한글'); return 0; }"),
    (
        "javac",
        "java",
        "class 풀이 { int solution(String name) { System.out.println(\"한글\"); return 0; } }",
    ),
];

#[test]
fn hangul_and_spaces_may_be_in_every_path() {
    for (tool, extension, code) in WRONG.into_iter().filter(|it| has(&[it.0])) {
        let (folder, file) = (Folder::new(), format!("내 문서\\조이스틱 풀이.{extension}"));
        let (bytes, ..) = encoding_rs::EUC_KR.encode(code);
        folder.write(&file, bytes);
        let home = folder.write("홍 길동\\desktop.ini", "").with_file_name("");
        let mut command = folder.command(&["check", &file]);
        for variable in ["TEMP", "TMP", "USERPROFILE", "BANRYE_CACHE_DIR"] {
            command.env(variable, &home);
        }
        let run = Run::of(&mut command);
        let said = |words| run.stdout.contains(words);
        assert!(run.code == Some(1) && said("\"B\"") && said("한글"), "{tool}: {run:#?}");
    }
}

/// Without Python installed, `python.exe` is a stub that opens the Store: an empty file to the
/// eye, and a program that fails when it gets arguments.
#[test]
fn the_launcher_is_used_where_python_is_only_the_stores_stub() {
    if !has(&["py"]) {
        return;
    }
    let folder = Folder::new();
    folder.write("stubs\\python3.exe", "");
    fs::copy(env!("CARGO_BIN_EXE_banrye"), folder.path().join("stubs\\python.exe")).unwrap();
    folder.write("joystick.py", WRONG[0].2);
    let check = |folders: &[&Path]| {
        let mut command = folder.command(&["check", "joystick.py", "--json"]);
        Run::of(command.env("PATH", std::env::join_paths(folders).unwrap())).json()
    };
    let (stubs, launcher) = (folder.path().join("stubs"), which::which("py").unwrap());
    assert_eq!(check(&[&stubs, launcher.parent().unwrap()])["failures"][0]["args"], json!(["B"]));
    let message = check(&[&stubs])["message"].to_string();
    assert!(message.contains("No Python") && message.contains("python.org"), "{message}");
}

#[test]
fn korean_is_readable_on_a_cp949_console() {
    if !has(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    folder.write("조이스틱.py", WRONG[0].2);
    let mut console = Command::new("python");
    console
        .env("NO_COLOR", "1")
        .creation_flags(CREATE_NO_WINDOW)
        .arg(repo("tests/cli/console.py"))
        .arg(env!("CARGO_BIN_EXE_banrye"));
    let run = Run::of(
        console.args(["check", "조이스틱.py", "--locale", "ko"]).current_dir(folder.path()),
    );
    let screen = fs::read_to_string(folder.path().join("screen.txt")).unwrap_or_default();
    for words in ["실패", "조이스틱.py", "기댓값", "한글"] {
        assert!(screen.contains(words), "{screen}\n{run:#?}");
    }
}

/// The solution starts a process that holds a lock, which only its end releases.
#[test]
fn no_process_outlives_a_timeout_or_a_kill() {
    if !has(&["python3"]) {
        return;
    }
    for is_killed in [false, true] {
        let folder = Folder::new();
        let held = folder.path().join("held");
        let hold = json!(format!("import time; f = open({held:?}, 'w'); time.sleep(300)"));
        let code = format!(
            "import os, subprocess, sys, time\ndef solution(name):\n    time.sleep(1)\n    \
             subprocess.Popen([sys.executable, '-c', {hold}], creationflags=subprocess.DETACHED_PROCESS)\n    \
             time.sleep(300)\n"
        );
        folder.write("joystick.py", code);
        let limit = if is_killed { "200" } else { "5" };
        let mut command =
            folder.command(&["check", "joystick.py", "--json", "--case-timeout", limit]);
        let mut banrye = command.stdout(Stdio::piped()).spawn().unwrap();
        wait_until(|| held.exists());
        if is_killed {
            banrye.kill().unwrap();
        }
        let report = String::from_utf8(banrye.wait_with_output().unwrap().stdout).unwrap();
        assert!(is_killed || report.contains(r#""kind":"timeout""#), "{report}");
        wait_until(|| fs::remove_file(&held).is_ok());
    }
}

fn wait_until(condition: impl Fn() -> bool) {
    let met = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        condition()
    });
    assert!(met, "waited for a minute");
}
