//! The tables of the rules of command.

use super::layout::*;
use super::{Choices, Measure, Table};
use crate::Rule;
use crate::napoleonic::{CommandRules, Nation};

pub fn tables(rule: Rule, rules: &CommandRules) -> Vec<Table> {
    match rule {
        Rule::CommandOrders => vec![list(
            "cm",
            [
                ("post", house(decimal("command.post"))),
                ("courier", house(decimal("command.courier"))),
            ],
        )],
        Rule::CommandInitiative => {
            let nations = Measure::Several(Choices::of::<Nation>("nation"));
            let needs = [
                ("quick-needs", house(whole("command.quick_needs"))),
                ("slow-needs", house(whole("command.slow_needs"))),
                ("quick-nations", printed(slot("command.quick_nations", nations))),
            ];
            vec![
                list("initiative", needs),
                modifiers("modifiers", "command.initiative", &rules.initiative),
            ]
        }
        Rule::CommandDuel => {
            vec![list("test", [("loses-nerve", printed(whole("command.loses_nerve")))])]
        }
        Rule::CommandMarch => vec![list(
            "cm",
            [
                ("march", printed(decimal("command.march"))),
                ("mounted-march", printed(decimal("command.mounted_march"))),
                ("march-stops-at", printed(decimal("command.march_stops_at"))),
            ],
        )],
        Rule::CommandFlankMarch => vec![
            list("test", [("arrives", house(whole("command.flank_march_needs")))]),
            modifiers("modifiers", "command.flank_march", &rules.flank_march),
        ],
        _ => Vec::new(),
    }
}
