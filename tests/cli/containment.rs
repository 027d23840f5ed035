//! What a solution can reach, and what a run leaves behind. Every file, listener and process that a
//! solution aims at is one that its test made.
#![cfg(target_os = "linux")]

use std::fs;
use std::net::TcpListener;
use std::os::unix::net::{UnixDatagram, UnixListener};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use serde_json::{Value, json};

use crate::support::{Folder, Run, has, skip};

/// Leaves a `sleep` with a session of its own, whose parent is gone.
const START_DAEMON: &str = "subprocess.run(['setsid', '--fork', 'sleep', '300'], check=True)";

/// A folder with a solution, and a temporary folder that no other test uses.
struct Trial {
    folder: Folder,
    temp: PathBuf,
}

impl Trial {
    fn new() -> Trial {
        let folder = Folder::new();
        let temp = folder.path().canonicalize().unwrap().join("temp");
        fs::create_dir(&temp).unwrap();
        Trial { folder, temp }
    }

    fn command(&self, body: &[&str], flags: &[&str]) -> Command {
        let body = body.join("\n    ");
        let code =
            format!("import os, socket, subprocess, sys, time\ndef solution(name):\n    {body}\n");
        self.folder.write("mine.py", code);
        let args =
            ["check", "mine.py", "--problem", "joystick", "--json", "--time", "1", "--jobs", "1"];
        let mut command = self.folder.command(&[&args, flags].concat());
        command.env("TMPDIR", &self.temp);
        command
    }

    /// Checks a solution that tries each statement, and returns a word for each: a wrong answer.
    fn attempt(&self, statements: &[&str], flags: &[&str]) -> Value {
        let each = format!("for statement in {}:", json!(statements));
        let body = [
            "words = []",
            &each,
            "    try: exec(statement); words.append('done')",
            "    except PermissionError: words.append('refused')",
            "return ' '.join(words)",
        ];
        Run::of(&mut self.command(&body, flags)).json()
    }

    /// The processes that work in the temporary folder, as their folders in /proc.
    fn processes(&self) -> Vec<PathBuf> {
        let all = fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path());
        all.filter(|process| {
            fs::read_link(process.join("cwd")).is_ok_and(|cwd| cwd.starts_with(&self.temp))
        })
        .collect()
    }

    fn daemon(&self) -> Option<PathBuf> {
        self.processes()
            .into_iter()
            .find(|process| fs::read(process.join("comm")).is_ok_and(|name| name == b"sleep\n"))
    }

    fn leftovers(&self) -> usize {
        fs::read_dir(&self.temp).unwrap().count()
    }

    fn assert_nothing_is_left(&self) {
        assert_eq!((self.processes(), self.leftovers()), (Vec::new(), 0));
    }

    /// Starts a check in a group of its own, as a shell does, and waits for the solution's daemon.
    fn start(&self, rest: &str, flags: &[&str]) -> Child {
        // Past the search's short limit, so that the daemon belongs to the call that stays.
        let mut command = self.command(&["time.sleep(0.8)", START_DAEMON, rest], flags);
        let banrye =
            command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| self.daemon().is_some());
        banrye
    }
}

fn wait_until(condition: impl Fn() -> bool) {
    let met = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    });
    assert!(met, "waited for a minute");
}

fn actual(report: &Value) -> &str {
    report["failures"][0]["actual"].as_str().unwrap_or_else(|| panic!("{report}"))
}

/// Whether this kernel gave the protection. If not, the test is skipped.
fn applied(report: &Value, protection: &str) -> bool {
    let applied = report["confinement"].as_array().unwrap().contains(&json!(protection));
    if !applied {
        skip(&format!("this kernel cannot guard {protection}"));
    }
    applied
}

#[test]
fn nothing_outlives_a_normal_end() {
    if !has(&["python3", "setsid"]) {
        return;
    }
    for flags in [&[][..], &["--no-confine"]] {
        let trial = Trial::new();
        let litter = "os.makedirs('a/b', exist_ok=True); open('a/b/c', 'w')";
        assert_eq!(actual(&trial.attempt(&[START_DAEMON, litter], flags)), "done done");
        trial.assert_nothing_is_left();
    }
}

