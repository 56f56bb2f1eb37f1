//! Graphs that label themselves: one node a step, or all at once.

use serde::Deserialize;

use super::{Chart, Reason};
use crate::lesson::widgets::{Setting, Widget};
use crate::theory::Result;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters {
    position: String,
    #[serde(default)]
    values: bool,
}

pub struct ExplainedGraph {
    pub chart: Chart,
    /// How many nodes have their labels, if they come one at a time.
    pub step: Option<usize>,
    pub chosen: Option<usize>,
}

impl ExplainedGraph {
    pub fn whole(Parameters { position, values }: Parameters, setting: &Setting<'_>) -> Result<Self> {
        Ok(Self {
            chart: Chart::new(setting.position(&position)?, values, setting.work)?,
            step: None,
            chosen: None,
        })
    }

    pub fn stepwise(parameters: Parameters, setting: &Setting<'_>) -> Result<Self> {
        Ok(Self { step: Some(0), ..Self::whole(parameters, setting)? })
    }

    pub fn is_labelled(&self, node: usize) -> bool {
        self.step.is_none_or(|step| self.chart.order[..step].contains(&node))
    }

    /// For the node that was chosen, or labelled last.
    pub fn reason(&self) -> Option<Reason> {
        let node = self.chosen.or_else(|| Some(self.chart.order[self.step?.checked_sub(1)?]))?;
        Some(self.chart.reason(node))
    }
}

impl Widget for ExplainedGraph {
    fn position(&self) -> Option<String> {
        self.chosen
            .map(|node| self.chart.nodes()[node].position.to_string())
            .or_else(|| self.chart.notation())
    }
}
