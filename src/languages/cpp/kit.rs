//! What all builds with one compiler share: the flags that work, the driver's object, and a
//! precompiled `bits/stdc++.h`.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::compiler::{self, Compiler, Mode, PROGRAM, succeeded, words};
use super::diagnostics::compiler_failed;
use crate::languages::Containment;
use crate::languages::cache::{self, Built, Key, cannot_write};
use crate::problem::Halt;
use crate::process::{Finished, Launch};

const FILES: [(&str, &str); 8] = [
    ("banrye-call.hpp", include_str!("driver/banrye-call.hpp")),
    ("death.hpp", include_str!("driver/death.hpp")),
    ("driver.cpp", include_str!("driver/driver.cpp")),
    ("system.hpp", include_str!("driver/system.hpp")),
    ("values.hpp", include_str!("driver/values.hpp")),
    ("supplied/bits/stdc++.h", include_str!("driver/stdc++.h")),
    (EVERYTHING, "#include <bits/stdc++.h>\n"),
    ("empty.cpp", "int main() {}\n"),
];
const EVERYTHING: &str = "banrye-everything.hpp";
const FLAGS: &str = "flags.txt";

pub struct Kit {
    compiler: &'static Compiler,
    containment: Containment,
    pub mode: Mode,
    built: Built,
    flags: String,
    pub key: Key,
}

/// With the sanitizers if they work here. That they do not is never cached: they may be installed.
pub fn strictest(compiler: &'static Compiler, containment: &Containment) -> Result<Kit, Halt> {
    let open = |mode| Kit::open(compiler, mode, containment);
    match open(Mode::Sanitized) {
        Err(Halt::Error(_)) => open(Mode::Asserted),
        settled => settled,
    }
}

impl Kit {
    pub fn open(
        compiler: &'static Compiler,
        mode: Mode,
        containment: &Containment,
    ) -> Result<Kit, Halt> {
        let key = FILES.iter().fold(compiler.key(mode), |key, (_, text)| key.with(text));
        let built = cache::get_or_build(&key, &containment.cancel, |folder| {
            Bench { compiler, mode, folder, containment }.assemble()
        })?;
        let flags = fs::read_to_string(built.path().join(FLAGS)).map_err(cannot_write)?;
        Ok(Kit {
            compiler,
            mode,
            containment: containment.clone(),
            built,
            key: key.with(&flags),
            flags,
        })
    }

    /// Compiles and links `source`. With `everything`, `bits/stdc++.h` comes first.
    pub fn build(&self, folder: &Path, source: &str, everything: bool) -> Result<Finished, Halt> {
        let mut rest = words([source, "-o", PROGRAM]);
        rest.push(self.built.path().join("driver.o").into());
        rest.extend(words(cfg!(target_os = "linux").then_some("-ldl")));
        self.compile(folder, everything, &rest)
    }

    pub fn check_syntax(
        &self,
        folder: &Path,
        source: &str,
        everything: bool,
    ) -> Result<Finished, Halt> {
        self.compile(folder, everything, &words(["-fsyntax-only", source]))
    }

    fn compile(
        &self,
        folder: &Path,
        everything: bool,
        rest: &[OsString],
    ) -> Result<Finished, Halt> {
        let precompiled = if everything { self.precompiled()? } else { None };
        let header = precompiled.as_ref().map(Built::path);
        let mut files = Vec::new();
        if everything {
            // Both compilers take a precompiled header that lies beside the one named.
            files.extend([
                "-include".into(),
                header.unwrap_or(self.built.path()).join(EVERYTHING).into(),
            ]);
        }
        files.extend(["-include".into(), self.built.path().join("banrye-call.hpp").into()]);
        self.run(folder, header, &[&files, rest].concat())
    }

