//! Reads a scenario's, a campaign's or a case's file, and shows what is wrong with it in place.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use tinfield_protocol::rules::{Problem, limits, nearest};

use super::Failure;
use super::input::read_text;
use crate::text::with_line_feeds;

const MOST_PROBLEMS_SHOWN: usize = 20;

/// Scenarios or campaigns: those that ship, and those in files.
pub struct Shelf<T> {
    pub what: &'static str,
    pub names: fn() -> Vec<&'static str>,
    pub named: fn(&str) -> Option<T>,
    pub parse: fn(&str) -> Result<T, Vec<Problem>>,
}

impl<T> Shelf<T> {
    /// The one that ships under this name, or else the one in this file.
    pub fn load(&self, name: &str) -> Result<T, Failure> {
        match (self.named)(name) {
            Some(shipped) => Ok(shipped),
            None if Path::new(name).exists() => read(Path::new(name), self.parse),
            None => Err(self.unknown(" or file", name)),
        }
    }

    /// `besides` is what else the name might have been.
    pub fn unknown(&self, besides: &str, name: &str) -> Failure {
        let hint = match nearest(name, (self.names)()) {
            Some(nearest) => format!("did you mean `{nearest}`?"),
            None => format!("try {}", (self.names)().join(", ")),
        };
        Failure::Unreadable(format!("no {}{besides} is called `{name}`: {hint}", self.what))
    }
}

pub fn read<T>(path: &Path, parse: fn(&str) -> Result<T, Vec<Problem>>) -> Result<T, Failure> {
    // UTF-16 takes twice the bytes for the same text.
    let text = with_line_feeds(&read_text(path, 2 * limits::FILE_BYTES)?);
    parse(&text).map_err(|problems| Failure::Unreadable(report(path, &text, &problems)))
}

fn report(path: &Path, text: &str, problems: &[Problem]) -> String {
    let shown = problems.iter().take(MOST_PROBLEMS_SHOWN).map(|problem| {
        let snippet = Snippet::source(text).path(path.to_string_lossy());
        let snippet = snippet.annotation(AnnotationKind::Primary.span(problem.span.clone()));
        let title = Level::ERROR.no_name().primary_title(problem.to_string());
        Renderer::plain().render(&[title.element(snippet)])
    });
    let more = problems.len().saturating_sub(MOST_PROBLEMS_SHOWN);
    let more = (more > 0).then(|| format!("and {more} more"));
    shown.chain(more).collect::<Vec<_>>().join("\nerror: ")
}
