//! Running text: what a paragraph, a heading or a table cell holds.

use std::sync::Arc;

use super::widgets::Tool;
use super::{Claim, Formula};

#[derive(Clone, Debug, Default)]
pub struct Inline {
    pub spans: Vec<Span>,
}

/// A run in one style.
#[derive(Clone, Debug)]
pub struct Span {
    pub content: Content,
    pub bold: bool,
    pub italic: bool,
    /// The spans of one link share it.
    pub link: Option<Arc<Link>>,
}

#[derive(Clone, Debug)]
pub enum Content {
    Text(String),
    Code(String),
    Formula(Arc<Formula>),
}

#[derive(Debug)]
pub struct Link {
    pub line: usize,
    /// The link's own words.
    pub text: String,
    pub target: Target,
}

#[derive(Debug)]
pub enum Target {
    Web(String),
    /// With no `id`, the lesson that holds the link.
    Lesson {
        id: Option<String>,
        anchor: Option<String>,
    },
    Term(String),
    Position(Chip),
}

/// A position named in prose, with what the prose says of it.
#[derive(Debug)]
pub struct Chip {
    pub position: String,
    pub opens_in: Tool,
    pub claims: Vec<Claim>,
}

impl Content {
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) | Self::Code(text) => text,
            Self::Formula(formula) => formula.spoken(),
        }
    }
}

impl Span {
    pub fn plain(content: Content) -> Self {
        Self { content, bold: false, italic: false, link: None }
    }

    pub(super) fn weight(&self) -> usize {
        10 + self.content.text().len()
    }

    pub fn shares_link_with(&self, other: &Self) -> bool {
        self.link.as_ref().map(Arc::as_ptr) == other.link.as_ref().map(Arc::as_ptr)
    }
}

impl Inline {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { spans: vec![Span::plain(Content::Text(text.into()))] }
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub(super) fn weight(&self) -> usize {
        30 + self.spans.iter().map(Span::weight).sum::<usize>()
    }

    /// The words alone, for search and screen readers.
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.content.text()).collect()
    }

    pub fn links(&self) -> impl Iterator<Item = &Arc<Link>> {
        self.spans.chunk_by(Span::shares_link_with).filter_map(|run| run[0].link.as_ref())
    }

    pub fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.spans.iter().filter_map(|span| match &span.content {
            Content::Formula(formula) => Some(&**formula),
            _ => None,
        })
    }
}
