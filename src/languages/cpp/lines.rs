//! Turns a stack's addresses into the user's lines, only when a crash needs them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::compiler::{Compiler, PROGRAM, SOURCE};
use crate::process;

pub struct Lines {
    compiler: &'static Compiler,
    program: PathBuf,
    /// Shrinking meets the same stack dozens of times.
    known: Mutex<HashMap<Vec<u64>, Vec<u32>>>,
}

impl Lines {
    pub fn new(compiler: &'static Compiler, build: &Path) -> Lines {
        Lines { compiler, program: build.join(PROGRAM), known: Mutex::default() }
    }

    /// Innermost first.
    pub fn of(&self, stack: &[u64]) -> Vec<u32> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(stack.into()).or_insert_with(|| self.look_up(stack).unwrap_or_default()).clone()
    }

    fn look_up(&self, stack: &[u64]) -> Option<Vec<u32>> {
        // Given no address, these would wait for one.
        stack.first()?;
        let tools = [("addr2line", "-e"), ("llvm-addr2line", "-e"), ("atos", "-o")];
        let (tool, names_the_program) =
            tools.iter().find_map(|(name, flag)| Some((self.compiler.companion(name)?, *flag)))?;
        let addresses: Vec<String> = stack.iter().map(|address| format!("{address:#x}")).collect();
        let mut args = vec!["-i", names_the_program, self.program.to_str()?];
        args.extend(addresses.iter().map(String::as_str));
        let places = process::probe(&tool, &args)?;
        let file = format!("{SOURCE}:");
        let after_file = places.split(&file).skip(1);
        let lines = after_file.filter_map(|after| {
            after.split(|digit: char| !digit.is_ascii_digit()).next()?.parse().ok()
        });
        Some(lines.filter(|&line| line > 0).collect())
    }
}
