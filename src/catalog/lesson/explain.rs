//! A lesson's explanation: its answer, a drawing of its input, and the idea.

use std::ops::Range;

use super::reference::Reference;
use super::{Lesson, words};
use crate::problem::Halt;
use crate::text::Text;
use crate::value::Value;
use crate::walkthrough::{Step, Story, Walkthrough};

/// A story with no events.
#[derive(Debug)]
struct Idea(Step);

impl Story for Idea {
    fn events(&self) -> usize {
        0
    }

    fn step(&self, _: Range<usize>) -> Step {
        self.outcome()
    }

    fn outcome(&self) -> Step {
        self.0.clone()
    }
}

impl Lesson {
    pub fn explain(&self, args: &[Value]) -> Result<Walkthrough, Text> {
        let answer = Reference::new(self).answer(args).map_err(|halt| match halt {
            Halt::Error(message) => message,
            _ => Text::default(),
        })?;
        let drawing = self.extras.drawing.and_then(|draw| draw(args));
        let caption = self.extras.idea.map(words).unwrap_or_default();
        Walkthrough::new(answer, ("drawing", drawing), Idea(Step { caption, scene: Vec::new() }))
    }
}
