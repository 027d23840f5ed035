//! The edge cases and the random inputs of a set of limits.

use std::collections::HashSet;

use super::fingerprint;
use super::sample::{Fill, Plan, sample};
use crate::inputs::limits::{Limits, Rule};
use crate::problem::Random;
use crate::value::Args;

/// An input, or `None` for a try that led nowhere.
pub type Tries<'a> = Box<dyn Iterator<Item = Option<Args>> + 'a>;

/// The fills of the arrays and strings, and of the lone numbers, the most telling first.
const ITEM_FILLS: [Fill; 6] =
    [Fill::Highest, Fill::Uniform, Fill::Lowest, Fill::Rising, Fill::Falling, Fill::Zigzag];
const NUMBER_FILLS: [Fill; 3] = [Fill::Highest, Fill::Middle, Fill::Lowest];

/// Each fill at rising sizes. The largest size comes as soon as the sizes that a brute force can
/// still do have had their turn.
pub fn edges(limits: &Limits, seed: u64) -> Tries<'_> {
    let (largest, sizers) = (limits.reach().unwrap_or(0), limits.sizers());
    let fills = move |items: Fill, numbers: Fill| -> Vec<Fill> {
        let fill = |rule: &Rule| if rule.length().is_some() { items } else { numbers };
        limits.params.iter().map(|param| fill(&param.rule)).collect()
    };
    let every = move || {
        ITEM_FILLS
            .into_iter()
            .flat_map(move |items| NUMBER_FILLS.map(|numbers| fills(items, numbers)))
    };
    // One parameter at one end of its range, and the others at the other end.
    let opposed = move || {
        let ends = [(Fill::Lowest, Fill::Highest), (Fill::Highest, Fill::Lowest)];
        let indexes = 0..limits.params.len();
        indexes.clone().flat_map(move |odd| {
            ends.map(|(one, rest)| {
                indexes.clone().map(|index| if index == odd { one } else { rest }).collect()
            })
        })
    };
    let mut plans: Vec<(usize, Vec<Fill>)> = Vec::new();
    let mut add = |reach: usize, fills: &mut dyn Iterator<Item = Vec<Fill>>| {
        for plan in fills.map(|fills| (reach.min(largest), fills)) {
            if !plans.contains(&plan) {
                plans.push(plan);
            }
        }
    };
    [0, 2].into_iter().for_each(|reach| add(reach, &mut every().chain(opposed())));
    [9, 99, 999, largest].into_iter().for_each(|reach| add(reach, &mut every().take(5)));
    [1, 9, 29, 99, 999, 9_999, largest]
        .into_iter()
        .for_each(|reach| add(reach, &mut every().chain(opposed())));

    let (mut random, mut seen) = (Random::new(seed, 1), HashSet::new());
    Box::new(plans.into_iter().map(move |(reach, fills)| {
        let args = sample(limits, &sizers, &Plan { reach, longest: true, fills }, &mut random);
        args.filter(|args| seen.insert(args.iter().map(fingerprint).collect::<Vec<_>>()))
    }))
}

/// Short inputs, whose values are mostly small and often repeat.
pub fn small_random(limits: &Limits, seed: u64) -> Tries<'_> {
    let largest = limits.reach().unwrap_or(0);
    random(limits, Random::new(seed, 2), true, move |random| {
        [2, 4, 4, 6, 6, 9, 9, 14][random.size(0..=7)].min(largest)
    })
}

/// Inputs of every size and with values of every size, the larger ones more rarely.
pub fn large_random(limits: &Limits, seed: u64) -> Tries<'_> {
    let largest = limits.reach().unwrap_or(0);
    random(limits, Random::new(seed, 3), false, move |random| {
        let growth = (largest as f64 / 10.0).max(1.0).powf(random.fraction().powi(5));
        ((10.0 * growth) as usize).min(largest)
    })
}

fn random<'a>(
    limits: &'a Limits,
    mut random: Random,
    modest: bool,
    reach: impl Fn(&mut Random) -> usize + 'a,
) -> Tries<'a> {
    let sizers = limits.sizers();
    Box::new(std::iter::repeat_with(move || {
        // Parameters that share a fill share values, as a list of names and a name from it do.
        let (shared, alike) = (fill(&mut random, modest), random.chance(0.5));
        let fills = limits.params.iter().map(|param| match param.rule {
            // A large lone number often costs a brute force as much as a long array.
            Rule::Int(_) if modest => Fill::Simplest([3, 6, 12, 30, 100, 1000][random.size(0..=5)]),
            _ if alike => shared,
            _ => fill(&mut random, modest),
        });
        let fills = fills.collect();
        let plan = Plan { fills, reach: reach(&mut random), longest: random.chance(0.1) };
        sample(limits, &sizers, &plan, &mut random)
    }))
}

fn fill(random: &mut Random, modest: bool) -> Fill {
    let count = [2, 3, 4, 6, 10, 20, 100][random.size(0..=6)];
    match random.size(if modest { 0..=11 } else { 5..=14 }) {
        0..=5 => Fill::Simplest(count),
        6 => Fill::Cluster(count, random.fraction()),
        7 => Fill::Sparse(random.fraction()),
        8 | 12 => Fill::Scaled,
        9 => Fill::Ends,
        _ => Fill::Uniform,
    }
}
