//! A problem file's valid inputs: its limits, narrowed by its predicate, and its generator.

use std::sync::OnceLock;

use super::batches::{flatten, in_batches};
use super::generator::Generator;
use super::program::{Program, shown};
use super::small;
use crate::inputs::limits::Limits;
use crate::inputs::{self, Ordered, Tries};
use crate::problem::{Domain, Halt, Inputs, Stream};
use crate::text::{Text, grouped};
use crate::value::{Args, Value};

/// A predicate must allow this many of so many small random inputs.
const FEWEST_ALLOWED: (usize, usize) = (10, 2_000);
/// A stream ends after so many inputs in a row were of no use.
const PATIENCE: usize = 20_000;

/// What makes an input valid.
pub struct Rules {
    pub limits: Limits,
    pub predicate: Option<Program>,
    /// Some limit is only a guess.
    pub guessed: bool,
}

impl Rules {
    /// The first of `inputs` that is not valid, and why.
    pub fn first_violation(&self, inputs: &[Args]) -> Result<Option<(usize, Text)>, Halt> {
        let mut limits = inputs.iter().map(|args| self.limits.violation(args)).enumerate();
        if let Some(broken) = limits.find_map(|(index, limit)| Some((index, limit?))) {
            return Ok(Some(broken));
        }
        let Some(predicate) = &self.predicate else { return Ok(None) };
        let rejected = predicate.allows(inputs)?.iter().position(|allowed| !allowed);
        let name = &predicate.name;
        Ok(rejected.map(|index| {
            (index, text!("{name} rejects it.", "{name}에서 허용하지 않는 입력입니다."))
        }))
    }

    /// Those of `candidates` that the predicate allows. If it gives up on them, it does so before it
    /// takes another, so that `candidates` has not ended.
    pub fn allowed<'a>(&'a self, candidates: impl Iterator<Item = Args> + 'a) -> Inputs<'a> {
        let Some(predicate) = &self.predicate else { return Box::new(candidates.map(Ok)) };
        let mut batches = in_batches(candidates, |args| args.iter().map(Value::bytes).sum());
        let mut rejected = 0;
        flatten(std::iter::from_fn(move || {
            let mut batch = (rejected < PATIENCE).then(|| batches.next())??;
            Some(predicate.allows(&batch).map(|verdicts| {
                rejected = if verdicts.contains(&true) { 0 } else { rejected + batch.len() };
                let mut verdicts = verdicts.into_iter();
                batch.retain(|_| verdicts.next() == Some(true));
                batch
            }))
        }))
    }
}

pub struct FileDomain {
    pub rules: Rules,
    pub generator: Option<Generator>,
    /// Some limit was left out, so only the generator can make inputs.
    pub open_ended: bool,
    pub examples: Vec<Args>,
    pub vetted: OnceLock<Result<(), Halt>>,
}

impl FileDomain {
    /// Makes sure that a search would mean something.
    fn vet(&self) -> Result<(), Halt> {
        let Rules { limits, predicate, .. } = &self.rules;
        if let Some((index, limit)) = self.rules.first_violation(&self.examples)? {
            let example = shown(&self.examples[index]);
            return Err(Halt::Error(text!(
                "The example {example} is not a valid input. {limit}",
                "올바른 입력이 아닌 예제가 있습니다: {example}. {limit}"
            )));
        }
        if let Some(generator) = &self.generator {
            return generator.vet(&self.rules);
        }
        let (fewest, tries) = FEWEST_ALLOWED;
        let mut samples = inputs::small_random(limits, 0).take(tries).flatten().peekable();
        let first_in_order = || Ordered::new(limits, vec![u64::MAX; limits.params.len()]).next();
        if samples.peek().is_none() && first_in_order().is_none() {
            return Err(Halt::Error(text!(
                "No input was found that keeps all the limits in the problem file. Loosen them, or write a generator.",
                "문제 파일의 제한을 모두 만족하는 입력을 찾지 못했습니다. 제한을 완화하거나 생성기(generator)를 작성해 주세요."
            )));
        }
        let Some(predicate) = predicate else { return Ok(()) };
        let allowed =
            self.rules.allowed(samples).take(fewest).collect::<Result<Vec<_>, _>>()?.len();
        if allowed == fewest {
            return Ok(());
        }
        let tries = grouped(tries as u64);
        Err(predicate.error(text!(
            "rejects nearly everything: {tries} random tries gave {allowed} valid inputs. Narrow the limits, or add a `generator` that builds valid inputs.",
            "거의 모든 입력을 거부합니다. 무작위로 {tries}번 시도해 올바른 입력을 {allowed}개 얻었습니다. 제한을 좁히거나, 올바른 입력을 만드는 `generator`를 추가해 주세요."
        )))
    }

    /// Whether inputs may come from the limits. A generator alone may stand for rules of its own.
    fn trusts_limits(&self) -> bool {
        self.generator.is_none() || self.rules.predicate.is_some()
    }

    fn sampled<'a>(
        &'a self,
        tries: Tries<'a>,
        most: usize,
        per_round: u64,
        covers: fn(String) -> Text,
    ) -> Stream<'a> {
        Stream {
            inputs: self.rules.allowed(tries.take(most).flatten()),
            per_round,
            covers: Box::new(move |count, _| covers(grouped(count))),
            first_failure_claim: None,
            was_exhaustive: Box::new(|| false),
        }
    }
}

impl Domain for FileDomain {
    fn judges_any_input(&self) -> bool {
        self.trusts_limits()
    }

    fn violation(&self, args: &[Value]) -> Result<Option<Text>, Halt> {
        Ok(self.rules.first_violation(&[args.to_vec()])?.map(|(_, limit)| limit))
    }

    fn streams(&self, seed: u64) -> Vec<Stream<'_>> {
        let (limits, mut streams) = (&self.rules.limits, Vec::new());
        if self.trusts_limits() && !self.open_ended {
            streams = small::streams(&self.rules);
            streams.extend([
                self.sampled(inputs::edges(limits, seed), usize::MAX, 1, |count| {
                    text!("{count} edge cases", "경계 사례 {count}개")
                }),
                self.sampled(inputs::small_random(limits, seed), 2_000_000, 32, |count| {
                    text!("{count} small random inputs", "작은 무작위 입력 {count}개")
                }),
                self.sampled(inputs::large_random(limits, seed), 100_000, 2, |count| {
                    text!(
                        "{count} random inputs of mixed sizes",
                        "여러 크기의 무작위 입력 {count}개"
                    )
                }),
            ]);
        }
        streams.extend(
            self.generator.iter().flat_map(|generator| generator.streams(&self.rules, seed)),
        );
        // Vetting builds the predicate and the generator, before the search's clock starts.
        if let Err(halt) = self.vetted.get_or_init(|| self.vet()) {
            for stream in &mut streams {
                stream.inputs = Box::new(std::iter::once(Err(halt.clone())));
            }
        }
        streams
    }

    fn simpler<'a>(&'a self, args: &'a [Value]) -> Inputs<'a> {
        let generated =
            self.generator.iter().flat_map(|generator| generator.smaller(&self.rules, args));
        let edited = self
            .trusts_limits()
            .then(|| self.rules.allowed(inputs::simpler(&self.rules.limits, args)));
        Box::new(edited.into_iter().flatten().chain(generated))
    }
}
