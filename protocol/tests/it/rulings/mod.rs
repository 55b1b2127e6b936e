//! The umpire's acts: what they do, who is told, and that the verifier follows them.

mod acts;
mod forgeries;
mod random;
mod secrets;

use std::sync::Arc;

use tinfield_protocol::record::*;
use tinfield_protocol::rules::geometry::{Angle, Length, Point};
use tinfield_protocol::rules::*;
use tinfield_protocol::{Entropy, Millis, Nonce, Signer};

const WHY: &str = "For a good reason";

/// A battle with its record so far.
#[derive(Clone)]
struct Table {
    header: Header,
    chronicle: Chronicle,
    lines: Vec<String>,
    pages: Vec<Page>,
    seed: u8,
}

fn signer() -> Signer {
    Signer::new([7; 32])
}

fn at(x: i32, y: i32) -> Point {
    Point::new(Length::cm(x), Length::cm(y))
}

impl Table {
    fn new(scenario: Scenario, seed: u8) -> Self {
        let entropy = Entropy::new([seed; 32]);
        let scribe = &mut Scribe { signer: &signer(), entropy, now: Millis(1) };
        let (header, chronicle, Written { lines, pages, .. }) =
            Chronicle::begin(Arc::new(scenario), scribe);
        Self { header, chronicle, lines, pages, seed }
    }

    /// As cycle 1 opens.
    fn deployed(name: &str) -> Self {
        let mut table = Self::new(Scenario::named(name).unwrap(), 1);
        table.fight(Bot::Stand);
        table
    }

    fn write(
        &mut self,
        write: impl FnOnce(&mut Chronicle, &Header, &mut Scribe) -> Result<Written, Improper>,
    ) -> Result<(), Improper> {
        let mut seed = [self.seed; 32];
        seed[..8].copy_from_slice(&(self.lines.len() as u64).to_be_bytes());
        let scribe = &mut Scribe { signer: &signer(), entropy: Entropy::new(seed), now: Millis(1) };
        let before = self.chronicle.clone();
        let written = write(&mut self.chronicle, &self.header, scribe);
        assert!(written.is_ok() || self.chronicle == before, "a refusal changed the battle");
        let written = written?;
        self.lines.extend(written.lines);
        self.pages.extend(written.pages);
        Ok(())
    }

    fn rule(&mut self, ruling: Ruling) -> Result<(), Improper> {
        self.write(|it, header, scribe| it.rule(header, ruling, WHY, scribe))
    }

    fn alter(&mut self, unit: UnitId, to: Alteration) -> Result<(), Improper> {
        self.rule(Ruling::Alter { unit, to })
    }

    fn rewind(&mut self, to: u32) -> Result<(), Improper> {
        let past = Past::read(&self.lines, to)?;
        self.write(|it, header, scribe| it.rewind(header, &past, WHY, scribe))
    }

    fn cast_lot(&mut self, outcomes: usize) -> Result<(), Improper> {
        let outcomes = (0..outcomes).map(|number| format!("Outcome {number}")).collect();
        self.write(|it, header, scribe| it.cast_lot(header, "Which?", outcomes, scribe))
    }

    /// Each side's orders are shared between two seats, and red's second is always late.
    fn fight(&mut self, bot: Bot) {
        let whim = self.lines.len() as u64;
        let plays = Sides::from_fn(|side| {
            let mut orders = bot.orders(&self.header.scenario, &self.view(side.into()), whim);
            let (second, late) = (orders.split_off(orders.len() / 2), side == Side::Red);
            let nonce = Nonce([whim as u8 + 1; 32]);
            let first = Play { nonce, orders, revision: 1, ..Play::default() };
            vec![first, Play { seat: 1, orders: second, late, ..Play::default() }]
        });
        self.write(|it, header, scribe| Ok(it.resolve(header, plays, scribe))).unwrap();
    }

    fn state(&self) -> &State {
        &self.chronicle.state
    }

    fn view(&self, viewer: Viewer) -> View {
        project(&self.header.scenario, self.state(), &[], viewer).0
    }

    /// What a viewer is told of the last step.
    fn told(&self, viewer: Viewer) -> Vec<Event> {
        let entries = self.pages.last().unwrap().telling(&self.header, viewer).entries;
        entries.into_iter().map(|entry| entry.event).collect()
    }

    fn find(&self, wanted: impl Fn(&Unit) -> bool) -> Unit {
        self.state().on_table().find(|unit| wanted(unit)).expect("there is such a unit").clone()
    }

    fn end(&mut self) {
        if self.state().outcome.is_none() {
            self.rule(Ruling::Declare { winner: None }).unwrap();
        }
    }

    /// Ends the battle, and holds its record to every check and to what was written.
    fn verify(mut self) {
        self.end();
        let lines = || self.lines.iter().map(String::as_str);
        let found = Verification::of(lines()).unwrap();
        assert_eq!((found.verdict, found.first), (Soundness::Sound, None));
        assert_eq!(found.checks.resolution, Check::Passed { count: self.pages.len() as u32 });
        let read: Vec<_> = Reader::trusting(lines()).unwrap().map(Result::unwrap).collect();
        assert!(read == self.pages, "the pages are not read back as they were written");
    }
}

fn recruit(side: Side, kind: Kind, figures: u16) -> Recruit {
    let name = "Stragglers".to_owned();
    Recruit { side, name, kind, figures, class: None, weapon: None, general: None }
}

fn moved(unit: &Unit, to: Point) -> Ruling {
    Ruling::Move { unit: unit.id, to, facing: unit.pose.facing }
}

fn added(recruit: Recruit, to: Point) -> Ruling {
    Ruling::Add { recruit, to, facing: Angle::ZERO }
}

/// The first place on a grid where a ruling can put a unit, and of which something then holds.
fn somewhere(
    table: &Table,
    ruling: impl Fn(Point) -> Ruling,
    holds: impl Fn(&Table) -> bool,
) -> Table {
    let size = table.header.scenario.table;
    let grid = (1..20).flat_map(|x| (1..20).map(move |y| (x, y)));
    let mut tried = grid.map(|(x, y)| {
        let mut table = table.clone();
        table.rule(ruling(Point::new(size.width.scaled(x, 20), size.depth.scaled(y, 20)))).ok()?;
        Some(table).filter(&holds)
    });
    tried.find_map(|table| table).expect("there is such a place")
}
