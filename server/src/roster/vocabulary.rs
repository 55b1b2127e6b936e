//! What people call things, besides the names in the catalogues.

use std::sync::LazyLock;

use tinfield_protocol::rules::medieval::Arms;
use tinfield_protocol::rules::napoleonic::{Baptism, Directive, Nation, Rank, Rating};
use tinfield_protocol::rules::{BookName, Formation, Kind};

use super::lexicon::{Lexicon, Synonyms};

pub(super) struct Vocabulary {
    pub kinds: Lexicon<Kind>,
    pub formations: Lexicon<Formation>,
    pub arms: Lexicon<Arms>,
    pub ranks: Lexicon<Rank>,
    pub ratings: Lexicon<Rating>,
    pub nations: Lexicon<Nation>,
    pub orders: Lexicon<Directive>,
    pub baptisms: Lexicon<Baptism>,
}

impl Vocabulary {
    pub fn of(book: BookName) -> &'static Self {
        static BOTH: LazyLock<[Vocabulary; 2]> =
            LazyLock::new(|| BookName::ALL.map(Vocabulary::new));
        &BOTH[book as usize]
    }

    fn new(book: BookName) -> Self {
        let (kinds, formations) = match book {
            BookName::Napoleonic => (NAPOLEONIC_KINDS, NAPOLEONIC_FORMATIONS),
            BookName::Medieval => (MEDIEVAL_KINDS, MEDIEVAL_FORMATIONS),
        };
        Self {
            kinds: Lexicon::new("kind", book, kinds),
            formations: Lexicon::new("formation", book, formations),
            arms: Lexicon::new("arms", book, ARMS),
            ranks: Lexicon::new("rank", book, RANKS),
            ratings: Lexicon::new("rating", book, RATINGS),
            nations: Lexicon::new("nation", book, NATIONS),
            orders: Lexicon::new("order", book, ORDERS),
            baptisms: Lexicon::new("list-baptism", book, BAPTISMS),
        }
    }
}

pub(super) const YES: &[&str] = &["yes", "y", "true", "1", "x", "да", "д", "есть", "истина"];
pub(super) const NO: &[&str] = &["no", "n", "false", "0", "none", "нет", "ложь"];
pub(super) const TOTALS: &[&str] =
    &["total", "totals", "subtotal", "sum", "итого", "итог", "всего", "сумма"];

/// The words that may follow a number.
#[rustfmt::skip]
pub(super) const FIGURES: &[&str] = &[
    "figures", "figure", "figs", "fig", "men", "man", "фигурок", "фигурки", "фигурка", "фигур", "фиг", "чел", "шт",
];
#[rustfmt::skip]
pub(super) const POUNDS: &[&str] = &[
    "pdr", "pdrs", "pr", "pounder", "pounders", "pound", "pounds", "lb", "lbs",
    "ф", "фн", "фунт", "фунта", "фунтов", "фунтовая", "фунтовые", "фунтовое", "фунтовка",
];

#[rustfmt::skip]
const NAPOLEONIC_KINDS: Synonyms<Kind> = &[
    (Kind::LineInfantry, "line, line inf, линейная, лин пехота ~ musketeers, fusiliers, grenadiers, мушкетёры, фузилёры, гренадеры"),
    (Kind::LightInfantry, "light inf, lt inf, lt infantry, лёг пехота ~ light foot, jägers, rifles, skirmishers, voltigeurs, егеря, стрелки"),
    (Kind::LightCavalry, "light cav, lt cav, lt cavalry ~ light horse, hussars, lancers, uhlans, light dragoons, лёгкая конница, гусары, уланы"),
    (Kind::MediumCavalry, "medium cav, med cav, dragoon, средняя кавалерия ~ medium horse, средняя конница"),
    (Kind::HeavyCavalry, "heavy cav, hvy cav ~ heavy horse, cuirassiers, тяжёлая конница, кирасиры"),
    (Kind::Cossacks, "cossack, казак"),
    (Kind::FootArtillery, "foot art, foot arty, foot battery, foot guns, пешая батарея"),
    (Kind::HorseArtillery, "horse art, horse arty, horse battery, horse guns, конная батарея"),
    (Kind::General, "brigadier, divisional general, commander-in-chief, бригадный генерал, дивизионный генерал, главнокомандующий ~ commander, командир"),
];

