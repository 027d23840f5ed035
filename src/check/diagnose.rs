//! Says what can be said about each fault: its mistake, what its inputs share, its picture.

use super::bench::Finding;
use super::faults::{Settled, Way};
use super::lane::Lane;
use super::{Actual, Context, Failure};
use crate::problem::{Kind, Mistake, Model, Outcome};
use crate::text::{Text, grouped};
use crate::value::Args;

/// Fewer failing inputs than this share things by chance.
const FEWEST_FOR_A_PATTERN: usize = 4;
/// On fewer inputs than this, unrelated code agrees with a model by chance.
const FEWEST_FOR_A_MISTAKE: u64 = 150;

pub fn failures(context: &Context, lanes: &[Lane], mut faults: Vec<Settled>) -> Vec<Failure> {
    let found = lanes.iter().flat_map(|lane| lane.failures.values());
    let found: Vec<&Finding> = found.collect();
    let failing: Vec<&Finding> =
        faults.iter().map(|it| &it.finding).chain(found.iter().copied()).collect();
    let mistake = if faults.is_empty() { None } else { mistake(context, lanes, &failing) };
    if mistake.is_some() {
        // One mistake accounts for every failure.
        faults.truncate(1);
    }
    let only = faults.len() == 1;
    let describe = |fault: Settled| {
        let shares_it = |finding: &&Finding| only || fault.way.explains(&Way::of(context, finding));
        let alike: Vec<&Finding> = found.iter().copied().filter(shares_it).collect();
        Failure {
            mistake,
            pattern: pattern(context, lanes, &alike, only),
            ..failure(context, fault)
        }
    };
    faults.into_iter().map(describe).collect()
}

fn failure(context: &Context, fault: Settled) -> Failure {
    let kind = fault.finding.kind();
    let Finding { args, expected, outcome, printed, .. } = fault.finding;
    let unexplained = match outcome {
        Outcome::Failed(fault) => Failure::of_fault(*fault),
        Outcome::Returned(value) => {
            let wanted = context.problem.signature.returns;
            let (returned, shown) =
                (value.kind(), super::bench::show(std::slice::from_ref(&value)));
            let message = (fault.way == Way::WrongType).then(|| {
                text!(
                    "The function returned {returned}, {shown}, which is no {wanted}.",
                    "함수가 {wanted} 타입이 아닌 값을 반환했습니다: {shown} ({returned})"
                )
            });
            Failure { actual: Some(Actual::Value(value)), message, ..Failure::bare(kind) }
        }
    };
    let trace = context.problem.explain.and_then(|explain| explain(&args).ok());
    Failure {
        args: Some(args),
        expected,
        printed,
        minimality: fault.minimality,
        trace,
        ..unexplained
    }
}

/// The inputs that were judged and did not fail. They are made again, since keeping them would
/// take memory without bound.
fn passing<'a>(context: &'a Context, lanes: &'a [Lane]) -> impl Iterator<Item = Args> + 'a {
    Lane::all(context).into_iter().zip(lanes).flat_map(|(again, lane)| {
        let judged = (0..lane.judged()).zip(again.stream.inputs.flatten());
        judged.filter(|(place, _)| !lane.failures.contains_key(place)).map(|(_, args)| args)
    })
}

/// A wrong diagnosis is worse than none, so a model must match on every input compared, and those
/// inputs must rule out every other mistake.
fn mistake(context: &Context, lanes: &[Lane], failing: &[&Finding]) -> Option<&'static Mistake> {
    if lanes.iter().map(Lane::judged).sum::<u64>() < FEWEST_FOR_A_MISTAKE {
        return None;
    }
    let problem = context.problem;
    let fails_alike =
        |model: &Model, finding: &Finding| match (model(&finding.args), &finding.outcome) {
            (Some(answer), Outcome::Returned(actual)) => problem.compare.equal(&answer, actual),
            (None, _) => matches!(finding.kind(), Kind::Crash | Kind::UndefinedBehavior),
            _ => false,
        };
    let mut reference =
        problem.search.as_ref().filter(|_| !problem.mistakes.is_empty())?.reference.session();
    let mut is_right = |model: &Model, args: Args| {
        let answer = model(&args).map(Outcome::Returned);
        let right = reference.run(&[args], context.full(crate::problem::Isolation::Shared));
        right.is_ok_and(|right| right.first() == answer.as_ref())
    };
    let mut matching = problem.mistakes.iter().filter(|mistake| {
        mistake.models.iter().any(|model| {
            failing.iter().all(|finding| fails_alike(model, finding))
                && passing(context, lanes).all(|args| is_right(model, args))
        })
    });
    matching.next().filter(|_| matching.next().is_none())
}

fn pattern(context: &Context, lanes: &[Lane], failing: &[&Finding], only: bool) -> Option<Text> {
    let properties =
        context.domain().filter(|_| failing.len() >= FEWEST_FOR_A_PATTERN)?.properties();
    let property = properties.iter().find(|property| {
        failing.iter().all(|finding| (property.holds)(&finding.args))
            && passing(context, lanes).any(|args| !(property.holds)(&args))
    })?;
    let (clause, count) = ((property.clause)(), grouped(failing.len() as u64));
    Some(match only {
        true => text!(
            "Among the inputs tried, it fails only when {clause} ({count} failures).",
            "시도한 입력 중에서는 {clause}만 틀립니다(실패 {count}건)."
        ),
        false => text!(
            "Among the inputs tried, it fails in this way only when {clause} ({count} failures).",
            "시도한 입력 중에서는 {clause}만 이 방식으로 틀립니다(실패 {count}건)."
        ),
    })
}
