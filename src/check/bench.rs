//! Runs the solution and the reference on the same cases, and compares them.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Context, lock};
use crate::problem::{Call, Fault, Halt, Isolation, Kind, Outcome, Session};
use crate::text::Text;
use crate::value::{Args, Value, shown};

/// A reference that needs longer than this, first warm and then alone, cannot keep up.
const REFERENCE_LIMITS: [Duration; 2] = [Duration::from_millis(300), Duration::from_millis(1000)];

/// One call and what came of it.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Shared, since an input may take tens of megabytes.
    pub args: Arc<Args>,
    pub expected: Option<Value>,
    pub outcome: Outcome,
    pub printed: String,
    /// Where it ran.
    pub isolation: Isolation,
}

impl Finding {
    pub fn fault(&self) -> Option<&Fault> {
        match &self.outcome {
            Outcome::Failed(fault) => Some(fault),
            Outcome::Returned(_) => None,
        }
    }

    pub fn kind(&self) -> Kind {
        self.fault().map_or(Kind::WrongAnswer, |fault| fault.kind)
    }

    pub fn bytes(&self) -> usize {
        let returned = match &self.outcome {
            Outcome::Returned(value) => Some(value),
            Outcome::Failed(_) => None,
        };
        self.args.iter().chain(&self.expected).chain(returned).map(Value::bytes).sum()
    }
}

/// How the first cases of a batch went.
#[derive(Default)]
pub struct Tally {
    /// At least one, if there were any.
    pub judged: usize,
    /// Run, but with no answer to compare with.
    pub uncompared: usize,
    /// With their places in the batch. One that hit a limit is the last case judged.
    pub failed: Vec<(usize, Finding)>,
}

pub struct Bench<'a> {
    context: &'a Context<'a>,
    solution: Box<dyn Session + 'a>,
    reference: Option<Box<dyn Session + 'a>>,
}