#[rustfmt::skip]
const MEDIEVAL_KINDS: Synonyms<Kind> = &[
    (Kind::LightFoot, "~ light infantry"),
    (Kind::MediumFoot, "medium infantry"),
    (Kind::HeavyFoot, "heavy infantry"),
    (Kind::MediumHorse, "~ medium cavalry, средняя кавалерия"),
    (Kind::HeavyHorse, "~ heavy cavalry, тяжёлая кавалерия"),
    (Kind::Wagon, "wagons, cart, carts, повозки, обоз"),
    (Kind::Engine, "gun, орудие, машина ~ bombard, cannon, catapult, trebuchet, бомбарда, пушка, катапульта"),
];

const NAPOLEONIC_FORMATIONS: Synonyms<Formation> = &[
    (Formation::Line, ""),
    (Formation::Column, ""),
    (Formation::MarchColumn, ""),
    (Formation::Square, ""),
    (Formation::Open, "skirmish, рассыпной, цепь"),
    (Formation::Unlimbered, ""),
    (Formation::Limbered, ""),
];

const MEDIEVAL_FORMATIONS: Synonyms<Formation> = &[
    (Formation::Formed, "строй"),
    (Formation::Crowd, ""),
    (Formation::Scattered, "врассыпную"),
    (Formation::Assembled, ""),
    (Formation::Dismantled, ""),
];

const ARMS: Synonyms<Arms> = &[
    (Arms::Knife, "knives, ножи ~ dagger, кинжал"),
    (Arms::Sword, "swords, мечи ~ sabre, сабля"),
    (Arms::Spear, "spears, копья"),
    (Arms::Lance, "lances, рыцарские копья"),
    (Arms::Pike3, "pike 3 m, пика 3"),
    (Arms::Pike5, "pike 5 m, пика 5"),
    (Arms::Pike7, "pike 7 m, пика 7"),
    (Arms::Mace, "maces, булавы ~ club, палица, дубина"),
    (Arms::Axe, "axes, ax, топоры ~ секира"),
    (Arms::Hammer, "hammers, war hammer, молоты"),
    (Arms::Halberd, "halberds, алебарды ~ bill, poleaxe, бердыш"),
    (Arms::Bow, "bows, луки ~ longbow, longbows"),
    (Arms::Crossbow, "crossbows, арбалеты, самострел"),
    (Arms::Handgun, "handguns, ручницы ~ arquebus, пищаль"),
];

const RANKS: Synonyms<Rank> = &[
    (Rank::Brigade, "бригада, бригадный, бригадир"),
    (Rank::Division, "divisional, дивизия, дивизионный"),
    (Rank::Chief, "c-in-c, главком, командующий"),
];

const RATINGS: Synonyms<Rating> =
    &[(Rating::Gifted, ""), (Rating::Ordinary, "~ average, средний"), (Rating::Inept, "")];

const NATIONS: Synonyms<Nation> = &[
    (Nation::French, "france, франция"),
    (Nation::British, "britain, британия, англия, англичане"),
    (Nation::Prussian, ""),
    (Nation::OldPrussian, ""),
    (Nation::Austrian, "austria, австрия"),
    (Nation::Russian, "russia, россия"),
    (Nation::Other, "others, прочие, другие"),
];

const ORDERS: Synonyms<Directive> = &[
    (Directive::Attack, ""),
    (Directive::Move, ""),
    (Directive::Defend, ""),
    (Directive::Reserve, ""),
    (Directive::Retreat, ""),
];

const BAPTISMS: Synonyms<Baptism> =
    &[(Baptism::None, "no, нет"), (Baptism::Fire, "огонь"), (Baptism::Artillery, "артиллерия")];
