//! A javac that stays up from file to file, since its start costs far more than a solution does.

use std::cell::RefCell;
use std::path::Path;

use crate::languages::cache::Built;
use crate::process::{Child, Launch, Limits};

/// After so many it starts afresh, which bounds what it may have leaked.
const MOST_FILES: usize = 200;

struct Server {
    child: Child,
    /// Its working folder, which also holds its classes. After the child, so that it goes last.
    home: Built,
    files: usize,
}

thread_local! {
    /// `None` unless the thread keeps one.
    static SERVER: RefCell<Option<Option<Server>>> = const { RefCell::new(None) };
}

/// The builds that `work` makes on this thread share one javac.
pub fn with_warm_compilers<T>(work: impl FnOnce() -> T) -> T {
    SERVER.set(Some(None));
    let result = work();
    SERVER.set(None);
    result
}

/// Does what Builder.java does in `work`. False where no javac is kept, or it broke.
pub fn build(work: &Path, start: impl FnOnce() -> Option<(Launch, Built)>, limits: Limits) -> bool {
    let attempt = |kept: &mut Option<Server>| {
        let mut server = kept.take().filter(|server| server.files < MOST_FILES).or_else(|| {
            let (launch, home) = start()?;
            Some(Server { child: Child::spawn(&launch).ok()?, home, files: 0 })
        })?;
        let home = server.home.path();
        std::fs::copy(work.join("job"), home.join("job")).ok()?;
        server.child.exchange(b"\n", limits).ok()?;
        for name in [super::build::OUTCOME, super::build::BUNDLE] {
            if home.join(name).exists() {
                std::fs::rename(home.join(name), work.join(name)).ok()?;
            }
        }
        server.files += 1;
        *kept = Some(server);
        Some(())
    };
    SERVER.with_borrow_mut(|kept| kept.as_mut().and_then(attempt).is_some())
}
