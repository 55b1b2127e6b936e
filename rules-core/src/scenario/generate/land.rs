//! The battlefield: a centre to fight for, an objective on each flank, roads between them, and a
//! country's own woods, hills and fields wherever there is room.

use std::fmt::Write;

use super::Field;
use super::lot::Lot;
use super::shapes::{blob, cut_off, oblong, opposite, through_the_centre, tidy, way};
use super::words::{self, Pair, Tongue, Words, both};
use crate::geometry::{Angle, Bounds, Length, Point, Segment};
use crate::{BookName, Side};

/// For each pair of features that is wanted.
const TRIES: usize = 80;

#[derive(Clone, Copy)]
struct Country {
    words: Pair,
    tongues: &'static [Tongue],
    /// What is scattered over it, by turns. `fields` is a few side by side.
    cover: &'static [&'static str],
    crops: &'static [&'static str],
    hedge: &'static str,
}

const COUNTRIES: [Country; 5] = [
    Country {
        words: ("among fields and orchards", "среди полей и садов"),
        tongues: &[words::FRENCH, words::GERMAN],
        cover: &["wood", "fields", "fields", "hill", "fields", "wood", "fields"],
        crops: &["field", "crops", "ploughland", "orchard"],
        hedge: "fence",
    },
    Country {
        words: ("in wooded country", "в лесистом краю"),
        tongues: &[words::RUSSIAN, words::GERMAN],
        cover: &["wood", "wood", "fields", "wood", "knoll", "wood", "rough"],
        crops: &["field", "crops"],
        hedge: "fence",
    },
    Country {
        words: ("among the hills", "среди холмов"),
        tongues: &[words::GERMAN, words::ITALIAN, words::FRENCH],
        cover: &["hill", "wood", "hill", "fields", "knoll", "rough", "wood"],
        crops: &["field", "ploughland"],
        hedge: "wall",
    },
    Country {
        words: ("in low, wet country", "в сырой низине"),
        tongues: &[words::RUSSIAN, words::GERMAN],
        cover: &["marsh", "wood", "fields", "water", "wood", "fields", "marsh", "wood", "fields"],
        crops: &["field", "crops"],
        hedge: "ditch",
    },
    Country {
        words: ("among vineyards and olives", "среди виноградников и олив"),
        tongues: &[words::ITALIAN, words::FRENCH],
        cover: &["hill", "fields", "rough", "fields", "wood", "fields", "knoll"],
        crops: &["vineyard", "olive-grove", "field", "ploughland"],
        hedge: "wall",
    },
];

const WEATHERS: [(&str, Pair); 2] = [
    ("rain", ("It is raining.", "Идёт дождь.")),
    ("mud", ("The ground is deep in mud.", "Земля раскисла.")),
];

struct Feature {
    kind: &'static str,
    /// `area` or `line`.
    shape: &'static str,
    points: Vec<Point>,
    level: Option<u8>,
    /// One that is the same turned about has none.
    has_a_twin: bool,
}

pub(super) struct Land {
    field: Field,
    pub name: Words,
    pub description: Words,
    pub weather: Option<(&'static str, Words)>,
    country: Country,
    features: Vec<Feature>,
    centre: Words,
    /// The objective that is nearer to blue, its name, and its twin's.
    flank: (Point, [Words; 2]),
    /// Circles that are taken, as their twins are.
    taken: Vec<(Point, Length)>,
    ways: Vec<Segment>,
    troops: Vec<Bounds>,
}

impl Land {
    pub fn new(field: Field, book: BookName, troops: Vec<Bounds>, lot: &mut Lot) -> Self {
        let country = lot.pick(&COUNTRIES);
        let [name, near, far] = lot.pick(country.tongues).places(lot);
        let weather = (book == BookName::Medieval && lot.one_in(4)).then(|| lot.pick(&WEATHERS));
        let x = field.half.x.scaled(lot.between(54, 70) * lot.sign(), 100);
        let flank = tidy(Point::new(x, -field.front.scaled(lot.between(15, 40), 100)));
        let mut land = Self {
            field,
            description: name.clone(),
            centre: name.clone(),
            name,
            weather: weather.map(|(key, (en, ru))| (key, both(en, ru))),
            country,
            features: Vec::new(),
            flank: (flank, [near, far]),
            taken: Vec::new(),
            ways: Vec::new(),
            troops,
        };
        let has_a_stream = land.lay_centre(lot);
        land.lay_flanks(lot);
        land.lay_roads(has_a_stream, lot);
        land.scatter(lot);
        land
    }

    fn add(&mut self, kind: &'static str, shape: &'static str, points: Vec<Point>) -> &mut Feature {
        if matches!(kind, "road" | "stream") {
            self.ways.extend(Segment::along(&points));
        }
        let has_a_twin = !points.iter().all(|&at| points.contains(&opposite(at)));
        self.features.push(Feature { kind, shape, points, level: None, has_a_twin });
        self.features.last_mut().expect("it was just added")
    }

