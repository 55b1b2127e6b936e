//! `tinfield replay`

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use tinfield_protocol::record::SideView;
use tinfield_protocol::rules::{Scenario, Side, Viewer};
use tinfield_protocol::{Closing, Telling};

use super::export::Export;
use super::output::printable;
use super::{Failure, one_of};
use crate::words::{Language, Narrator};

#[derive(clap::Args)]
pub struct Args {
    /// A battle's record, or a side's view of one
    file: PathBuf,
    /// Tell only what this side knew at the time [default: the truth]
    #[arg(long = "as", value_name = "SIDE", value_parser = one_of(Side::BOTH, Side::name))]
    side: Option<Side>,
    /// The language to tell it in
    #[arg(long, value_enum, default_value_t)]
    language: Language,
}

pub fn run(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    let export = Export::read(&args.file)?;
    let mut teller = Teller { language: args.language, tries: BTreeMap::new(), rulings: 0, out };
    match export.side_view() {
        Some(view) if args.side.is_some_and(|side| side != view.view_of) => {
            let (file, side) = (args.file.display(), view.view_of.name());
            Err(Failure::Failed(format!(
                "{file} holds only {side}'s view. The whole record is released when the battle ends"
            )))
        }
        Some(view) => teller.side_view(&export, &view),
        None => teller.record(&export, args.side.map_or(Viewer::Umpire, Viewer::from)),
    }
}

struct Teller<'a> {
    language: Language,
    /// How often each cycle has been fought so far.
    tries: BTreeMap<u16, u32>,
    rulings: u32,
    out: &'a mut dyn Write,
}

impl Teller<'_> {
    /// Tells as much as is sound before it names an entry that is not.
    fn record(&mut self, export: &Export, viewer: Viewer) -> Result<(), Failure> {
        let reader = export.record()?;
        let scenario = reader.header.scenario.clone();
        self.title(&scenario)?;
        for page in reader {
            let page = page.map_err(|unsound| export.failure(unsound))?;
            self.step(&scenario, &page.tell(&scenario, viewer))?;
        }
        Ok(())
    }

    fn side_view(&mut self, export: &Export, head: &SideView) -> Result<(), Failure> {
        self.title(&head.scenario)?;
        for report in head.reports(export.lines()) {
            let report = report.map_err(|unsound| export.failure(unsound))?;
            self.step(&head.scenario, &report.tell(head.view_of))?;
        }
        Ok(())
    }

    fn title(&mut self, scenario: &Scenario) -> Result<(), Failure> {
        self.line(self.language.of(&scenario.title))
    }

    fn step(&mut self, scenario: &Scenario, step: &Telling) -> Result<(), Failure> {
        let Telling { closing, cycle, ref view, .. } = *step;
        let scenario = scenario.amended(&view.amendments);
        let narrator = Narrator::new(self.language, &scenario);
        let count = match closing {
            Closing::Ruling => &mut self.rulings,
            Closing::Resolution => self.tries.entry(cycle).or_default(),
            _ => &mut 0,
        };
        *count += 1;
        let title = narrator.step(closing, cycle, *count).map(|title| format!("== {title} =="));
        let mut lines = Vec::from_iter(title);
        lines.extend(narrator.notes(&step.notices, step.late));
        lines.extend(narrator.lines(&step.entries));
        if !lines.is_empty() {
            lines.insert(0, String::new());
        }
        if view.outcome.is_some() {
            lines.push(String::new());
            lines.extend(Side::BOTH.map(|side| narrator.score(side, view.score[side].points())));
        }
        lines.iter().try_for_each(|line| self.line(line))
    }

    fn line(&mut self, line: &str) -> Result<(), Failure> {
        Ok(writeln!(self.out, "{}", printable(line))?)
    }
}
