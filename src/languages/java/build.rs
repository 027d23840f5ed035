//! Compiles the driver and the solution, each once.

use std::fs;
use std::io;
use std::path::Path;
use std::time::Duration;

use serde::Deserialize;

use super::{jdk, repair, source, warm};
use crate::languages::cache::{self, Built, Key, cannot_write};
use crate::languages::repairs::{definition_left_out, main_left_out};
use crate::languages::{Containment, Entry, Job, Toolchain, no_function};
use crate::problem::{Fault, Halt, Kind};
use crate::process::{self, End, Launch, Limits};
use crate::text::{Note, Text, shortened};

const DRIVER: [(&str, &str); 17] = [
    ("Arguments.java", include_str!("driver/Arguments.java")),
    ("Builder.java", include_str!("driver/Builder.java")),
    ("Bundle.java", include_str!("driver/Bundle.java")),
    ("Candidates.java", include_str!("driver/Candidates.java")),
    ("Compilation.java", include_str!("driver/Compilation.java")),
    ("Driver.java", include_str!("driver/Driver.java")),
    ("Events.java", include_str!("driver/Events.java")),
    ("Exits.java", include_str!("driver/Exits.java")),
    ("Outline.java", include_str!("driver/Outline.java")),
    ("Results.java", include_str!("driver/Results.java")),
    ("Solution.java", include_str!("driver/Solution.java")),
    ("Streams.java", include_str!("driver/Streams.java")),
    ("ClassFile.java", include_str!("driver/ClassFile.java")),
    ("Probes.java", include_str!("driver/Probes.java")),
    ("Shown.java", include_str!("driver/Shown.java")),
    ("Tracer.java", include_str!("driver/Tracer.java")),
    ("Watch.java", include_str!("driver/Watch.java")),
];

/// javac ends before the optimising compiler could pay for itself.
const COMPILER_FLAGS: &str = "-XX:TieredStopAtLevel=1 -Xms128m -Xmx768m -Xss16m";
const COMPILER_MEMORY: u64 = 1 << 30;
const COMPILER_TIME: Duration = Duration::from_secs(120);
pub const BUNDLE: &str = "bundle";
pub const OUTCOME: &str = "outcome";

/// What Builder.java reports.
#[derive(Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
enum Outcome {
    Built { entry: Entry, unused_imports: Vec<String> },
    NoFunction { candidates: Vec<String> },
    Missing { names: Vec<String> },
    CompileError { line: Option<u32>, text: String, only_lacks_classes: bool },
}

/// A class path with the driver and the bundle in it, and what the build found.
///
/// It is a copy, because a JVM in the C locale cannot open a cache under a Hangul home folder.
pub fn build(jdk: &Toolchain, job: &Job) -> Result<(Built, Entry, Vec<Note>), Halt> {
    let cancel = &job.containment.cancel;
    let key = Key::new("java").with(jdk.path.as_os_str().as_encoded_bytes()).with(&jdk.version);
    let key = DRIVER.iter().fold(key, |key, (_, code)| key.with(code));
    let driver = cache::get_or_build(&key, cancel, |out| build_driver(jdk, job.containment, out))?;
    let classes = cache::private(&[])?;
    copy_classes(driver.path(), &classes.path().join("banrye")).map_err(cannot_write)?;

    let compile = |code: &str| {
        let order = order(job, code);
        cache::get_or_build(&key.clone().with(&order), cancel, |out| {
            let work = cache::private(&[("job", &order)])?;
            let server = || {
                let home = cache::private(&[]).ok()?;
                copy_classes(driver.path(), &home.path().join("banrye")).ok()?;
                Some((
                    launch(jdk, "banrye.Builder serve", home.path(), home.path(), job.containment),
                    home,
                ))
            };
            if !warm::build(work.path(), server, limits(job.containment)) {
                run(jdk, "banrye.Builder", work.path(), classes.path(), job.containment)?;
            }
            read_outcome(work.path(), job)?;
            [BUNDLE, OUTCOME].iter().try_for_each(|name| copy(name, work.path(), out))
        })
    };
    let (mut code, repeats) = repair::without_repeats(job.code);
    let mut repairs: Vec<Note> = repeats.into_iter().map(definition_left_out).collect();
    // The site never calls a `main`, which often holds stale calls or uses a neighbouring file.
    let solution = loop {
        let halt = match compile(&code) {
            Ok(solution) => break solution,
            Err(halt) => halt,
        };
        let (repaired, line) = match &halt {
            Halt::Load(fault) => {
                fault.line.and_then(|line| repair::without_main(&code, Some(line)))
            }
            Halt::Error(_) => repair::without_main(&code, None),
            _ => None,
        }
        .ok_or(halt)?;
        code = repaired;
        repairs.push(main_left_out(line));
    };
    copy(BUNDLE, solution.path(), classes.path())?;
    let (entry, notes) = read_outcome(solution.path(), job)?;
    Ok((classes, entry, [repairs, notes].concat()))
}

