//! The calls row by row, so that the stack at any step and any window onto the tree take a few binary searches.

use std::ops::Range;

use crate::theory::trace::{Call, Step, Trace};

/// A parent stands midway between its children, so columns have fractions.
const PARTS_OF_COLUMN: u32 = 16;

#[derive(Debug)]
pub struct Outline {
    /// Calls by depth, and within a depth in the order in which they begin.
    order: Vec<u32>,
    row_starts: Vec<u32>,
    /// For each call.
    columns: Vec<u32>,
    width: usize,
}

/// The part of the tree that is in view.
#[derive(Clone, Debug)]
pub struct Window {
    pub rows: Range<usize>,
    /// A folded row holds only the moves that lie wholly inside.
    pub columns: Range<f64>,
    /// Calls that are closer than this, in columns, are drawn as one.
    pub least_gap: f64,
    /// Whether finished subtrees are folded. The stack then runs straight down column 0.
    pub folded: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    pub call: Call<'a>,
    pub column: f64,
    pub parent_column: f64,
    /// The middle of the parts of its move, where their edges part.
    pub fork_column: f64,
    /// How many calls are folded away under it.
    pub hidden: usize,
    /// Whether a folded row goes on, out of view, to its left and to its right.
    pub has_more: [bool; 2],
}

impl Outline {
    pub fn of(trace: &Trace) -> Self {
        let height = trace.calls().map(|call| call.depth() + 1).max().unwrap_or(0);
        let mut row_starts = vec![0_u32; height + 1];
        trace.calls().for_each(|call| row_starts[call.depth()] += 1);
        for depth in 1..=height {
            row_starts[depth] += row_starts[depth - 1];
        }
        let mut order = vec![0; trace.calls().len()];
        for call in trace.calls().rev() {
            row_starts[call.depth()] -= 1;
            order[row_starts[call.depth()] as usize] = call.index() as u32;
        }
        let (columns, width) = columns(trace);
        Self { order, row_starts, columns, width }
    }

