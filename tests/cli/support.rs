//! Runs the binary the way a user would, in a folder of its own.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

/// Whether all these programs are on PATH. If not, the test is skipped, which CI does not allow.
pub fn has(programs: &[&str]) -> bool {
    // Windows has no `python3`.
    let command = |program: &str| {
        program.replace("python3", if cfg!(windows) { "python" } else { "python3" })
    };
    let Some(missing) = programs.iter().find(|it| which::which(command(it)).is_err()) else {
        return true;
    };
    skip(&format!("{missing} is not installed"));
    false
}

pub fn skip(reason: &str) {
    assert!(std::env::var("CI").as_deref() != Ok("true"), "CI allows no skip: {reason}");
    let thread = std::thread::current();
    // Straight to stderr, since the harness hides what `eprintln!` prints in a passing test.
    let _ = writeln!(std::io::stderr(), "skipped {}: {reason}", thread.name().unwrap_or("a test"));
}

/// A path in the repository.
pub fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    /// With the problem of doubling a number, and its reference under that name.
    pub fn doubling(reference: &str, code: &str) -> Folder {
        let folder = Folder::new();
        folder.write(reference, code);
        let problem = format!(
            r#"
format = 1
returns = "int"
reference = "{reference}"
params = [{{ name = "n", type = "int", range = [0, 60] }}]
examples = [{{ args = [2], answer = 4 }}]
"#
        );
        folder.write("problem.toml", problem);
        folder
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    /// The binary in this folder, in English, with a build cache that all tests share.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_banrye"));
        command.args(args).current_dir(self.path()).stdin(Stdio::null());
        command.env("BANRYE_LOCALE", "en").env("NO_COLOR", "1");
        command.env("BANRYE_CACHE_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args))
    }

    /// Saves `code` as `name`, and gives the object of `check --json`.
    pub fn check(&self, name: &str, code: impl AsRef<[u8]>, flags: &[&str]) -> Value {
        self.write(name, code);
        self.run(&[&["check", name, "--json"], flags].concat()).json()
    }
}

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        Run {
            code: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {self:#?}"))
    }
}

/// The codes of a report's notes.
pub fn note_codes(report: &Value) -> Vec<&str> {
    report["notes"].as_array().unwrap().iter().map(|note| note["code"].as_str().unwrap()).collect()
}
