//! The ways to make an input smaller, the boldest first. Each copy is made only when it is asked for.

use std::collections::{BTreeSet, HashSet};
use std::iter::successors;
use std::ops::Range;

use super::fingerprint;
use crate::catalog::custom::limits::{Items, Limits, Measure, Rule, Shape, length_of};
use crate::value::{Args, Value};

type Edits<'a, T = Args> = Box<dyn Iterator<Item = T> + 'a>;

pub fn all<'a>(limits: &'a Limits, args: &'a [Value]) -> Edits<'a> {
    // Each edit copies the input, so a large one is edited at fewer places.
    let breadth = (600_000 / args.iter().map(Value::bytes).sum::<usize>().max(1)).max(2);
    let params = 0..args.len();
    let edits = (axes(limits).into_iter().flat_map(move |axes| cuts(args, axes, breadth)))
        .chain(params.clone().flat_map(move |param| rescaled(args, param, breadth)))
        .chain(params.clone().flat_map(move |param| shorter_rows(args, param, breadth)))
        .chain(equal_values(limits, args, breadth))
        .chain(equal_letters(limits, args, breadth))
        .chain(params.clone().flat_map(move |param| single_values(limits, args, param, breadth)))
        .chain(params.flat_map(move |param| swaps(args, param, breadth)));
    Box::new(edits)
}

fn edited(args: &[Value], edit: impl FnOnce(&mut [Value])) -> Args {
    let mut args = args.to_vec();
    edit(&mut args);
    args
}

/// A parameter and a depth in it: 0 for its own length or value, 1 for the length of its items.
type Axis = (usize, usize);

/// The sets of axes that shrink together, such as `n` and the arrays that have `length = "n"`.
fn axes(limits: &Limits) -> Vec<Vec<Axis>> {
    let mut sets: Vec<Vec<Axis>> = Vec::new();
    let mut tie = |mut tied: Vec<Axis>| {
        let joined: Vec<_> =
            sets.extract_if(.., |set| set.iter().any(|axis| tied.contains(axis))).collect();
        tied.extend(joined.into_iter().flatten());
        sets.push(tied.into_iter().collect::<BTreeSet<_>>().into_iter().collect());
    };
    for (index, param) in limits.params.iter().enumerate() {
        let inner = match &param.rule {
            Rule::List(list) => match &list.items {
                Items::Alike(item) => {
                    if list.shape == Shape::Square {
                        tie(vec![(index, 0), (index, 1)]);
                    }
                    item.length()
                }
                Items::Columns(_) => None,
            },
            _ => None,
        };
        for (depth, length) in [param.rule.length(), inner].into_iter().flatten().enumerate() {
            let sources = length.low.facts().into_iter().filter_map(|fact| match fact.measure {
                Measure::InnerLength => Some((fact.owner.param, 1)),
                Measure::Length => Some((fact.owner.param, 0)),
                _ => matches!(limits.params[fact.owner.param].rule, Rule::Int(_))
                    .then_some((fact.owner.param, 0)),
            });
            tie(sources.chain([(index, depth)]).collect());
        }
    }
    // A length that another only bounds from below can also shrink alone.
    let alone = sets.iter().filter(|set| set.len() > 1).flatten().map(|axis| vec![*axis]);
    let alone: Vec<_> = alone.collect();
    [sets, alone].concat()
}

/// Stretches of `0..length` from all of it down to single places, `breadth` of each size at most.
fn stretches(length: usize, breadth: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = successors(Some(length), |size| match size {
        0 | 1 => None,
        2..=4 => Some(size - 1),
        _ => Some(size.div_ceil(2)),
    });
    sizes.filter(|size| *size > 0).flat_map(move |size| {
        // Short ones start anywhere, since a pair of brackets must go together.
        let starts = (0..=length - size).rev().step_by(if size <= 2 { 1 } else { size });
        let first = (!starts.clone().take(breadth).any(|start| start == 0)).then_some(0);
        starts.take(breadth).chain(first).map(move |start| start..start + size)
    })
}

fn cut(value: &mut Value, stretch: &Range<usize>) {
    let mut places = 0..;
    let mut keep = || places.next().is_some_and(|place| !stretch.contains(&place));
    match value {
        Value::Int(number) => *number = number.saturating_sub(stretch.len() as i64),
        Value::Str(text) => text.retain(|_| keep()),
        Value::List(items) => {
            items.retain(|_| keep());
            items.shrink_to_fit();
        }
        _ => {}
    }
}