#[test]
fn nothing_outlives_a_timeout() {
    if !has(&["python3", "setsid"]) {
        return;
    }
    let trial = Trial::new();
    let report =
        Run::of(&mut trial.command(&[START_DAEMON, "time.sleep(300)"], &["--case-timeout", "0.5"]))
            .json();
    assert_eq!(report["failures"][0]["kind"], "timeout");
    trial.assert_nothing_is_left();
}

#[test]
fn an_interrupt_exits_with_130_and_leaves_nothing() {
    if !has(&["python3", "setsid"]) {
        return;
    }
    for signal in [Signal::INT, Signal::TERM] {
        let trial = Trial::new();
        let banrye = trial.start("time.sleep(300)", &[]);
        kill_process_group(Pid::from_child(&banrye), signal).unwrap();
        let output = banrye.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout), (Some(130), Vec::new()));
        trial.assert_nothing_is_left();
    }
}

#[test]
fn after_kill_9_the_processes_go_at_once_and_the_files_on_the_next_run() {
    if !has(&["python3", "setsid"]) {
        return;
    }
    for flags in [&[][..], &["--no-confine"]] {
        let trial = Trial::new();
        let mut banrye = trial.start("time.sleep(300)", flags);
        kill_process_group(Pid::from_child(&banrye), Signal::KILL).unwrap();
        assert_eq!(banrye.wait().unwrap().signal(), Some(9));
        wait_until(|| trial.processes().is_empty());
        assert_ne!(trial.leftovers(), 0);
        trial.attempt(&[], &[]);
        trial.assert_nothing_is_left();
    }
}

#[test]
fn a_run_leaves_the_files_of_a_live_one_alone() {
    if !has(&["python3", "setsid"]) {
        return;
    }
    let trial = Trial::new();
    let mut first = trial.start("time.sleep(300)", &["--case-timeout", "200"]);
    let before = trial.leftovers();
    trial.attempt(&[], &[]);
    let after = trial.leftovers();
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(before > 0 && after == before, "{before} then {after}");
}

#[test]
fn time_under_ctrl_z_is_no_timeout() {
    if !has(&["python3", "setsid"]) {
        return;
    }
    let trial = Trial::new();
    let mut banrye = trial.start("time.sleep(300)", &["--case-timeout", "4"]);
    let daemon = trial.daemon();
    kill_process(Pid::from_child(&banrye), Signal::STOP).unwrap();
    std::thread::sleep(Duration::from_secs(4));
    kill_process(Pid::from_child(&banrye), Signal::CONT).unwrap();
    std::thread::sleep(Duration::from_millis(200));
    let survivor = trial.daemon();
    banrye.kill().unwrap();
    banrye.wait().unwrap();
    assert_eq!(survivor, daemon);
}

#[test]
fn memory_counts_descendants_and_short_spikes() {
    if !has(&["python3"]) {
        return;
    }
    let hold = "[sys.executable, '-c', 'import time; x = b\"x\" * (40 << 20); time.sleep(300)']";
    let in_children =
        format!("[child.wait() for child in [subprocess.Popen({hold}) for _ in range(3)]]");
    for body in [in_children.as_str(), "return len(b'x' * (100 << 20))"] {
        let report = Run::of(&mut Trial::new().command(&[body], &["--memory", "100"])).json();
        assert_eq!(report["failures"][0]["kind"], "memory_limit", "{body}: {report}");
    }
}

