//! Builds a solution as it is, or else with the repairs that the compiler's errors call for.

use std::fs;
use std::path::Path;

use super::compiler::{Compiler, Mode, SOURCE, succeeded};
use super::diagnostics::{Errors, compiler_failed};
use super::kit::Kit;
use super::repair::Unit;
use crate::languages::cache::{self, Built, cannot_write};
use crate::languages::{Containment, Job, no_function};
use crate::problem::Halt;
use crate::process::Finished;
use crate::value::{Scalar, Signature, Type};

const UNIT: &str = "unit.cpp";

/// `callee` is the expression that names the function.
pub fn checked(kit: &Kit, job: &Job, callee: &str) -> Result<Built, Halt> {
    let untouched = Unit::new(job.code, call(callee, job.signature));
    cache::get_or_build(
        &kit.key.clone().with(untouched.text()),
        &job.containment.cancel,
        |folder| {
            let mut unit = untouched.clone();
            // The attempt that came nearest is reported, so that a missing include hides no real error.
            let mut nearest: Option<Errors> = None;
            loop {
                let finished = compile(kit, folder, &unit)?;
                if succeeded(&finished) {
                    return unit.save_in(folder);
                }
                let errors = own_errors(kit, folder, &unit, &finished)?
                    .ok_or_else(|| no_function(job.function, job.signature, &[]))?;
                let repaired = unit.repaired(&errors);
                let errors = match nearest {
                    Some(earlier) if earlier.distance() <= errors.distance() => earlier,
                    _ => errors,
                };
                match repaired {
                    Some(repaired) => (unit, nearest) = (repaired, Some(errors)),
                    None => return Err(unit.refusal(&errors, job.file_name)),
                }
            }
        },
    )
}

pub fn plain(
    compiler: &'static Compiler,
    unit: &Unit,
    containment: &Containment,
) -> Result<Built, Halt> {
    let kit = Kit::open(compiler, Mode::Plain, containment)?;
    cache::get_or_build(&kit.key.clone().with(unit.text()), &containment.cancel, |folder| {
        let finished = compile(&kit, folder, unit)?;
        if succeeded(&finished) { Ok(()) } else { Err(compiler_failed(&finished)) }
    })
}

fn compile(kit: &Kit, folder: &Path, unit: &Unit) -> Result<Finished, Halt> {
    // g++ quotes lines from the file that `#line` names.
    fs::write(folder.join(SOURCE), &unit.code).map_err(cannot_write)?;
    fs::write(folder.join(UNIT), unit.text()).map_err(cannot_write)?;
    kit.build(folder, UNIT, unit.includes_everything())
}

/// The errors that the code has without our call to it. With none, it is the call that does not fit.
fn own_errors(
    kit: &Kit,
    folder: &Path,
    unit: &Unit,
    failed: &Finished,
) -> Result<Option<Errors>, Halt> {
    let errors = Errors::read(failed)?;
    if !errors.in_the_call {
        return Ok(Some(errors));
    }
    fs::write(folder.join(UNIT), unit.text_without_the_call()).map_err(cannot_write)?;
    let alone = kit.check_syntax(folder, UNIT, unit.includes_everything())?;
    if succeeded(&alone) { Ok(None) } else { Errors::read(&alone).map(Some) }
}

/// The line that follows the user's code. driver/banrye-call.hpp has its meaning.
fn call(callee: &str, signature: &Signature) -> String {
    let kind =
        |ty: Type| if ty.scalar == Scalar::String { "banrye_string" } else { "banrye_number" };
    let arguments = signature.params.iter().enumerate().map(|(column, param)| {
        format!(", BanryeArgument<{column}, {}, {}>()", kind(param.ty), param.ty.depth)
    });
    format!("BANRYE_CALL({callee}, {}{})", kind(signature.returns), arguments.collect::<String>())
}
