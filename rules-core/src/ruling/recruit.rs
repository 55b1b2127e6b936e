//! The line in the muster of a unit that the umpire adds.

use crate::medieval::{Arms, Kit, Man, Retinue, Role};
use crate::napoleonic::{Baptism, Rank};
use crate::*;

/// Men are drawn up no more than so many abreast.
const MOST_FILES: u16 = 20;
const SPIRIT: i8 = 4;
const CALIBRE: u8 = 6;

impl Recruit {
    pub(super) fn muster(&self, scenario: &Scenario) -> Result<Muster, Improper> {
        let Self { side, kind, general, .. } = *self;
        check_words(&self.name, limits::NAME)?;
        let is_fit = scenario.rulebook.kinds().contains(&kind)
            && self.weapon.is_none_or(|weapon| weapons(kind).contains(&weapon))
            && (self.class.is_none() || !kind.is_medieval());
        is_fit.then_some(()).ok_or(Improper::NotForItsType)?;
        let figures = match (kind, kind.most_figures()) {
            (Kind::Dummy, _) => 0,
            (Kind::General, _) => 1,
            (_, most) if (1..=most).contains(&self.figures) => self.figures,
            (_, most) => return Err(Improper::Figures { most }),
        };
        let army = scenario.muster.iter().filter(|unit| unit.side == side);
        let strength: usize = army.clone().map(|unit| usize::from(unit.figures)).sum();
        if army.count() >= limits::UNITS_A_SIDE
            || strength + usize::from(figures) > limits::FIGURES_A_SIDE
        {
            return Err(Improper::ArmyFull);
        }
        let rank = (kind == Kind::General).then_some(Rank::Brigade);
        let commands = |general: UnitId| {
            let listed = scenario.muster.get(general.index()).filter(|it| it.side == side);
            kind != Kind::Dummy && listed.and_then(|it| it.commission).map(|it| it.rank) > rank
        };
        general.is_none_or(commands).then_some(()).ok_or(Improper::NoSuchGeneral)?;

        let class = self.class.unwrap_or_default();
        let is_free = |key: &String| scenario.muster.iter().all(|unit| unit.key != *key);
        let mut keys = (scenario.muster.len()..).map(|number| format!("added-{number}"));
        Ok(Muster {
            key: keys.find(is_free).unwrap_or_default(),
            name: Text { en: self.name.trim().to_owned(), ru: None },
            side,
            kind,
            class,
            courage: match &scenario.rules.book {
                Book::Napoleonic(tables) => tables.troops.courage.get(&class).copied().unwrap_or(0),
                Book::Medieval(_) => SPIRIT,
            },
            figures,
            formation: kind.formations()[0],
            // Where it was set down may be a secret, and the muster is none once it has been seen.
            start: Start::InHand,
            calibre: kind.is_battery().then_some(CALIBRE),
            baptism: Baptism::default(),
            general,
            commission: rank.map(|rank| Commission {
                rank,
                rating: Default::default(),
                nation: Default::default(),
                order: Default::default(),
            }),
            retinue: kind.is_medieval().then(|| retinue(self.weapon, figures)),
        })
    }
}

/// What men of a kind may be armed with.
pub(super) fn weapons(kind: Kind) -> Vec<Arms> {
    use Arms::*;
    let mut all = vec![Sword, Knife, Spear, Lance, Mace, Axe, Hammer, Halberd];
    all.extend([Pike3, Pike5, Pike7, Bow, Crossbow, Handgun]);
    all.retain(|weapon| {
        kind.is_medieval()
            && (kind.is_foot() || !weapon.is_pike())
            && (kind != Kind::Engine || weapon.missile().is_none())
    });
    all
}

fn retinue(weapon: Option<Arms>, figures: u16) -> Retinue {
    let weapon = weapon.unwrap_or(Arms::Sword);
    let sidearm = weapon.wants_a_sidearm().then_some(Arms::Sword);
    let kit = Kit { weapon, sidearm, shield: false, knight: false };
    let roles = [Role::Leader, Role::Banner].into_iter().take(figures.into());
    let men = roles.map(|role| Man { name: None, role: Some(role), kit }).collect();
    Retinue { kit, pavise: false, ranks: figures.div_ceil(MOST_FILES), commander: false, men }
}
