//! Arrays as they arrive from cmd and PowerShell, which take quotes away.

use std::process::Command;

use crate::support::{Folder, Run, has};

/// Each as it is typed, with its answer.
const TYPED: [(&str, &str); 5] = [
    ("42862 5 [2,4] [3]", "4"),
    (r#"42862 5 "[2, 4]" "[3]""#, "4"),
    (r#"42576 ["leo","kiki"] ["kiki"]"#, r#""leo""#),
    (r#"42576 "['leo', 'kiki']" "['kiki']""#, r#""leo""#),
    ("86491 [[60,50],[30,70]]", "3500"),
];

fn answers(folder: &Folder, shell: &mut Command) {
    let run = Run::of(shell.current_dir(folder.path()).env("BANRYE", env!("CARGO_BIN_EXE_banrye")));
    assert_eq!(run.stdout.lines().collect::<Vec<_>>(), TYPED.map(|it| it.1), "{run:#?}");
}

#[test]
fn powershell_passes_arrays_in_its_old_way_and_its_new() {
    if !has(&["pwsh"]) {
        return;
    }
    for passing in ["Legacy", "Standard"] {
        let folder = Folder::new();
        let lines = TYPED.map(|(typed, _)| format!("& $env:BANRYE solve {typed}\n")).concat();
        folder.write("a.ps1", format!("$PSNativeCommandArgumentPassing = '{passing}'\n{lines}"));
        let mut shell = Command::new("pwsh");
        shell.env("POWERSHELL_TELEMETRY_OPTOUT", "1").env("POWERSHELL_UPDATECHECK", "Off");
        answers(
            &folder,
            shell.args(["-NoProfile", "-ExecutionPolicy", "Bypass", "-File", "a.ps1"]),
        );
    }
}

#[cfg(windows)]
#[test]
fn cmd_passes_arrays() {
    let folder = Folder::new();
    folder.write(
        "a.cmd",
        TYPED.map(|(typed, _)| format!("@\"%BANRYE%\" solve {typed}\r\n")).concat(),
    );
    answers(&folder, Command::new("cmd").args(["/d", "/c", "a.cmd"]));
}
