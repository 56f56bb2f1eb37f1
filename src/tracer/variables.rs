//! What the variables on a line of the listing hold at a step.

use super::listing::{Line, Tab, moves_name};
use super::{Frame, words};
use crate::theory::Shape;
use crate::theory::trace::{Action, Attempt, Node, Step};

/// For the current call, whose frame is given. The words name no variables, and get the values alone.
pub fn beside(line: &Line, tab: Tab, step: Step<'_>, frame: Option<&Frame<'_>>) -> Option<String> {
    let named =
        |name: &str, value: String| if tab == Tab::Words { value } else { format!("{name} = {value}") };
    let Some(frame) = frame else {
        return step
            .trace()
            .conclusion()
            .filter(|_| line.has("sum"))
            .map(|end| named("total", end.total.to_string()));
    };
    let (node, action) = (frame.call.node(), step.action());
    let known =
        |node: Node<'_>| node.value_at(step.index()).map_or("?".to_owned(), |value| value.to_string());
    let has_set = !frame.call.is_from_memo() && action != Action::Enter;
    let leaf = |place| step.attempt()?.leaves().nth(place);
    match () {
        () if line.has("enter") && tab != Tab::Words && moves_name(node.game()) == "euclid" => {
            Some(named("a, b", words::label(node)))
        }
        () if line.has("enter") => Some(named("x", words::name(node))),
        () if line.has("lookup") && action != Action::Enter => {
            Some(named("memo", if frame.call.is_from_memo() { known(node) } else { "?".to_owned() }))
        }
        () if line.has("try") => match action {
            Action::Misfit(amount) => Some(named("take", amount.to_string())),
            _ if tab == Tab::Words => {
                step.attempt().map(|attempt| words::move_tag(node, attempt).to_string())
            }
            _ => step.attempt().map(|attempt| choice(node, attempt)),
        },
        () if line.has("insert") && has_set => Some(named("seen", words::set(&frame.seen))),
        () if line.has("first") => leaf(0).map(|leaf| named("first", known(leaf))),
        () if line.has("second") => leaf(1).map(|leaf| named("second", known(leaf))),
        () if line.has("xor") && matches!(action, Action::Xor(_) | Action::Insert { .. }) => {
            step.attempt().map(|attempt| named("value", attempt.value().to_string()))
        }
        () if line.has("call") => {
            let place = if let Action::Wait(_, place) = action { place } else { 0 };
            leaf(place).map(|leaf| format!("{} = {}", words::call(leaf), known(leaf)))
        }
        () if line.has("probe") => frame.scanned.map(|mex| named("mex", mex.to_string())),
        () if line.has("store") && matches!(action, Action::Store | Action::Return) => {
            Some(named("memo", known(node)))
        }
        () if line.has("return") && action == Action::Return => {
            Some(format!("{} = {}", words::call(node), known(node)))
        }
        () => None,
    }
}

/// The variables of the loop over the moves.
fn choice(node: Node<'_>, attempt: Attempt<'_>) -> String {
    let (part, leaves) = (node.part(), attempt.parts());
    let left = |index| leaves.first().map_or(0, |leaf| leaf.at(index));
    let taken = (part.at(0) + part.at(1)).saturating_sub(left(0) + left(1));
    match (moves_name(node.game()), node.game().shape(), &leaves[..]) {
        ("other", ..) => format!("leaves = {}", node.game().prose_left(&leaves)),
        (_, Shape::Pairs, _) => format!("k = {}", taken / part.at(0).min(part.at(1)).max(1)),
        (_, _, [first, second]) => format!("i, j = {}, {}", first.size(), second.size()),
        _ => format!("take = {taken}"),
    }
}
