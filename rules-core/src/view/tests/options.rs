//! What a unit is offered, and what is drawn for it.

use super::*;
use crate::geometry::{Bounds, Length};

const FOE: &str = r#"type = "line-infantry", at = [100, 120]"#;

fn options_of(head: &str, unit: &str) -> Options {
    let field = Field::new("napoleonic", head, &[unit, FOE]);
    options(&field.scenario, &field.view(Viewer::Blue), BLUE)
}

#[test]
fn infantry_is_offered_a_square() {
    let Options { choices, .. } = options_of("", r#"type = "line-infantry", at = [100, 60]"#);
    let square = Action::Form { formation: Formation::Square };
    assert!(choices.iter().any(|it| it.action == square && it.bar.is_none()));
}

#[test]
fn the_strip_that_guns_cannot_fire_into_lies_behind_the_whole_screen() {
    let hill =
        r#"terrain = [{ kind = "hill", area = [[60, 30], [140, 30], [140, 62], [60, 62]] }]"#;
    let guns = r#"type = "foot-artillery", formation = "unlimbered", at = [100, 60]"#;
    let [strip] = &options_of(hill, guns).masked[..] else { panic!("one unit screens") };
    // The screen is 18 cm wide and 60 off, so from the lowest hill the strip is 20 deep.
    let Bounds { least, most } = Bounds::of(&strip.0);
    assert_eq!(least.y, Length::cm(120));
    assert!(least.x < Length::cm(91) && most.x > Length::cm(109));
    assert!((Length::cm(140)..Length::cm(142)).contains(&most.y));
    assert_eq!(strip.0.iter().filter(|corner| corner.y == least.y).count(), 2);
}