fn order(job: &Job, code: &str) -> String {
    let params: Vec<String> =
        job.signature.params.iter().map(|param| param.ty.to_string()).collect();
    let returns = job.signature.returns.to_string();
    let head = [job.file_name, job.function.unwrap_or_default(), &returns, &params.join(" ")];
    head.map(|line| line.replace('\n', " ") + "\n").concat() + &source::loadable(code)
}

fn build_driver(jdk: &Toolchain, containment: &Containment, out: &Path) -> Result<(), Halt> {
    let work = cache::private(&DRIVER)?;
    let files = DRIVER.map(|(name, _)| name).join(" ");
    let javac = format!(
        "com.sun.tools.javac.Main -encoding UTF-8 -proc:none -XDstringConcat=inline {files}"
    );
    run(jdk, &javac, work.path(), work.path(), containment)?;
    copy_classes(work.path(), out).map_err(cannot_write)
}

fn copy(name: &str, from: &Path, to: &Path) -> Result<(), Halt> {
    fs::copy(from.join(name), to.join(name)).map(drop).map_err(cannot_write)
}

fn copy_classes(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for file in fs::read_dir(from)? {
        let name = file?.file_name();
        if name.as_encoded_bytes().ends_with(b".class") {
            fs::copy(from.join(&name), to.join(&name))?;
        }
    }
    Ok(())
}

fn launch(
    jdk: &Toolchain,
    command: &str,
    folder: &Path,
    classes: &Path,
    containment: &Containment,
) -> Launch {
    let args: Vec<String> =
        COMPILER_FLAGS.split(' ').chain(command.split(' ')).map(String::from).collect();
    let containment = Containment { memory: COMPILER_MEMORY, ..containment.clone() };
    jdk::launch(jdk, &args, folder, classes, &containment)
}

fn limits(containment: &Containment) -> Limits<'_> {
    Limits { time: COMPILER_TIME, output: 1 << 20, cancel: &containment.cancel }
}

fn run(
    jdk: &Toolchain,
    command: &str,
    folder: &Path,
    classes: &Path,
    containment: &Containment,
) -> Result<(), Halt> {
    let launch = launch(jdk, command, folder, classes, containment);
    let finished = process::run(&launch, limits(containment));
    match finished.end {
        End::Exited(0) => Ok(()),
        End::Cancelled => Err(Halt::Cancelled),
        end => Err(javac_broke(&format!("{end:?} {}", finished.output.trim()))),
    }
}

fn javac_broke(reason: &str) -> Halt {
    let reason = shortened(reason, 600);
    Halt::Error(text!(
        "javac could not do its work: {reason}",
        "javac 실행에 실패했습니다: {reason}"
    ))
}

fn read_outcome(folder: &Path, job: &Job) -> Result<(Entry, Vec<Note>), Halt> {
    let json = fs::read(folder.join(OUTCOME)).map_err(|error| javac_broke(&error.to_string()))?;
    let takes_the_arguments = || {
        let arity = job.signature.params.len();
        source::functions(job.code)
            .iter()
            .any(|method| method.name != "main" && method.params.len() == arity)
    };
    match serde_json::from_slice(&json).map_err(|error| javac_broke(&error.to_string()))? {
        Outcome::Built { entry, unused_imports } => {
            Ok((entry, unused_imports.iter().map(|name| unused_import(name)).collect()))
        }
        Outcome::NoFunction { candidates } => {
            Err(no_function(job.function, job.signature, &candidates))
        }
        // A test or a `main` for a solution that is in another file.
        Outcome::Missing { .. } | Outcome::CompileError { only_lacks_classes: true, .. }
            if !takes_the_arguments() =>
        {
            Err(no_function(job.function, job.signature, &[]))
        }
        Outcome::Missing { names } => {
            let names = names.join(", ");
            Err(Halt::Error(text!(
                "The file cannot be checked alone, since it needs classes from other files or libraries: {names}.",
                "다른 파일이나 라이브러리의 클래스가 필요해서 이 파일만으로는 검사할 수 없습니다: {names}"
            )))
        }
        Outcome::CompileError { line, text, .. } => {
            let words = Text::verbatim(shortened(&text, 4000));
            Err(Halt::Load(Box::new(Fault::new(Kind::CompileError, "", words).at(line))))
        }
    }
}

fn unused_import(name: &str) -> Note {
    Note::new(
        "unused_import",
        text!(
            "Left out the import of {name}, which is not installed and which the code does not use.",
            "설치되어 있지 않고 코드에서 쓰지도 않는 import 문은 빼고 실행했습니다: {name}"
        ),
    )
}