    /// A large one has a second level.
    fn add_blob(&mut self, kind: &'static str, centre: Point, radius: Length, lot: &mut Lot) {
        let steps = blob(radius, centre == Point::ZERO, lot);
        self.add(kind, "area", cut_off(self.field, centre, &steps));
        if kind == "hill" && radius >= self.field.cm(19) {
            let top: Vec<_> = steps.iter().map(|step| step.scaled(1, 2)).collect();
            self.add(kind, "area", cut_off(self.field, centre, &top)).level = Some(2);
        }
        self.taken.push((centre, radius.scaled(8, 10)));
    }

    /// No larger than a battalion can garrison.
    fn add_houses(&mut self, kind: &'static str, centre: Point, width: i32, lot: &mut Lot) {
        let half =
            Point::new(self.field.cm(width).half(), self.field.cm(lot.between(9, 12)).half());
        self.add(kind, "area", oblong(centre, half, Angle::degrees(lot.between(-15, 15))));
        self.taken.push((centre, half.length()));
    }

    /// Says whether a stream runs through it.
    fn lay_centre(&mut self, lot: &mut Lot) -> bool {
        let (field, Words { en, ru }) = (self.field, &self.name.clone());
        let what = lot.pick(&["village", "village", "hill", "hill", "stream", "stream", "road"]);
        let prize = match what {
            "village" => {
                self.add_houses("village", Point::ZERO, lot.between(15, 19), lot);
                both("a village", "деревню")
            }
            "hill" => {
                self.add_blob("hill", Point::ZERO, field.cm(lot.between(16, 23)), lot);
                self.centre = both(format!("{en} hill"), format!("Высота {ru}"));
                both("a hill", "высоту")
            }
            "stream" => {
                // It leaves each flank's objective on the bank of the side that is nearer to it.
                let flank = self.flank.0;
                let past = Point::new(flank.x, flank.y + field.cm(lot.between(17, 20)));
                let end = lot.length(Length::ZERO, field.front.scaled(7, 10));
                let end = Point::new(field.half.x * flank.x.0.signum(), end);
                let bends = (field.cm(13), field.cm(4));
                let mut half = way(Point::ZERO, past, bends, lot);
                half.extend(&way(past, end, bends, lot)[1..]);
                self.add("stream", "line", through_the_centre(&half));
                self.centre = both("The bridge", "Мост");
                both("a bridge", "мост")
            }
            _ => {
                self.centre = both("The crossroads", "Перекрёсток");
                both("a crossroads", "перекрёсток")
            }
        };
        self.taken.push((Point::ZERO, field.cm(8)));
        let (en, ru) = self.country.words;
        self.description = both(
            format!("They fight for {} {en}.", prize.en),
            format!("Бой идёт за {} {ru}.", prize.ru),
        );
        what == "stream"
    }

    fn lay_flanks(&mut self, lot: &mut Lot) {
        let at = self.flank.0;
        if lot.one_in(3) {
            self.add_blob("knoll", at, self.field.cm(lot.between(11, 14)), lot);
            for name in &mut self.flank.1 {
                *name = both(format!("{} knoll", name.en), format!("Курган {}", name.ru));
            }
        } else {
            self.add_houses("farm", at, lot.between(11, 14), lot);
        }
    }

    fn lay_roads(&mut self, has_a_stream: bool, lot: &mut Lot) {
        let (field, flank) = (self.field, self.flank.0);
        let Point { x: east, y: north } = field.half;
        let bends = (field.cm(24), field.cm(7));
        let south = Point::new(lot.length(-east.scaled(2, 5), east.scaled(2, 5)), -north);
        let highway = way(Point::ZERO, south, bends, lot);
        self.add("road", "line", through_the_centre(&highway));

        // A lane leaves the highway for the flank, and goes on to the table's edge.
        let is_across = !has_a_stream && (self.features[0].kind != "hill" || lot.one_in(2));
        let fork = if is_across { Point::ZERO } else { highway[highway.len() / 2] };
        let end = flank.y - lot.length(Length::ZERO, field.cm(16));
        let end = Point::new(east * flank.x.0.signum(), end);
        // It goes through a farm, and round the foot of a knoll.
        let is_knoll = self.features.iter().any(|it| it.kind == "knoll");
        let aside = Point::new(Length::ZERO, field.cm(if is_knoll { 13 } else { 0 }));
        let (flank, end) = (flank - aside, end - tidy(aside.scaled(1, 2)));
        let mut lane = way(fork, flank, (bends.0, field.cm(4)), lot);
        lane.extend(&way(flank, end, (bends.0, field.cm(2)), lot)[1..]);
        self.add("road", "line", if is_across { through_the_centre(&lane) } else { lane });
    }

