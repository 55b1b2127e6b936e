//! The standings and the rosters, as lines of text and as a spreadsheet's rows.

use serde_json::{Value, json};
use tinfield_protocol::rules::BookName;
use tinfield_protocol::rules::campaign::*;

use super::Annalist;

/// A row's cells, each under the key of its heading.
type Row = Vec<(&'static str, Value)>;

impl Annalist<'_> {
    pub fn standings(&self, standings: &[Standing]) -> Vec<String> {
        let row = |it: &Standing| {
            let key = if self.is_league() { "standing-league" } else { "standing" };
            let row = say!(
                self,
                key,
                rank = it.rank,
                faction = self.factions(&[it.faction]),
                points = it.points,
                won = it.won,
                drawn = it.drawn,
                lost = it.lost,
                places = it.places,
                margin = it.margin
            );
            let allied = (it.total != it.points)
                .then(|| format!(" {}", say!(self, "standing-allied", total = it.total)));
            format!("  {row}{}", allied.unwrap_or_default())
        };
        [String::new(), say!(self, "standings")]
            .into_iter()
            .chain(standings.iter().map(row))
            .collect()
    }

    pub fn standings_table(&self, view: &View) -> Vec<Vec<Value>> {
        let has_allies = self.campaign.factions.iter().any(|it| it.alliance.is_some());
        let row = |it: &Standing| {
            let seats = view.commands.iter().filter(|seat| seat.seat.faction == it.faction);
            let players = seats.map(|seat| self.player(&seat.player)).filter(|it| !it.is_empty());
            let mut row = vec![
                ("rank", json!(it.rank)),
                ("faction", json!(self.factions(&[it.faction]))),
                ("players", json!(Vec::from_iter(players).join(", "))),
                ("points", json!(it.points)),
            ];
            row.extend(has_allies.then(|| ("total", json!(it.total))));
            row.extend([
                ("won", json!(it.won)),
                ("drawn", json!(it.drawn)),
                ("lost", json!(it.lost)),
            ]);
            row.push(match self.is_league() {
                true => ("margin", json!(it.margin)),
                false => ("places", json!(it.places)),
            });
            row
        };
        self.table(view.standings.iter().map(row).collect())
    }

    /// Every unit and general that the view holds. It has no rows if there are none.
    pub fn rosters_table(&self, view: &View) -> Vec<Vec<Value>> {
        let real = view.troops.iter().filter(|it| !self.campaign[it.unit].is_dummy());
        self.table(real.map(|it| self.roster_row(view, it)).collect())
    }

    fn roster_row(&self, view: &View, own: &TroopView) -> Row {
        let (campaign, troop) = (self.campaign, &own.troop);
        let (listing, seat) = (&campaign[own.unit], own.seat(campaign));
        let today = troop.muster(listing, campaign.terms);
        let command = view.commands.iter().find(|it| it.seat == seat);
        let battle = troop.battle.and_then(|battle| view.battles.get(battle.index()));
        let site = battle.map(|it| it.site).or(troop.at.map(Site::Place));
        let mut row = vec![
            ("faction", json!(self.factions(&[seat.faction]))),
            ("player", json!(command.map(|it| self.player(&it.player)))),
            ("unit", json!(self.unit(own.unit))),
            ("type", json!(self.catalogue.name("kind", today.kind))),
            ("place", json!(site.map(|site| self.text(&campaign.name_of(site))))),
            ("figures", json!(troop.figures)),
            ("wounded", json!(troop.wounded)),
            ("killed", json!(troop.killed)),
            ("captured", json!(troop.captured)),
            ("listed", json!(listing.muster.figures)),
            ("joined", json!(troop.joined)),
        ];
        let mut merits = vec![("experience", json!(troop.experience))];
        match &campaign.format {
            Format::Map { blank } if blank.rulebook == BookName::Medieval => {
                merits.push(("spirit", json!(today.courage)));
            }
            _ => merits.extend([
                ("class", json!(today.class)),
                ("courage", json!(today.courage)),
                ("baptism", json!(self.catalogue.name("list-baptism", troop.baptism))),
            ]),
        }
        let of_troops = |(key, cell)| (key, if listing.is_troops() { cell } else { Value::Null });
        row.extend(merits.into_iter().map(of_troops));
        row
    }

    fn player(&self, player: &Player) -> String {
        match player {
            Player::Member(name) => name.clone(),
            Player::Bot => say!(self, "bot"),
            Player::Vacant => String::new(),
        }
    }

    fn table(&self, rows: Vec<Row>) -> Vec<Vec<Value>> {
        let heading = |(key, _): &(&str, Value)| json!(say!(self, format!("column-{key}")));
        let head = rows.first().map(|row| row.iter().map(heading).collect());
        let cells = |row: Row| row.into_iter().map(|(_, cell)| cell).collect();
        head.into_iter().chain(rows.into_iter().map(cells)).collect()
    }
}
