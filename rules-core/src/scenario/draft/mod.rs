//! A scenario as the editor holds it: its file's keys and values, whether or not they are sound.

mod comments;
mod layout;
mod palette;
mod placing;
mod sketch;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub use layout::write;
pub use palette::{Brush, Palette, UnitType};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
pub use sketch::Sketch;
use toml::de::DeValue;
use ts_rs::TS;

use super::file::ScenarioFile;
use super::source::{self, Node};
use super::{Defect, Problem, Scenario};
use crate::Rule;
use crate::battle::Opaque;

/// The key under which a draft keeps the comments that stood by a part of its file.
const COMMENT: &str = "#";
/// The parts that keep comments of their own: these tables, and each entry of these lists.
const SECTIONS: [&str; 3] = ["blue", "red", "rules"];
const LISTS: [&str; 3] = ["objectives", "units", "terrain"];
/// How many defects a check reports.
pub const MOST_REMARKS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Draft(
    #[ts(as = "ScenarioFile")]
    #[schemars(with = "Opaque")]
    pub toml::Table,
);

/// What a check makes of a draft.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Appraisal {
    /// None, if it can be played.
    pub remarks: Vec<Remark>,
    /// There is none while a key cannot be read, or a limit is passed.
    pub sketch: Option<Sketch>,
}

/// A defect, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
pub struct Remark {
    pub defect: Defect,
    pub rule: Option<Rule>,
    /// The keys and positions that lead to the value: `["units", "3", "at"]`.
    pub path: Vec<String>,
}

impl Draft {
    /// Reads a file that the editor can draw, though it may have defects to mend there.
    pub fn from_toml(text: &str) -> Result<Self, Vec<Problem>> {
        let document = source::parse(text)?;
        if let (None, problems) = Scenario::assess(Node(&document)) {
            return Err(problems);
        }
        let mut table = Node(&document).read()?;
        comments::attach(text, Node(&document), &mut table);
        Ok(Self(table))
    }

    pub fn to_toml(&self) -> String {
        write(&self.0)
    }

    /// Holds it to all that its file would be held to.
    pub fn appraise(&self) -> Appraisal {
        let (scenario, remarks) = self.with_node(Scenario::assess);
        Appraisal { remarks, sketch: scenario.map(Sketch::of) }
    }

    /// The part of it that the rules can be asked about, without the cost of a whole check.
    pub fn sound_part(&self) -> Option<Scenario> {
        let assemble = |node: Node| (Scenario::assembled(node), Vec::new());
        self.with_node(assemble).0.map(|scenario| sketch::sound_part(&scenario))
    }

    fn with_node(
        &self,
        read: impl FnOnce(Node) -> (Option<Scenario>, Vec<Problem>),
    ) -> (Option<Scenario>, Vec<Remark>) {
        let text = layout::write_inline(&comments::without(&self.0));
        let document = source::parse(&text);
        let (scenario, problems) = match &document {
            Ok(document) => read(Node(document)),
            Err(problems) => (None, problems.clone()),
        };
        let remark = |Problem { span, defect, rule }| {
            let path = document.as_ref().map(|document| path_to(Node(document), &span));
            Remark { defect, rule, path: path.unwrap_or_default() }
        };
        (scenario, problems.into_iter().take(MOST_REMARKS).map(remark).collect())
    }
}

/// Where all is written inline, each value's text lies within its parent's.
fn path_to(node: Node, span: &Range<usize>) -> Vec<String> {
    let holds = |outer: Range<usize>| !span.is_empty() && outer.contains(&span.start);
    let step = match node.0.get_ref() {
        DeValue::Table(table) => table
            .iter()
            .find(|(key, value)| holds(key.span()) || holds(value.span()))
            .map(|(key, value)| (key.get_ref().to_string(), value)),
        DeValue::Array(items) => (0..)
            .zip(items.iter())
            .find(|(_, item)| holds(item.span()))
            .map(|(index, item): (usize, _)| (index.to_string(), item)),
        _ => None,
    };
    step.map_or_else(Vec::new, |(step, value)| [vec![step], path_to(Node(value), span)].concat())
}
