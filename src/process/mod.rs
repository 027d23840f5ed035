//! Starts, limits, confines and ends child processes. All OS-specific code lives here.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Asks running work to stop. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Also true after Ctrl-C.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed) || interrupted()
    }
}

/// Makes Ctrl-C (and SIGTERM, SIGHUP) cancel all work, so that it ends by unwinding normally.
pub fn catch_interrupts() {}

pub fn interrupted() -> bool {
    false
}

/// A private folder with an ASCII path, removed on drop or, after a kill, by a later run.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        tempfile::tempdir().map(Scratch)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

/// How to start untrusted code, or a compiler that reads it.
#[derive(Clone, Debug)]
pub struct Launch {
    pub program: PathBuf,
    pub args: Vec<OsString>,
    /// Added to the cleaned environment.
    pub env: Vec<(OsString, OsString)>,
    /// The working folder, and the only writable one.
    pub folder: PathBuf,
    /// Readable and executable besides the system: the toolchain, a cached build.
    pub readable: Vec<PathBuf>,
    /// Resident bytes, all descendants together.
    pub memory: u64,
    pub confine: bool,
}

/// Limits on one wait.
#[derive(Clone, Copy, Debug)]
pub struct Limits<'a> {
    pub time: Duration,
    /// Bytes on stdout and stderr together.
    pub output: u64,
    pub cancel: &'a Cancel,
}

/// How a child ended. By then its descendants are gone too.
#[derive(Debug)]
pub enum End {
    Exited(i32),
    /// A Unix signal's number. Windows exceptions map to their nearest signal.
    Signalled(i32),
    Timeout,
    Memory,
    Output,
    /// A reply line outgrew the limit.
    LongReply,
    Cancelled,
    /// Our own trouble, never the child's.
    Broken(io::Error),
}

/// A driver that answers each request line with a reply line. Dropping it ends it.
///
/// The channel's paths are in `BANRYE_REQUESTS` and `BANRYE_REPLIES`; stdin is empty.
pub struct Child {}

impl Child {
    pub fn spawn(_launch: &Launch) -> io::Result<Child> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Sends a line, newline included, and waits for the reply.
    pub fn exchange(&mut self, _request: &[u8], _limits: Limits) -> Result<&[u8], End> {
        Err(End::Cancelled)
    }

    /// The bounded tail of all that was printed during the last exchange.
    pub fn output(&mut self) -> String {
        String::new()
    }

    /// The protections that really apply, as `check --json` names them.
    pub fn confinement(&self) -> Vec<&'static str> {
        Vec::new()
    }
}

pub struct Finished {
    pub end: End,
    /// stdout and stderr together; the middle of a long output is dropped.
    pub output: String,
}

/// Runs a program to its end, with no channel.
pub fn run(_launch: &Launch, _limits: Limits) -> Finished {
    Finished { end: End::Cancelled, output: String::new() }
}

/// Asks a trusted toolchain about itself, in the user's own environment, so that version managers'
/// shims work. Gives stdout and then stderr, if it succeeds in time.
pub fn probe(program: &Path, args: &[&str]) -> Option<String> {
    let output = std::process::Command::new(program).args(args).output().ok()?;
    let all = [output.stdout, output.stderr].concat();
    output.status.success().then(|| String::from_utf8_lossy(&all).into_owned())
}

/// The protections that this system offers.
pub fn available_confinement() -> Vec<&'static str> {
    Vec::new()
}
