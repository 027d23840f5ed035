//! Linux: the supervisor adopts orphans, so a family is its descendants, as /proc lists them.
#![allow(unsafe_code, reason = "close_range has no safe API")]

use std::io::{self, Write};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, RawFd};

use rustix::fs::{Mode, OFlags, RawDir, StatVfs, StatVfsMountFlags, open};
use rustix::process::{self, Pid, Signal};

pub use super::guards::Guards;
use super::start::Close;
use crate::process::{MAX_PROCESSES, Usage};

/// Some toolchains, such as a relocated Python, do not start without it.
pub const KEPT_VARIABLES: &[&str] = &["LD_LIBRARY_PATH"];
pub const LOCALE: &str = "C.UTF-8";

/// Most looks read only the processes that are newer than the last look.
const LOOKS_PER_FULL_SCAN: u32 = 50;
/// In the flags of /proc/PID/stat: forked, and not yet exec'd.
const PF_FORKNOEXEC: u64 = 0x40;

pub fn confinement(confine: bool) -> Vec<&'static str> {
    let has_proc = Stat::of(process::getpid().as_raw_pid()).is_some();
    let (files, network) = super::guards::offered();
    let offers = [
        ("time", true),
        ("memory", has_proc),
        ("processes", has_proc),
        ("files", confine && files),
        ("network", confine && network),
    ];
    offers.into_iter().filter_map(|(name, applies)| applies.then_some(name)).collect()
}

pub fn allows_programs(disk: &StatVfs) -> bool {
    !disk.f_flag.contains(StatVfsMountFlags::NOEXEC)
}

pub fn enlarge(pipe: BorrowedFd, size: usize) {
    // A small pipe is only slower.
    let _ = rustix::pipe::fcntl_setpipe_size(pipe, size);
}

pub fn become_supervisor() -> io::Result<()> {
    // With another name it survives `killall -9 banrye`, and cleans up after it.
    rustix::thread::set_name(c"supervisor")?;
    Ok(process::set_child_subreaper(Some(process::getpid()))?)
}

/// Makes this process die with the supervisor, and before anything else if memory runs out.
pub fn bind_to_parent(supervisor: Pid) -> io::Result<()> {
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    if let Ok(score) = open(c"/proc/self/oom_score_adj", OFlags::WRONLY, Mode::empty()) {
        let _ = rustix::io::write(score, b"1000");
    }
    if process::getppid() == Some(supervisor) {
        Ok(())
    } else {
        Err(rustix::io::Errno::SRCH.into())
    }
}

/// False if the kernel is too old for it.
pub fn close_range(first: RawFd, when: Close) -> bool {
    let flags = if when == Close::OnExec { libc::CLOSE_RANGE_CLOEXEC } else { 0 };
    // SAFETY: called only in a fork, which has no further use for these descriptors.
    unsafe { libc::syscall(libc::SYS_close_range, first, libc::c_uint::MAX, flags) == 0 }
}

pub fn peak_memory(pid: i32) -> Option<u64> {
    let mut buffer = [0; 4096];
    let status = read(format_args!("/proc/{pid}/status"), &mut buffer)?;
    let peak = &status[memchr::memmem::find(status, b"\nVmHWM:")?..];
    number(words(peak).nth(1)?)?.checked_mul(1024)
}

/// The threads of the whole system.
pub fn task_count() -> Option<u64> {
    load_field(4)
}

fn newest_pid() -> Option<u64> {
    load_field(5)
}

/// A number from a line such as `0.26 0.12 0.08 2/145 21262`.
fn load_field(index: usize) -> Option<u64> {
    let mut buffer = [0; 128];
    let line = read(format_args!("/proc/loadavg"), &mut buffer)?;
    number(words(line).flat_map(|word| word.split(|&byte| byte == b'/')).nth(index)?)
}

/// The supervisor's descendants. It allocates nothing.
pub struct Family {
    child: i32,
    members: [i32; MAX_PROCESSES + 1],
    count: usize,
    /// The system's newest pid at the last look.
    newest: u64,
    looks: u32,
}

impl Family {
    pub fn new(child: i32) -> Family {
        let members = [child; MAX_PROCESSES + 1];
        Family { child, members, count: 1, newest: child.unsigned_abs().into(), looks: 0 }
    }