    fn scatter(&mut self, lot: &mut Lot) {
        let (field, Point { x: east, y: north }) = (self.field, self.field.half);
        // Only small things stand between the armies, so that their lines can meet.
        let middle = Point::new(east.scaled(3, 5), field.front);
        for _ in 0..east.0 / field.cm(50).0 {
            let kind = lot.pick(&["wood", "wood", "fields", "knoll", self.country.cover[0]]);
            let radius = field.cm(lot.between(9, 12) + if kind == "fields" { 4 } else { 0 });
            self.place(kind, (radius, radius), middle, Point::ZERO, lot);
        }
        // A larger table has larger woods, and only a few more of them.
        let grown = |cm: i32| (field.cm(cm) + east.scaled(cm, 85)).half();
        let plot = grown(27).0;
        let wanted = east.0 * north.0 / (plot * plot) + lot.between(0, 1);
        for &kind in self.country.cover.iter().cycle().take(wanted as usize) {
            let (least, most) = match kind {
                "hill" => (16, 30),
                "wood" => (14, 34),
                "fields" => (15, 21),
                "marsh" => (13, 24),
                _ => (10, 16),
            };
            let radius = grown(lot.between(least, most));
            // Fields are whole. What grows by itself may run off the table.
            let margin = if kind == "fields" { radius + Length::cm(1) } else { Length::cm(4) };
            let outside = if matches!(kind, "hill" | "fields") { Point::ZERO } else { middle };
            let within = field.half - Point::new(margin, margin);
            self.place(kind, (grown(least), radius), within, outside, lot);
        }
    }

    /// Wherever there is room that is `within` so far of the table's centre each way, and `outside`
    /// so far. It shrinks towards its least radius as it looks.
    fn place(
        &mut self,
        kind: &'static str,
        (least, mut radius): (Length, Length),
        within: Point,
        outside: Point,
        lot: &mut Lot,
    ) {
        for _ in 0..TRIES {
            let x = lot.length(-within.x, within.x);
            let centre = Point::new(x, lot.length(-within.y, Length::ZERO));
            let is_outside = x.abs() >= outside.x || centre.y.abs() >= outside.y;
            if is_outside && self.has_room(kind, centre, radius) {
                return match kind {
                    "fields" => self.add_fields(centre, radius, lot),
                    _ => self.add_blob(kind, centre, radius, lot),
                };
            }
            radius = radius.scaled(99, 100).max(least);
        }
    }

    fn has_room(&self, kind: &str, centre: Point, radius: Length) -> bool {
        let is_high = matches!(kind, "hill" | "knoll");
        let is_apart = |&(other, reach): &(Point, Length)| {
            [other, opposite(other)].iter().all(|&it| !centre.within(radius + reach, it))
        };
        let is_off = |way: &Segment| {
            let nearest = way.distance(centre).min(way.distance(opposite(centre)));
            nearest > if kind == "wood" { radius.half() } else { radius.scaled(9, 10) }
        };
        let is_clear_of = |troops: &Bounds| !troops.grown(radius.scaled(11, 10)).contains(centre);
        centre.length() > radius
            && self.taken.iter().all(is_apart)
            && self.ways.iter().all(is_off)
            && (is_high || self.troops.iter().all(is_clear_of))
    }

    /// Two or three strips in a circle, and perhaps a hedge along one side.
    fn add_fields(&mut self, centre: Point, radius: Length, lot: &mut Lot) {
        let (strips, slant) = (lot.between(2, 3), Angle::degrees(lot.between(-25, 25)));
        let half = Point::new(radius.scaled(78, 100), radius.scaled(56, 100));
        let crops = lot.shuffled(self.country.crops.iter().copied());
        for (strip, &crop) in (0..strips).zip(crops.iter().cycle()) {
            let depth = half.y.scaled(lot.between(70, 100), 100);
            let along = Point::new(half.x.scaled(2 * strip + 1 - strips, strips), half.y - depth);
            let size = Point::new(half.x.scaled(1, strips) - Length::cm(1).half(), depth);
            self.add(crop, "area", oblong(centre + along.turned(slant), size, slant));
        }
        if lot.one_in(2) {
            let corners = oblong(centre, half + Point::new(Length::ZERO, Length::cm(1)), slant);
            self.add(self.country.hedge, "line", corners[2..].into());
        }
        self.taken.push((centre, radius.scaled(9, 10)));
    }

    /// `points` is what each flank is worth.
    pub fn write(&self, file: &mut String, points: u16) -> std::fmt::Result {
        let (field, (flank, [near, far])) = (self.field, &self.flank);
        let objectives = [
            (&self.centre, field.place(Side::Blue, Point::ZERO), 12, 2 * points),
            (near, field.place(Side::Blue, *flank), 10, points),
            (far, field.place(Side::Red, *flank), 10, points),
        ];
        for (name, at, radius, points) in objectives {
            writeln!(file, "\n[[objectives]]\nname = {name}\nat = {at}")?;
            writeln!(file, "radius = {}\npoints = {points}", field.cm(radius))?;
        }
        for Feature { kind, shape, points, level, has_a_twin } in &self.features {
            for &side in &Side::BOTH[..1 + usize::from(*has_a_twin)] {
                writeln!(file, "\n[[terrain]]\nkind = \"{kind}\"")?;
                level.map_or(Ok(()), |level| writeln!(file, "level = {level}"))?;
                writeln!(file, "{shape} = {}", field.places(side, points))?;
            }
        }
        Ok(())
    }
}
