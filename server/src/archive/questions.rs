//! All that can be asked of a dossier. Each answer starts from what its viewer is told.

use tinfield_protocol::limits::STEPS_BYTES;
use tinfield_protocol::record::{Receipts, ReceiptsCheck, lines};
use tinfield_protocol::rules::{
    self, Advice, Case, Hindsight, Order, Scenario, Sides, Viewer, Why,
};
use tinfield_protocol::{AskWhatIf, AskWhy, Cause, Closing, Telling, to_json};

use super::Dossier;
use super::leaf::Leaf;

impl Dossier {
    /// A JSON list of the steps from one on, as many as make a reply of a moderate size.
    pub fn steps(&self, viewer: Viewer, from: u32) -> Result<String, Cause> {
        self.admit(viewer)?;
        let (mut steps, mut bytes) = (Vec::new(), 0);
        for number in from..self.review.steps {
            let step = to_json(&self.tell(number, viewer)?);
            bytes += step.len();
            steps.push(step);
            if bytes >= STEPS_BYTES {
                break;
            }
        }
        Ok(format!("[{}]", steps.join(",")))
    }

    pub fn why(&self, AskWhy { viewer, opening, subject }: AskWhy) -> Result<Why, Cause> {
        let [before, step] = self.resolution(opening, viewer)?;
        let (before, orders) = (&before.view, &orders(&step));
        let told = Hindsight { before, orders, entries: &step.entries, after: &step.view };
        Ok(rules::why(self.playable()?, told, subject))
    }

    pub fn what_if(
        &self,
        AskWhatIf { viewer, opening, query }: AskWhatIf,
    ) -> Result<Advice, Cause> {
        let [before, _] = self.resolution(opening, viewer)?;
        Ok(rules::advise(self.playable()?, &before.view, &query))
    }

    /// The name and the text of a case that fights one step again.
    pub fn case(&self, opening: u32) -> Result<(String, String), Cause> {
        let [_, step] = self.resolution(opening, Viewer::Umpire)?;
        let (scenario, before, after) =
            (self.playable()?, self.leaf(opening - 1)?, self.leaf(opening)?);
        let states = before.state().zip(after.state()).ok_or(Cause::NotYourView)?.into();
        let title = format!("{}, cycle {}", scenario.title.en, step.cycle);
        let text = Case::write(&title, scenario, states, &orders(&step), &step.entries);
        if text.len() > rules::limits::FILE_BYTES {
            return Err(Cause::TooLarge { most_bytes: rules::limits::FILE_BYTES as u32 });
        }
        Ok((format!("tinfield-{}-cycle-{}.toml", self.review.id, step.cycle), text))
    }

    pub fn record(&self) -> Result<String, Cause> {
        let pieces = self.text.as_ref().ok_or(Cause::NotYourView)?;
        pieces.iter().map(|piece| piece.text().or(Err(Cause::Fault))).collect()
    }

    pub fn check(&self, receipts: &Receipts) -> Result<ReceiptsCheck, Cause> {
        Ok(receipts.check(lines(&self.record()?)))
    }

    pub fn playable(&self) -> Result<&Scenario, Cause> {
        self.review.scenario.as_deref().filter(|_| self.playable).ok_or(Cause::Unfit)
    }

    fn admit(&self, viewer: Viewer) -> Result<(), Cause> {
        if self.review.viewers.contains(&viewer) { Ok(()) } else { Err(Cause::NotYourView) }
    }

    fn leaf(&self, number: u32) -> Result<Leaf, Cause> {
        let packed = self.leaves.get(number as usize).ok_or(Cause::NoSuchStep)?;
        serde_json::from_str(&packed.text().or(Err(Cause::Fault))?).map_err(|_| Cause::Unfit)
    }

    fn tell(&self, number: u32, viewer: Viewer) -> Result<Telling, Cause> {
        let scenario = self.review.scenario.as_ref().ok_or(Cause::NoSuchStep)?;
        Ok(self.leaf(number)?.tell(scenario, viewer))
    }

    /// A step in which orders were resolved, after the one before it.
    fn resolution(&self, number: u32, viewer: Viewer) -> Result<[Telling; 2], Cause> {
        self.admit(viewer)?;
        let step = self.tell(number, viewer)?;
        let before = number.checked_sub(1).filter(|_| step.closing == Closing::Resolution);
        Ok([self.tell(before.ok_or(Cause::NoSuchStep)?, viewer)?, step])
    }
}

fn orders(step: &Telling) -> Sides<Vec<Order>> {
    Sides::from_fn(|side| step.received[side].iter().flat_map(|it| it.orders.clone()).collect())
}
