//! Java. The driver's own builder runs javac and chooses the method, so that workers only load it.

mod build;
mod jdk;
mod keeps;
mod repair;
mod source;
mod warm;

pub use warm::with_warm_compilers;

use super::{Function, Job, Keeps, Language, Program, Toolchain, Watch};
use crate::problem::Halt;
use crate::text::Text;
use crate::value::{Scalar, Signature, Type};

/// In MiB. The large stack holds honest recursion 100,000 deep, yet endless recursion fills it quickly.
const STACK: u64 = 48;
const JVM_ITSELF: u64 = 80;
/// Small, so that one array can take nearly all of the heap.
const YOUNG_GENERATION: u64 = 32;

pub struct Java;

impl Language for Java {
    fn id(&self) -> &'static str {
        "java"
    }

    fn name(&self) -> &'static str {
        "Java"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["java"]
    }

    fn telltales(&self) -> &'static [&'static str] {
        &["class ", "public ", "import java", "String ", "[] ", ".length()", "charAt("]
    }

    fn toolchain(&self) -> Result<Toolchain, Text> {
        jdk::find()
    }

    fn functions(&self, code: &str) -> Vec<Function> {
        source::functions(code)
    }

    fn types(&self, code: &str, function: &Function) -> Option<Signature> {
        super::declared::signature(code, super::braces::Dialect::Java, function)
    }

    fn keeps(&self, code: &str) -> Keeps {
        keeps::of(code)
    }

    fn starter(&self, signature: &Signature) -> String {
        let params =
            signature.params.iter().map(|param| format!("{} {}", spelled(param.ty), param.name));
        let (params, returns) = (params.collect::<Vec<_>>().join(", "), spelled(signature.returns));
        let answer = match (signature.returns.depth, signature.returns.scalar) {
            (0, Scalar::String) => "\"\"",
            (0, Scalar::Bool) => "true",
            (0, _) => "0",
            _ => "{}",
        };
        format!(
            "class Solution {{\n    public {returns} solution({params}) {{\n        \
             {returns} answer = {answer};\n        return answer;\n    }}\n}}\n"
        )
    }

    fn prepare(&self, job: &Job) -> Result<Program, Halt> {
        let jdk = jdk::find().map_err(Halt::Error)?;
        let (classes, entry, notes) = build::build(&jdk, job)?;

        // The heap fills up before the process reaches its limit, so garbage is collected in time.
        // If it is still nearly full then, it grows past the limit: a JVM left to find out that it has
        // no room collects over and over, and would seem to time out.
        let memory = job.containment.memory >> 20;
        let stack = STACK.min(memory / 4).max(1);
        let heap = memory.saturating_sub(stack + JVM_ITSELF + memory / 32).max(memory / 4).max(8);
        // A stack is read only where the code checks in: at each call and loop, if none is optimised away.
        let sampled = ["-XX:TieredStopAtLevel=1", "-XX:-Inline"].map(String::from);
        let sampled = if job.watch == Some(Watch::Samples) { &sampled[..] } else { &[] };
        let args = [
            format!("-Xmx{}m", heap.max(memory) * 2),
            "-XX:MinHeapFreeRatio=25".into(),
            format!("-XX:MaxDirectMemorySize={heap}m"),
            format!("-Xms{heap}m"),
            format!("-Xmn{}m", YOUNG_GENERATION.min(heap / 4)),
            // Hot code would otherwise throw exceptions that have no line.
            "-XX:-OmitStackTraceInFastThrow".into(),
            "-XX:+SuppressFatalErrorMessage".into(),
            "banrye.Driver".into(),
            classes.path().join(build::BUNDLE).to_string_lossy().into(),
            (stack << 20).to_string(),
        ];
        let args = [sampled, &args].concat();
        Ok(Program {
            launch: jdk::launch(&jdk, &args, job.scratch.path(), classes.path(), job.containment),
            reloads: true,
            forks: false,
            plain: None,
            autopsy: None,
            entry: Some(entry),
            notes,
            _built: Some(classes),
        })
    }
}

fn spelled(ty: Type) -> String {
    let scalar = match ty.scalar {
        Scalar::Bool => "boolean",
        Scalar::String => "String",
        number => number.name(),
    };
    format!("{scalar}{}", "[]".repeat(ty.depth))
}