#[test]
fn files_outside_the_scratch_folder_are_out_of_reach() {
    if !has(&["python3"]) {
        return;
    }
    let trial = Trial::new();
    let notes = trial.folder.write("notes.txt", "private");
    let before = fs::metadata(&notes).unwrap();
    let statements = [
        format!("open({notes:?}).read()"),
        format!("open({notes:?}, 'a')"),
        format!("open({notes:?} + '.new', 'w')"),
        format!("os.listdir({:?})", trial.folder.path()),
        format!("os.truncate({notes:?}, 0)"),
        format!("os.chmod({notes:?}, 0)"),
        format!("os.utime({notes:?}, (0, 0))"),
        format!("os.rename({notes:?}, 'taken')"),
        format!("os.remove({notes:?})"),
        "open('mine', 'w').write('x'); open('mine').read(); open(os.devnull, 'w')".into(),
    ];
    let report = trial.attempt(&statements.each_ref().map(String::as_str), &[]);
    if applied(&report, "files") {
        assert_eq!(actual(&report), "refused ".repeat(9) + "done");
        let after = fs::metadata(&notes).unwrap();
        assert_eq!(fs::read_to_string(&notes).unwrap(), "private");
        assert_eq!(after.permissions(), before.permissions());
        assert_eq!(after.modified().unwrap(), before.modified().unwrap());
    }
}

#[test]
fn no_socket_reaches_a_listener() {
    if !has(&["python3"]) {
        return;
    }
    let trial = Trial::new();
    let [stream, datagram] = ["stream", "datagram"].map(|name| trial.folder.path().join(name));
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let _listeners = (UnixListener::bind(&stream).unwrap(), UnixDatagram::bind(&datagram).unwrap());
    let statements = [
        format!("socket.socket().connect(('127.0.0.1', {}))", tcp.local_addr().unwrap().port()),
        format!("socket.socket(socket.AF_UNIX).connect({stream:?})"),
        format!(
            "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', socket.MSG_DONTWAIT, {datagram:?})"
        ),
        "socket.socketpair()".into(),
    ];
    let report = trial.attempt(&statements.each_ref().map(String::as_str), &[]);
    if applied(&report, "network") {
        assert_eq!(actual(&report), "refused refused refused done");
        tcp.set_nonblocking(true).unwrap();
        assert!(tcp.accept().is_err());
    }
}

#[test]
fn another_process_cannot_be_signalled_or_read() {
    if !has(&["python3"]) {
        return;
    }
    let mut other = Command::new("sleep").arg("300").env_clear().spawn().unwrap();
    let kill = format!("os.kill({}, 15)", other.id());
    let read = format!("open('/proc/{}/environ').read()", other.id());
    let confined = Trial::new().attempt(&[&kill, &read], &[]);
    let unconfined = Trial::new().attempt(&[&kill], &["--no-confine"]);
    other.kill().unwrap();
    let ended_by = other.wait().unwrap().signal();
    if applied(&confined, "files") && applied(&confined, "network") {
        assert_eq!((actual(&confined), actual(&unconfined)), ("refused refused", "refused"));
        assert_eq!(ended_by, Some(9));
    }
}

#[test]
fn the_environment_is_cleaned() {
    if !has(&["python3"]) {
        return;
    }
    let body = [
        "return f\"{os.getenv('MY_SECRET')} {os.getenv('HOME') == os.getenv('TMPDIR') == os.getcwd()}\"",
    ];
    for flags in [&[][..], &["--no-confine"]] {
        let report = Run::of(Trial::new().command(&body, flags).env("MY_SECRET", "hush")).json();
        assert_eq!(actual(&report), "None True");
    }
}

#[test]
fn no_confine_lifts_the_file_and_network_guards_and_says_so() {
    if !has(&["python3"]) {
        return;
    }
    let trial = Trial::new();
    let notes = trial.folder.write("notes.txt", "");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let write = format!("open({notes:?}, 'w').write('seen')");
    let connect = format!(
        "socket.socket().connect(('127.0.0.1', {}))",
        listener.local_addr().unwrap().port()
    );
    std::thread::spawn(move || listener.incoming().for_each(drop));
    let report = trial.attempt(&[&write, &connect], &["--no-confine"]);
    assert_eq!(actual(&report), "done done");
    assert_eq!(report["confinement"], json!(["time", "memory", "processes"]));
}