fn cuts(args: &[Value], axes: Vec<Axis>, breadth: usize) -> Edits<'_> {
    let length = |&(param, depth): &Axis| match (depth, &args[param]) {
        (1, Value::List(rows)) => rows.iter().map(length_of).max().unwrap_or(0),
        (_, value) => length_of(value),
    };
    let longest = axes.iter().map(length).max().unwrap_or(0);
    Box::new(stretches(longest, breadth).map(move |stretch| {
        edited(args, |args| {
            for &(param, depth) in &axes {
                match (depth, &mut args[param]) {
                    (1, Value::List(rows)) => rows.iter_mut().for_each(|row| cut(row, &stretch)),
                    (_, value) => cut(value, &stretch),
                }
            }
        })
    }))
}

fn shorter_rows(args: &[Value], param: usize, breadth: usize) -> Edits<'_> {
    let rows = args[param].as_list().unwrap_or_default().iter().enumerate();
    let cuts = rows.flat_map(move |(index, row)| {
        stretches(row.as_list().map_or(0, <[Value]>::len), breadth)
            .map(move |stretch| (index, stretch))
    });
    Box::new(cuts.take(8 * breadth).map(move |(index, stretch)| {
        edited(args, |args| {
            if let Value::List(rows) = &mut args[param] {
                cut(&mut rows[index], &stretch);
            }
        })
    }))
}

/// The numbers, bools and strings in a value, each with its rule.
fn leaves<'a>(rule: &'a Rule, value: &'a Value) -> Edits<'a, (&'a Rule, &'a Value)> {
    match (rule, value) {
        (Rule::List(list), Value::List(items)) => {
            let ruled = items
                .iter()
                .enumerate()
                .filter_map(|(index, item)| Some((list.rule_at(index)?, item)));
            Box::new(ruled.flat_map(|(rule, item)| leaves(rule, item)))
        }
        _ => Box::new(std::iter::once((rule, value))),
    }
}

fn all_leaves<'a>(
    limits: &'a Limits,
    args: &'a [Value],
) -> impl Iterator<Item = (&'a Rule, &'a Value)> {
    limits.params.iter().zip(args).flat_map(|(param, value)| leaves(&param.rule, value))
}

fn each_leaf(value: &mut Value, visit: &mut impl FnMut(&mut Value)) {
    match value {
        Value::List(items) => items.iter_mut().for_each(|item| each_leaf(item, visit)),
        _ => visit(value),
    }
}

/// Changes the leaves of one parameter, or of all. `change` also gets each leaf's number.
fn changed(
    args: &[Value],
    param: Option<usize>,
    mut change: impl FnMut(usize, &mut Value),
) -> Args {
    edited(args, |args| {
        let mut count = 0;
        for (_, value) in args
            .iter_mut()
            .enumerate()
            .filter(|(index, _)| param.is_none_or(|param| param == *index))
        {
            each_leaf(value, &mut |leaf| {
                change(count, leaf);
                count += 1;
            });
        }
    })
}

fn leaf_count(value: &Value) -> usize {
    value.as_list().map_or(1, |items| items.iter().map(leaf_count).sum())
}

/// Edits of many of an array's numbers at once: zero a stretch, renumber in order, halve.
fn rescaled(args: &[Value], param: usize, breadth: usize) -> Edits<'_> {
    let count = leaf_count(&args[param]);
    if count < 2 {
        return Box::new(std::iter::empty());
    }
    let zeroed =
        stretches(count, breadth).filter(|stretch| stretch.len() > 1).map(move |stretch| {
            changed(args, Some(param), |index, leaf| match leaf {
                _ if !stretch.contains(&index) => {}
                Value::Int(number) => *number = 0,
                Value::Double(number) => *number = 0.0,
                Value::Bool(truth) => *truth = false,
                _ => {}
            })
        });
    let each_number = move |param, change: &dyn Fn(i64) -> i64| {
        changed(args, param, |_, leaf| {
            if let Value::Int(number) = leaf {
                *number = change(*number);
            }
        })
    };
    let together = [None, Some(param)].into_iter().flat_map(move |scope| {
        let renumbered = std::iter::once_with(move || {
            let mut sizes = vec![0];
            changed(args, scope, |_, leaf| sizes.extend(leaf.as_int().map(i64::unsigned_abs)));
            sizes.sort_unstable();
            sizes.dedup();
            each_number(scope, &|number| {
                number.signum() * sizes.partition_point(|size| *size < number.unsigned_abs()) as i64
            })
        });
        let lowered =
            (1..8).map(move |shift| each_number(scope, &|number| number - number / (1 << shift)));
        renumbered.chain(lowered).chain(std::iter::once_with(move || {
            each_number(scope, &|number| number - number.signum())
        }))
    });
    Box::new(together.chain(zeroed))
}

