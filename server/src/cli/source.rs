//! Reads a scenario or a case file, and shows what is wrong with it in place.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use tinfield_protocol::rules::{Problem, limits};

use super::Failure;
use super::input::read_text;
use crate::text::with_line_feeds;

const MOST_PROBLEMS_SHOWN: usize = 20;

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