#[test]
fn a_venv_behind_a_version_managers_shim_works_from_the_home_folder() {
    if !has(&["python3"]) {
        return;
    }
    let trial = Trial::new();
    let home = trial.folder.path();
    let venv = home.join("가상 환경");
    assert!(
        Command::new("python3")
            .args(["-m", "venv", "--without-pip"])
            .arg(&venv)
            .status()
            .unwrap()
            .success()
    );
    let lib = fs::read_dir(venv.join("lib")).unwrap().next().unwrap().unwrap().path();
    fs::write(lib.join("site-packages/installed.py"), "WORD = 'from the venv'").unwrap();
    // Like pyenv's, the shim needs the user's environment.
    let shim =
        trial.folder.write("shims/python3", "#!/bin/sh\nexec \"$CHOSEN/bin/python\" \"$@\"\n");
    assert!(Command::new("chmod").arg("+x").arg(&shim).status().unwrap().success());

    let mut command = trial.command(&["import installed", "return installed.WORD"], &[]);
    command
        .env("HOME", home)
        .env("CHOSEN", &venv)
        .env("PATH", home.join("shims"))
        .env_remove("VIRTUAL_ENV");
    assert_eq!(actual(&Run::of(&mut command).json()), "from the venv");
}

#[test]
fn an_unusable_temporary_folder_is_passed_over() {
    if !has(&["python3"]) {
        return;
    }
    let trial = Trial::new();
    let korean = trial.folder.path().join("임시");
    fs::create_dir(&korean).unwrap();
    for temp in [trial.temp.join("missing"), trial.folder.write("file", ""), korean] {
        let report = Run::of(
            trial
                .command(&["return os.getcwd().split('banrye-scratch')[0]"], &[])
                .env("TMPDIR", &temp),
        )
        .json();
        let used = actual(&report);
        assert!(used.is_ascii() && !Path::new(used).starts_with(trial.folder.path()), "{used}");
    }
}

#[test]
fn the_compiler_cannot_read_outside_either() {
    if !has(&["g++", "python3"]) {
        return;
    }
    let folder = Folder::new();
    let notes = folder.write("notes.txt", "private_words");
    let code = format!("#include {notes:?}\nint solution(const char* name) {{ return 0; }}\n");
    let check = |flags: &[&str]| {
        folder.check("mine.cpp", &code, &[&["--problem", "joystick"], flags].concat())
    };
    assert!(check(&["--no-confine"]).to_string().contains("private_words"));
    if applied(&Trial::new().attempt(&[], &[]), "files") {
        let report = check(&[]);
        assert!(report.to_string().contains("notes.txt: Permission denied"), "{report}");
    }
}

#[test]
fn what_a_guard_refuses_is_an_error_and_passes_without_it() {
    if !has(&["python3"]) {
        return;
    }
    let folder = Folder::new();
    let problem = "format = 1\nreturns = 'int'\nparams = [{ name = 'n', type = 'int', range = [2, 2] }]\n\
                   examples = [{ args = [2], answer = 4 }]";
    folder.write("problem.toml", problem);
    let code = "from multiprocessing import Pool\ndef twice(n):\n    return 2 * n\n\
                def solution(n):\n    with Pool(2) as pool:\n        return pool.map(twice, [n])[0]\n";
    let report = folder.check("mine.py", code, &[]);
    if applied(&report, "files") {
        assert_eq!(json!([report["verdict"], report["failures"]]), json!(["error", []]));
        assert!(report["message"].as_str().unwrap().contains("--no-confine"), "{report}");
    }
    assert_eq!(folder.check("mine.py", code, &["--no-confine"])["verdict"], "pass");
}

#[test]
fn the_scratch_folder_has_a_limit() {
    if !has(&["python3"]) {
        return;
    }
    for (body, words) in [
        ("for n in range(9): open(str(n), 'w').truncate(60 << 20)", "256 MiB"),
        ("open('large', 'w').truncate(65 << 20)", "64 MiB"),
    ] {
        let trial = Trial::new();
        let report = Run::of(&mut trial.command(&[body, "time.sleep(5)"], &[])).json();
        assert_eq!(report["verdict"], "error", "{report}");
        assert!(report["message"].as_str().unwrap().contains(words), "{report}");
        trial.assert_nothing_is_left();
    }
}
