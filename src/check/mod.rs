//! Searches for inputs on which a solver fails. It knows no problem and no language by name.
//!
//! The search runs in warm workers, so nothing that it finds is reported before it has failed again
//! in a new process. If the two disagree, the code keeps state, and the search starts over with
//! stronger isolation. So it does before a proof, if state may have hidden a fault.

mod bench;
mod confirm;
mod diagnose;
mod faults;
mod lane;
mod mistake;
mod reach;
mod reference;
mod report;
mod search;
mod shrink;
#[cfg(test)]
mod tests;

use std::sync::Mutex;
use std::time::{Duration, Instant};

pub use report::{Actual, Failure, Report, Subject, Verdict};

use crate::problem::{Call, Domain, Example, Halt, Isolation, Problem, Solver};
use crate::text::{Note, Text, grouped};
use crate::value::{Args, Value, shortlex};
use bench::Finding;
use lane::Lane;
use reach::Reach;
use reference::Reference;

/// How long and how widely to search.
#[derive(Clone, Debug)]
pub struct Plan {
    pub time: Duration,
    pub case_timeout: Duration,
    pub seed: u64,
    pub jobs: usize,
    /// The code may not be meant for this problem: give up if it matches none of the examples.
    pub tentative: bool,
    /// Counterexamples to an earlier version of the code, tried first.
    pub last_failures: Vec<Args>,
    /// The user's own valid cases, tried first, each perhaps with its answer.
    pub own_cases: Vec<(Args, Option<Value>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Building,
    Searching { cases: u64 },
    Shrinking,
}

impl Progress {
    pub fn words(self) -> Text {
        match self {
            Progress::Building => text!("Building", "빌드 중"),
            Progress::Searching { cases } => {
                let cases = grouped(cases);
                text!("Searching: {cases} inputs so far", "반례 찾는 중: 지금까지 입력 {cases}개")
            }
            Progress::Shrinking => {
                text!("Found a failure, making it smaller", "반례를 찾아 더 작게 줄이는 중")
            }
        }
    }
}

pub type Observer<'a> = &'a (dyn Fn(Progress) + Sync);

#[derive(Debug, Default)]
pub struct Findings {
    pub cases: u64,
    pub exhaustive: bool,
    /// How many of the cases had no answer to compare with.
    pub uncompared: u64,
    pub matched_an_example: bool,
    pub failed_an_example: bool,
    pub coverage: Vec<Text>,
    pub failures: Vec<Failure>,
    pub notes: Vec<Note>,
}

/// What every stage of one check shares.
struct Context<'a> {
    problem: &'a Problem,
    solver: &'a dyn Solver,
    plan: &'a Plan,
    observer: Observer<'a>,
    reach: Mutex<Reach>,
    slowest_call: Mutex<Duration>,
}

/// A failure went away in a new process.
struct StateLeak {
    /// The solution's own answer changed, not only the reference's.
    in_solution: bool,
}

pub fn run(
    problem: &Problem,
    solver: &dyn Solver,
    plan: &Plan,
    observer: Observer,
) -> Result<Findings, Halt> {
    let context = Context {
        problem,
        solver,
        plan,
        observer,
        reach: Mutex::default(),
        slowest_call: Mutex::default(),
    };
    Reference::new(&context).vet()?;

    let began = Instant::now();
    let (findings, isolation) = escalate(&context, Isolation::Shared, plan.time)?;
    let is_proof = |findings: &Findings| findings.exhaustive && findings.failures.is_empty();
    if !is_proof(&findings) || isolation > Isolation::Shared || !solver.shared_state() {
        return Ok(findings);
    }
    let (fresh, _) =
        escalate(&context, Isolation::Reloaded, plan.time.saturating_sub(began.elapsed()))?;
    if is_proof(&fresh) || !fresh.failures.is_empty() {
        return Ok(fresh);
    }
    let notes = [findings.notes, vec![unproved(fresh.cases)]].concat();
    Ok(Findings { exhaustive: false, notes, ..findings })
}

/// Searches with stronger isolation after each leak, and gives the one that sufficed.
fn escalate(
    context: &Context,
    mut isolation: Isolation,
    mut time: Duration,
) -> Result<(Findings, Isolation), Halt> {
    let mut notes = Vec::new();
    let mut confirmed = Vec::new();
    loop {
        let began = Instant::now();
        let leak = match attempt(context, isolation, time, &mut confirmed)? {
            Ok(mut findings) => {
                findings.notes.splice(0..0, notes.pop());
                return Ok((findings, isolation));
            }
            Err(leak) => leak,
        };
        // A slow solution that leaks late must still be searched a little.
        time = time.saturating_sub(began.elapsed()).max(context.plan.time / 5);
        isolation = match isolation {
            Isolation::Shared => Isolation::Reloaded,
            _ => Isolation::NewProcess,
        };
        notes.extend(leak.in_solution.then(keeps_state));
    }
}