impl<'a> Bench<'a> {
    pub fn new(context: &'a Context<'a>) -> Bench<'a> {
        let reference = context.problem.search.as_ref().map(|search| search.reference.session());
        Bench { context, solution: context.solver.session(), reference }
    }

    /// Takes the arguments of each failure out of `cases`, unless it hit a limit and will run again.
    pub fn judge(&mut self, cases: &mut [Args], call: Call) -> Result<Tally, Halt> {
        let outcomes = self.call(cases, call)?;
        let answers = self.answers(&cases[..outcomes.len()], call.isolation)?;
        let mut tally = Tally::default();
        for ((args, outcome), expected) in cases.iter_mut().zip(outcomes).zip(answers) {
            let hit_limit = outcome.hit_limit();
            if self.fails(expected.as_ref(), &outcome) {
                let args = Arc::new(if hit_limit { args.clone() } else { std::mem::take(args) });
                let isolation = call.isolation;
                let finding =
                    Finding { args, expected, outcome, printed: String::new(), isolation };
                tally.failed.push((tally.judged, finding));
            } else if expected.is_none() {
                tally.uncompared += 1;
            }
            tally.judged += 1;
            if hit_limit {
                break;
            }
        }
        Ok(tally)
    }

    /// One case on its own, failing or not.
    pub fn alone(&mut self, args: &Arc<Args>, call: Call) -> Result<Finding, Halt> {
        let case = std::slice::from_ref(&**args);
        let outcome = self.call(case, call)?.pop().ok_or_else(no_outcome)?;
        let printed = self.solution.printed();
        let expected = self.answers(case, call.isolation)?.pop().flatten();
        Ok(Finding { args: args.clone(), expected, outcome, printed, isolation: call.isolation })
    }

    pub fn is_failure(&self, finding: &Finding) -> bool {
        self.fails(finding.expected.as_ref(), &finding.outcome)
    }

    fn fails(&self, expected: Option<&Value>, outcome: &Outcome) -> bool {
        match (outcome, expected) {
            // With nothing to compare, an answer that is too large to read may be the right one.
            (Outcome::Failed(fault), None) => fault.cause != Fault::HUGE_ANSWER,
            (Outcome::Failed(_), _) => true,
            (Outcome::Returned(actual), Some(expected)) => {
                !self.context.problem.compare.equal(expected, actual)
            }
            (Outcome::Returned(_), None) => false,
        }
    }

    fn call(&mut self, cases: &[Args], call: Call) -> Result<Vec<Outcome>, Halt> {
        let mut outcomes = self.solution.run(cases, call)?;
        outcomes.truncate(cases.len());
        if !outcomes.last().ok_or_else(no_outcome)?.hit_limit() {
            let mut slowest = lock(&self.context.slowest_call);
            *slowest = self.solution.last_call_time().max(*slowest);
        }
        Ok(outcomes)
    }

    /// The right answers to the first cases, at least one; `None` beyond the reference's reach.
    fn answers(
        &mut self,
        cases: &[Args],
        isolation: Isolation,
    ) -> Result<Vec<Option<Value>>, Halt> {
        let context = self.context;
        let Some(reference) = &mut self.reference else {
            return Ok(cases.iter().map(|args| context.stated_answer(args)).collect());
        };
        let call =
            Call { isolation: isolation.min(Isolation::NewProcess), limit: REFERENCE_LIMITS[0] };
        let began = Instant::now();
        let mut answers = Vec::with_capacity(cases.len());
        while let Some(rest @ [first, ..]) = cases.get(answers.len()..)
            && (answers.is_empty() || began.elapsed() < REFERENCE_LIMITS[1])
        {
            let within = lock(&context.reach).leading_within(rest);
            if within == 0 {
                answers.push(context.stated_answer(first));
                continue;
            }
            let outcomes = reference.run(&rest[..within], call)?;
            outcomes.first().ok_or_else(no_outcome)?;
            for (args, outcome) in rest.iter().zip(outcomes) {
                answers.push(match outcome {
                    Outcome::Returned(answer) => Some(answer),
                    failed => second_try(context, reference.as_mut(), args, &failed)?,
                });
            }
        }
        Ok(answers)
    }

    /// A reference that contradicts the examples would accuse correct code.
    pub fn vet_reference(&mut self) -> Result<(), Halt> {
        let problem = self.context.problem;
        let Some(reference) = &mut self.reference else { return Ok(()) };
        let call = self.context.full(Isolation::NewProcess);

        for example in &problem.examples {
            let case = std::slice::from_ref(&example.args);
            match reference.run(case, call)?.pop().ok_or_else(no_outcome)? {
                Outcome::Returned(answer) if problem.compare.equal(&example.answer, &answer) => {}
                Outcome::Returned(answer) => {
                    let input = shown(&example.args);
                    let [stated, answer] =
                        [&example.answer, &answer].map(|it| shown(std::slice::from_ref(it)));
                    return Err(Halt::Error(text!(
                        "The reference contradicts an example: for {input} it returns {answer}, not {stated}.",
                        "정답 코드가 입출력 예와 맞지 않습니다. 입력값: {input}, 기댓값: {stated}, 정답 코드의 결괏값: {answer}"
                    )));
                }
                Outcome::Failed(fault) => {
                    let halt = reference_failed(&example.args, &fault);
                    // The first example tends to be small, so this reference would finish nothing.
                    if problem.examples.first() == Some(example)
                        || !is_out_of_reach(&Outcome::Failed(fault))
                    {
                        return Err(halt);
                    }
                    lock(&self.context.reach).missed(&example.args);
                }
            }
        }
        Ok(())
    }
}

/// The reference failed in a warm worker, where state, load or a sanitizer may be to blame.
fn second_try(
    context: &Context,
    reference: &mut dyn Session,
    args: &Args,
    first: &Outcome,
) -> Result<Option<Value>, Halt> {
    let isolation = if first.hit_limit() { Isolation::Plain } else { Isolation::NewProcess };
    let call = Call { isolation, limit: REFERENCE_LIMITS[1] };
    match reference.run(std::slice::from_ref(args), call)?.pop().ok_or_else(no_outcome)? {
        Outcome::Returned(answer) => Ok(Some(answer)),
        outcome if is_out_of_reach(&outcome) => {
            lock(&context.reach).missed(args);
            Ok(context.stated_answer(args))
        }
        Outcome::Failed(fault) => Err(reference_failed(args, &fault)),
    }
}

fn is_out_of_reach(outcome: &Outcome) -> bool {
    outcome.hit_limit() || matches!(outcome, Outcome::Failed(fault) if fault.cause == Fault::STACK)
}

fn reference_failed(args: &[Value], fault: &Fault) -> Halt {
    let (input, message) = (shown(args), &fault.message);
    let line =
        fault.line.map(|line| text!(" at its line {line}", "({line}번째 줄)")).unwrap_or_default();
    Halt::Error(text!(
        "The reference fails{line} on {input}: {message} Mend it, or narrow the bounds if that input is not allowed.",
        "정답 코드가 실패했습니다{line}. 입력값: {input}. {message} 정답 코드를 고치거나, 허용되지 않는 입력이라면 범위를 좁혀 주세요."
    ))
}

fn no_outcome() -> Halt {
    Halt::Error(Text::verbatim("a solver gave no outcome"))
}