/// Changes a value wherever it stands, so that equal values stay equal.
fn equal_values<'a>(limits: &'a Limits, args: &'a [Value], breadth: usize) -> Edits<'a> {
    let mut seen = HashSet::new();
    let values = all_leaves(limits, args).filter(move |(_, value)| seen.insert(fingerprint(value)));
    Box::new(values.take(breadth).flat_map(move |(rule, old)| {
        simpler_leaves(rule, old, breadth).map(move |new| {
            changed(args, None, |_, leaf| {
                if leaf == old {
                    leaf.clone_from(&new);
                }
            })
        })
    }))
}

/// Changes a letter wherever it stands.
fn equal_letters<'a>(limits: &'a Limits, args: &'a [Value], breadth: usize) -> Edits<'a> {
    let texts = all_leaves(limits, args).take(breadth).filter_map(|leaf| match leaf {
        (Rule::Text(_, letters), Value::Str(text)) => Some((letters, text)),
        _ => None,
    });
    let mut seen = HashSet::new();
    let swaps = texts.flat_map(move |(letters, text)| {
        text.char_indices().take(breadth).flat_map(|(at, old)| {
            lower_letters(letters.after(&text[..at]), old).map(move |new| (old, new))
        })
    });
    Box::new(swaps.filter(move |swap| seen.insert(*swap)).take(8 * breadth).map(|(old, new)| {
        changed(args, None, |_, leaf| {
            if let Value::Str(text) = leaf {
                *text =
                    text.chars().map(|letter| if letter == old { new } else { letter }).collect();
            }
        })
    }))
}

fn single_values<'a>(
    limits: &'a Limits,
    args: &'a [Value],
    param: usize,
    breadth: usize,
) -> Edits<'a> {
    let leaves = leaves(&limits.params[param].rule, &args[param]).enumerate().take(breadth);
    Box::new(leaves.flat_map(move |(place, (rule, old))| {
        simpler_leaves(rule, old, breadth).map(move |new| {
            changed(args, Some(param), |index, leaf| {
                if index == place {
                    leaf.clone_from(&new);
                }
            })
        })
    }))
}

fn swaps(args: &[Value], param: usize, breadth: usize) -> Edits<'_> {
    let places = 1..args[param].as_list().map_or(0, <[Value]>::len);
    Box::new(places.take(breadth).map(move |place| {
        edited(args, |args| {
            if let Value::List(items) = &mut args[param] {
                items.swap(place - 1, place);
            }
        })
    }))
}

/// Zero first, then ever nearer to `number`: taking the first that fails is a binary search.
fn ladder(number: i64) -> impl Iterator<Item = i64> {
    let steps = successors(Some(number / 2), |step| Some(step / 2)).take_while(|step| *step != 0);
    [0, 1, 2, number.saturating_abs()].into_iter().chain(steps.map(move |step| number - step))
}

fn lower_letters(mut letters: Vec<char>, letter: char) -> impl Iterator<Item = char> {
    letters.extend(char::from_u32(u32::from(letter).saturating_sub(1)));
    letters.into_iter().filter(move |lower| *lower < letter)
}

fn simpler_leaves<'a>(rule: &'a Rule, value: &'a Value, breadth: usize) -> Edits<'a, Value> {
    match (rule, value) {
        (Rule::Choices(choices), _) => {
            Box::new(choices.iter().take_while(move |choice| *choice != value).cloned())
        }
        (_, &Value::Int(number)) => Box::new(ladder(number).map(Value::Int)),
        (_, &Value::Double(number)) => {
            Box::new([1.0, 2.0, 10.0, 1e2, 1e3].into_iter().flat_map(move |scale| {
                let steps = (number * scale) as i64;
                // Finer steps only where it has them, so that a round number stays round.
                let is_finer = scale == 1.0 || number.fract() != 0.0;
                ladder(steps)
                    .chain([steps])
                    .filter(move |_| is_finer)
                    .map(move |steps| Value::Double(steps as f64 / scale))
            }))
        }
        (Rule::Text(_, letters), Value::Str(text)) => {
            let shorter = stretches(length_of(value), breadth).map(|stretch| {
                let mut shorter = value.clone();
                cut(&mut shorter, &stretch);
                shorter
            });
            let lowest = letters.spell(length_of(value), |_, _| Some(0));
            let lower = text.char_indices().take(breadth).flat_map(move |(at, old)| {
                let (before, after) = (&text[..at], &text[at + old.len_utf8()..]);
                lower_letters(letters.after(before), old)
                    .map(move |new| format!("{before}{new}{after}"))
            });
            Box::new(shorter.chain(lowest.into_iter().chain(lower).map(Value::Str)))
        }
        _ => Box::new(std::iter::empty()),
    }
}