/// Never gives a leak at [`Isolation::NewProcess`], where a changed answer is nondeterminism.
fn attempt(
    context: &Context,
    isolation: Isolation,
    time: Duration,
    confirmed: &mut Vec<Finding>,
) -> Result<Result<Findings, StateLeak>, Halt> {
    let mut lanes = Lane::all(context);
    if let Some(leak) = search::run(context, &mut lanes, isolation, time, confirmed)? {
        return Ok(Err(leak));
    }
    let matched_an_example = lanes.iter().any(Lane::matched_an_example);
    let failures = match faults::settle(context, &lanes, isolation, confirmed)? {
        Ok(faults) => diagnose::failures(context, &lanes, faults)?,
        Err(leak) => return Ok(Err(leak)),
    };

    let uncompared: u64 = lanes.iter().map(|lane| lane.uncompared).sum();
    let complete = lanes.iter().find(|lane| lane.is_exhaustive());
    // Beside a lane that holds every input, the others' cases are reruns.
    let counted: Vec<&Lane> = complete.map_or_else(|| lanes.iter().collect(), |lane| vec![lane]);
    let reach = lock(&context.reach).note(&context.problem.signature, uncompared);
    Ok(Ok(Findings {
        cases: counted.iter().map(|lane| lane.judged()).sum(),
        exhaustive: complete.is_some(),
        uncompared: counted.iter().map(|lane| lane.uncompared).sum(),
        matched_an_example,
        failed_an_example: lanes.iter().any(Lane::failed_an_example),
        coverage: counted.iter().filter_map(|lane| lane.coverage()).collect(),
        failures,
        notes: reach.into_iter().chain(context.slow_note()).collect(),
    }))
}

impl Context<'_> {
    fn domain(&self) -> Option<&dyn Domain> {
        self.problem.search.as_ref().map(|search| search.domain.as_ref())
    }

    fn order(&self, left: &[Value], right: &[Value]) -> std::cmp::Ordering {
        self.domain().map_or_else(|| shortlex(left, right), |domain| domain.order(left, right))
    }

    fn full(&self, isolation: Isolation) -> Call {
        Call { isolation, limit: self.plan.case_timeout }
    }

    /// The answer that the statement or the user gives for an input.
    fn stated_answer(&self, args: &[Value]) -> Option<Value> {
        let example = |example: &&Example| example.args == args;
        let from_statement = self.problem.examples.iter().find(example).map(|it| it.answer.clone());
        from_statement.or_else(|| self.plan.own_cases.iter().find(|case| case.0 == args)?.1.clone())
    }

    fn slow_note(&self) -> Option<Note> {
        let slowest = lock(&self.slowest_call).as_secs_f64();
        let limit = self.plan.case_timeout.as_secs_f64();
        (slowest >= limit * 0.3).then(|| {
            Note::new("slow_call", text!(
                "The slowest call that finished took {slowest:.1} s, and the limit is {limit} s.",
                "끝난 호출 중 가장 느린 것은 {slowest:.1}초가 걸렸습니다. 제한 시간은 {limit}초입니다."
            ))
        })
    }
}

fn keeps_state() -> Note {
    Note::new(
        "keeps_state",
        text!(
            "The code keeps state between calls. The site starts each test anew, so each case here got a fresh state too.",
            "코드가 호출 사이에 상태를 유지합니다. 프로그래머스는 테스트마다 새로 실행하므로, 여기서도 매번 새 상태에서 실행했습니다."
        ),
    )
}

fn unproved(fresh_cases: u64) -> Note {
    let count = grouped(fresh_cases);
    Note::new(
        "shared_state",
        text!(
            "Every input passed, but the code may keep values between calls, which can hide a fault. There was time for only {count} calls from a fresh state, as the site does. For a proof, make the globals local or raise --time.",
            "모든 입력을 통과했지만, 호출 사이에 남는 값이 오류를 가렸을 수 있습니다. 프로그래머스처럼 새 상태에서 실행한 것은 시간상 {count}번뿐입니다. 증명하려면 전역 변수를 지역 변수로 바꾸거나 --time 값을 늘려 주세요."
        ),
    )
}

fn lock<T>(shared: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
