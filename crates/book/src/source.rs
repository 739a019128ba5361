//! The text of a book, and the problems that have been found at places in it.

use std::ops::Range;

use overhand_problem::{Place, Problem};

/// More problems than this are of no help to a reader.
const MOST_PROBLEMS: usize = 200;
/// Finding a problem's place takes time, even if that problem is already known.
const MOST_REPORTS: usize = 4000;

/// A text that knows its lines, and gathers its problems.
pub(crate) struct Source<'a> {
    pub text: &'a str,
    pub problems: Vec<Problem>,
    file: Place,
    line_starts: Vec<usize>,
    reports: usize,
}

impl<'a> Source<'a> {
    pub fn new(file: &str, text: &'a str) -> Self {
        let mut line_starts = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(at, _)| at + 1));
        Self {
            text,
            problems: Vec::new(),
            file: Place::file(file),
            line_starts,
            reports: 0,
        }
    }

    /// The line that a byte is in, counted from 1.
    pub fn line_of(&self, offset: usize) -> u32 {
        self.line_starts.partition_point(|&start| start <= offset) as u32
    }

    /// Notes a problem at the first `culprit` in a stretch of the text, or else at the start of that stretch.
    pub fn report(&mut self, problem: Problem, stretch: &Range<usize>, culprit: &str) {
        self.reports += 1;
        if self.problems.len() >= MOST_PROBLEMS || self.reports > MOST_REPORTS {
            return;
        }
        let typed = self.text.get(stretch.clone()).unwrap_or_default();
        let offset = stretch.start + typed.find(culprit).unwrap_or(0);
        let line = self.line_of(offset);
        let before = &self.text[self.line_starts[line as usize - 1]..offset];
        let problem = problem.at(self.file.text(line, before.chars().count() as u32 + 1));
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}