    /// The columns and rows of the unfolded tree.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.row_starts.len() - 1)
    }

    #[cfg(feature = "internals")]
    pub fn bytes(&self) -> usize {
        size_of::<u32>() * (self.order.capacity() + self.row_starts.capacity() + self.columns.capacity())
    }

    /// Where a call is in the unfolded tree.
    pub fn column(&self, call: Call<'_>) -> f64 {
        f64::from(self.columns[call.index()]) / f64::from(PARTS_OF_COLUMN)
    }

    /// The call at `depth` that began last, which is on the stack if the stack is that deep.
    pub fn latest<'a>(&self, step: Step<'a>, depth: usize) -> Option<Call<'a>> {
        let row = self.row(depth);
        let place = begun(step.trace(), row, step.index()).checked_sub(1)?;
        Some(step.trace().call(row[place] as usize))
    }

    /// The calls that `parent` makes, or those that have no caller.
    fn family(&self, trace: &Trace, parent: Option<Call<'_>>) -> &[u32] {
        let Some(parent) = parent else { return self.row(0) };
        let row = self.row(parent.depth() + 1);
        &row[begun(trace, row, parent.begin())..begun(trace, row, parent.end().unwrap_or(usize::MAX))]
    }

    /// A family's calls that have begun by `step`, and those that are still to come.
    pub fn children(&self, step: Step<'_>, parent: Option<Call<'_>>) -> (&[u32], &[u32]) {
        let family = self.family(step.trace(), parent);
        family.split_at(begun(step.trace(), family, step.index()))
    }

    /// The calls to draw: those begun, and those that an open call has yet to make.
    pub fn place<'a>(&self, step: Step<'a>, window: &Window) -> Vec<Placed<'a>> {
        let mut placed = Vec::new();
        let stack_height = step.call().map_or(0, |call| call.depth() + 1);
        for depth in window.rows.start..window.rows.end.min(self.size().1) {
            if !window.folded {
                self.place_row(step, depth, window, &mut placed);
            } else if depth <= stack_height {
                self.place_folded_row(step, depth, window, &mut placed);
            }
        }
        placed
    }

    fn row(&self, depth: usize) -> &[u32] {
        match self.row_starts.get(depth..depth + 2) {
            Some(&[start, end]) => &self.order[start as usize..end as usize],
            _ => &[],
        }
    }

    fn place_row<'a>(&self, step: Step<'a>, depth: usize, window: &Window, placed: &mut Vec<Placed<'a>>) {
        let (trace, row) = (step.trace(), self.row(depth));
        let column = |place: usize| self.column(trace.call(row[place] as usize));
        let first_from =
            |least: f64| row.partition_point(|&call| self.column(trace.call(call as usize)) < least);
        // One call beyond each side brings the edge that leads to it, and so does the one on the stack.
        let (start, end) = (first_from(window.columns.start), first_from(window.columns.end));
        let next = |&place: &usize| {
            (place + 1 < row.len()).then(|| first_from(column(place) + window.least_gap).max(place + 1))
        };
        let in_view = std::iter::successors(Some(start.saturating_sub(1)), next);
        let mut places: Vec<usize> = in_view.take_while(|&place| place <= end && place < row.len()).collect();
        places
            .extend(begun(trace, row, step.index()).checked_sub(1).filter(|latest| !places.contains(latest)));
        for place in places {
            let call = trace.call(row[place] as usize);
            if call.parent().is_none_or(|parent| parent.begin() <= step.index()) {
                let parent_column = self.column(call.parent().unwrap_or(call));
                let (first, last) = same_move(call, place, row.len());
                let fork_column = f64::midpoint(column(first), column(last));
                let (column, has_more) = (column(place), [false; 2]);
                placed.push(Placed { call, column, parent_column, fork_column, hidden: 0, has_more });
            }
        }
    }

    fn place_folded_row<'a>(
        &self,
        step: Step<'a>,
        depth: usize,
        window: &Window,
        placed: &mut Vec<Placed<'a>>,
    ) {
        let trace = step.trace();
        let family = self.family(trace, depth.checked_sub(1).and_then(|above| self.latest(step, above)));
        let call_at = |place: usize| trace.call(family[place] as usize);
        let middle = begun(trace, family, step.index()).saturating_sub(1);
        let mut start = (middle as f64 + window.columns.start).ceil() as usize;
        let mut end = ((middle as f64 + window.columns.end) as usize).min(family.len());
        if start >= end {
            return;
        }
        // Half a move would mislead, so it is left out, unless the stack runs through it.
        let move_at = |place: usize| same_move(call_at(place), place, family.len());
        let (leftmost, rightmost) = (move_at(start), move_at(end - 1));
        let is_off_stack = |(first, last): (usize, usize)| !(first..=last).contains(&middle);
        if leftmost.0 < start && is_off_stack(leftmost) {
            start = leftmost.1 + 1;
        }
        if rightmost.1 >= end && is_off_stack(rightmost) {
            end = rightmost.0;
        }
        for place in (start..end).step_by(window.least_gap.max(1.0) as usize) {
            let (call, middle) = (call_at(place), middle as f64);
            let is_folded = call.has_ended(step.index()) && step.call() != Some(call);
            let (first, last) = move_at(place);
            placed.push(Placed {
                call,
                column: place as f64 - middle,
                parent_column: 0.0,
                fork_column: f64::midpoint(first as f64, last as f64) - middle,
                hidden: if is_folded { call.descendants() } else { 0 },
                has_more: [place == start && start > 0, place + 1 == end && end < family.len()],
            });
        }
    }
}

fn begun(trace: &Trace, calls: &[u32], step: usize) -> usize {
    calls.partition_point(|&call| trace.call(call as usize).begin() <= step)
}

/// The first and last places in a row of the calls for the same move as `call`, which is at `place`.
fn same_move(call: Call<'_>, place: usize, row_length: usize) -> (usize, usize) {
    let (count, before) = call.cause().map_or((1, 0), |(attempt, before)| (attempt.leaves().len(), before));
    (place - before, (place - before + count).min(row_length) - 1)
}

/// Each call that makes none gets the next column, and every other stands midway above its children.
fn columns(trace: &Trace) -> (Vec<u32>, usize) {
    let mut columns = vec![0; trace.calls().len()];
    let has_child = |index: usize| {
        index + 1 < trace.calls().len() && trace.call(index + 1).depth() > trace.call(index).depth()
    };
    let mut width = 0;
    for index in (0..columns.len()).filter(|&index| !has_child(index)) {
        columns[index] = width * PARTS_OF_COLUMN;
        width += 1;
    }
    // Backwards, a call's last child comes first, and its column waits in the parent's slot.
    let mut has_last_child = vec![false; columns.len()];
    for call in trace.calls().rev() {
        let index = call.index();
        if has_child(index) {
            columns[index] = u32::midpoint(columns[index + 1], columns[index]);
        }
        if let Some(parent) = call.parent().filter(|parent| !has_last_child[parent.index()]) {
            (has_last_child[parent.index()], columns[parent.index()]) = (true, columns[index]);
        }
    }
    (columns, width as usize)
}
