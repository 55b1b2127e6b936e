//! Ways to give a battle ten times the figures or the terrain, which may be more than a scenario's file
//! can ask for.

use tinfield_rules::geometry::{Length, Point, Polygon};
use tinfield_rules::*;

/// A unit of ten times the men is about this many tenths as wide and as deep.
const STRETCH: i32 = 32;

/// The same units, on a table that has grown with them. Moves and ranges grow too, so that they fight the
/// same battle.
pub fn men_in_each_unit(scenario: &Scenario) -> Scenario {
    let stretch = |length: Length| length.scaled(STRETCH, 10);
    let mut larger = moved(scenario, |at| at.scaled(STRETCH, 10));
    larger.name += ", 10x men";
    (larger.table.width, larger.table.depth) =
        (stretch(scenario.table.width), stretch(scenario.table.depth));
    for unit in &mut larger.muster {
        unit.figures *= 10;
        unit.retinue
            .iter_mut()
            .for_each(|retinue| retinue.ranks = (retinue.ranks * STRETCH as u16).div_ceil(10));
    }
    let Book::Medieval(tables) = &mut larger.rules.book else { panic!("a figure is not a man") };
    let (shoot, rates) = (&mut tables.shoot, &mut tables.r#move);
    let mut lengths = vec![&mut tables.melee.lap, &mut rates.free_arc];
    for missile in [&mut shoot.bow, &mut shoot.crossbow, &mut shoot.handgun] {
        lengths.extend(&mut missile.ranges);
    }
    let foot = [&mut rates.light_foot, &mut rates.medium_foot, &mut rates.heavy_foot];
    for rates in foot.into_iter().chain([&mut rates.medium_horse, &mut rates.heavy_horse]) {
        let gaits = [&mut rates.quick, &mut rates.run, &mut rates.trot, &mut rates.gallop];
        lengths.extend(gaits.into_iter().flatten().flat_map(|it| [&mut it.alone, &mut it.crowd]));
        lengths.push(&mut rates.walk);
    }
    lengths.extend(larger.objectives.iter_mut().map(|objective| &mut objective.radius));
    lengths.into_iter().for_each(|length| *length = stretch(*length));
    larger
}

/// Ten such battles side by side on one table, each with its own terrain.
pub fn units(scenario: &Scenario) -> Scenario {
    let along = match scenario.armies.blue.edge {
        Edge::North | Edge::South => Point::new(scenario.table.width, Length::ZERO),
        Edge::East | Edge::West => Point::new(Length::ZERO, scenario.table.depth),
    };
    let mut larger = scenario.clone();
    larger.name += ", 10x units";
    for number in 1..10 {
        let copy = moved(scenario, |at| at + along.scaled(number, 1));
        larger.terrain.extend(copy.terrain);
        larger.objectives.extend(copy.objectives);
        larger.muster.extend(copy.muster);
        (larger.table.width, larger.table.depth) =
            (larger.table.width + along.x, larger.table.depth + along.y);
    }
    larger
}

/// The same table, strewn with nine small copies of each feature.
pub fn terrain(scenario: &Scenario) -> Scenario {
    let mut larger = scenario.clone();
    larger.name += ", 10x terrain";
    let third = Point::new(scenario.table.width, scenario.table.depth).scaled(1, 3);
    for number in 0..9 {
        let corner = Point::new(third.x * (number % 3), third.y * (number / 3));
        larger.terrain.extend(moved(scenario, |at| corner + at.scaled(1, 3)).terrain);
    }
    larger
}

fn moved(scenario: &Scenario, to: impl Fn(Point) -> Point) -> Scenario {
    let mut moved = scenario.clone();
    let mut points: Vec<&mut Point> = moved.objectives.iter_mut().map(|it| &mut it.at).collect();
    let zones = [&mut moved.armies.blue.zone, &mut moved.armies.red.zone];
    points.extend(zones.into_iter().chain(&mut moved.engine_ground).flat_map(|area| &mut area.0));
    for feature in &mut moved.terrain {
        let (Shape::Area(Polygon(shape)) | Shape::Line(shape)) = &mut feature.shape;
        points.extend(shape);
    }
    for unit in &mut moved.muster {
        if let Start::Deployed { pose } | Start::Hidden { pose } | Start::Arrives { pose, .. } =
            &mut unit.start
        {
            points.push(&mut pose.at);
        }
    }
    points.into_iter().for_each(|point| *point = to(*point));
    moved
}