    /// It costs about three builds, so it is made only where it will be kept and often used.
    fn precompiled(&self) -> Result<Option<Built>, Halt> {
        let original = self.built.path().join(EVERYTHING);
        let key = self.key.clone().with(original.as_os_str().as_encoded_bytes());
        let precompile = |folder: &Path| {
            fs::copy(&original, folder.join(EVERYTHING)).map_err(cannot_write)?;
            let mut files = words(["-x c++-header -o", &format!("{EVERYTHING}.gch")]);
            files.push(original.clone().into());
            files.extend(words(self.compiler.is_clang().then_some("-Xclang -fno-pch-timestamp")));
            required(self.run(folder, None, &files)?).map(drop)
        };
        match self.built {
            Built::Cached { .. } if self.mode != Mode::Plain => {
                cache::kept(&key, &self.containment.cancel, precompile)
            }
            _ => Ok(None),
        }
    }

    fn run(
        &self,
        folder: &Path,
        header: Option<&Path>,
        files: &[OsString],
    ) -> Result<Finished, Halt> {
        let mut flags = words([self.flags.as_str(), "-idirafter"]);
        flags.push(self.built.path().join("supplied").into());
        let readable: Vec<&Path> = header.into_iter().chain([self.built.path()]).collect();
        self.compiler.run(folder, &flags, files, &readable, &self.containment)
    }
}

/// Where a kit is put together.
struct Bench<'a> {
    compiler: &'a Compiler,
    mode: Mode,
    folder: &'a Path,
    containment: &'a Containment,
}

impl Bench<'_> {
    fn assemble(&self) -> Result<(), Halt> {
        fs::create_dir_all(self.folder.join("supplied/bits")).map_err(cannot_write)?;
        for (name, text) in FILES {
            fs::write(self.folder.join(name), text).map_err(cannot_write)?;
        }
        let mut flags = self.working_flags()?;
        let launch = self.compiler.launch(self.folder, self.mode, self.folder, self.containment);
        required(compiler::finish(&Launch { memory: u64::MAX, ..launch }, self.containment)?)?;
        fs::remove_file(self.folder.join(PROGRAM)).map_err(cannot_write)?;

        if self.mode != Mode::Plain {
            let macros = required(self.run(&flags, "-dM -E -include cstddef empty.cpp")?)?;
            flags.extend(libcxx_assertions(&macros));
        }
        required(self.run(&flags, "-O2 -g0 -fno-sanitize=all -c driver.cpp")?)?;
        fs::write(self.folder.join(FLAGS), flags.join(" ")).map_err(cannot_write)
    }

    /// Leaves a program that was built with them.
    fn working_flags(&self) -> Result<Vec<&'static str>, Halt> {
        let link = |flags: &[&str]| self.run(flags, &format!("empty.cpp -o {PROGRAM}"));
        let all = [self.mode.flags(), self.mode.wishes()].concat();
        if succeeded(&link(&all)?) {
            return Ok(all);
        }
        let mut flags = self.mode.flags();
        required(link(&flags)?)?;
        for wish in self.mode.wishes() {
            if succeeded(&link(&[&flags[..], &[wish]].concat())?) {
                flags.push(wish);
            }
        }
        required(link(&flags)?).map(|_| flags)
    }

    fn run(&self, flags: &[&str], files: &str) -> Result<Finished, Halt> {
        let flags = words(flags.iter().copied());
        self.compiler.run(self.folder, &flags, &words([files]), &[], self.containment)
    }
}

fn required(finished: Finished) -> Result<String, Halt> {
    if succeeded(&finished) { Ok(finished.output) } else { Err(compiler_failed(&finished)) }
}

/// Each generation of libc++ has a switch of its own, and refuses the older ones.
fn libcxx_assertions(macros: &str) -> Option<&'static str> {
    let version = macros.lines().find_map(|line| line.strip_prefix("#define _LIBCPP_VERSION "))?;
    Some(match version.trim().parse::<u32>().ok()? {
        ..15_000 => "-D_LIBCPP_DEBUG=0",
        15_000..180_000 => "-D_LIBCPP_ENABLE_ASSERTIONS=1",
        _ => "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
    })
}