    pub fn usage(&mut self) -> Usage {
        let newest = newest_pid().unwrap_or(0);
        self.looks = (self.looks + 1) % LOOKS_PER_FULL_SCAN;
        if self.looks == 0 || newest < self.newest {
            self.scan(0, |_| {});
        } else if newest > self.newest {
            self.scan(self.newest, |_| {});
        }
        self.newest = newest;

        let mut usage = Usage::default();
        for index in 0..self.count {
            let pid = self.members[index];
            let Some(stat) = Stat::of(pid) else { continue };
            self.members[usage.processes] = pid;
            usage.processes += 1;
            usage.threads += stat.threads;
            // Until it execs, the child's memory is banrye's.
            if pid != self.child || stat.flags & PF_FORKNOEXEC == 0 {
                usage.memory += stat.resident_pages * rustix::param::page_size() as u64;
            }
        }
        self.count = usage.processes;
        usage
    }

    /// Visits at least the supervisor's own children. Once they are dead, it adopts theirs.
    pub fn for_each(&mut self, visit: impl Fn(i32)) {
        self.count = 0;
        self.scan(0, visit);
    }

    /// Whether anyone is left who is not the supervisor's child. Orphans always are, here.
    pub fn has_strays(&mut self) -> bool {
        false
    }

    /// Adds and visits the descendants with a pid above `after`.
    fn scan(&mut self, after: u64, visit: impl Fn(i32)) {
        let Ok(folder) = open(c"/proc", OFlags::DIRECTORY, Mode::empty()) else { return };
        let supervisor = process::getpid().as_raw_pid();
        let mut buffer = [MaybeUninit::uninit(); 8192];
        let mut entries = RawDir::new(folder, &mut buffer);
        while let Some(Ok(entry)) = entries.next() {
            let pid = number(entry.file_name().to_bytes()).filter(|&pid| pid > after);
            let Some(pid) = pid.and_then(|pid| i32::try_from(pid).ok()) else { continue };
            let known = &self.members[..self.count];
            let is_ours = |stat: Stat| stat.parent == supervisor || known.contains(&stat.parent);
            if !known.contains(&pid) && Stat::of(pid).is_some_and(is_ours) {
                visit(pid);
                if let Some(slot) = self.members.get_mut(self.count) {
                    *slot = pid;
                    self.count += 1;
                }
            }
        }
    }
}

#[derive(Debug, PartialEq)]
struct Stat {
    parent: i32,
    flags: u64,
    threads: u64,
    resident_pages: u64,
}

impl Stat {
    fn of(pid: i32) -> Option<Stat> {
        Stat::parse(read(format_args!("/proc/{pid}/stat"), &mut [0; 1024])?)
    }

    fn parse(line: &[u8]) -> Option<Stat> {
        // The name, in brackets, may hold anything.
        let mut fields = words(line.rsplit(|&byte| byte == b')').next()?);
        let parent = number(fields.nth(1)?)?.try_into().ok()?;
        let flags = number(fields.nth(4)?)?;
        let threads = number(fields.nth(10)?)?;
        Some(Stat { parent, flags, threads, resident_pages: number(fields.nth(3)?)? })
    }
}

fn read<'a>(path: std::fmt::Arguments, buffer: &'a mut [u8]) -> Option<&'a [u8]> {
    let mut name = [0; 48];
    (&mut name[..]).write_fmt(path).ok()?;
    let name = std::ffi::CStr::from_bytes_until_nul(&name).ok()?;
    let file = open(name, OFlags::CLOEXEC, Mode::empty()).ok()?;
    let length = rustix::io::read(file, &mut *buffer).ok()?;
    buffer.get(..length)
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

fn number(word: &[u8]) -> Option<u64> {
    str::from_utf8(word).ok()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(4),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_bytes_give_a_stat_or_none(line: Vec<u8>) {
            prop_assert!(Stat::parse(&line).is_none() || words(&line).count() >= 22);
        }

        #[test]
        fn no_name_confuses_the_fields(name in r"[() 0-9\n가]{0,15}") {
            let line = format!("7 ({name}) S 6 7 7 0 -1 64 1 2 3 4 5 6 7 8 20 0 12 0 99 4096 321 5 6\n");
            let expected = Stat { parent: 6, flags: 64, threads: 12, resident_pages: 321 };
            prop_assert_eq!(Stat::parse(line.as_bytes()), Some(expected));
        }
    }
}
