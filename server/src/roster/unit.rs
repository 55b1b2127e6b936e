//! One row as a unit. It is held to all that a scenario holds a unit to, in the list's own terms.

use std::ops::RangeInclusive;

use serde::Serialize;
use tinfield_protocol::ListedUnit;
use tinfield_protocol::rules::medieval::Arms;
use tinfield_protocol::rules::napoleonic::{Class, Rank};
use tinfield_protocol::rules::{BookName, Kind, limits};

use super::cell::{self, Origin, fold};
use super::column::{COLUMNS, Column, Header};
use super::file::Row;
use super::lexicon::Lexicon;
use super::remarks::{Place, Remarks, Said, said};
use super::vocabulary::{FIGURES, NO, POUNDS, Vocabulary, YES};
use crate::words::spelling;

/// A unit that has no `id` or `general` yet, with the cells that they come from.
pub(super) struct Entry {
    pub unit: ListedUnit,
    pub row: u32,
    pub id: Option<(Place, String)>,
    pub brigade: Option<(Place, String)>,
    pub general: Option<(Place, String)>,
}

/// Nothing, if its type is not known. Any other fault leaves a gap in it.
pub(super) fn read(
    row: &Row,
    header: &Header,
    book: BookName,
    remarks: &mut Remarks,
) -> Option<Entry> {
    let known = Vocabulary::of(book);
    let mut cells = Cells { row, header, known, remarks, unread: header.columns().collect() };
    let Some(kind) = cells.kind(book) else {
        cells.check_the_rest(book);
        return None;
    };
    let name = cells.name(Column::Name);
    let unnamed = known.kinds.name(cells.remarks.words(), kind);
    let name = cells.or_default(Column::Name, name, unnamed.clone(), &unnamed).unwrap_or(unnamed);
    let mut unit = ListedUnit::new(name, kind);
    match book {
        BookName::Napoleonic if kind == Kind::General => cells.general(&mut unit),
        BookName::Napoleonic => cells.troops(&mut unit),
        BookName::Medieval => cells.retinue(&mut unit),
    }
    let [id, brigade, general] = [Column::Id, Column::Brigade, Column::General]
        .map(|column| Some((header.place(row.number, column), cells.name(column)?)));
    cells.leave_the_rest(kind);
    Some(Entry { unit, row: row.number, id, brigade, general })
}

struct Cells<'a> {
    row: &'a Row,
    header: &'a Header,
    known: &'static Vocabulary,
    remarks: &'a mut Remarks,
    unread: Vec<Column>,
}

/// What each kind of unit has.
impl Cells<'_> {
    fn kind(&mut self, book: BookName) -> Option<Kind> {
        let Some(cell) = self.header.cell(self.row, Column::Type) else {
            let all = self.known.kinds.names(self.remarks.words(), &self.known.kinds.values);
            return self.fault(Column::Type, said("no-type").with("all", all.join(", ")));
        };
        let other = BookName::ALL.into_iter().find(|&it| it != book)?;
        let is_in = |book| Vocabulary::of(book).kinds.find(&cell.text).is_some();
        if !is_in(book) && is_in(other) {
            return self.fault(Column::Type, said("other-book").quoting("text", &cell.text));
        }
        self.word(Column::Type, &self.known.kinds)
    }

    /// So that a row with a misspelt type has its other faults told at the same time.
    fn check_the_rest(&mut self, book: BookName) {
        let kind = if book == BookName::Medieval { Kind::LightFoot } else { Kind::LineInfantry };
        self.figures(kind);
        self.class();
        if self.text(Column::Calibre).is_some_and(|it| !is_among(NO, &it)) {
            self.calibre();
        }
        self.number(Column::Courage, limits::COURAGE, &[]);
        self.number(Column::Ranks, 1..=limits::MEN_A_UNIT, &[]);
        self.number(Column::Spirit, limits::SPIRIT, &[]);
        let known = self.known;
        self.word(Column::Formation, &known.formations);
        self.word(Column::Baptism, &known.baptisms);
        self.word(Column::Rank, &known.ranks);
        self.word(Column::Rating, &known.ratings);
        self.word(Column::Nation, &known.nations);
        self.word(Column::Order, &known.orders);
        for column in std::mem::take(&mut self.unread) {
            match column {
                Column::Type => {}
                Column::Weapon | Column::Sidearm => _ = self.word(column, &known.arms),
                Column::Shield | Column::Pavise | Column::Knight | Column::Commander => {
                    _ = self.flag(column)
                }
                _ => _ = self.name(column),
            }
        }
    }

    fn troops(&mut self, unit: &mut ListedUnit) {
        let usual = if unit.kind.is_infantry() { 12 } else { 4 };
        let figures = self.figures(unit.kind);
        unit.figures = self.or_default(Column::Figures, figures, usual, &usual);
        let class = self.class();
        unit.class = self.or_default(Column::Class, class, Class::C, &"C");
        unit.courage = self.number(Column::Courage, limits::COURAGE, &[]);
        unit.baptism = self.word(Column::Baptism, &self.known.baptisms);
        self.formation(unit);
        if unit.kind.is_battery() {
            let calibre = self.calibre();
            unit.calibre = self.or_default(Column::Calibre, calibre, 6, &6);
        } else if self.text(Column::Calibre).is_some_and(|it| !is_among(NO, &it)) {
            self.fault::<()>(Column::Calibre, said("calibre-without-guns"));
        }
    }

    fn general(&mut self, unit: &mut ListedUnit) {
        let ranks = &self.known.ranks;
        let in_his_type =
            self.header.cell(self.row, Column::Type).and_then(|it| ranks.find(&it.text));
        let rank = self.word(Column::Rank, ranks).or(in_his_type);
        let brigadier = ranks.name(self.remarks.words(), Rank::Brigade);
        unit.rank = self.or_default(Column::Rank, rank, Rank::Brigade, &brigadier);
        unit.rating = self.word(Column::Rating, &self.known.ratings);
        unit.nation = self.word(Column::Nation, &self.known.nations);
        unit.order = self.word(Column::Order, &self.known.orders);
        if self.header.cell(self.row, Column::Figures).is_some_and(|it| it.text == "1") {
            self.text(Column::Figures);
        }
    }

    fn retinue(&mut self, unit: &mut ListedUnit) {
        let (arms, words) = (&self.known.arms, self.remarks.words());
        if self.header.cell(self.row, Column::Figures).is_none() {
            self.fault::<()>(Column::Figures, said("how-many"));
        }
        unit.figures = self.figures(unit.kind);
        let ranks = self.number(Column::Ranks, 1..=unit.figures.unwrap_or(limits::MEN_A_UNIT), &[]);
        unit.ranks = self.or_default(Column::Ranks, ranks, 1, &1);
        let spirit = self.number(Column::Spirit, limits::SPIRIT, &[]);
        unit.spirit = self.or_default(Column::Spirit, spirit, 4, &4);
        let (weapon, sword) = (self.word(Column::Weapon, arms), arms.name(words, Arms::Sword));
        unit.weapon = self.or_default(Column::Weapon, weapon, Arms::Sword, &sword);
        unit.sidearm = self.word(Column::Sidearm, arms);
        self.formation(unit);
        // A no is as a blank is, but that a pavise is otherwise a shield too.
        [unit.pavise, unit.knight, unit.commander] =
            [Column::Pavise, Column::Knight, Column::Commander]
                .map(|column| self.flag(column).filter(|&yes| yes));
        unit.shield = self.flag(Column::Shield).filter(|&yes| yes || unit.pavise.is_some());
        [unit.leader, unit.banner] = [Column::Leader, Column::Banner].map(|it| self.name(it));

        let shoots = |arms: Arms| arms.missile().is_some();
        let is_mounted = !unit.kind.is_foot();
        let faults = [
            (Column::Weapon, "only-foot", is_mounted && unit.weapon.is_some_and(Arms::is_pike)),
            (Column::Pavise, "only-foot", is_mounted && unit.pavise.is_some()),
            (Column::Weapon, "crew", unit.kind == Kind::Engine && unit.weapon.is_some_and(shoots)),
            (Column::Sidearm, "sidearm", unit.sidearm.is_some_and(|it| it.is_pike() || shoots(it))),
            (Column::Banner, "lone-banner", unit.banner.is_some() && unit.figures == Some(1)),
        ];
        for (column, code, _) in faults.into_iter().filter(|fault| fault.2) {
            self.fault::<()>(column, said(code));
        }
    }

    fn figures(&mut self, kind: Kind) -> Option<u16> {
        self.number(Column::Figures, 1..=kind.most_figures(), FIGURES)
    }

    fn calibre(&mut self) -> Option<u8> {
        let pounds: i64 = self.number(Column::Calibre, i64::MIN..=i64::MAX, POUNDS)?;
        let all = limits::CALIBRES.map(|it| it.to_string()).join(", ");
        let known = limits::CALIBRES.into_iter().find(|&it| i64::from(it) == pounds);
        known.or_else(|| {
            self.fault(Column::Calibre, said("calibre").with("number", pounds).with("all", all))
        })
    }

    fn class(&mut self) -> Option<Class> {
        let text = self.text(Column::Class)?;
        let is_a_letter = |word: &&str| !is_among(&["class", "класс"], word);
        let letter = text.split(' ').filter(is_a_letter).collect::<String>();
        let classes = [Class::A, Class::B, Class::C, Class::D, Class::E, Class::F];
        let is_it =
            |class: &Class| letter.chars().count() == 1 && fold(&spelling(class)) == fold(&letter);
        let Some(class) = classes.into_iter().find(is_it) else {
            return self.fault(Column::Class, said("class").quoting("text", &text));
        };
        if !letter.is_ascii() {
            self.note(Column::Class, said("look-alike"));
        }
        Some(class)
    }

    fn formation(&mut self, unit: &mut ListedUnit) {
        let (formations, own) = (&self.known.formations, unit.kind.formations());
        unit.formation = self.word(Column::Formation, formations);
        if unit.formation.is_some_and(|it| !own.contains(&it)) {
            let all = formations.names(self.remarks.words(), own).join(", ");
            unit.formation = self.fault(Column::Formation, said("formation").with("all", all));
        }
    }

    fn leave_the_rest(&mut self, kind: Kind) {
        let kind = self.known.kinds.name(self.remarks.words(), kind);
        for column in std::mem::take(&mut self.unread) {
            if self.header.cell(self.row, column).is_some() {
                self.note(column, said("not-for-its-type").with("kind", &kind));
            }
        }
    }
}

/// What each kind of cell holds. Each gives nothing if the cell is blank or at fault.
impl Cells<'_> {
    fn fault<T>(&mut self, column: Column, fault: Said) -> Option<T> {
        self.remarks.fault(self.header.place(self.row.number, column), fault);
        None
    }

    fn note(&mut self, column: Column, note: Said) {
        self.remarks.note(self.header.place(self.row.number, column), note);
    }

    fn or_default<T>(
        &mut self,
        column: Column,
        read: Option<T>,
        usual: T,
        shown: &dyn ToString,
    ) -> Option<T> {
        if read.is_some() || self.header.cell(self.row, column).is_some() {
            return read;
        }
        let heading = COLUMNS.name(self.remarks.words(), column);
        self.note(
            column,
            said("default").with("heading", heading).with("value", shown.to_string()),
        );
        Some(usual)
    }

    fn text(&mut self, column: Column) -> Option<String> {
        self.unread.retain(|&it| it != column);
        let cell = self.header.cell(self.row, column)?;
        let about = |code| said(code).quoting("text", &cell.text);
        let is_an_error =
            cell.text.starts_with('#') && cell.text.ends_with(['!', '?']) || cell.text == "#N/A";
        match cell.origin {
            Origin::Uncalculated => return self.fault(column, said("uncalculated")),
            Origin::Date => return self.fault(column, about("date")),
            Origin::Error => return self.fault(column, about("error")),
            _ if is_an_error => return self.fault(column, about("error")),
            Origin::Formula => self.note(column, said("formula")),
            Origin::Merged => self.note(column, said("merged")),
            Origin::NumberAsDate => self.note(column, about("number-as-date")),
            Origin::Typed => {}
        }
        Some(cell.text.clone())
    }

    fn name(&mut self, column: Column) -> Option<String> {
        let text = self.text(column)?;
        let about = |code| said(code).quoting("text", &text);
        if text.chars().count() > limits::NAME {
            return self.fault(column, said("long-name").with("most", limits::NAME));
        } else if text.contains("???") || text.contains(char::REPLACEMENT_CHARACTER) {
            self.note(column, about("lost-letters"));
        } else if text.chars().all(|it| "\"'“”„«»〃/-".contains(it)) {
            return self.fault(column, about("ditto"));
        } else if let Some(meant) = cell::ungarbled(&text) {
            self.note(column, about("garbled").quoting("meant", &meant));
        } else if cell::is_a_date(&text) {
            self.note(column, about("name-like-a-date"));
        }
        Some(text)
    }

    fn number<T>(&mut self, column: Column, range: RangeInclusive<T>, units: &[&str]) -> Option<T>
    where
        T: TryFrom<i64> + PartialOrd + std::fmt::Display,
    {
        let text = self.text(column)?;
        let about = |code| said(code).quoting("text", &text);
        let fault = match cell::number(&text, units).map(T::try_from) {
            Some(Ok(number)) if range.contains(&number) => return Some(number),
            Some(_) => about("out-of-range").with("least", range.start()).with("most", range.end()),
            None if cell::is_a_date(&text) => about("date"),
            None => about("not-a-number"),
        };
        self.fault(column, fault)
    }

    fn flag(&mut self, column: Column) -> Option<bool> {
        match &self.text(column)?[..] {
            "+" | "✓" | "✔" => Some(true),
            text if is_among(YES, text) => Some(true),
            text if is_among(NO, text) => Some(false),
            text => self.fault(column, said("yes-or-no").quoting("text", text)),
        }
    }

    fn word<T: Copy + PartialEq + Serialize>(
        &mut self,
        column: Column,
        lexicon: &Lexicon<T>,
    ) -> Option<T> {
        let (text, words) = (self.text(column)?, self.remarks.words());
        let about = |code| said(code).quoting("text", &text);
        if let Some(value) = lexicon.exactly(&text) {
            return Some(value);
        }
        if let Some(value) = lexicon.nearly(&text) {
            self.note(column, about("read-as").with("value", lexicon.name(words, value)));
            return Some(value);
        }
        let fault = match &lexicon.names(words, &lexicon.likely(&text))[..] {
            [] => {
                about("unknown-word").with("all", lexicon.names(words, &lexicon.values).join(", "))
            }
            [meant] => about("misspelt").with("meant", meant),
            several => about("ambiguous").with("all", several.join(", ")),
        };
        self.fault(column, fault)
    }
}

fn is_among(words: &[&str], text: &str) -> bool {
    words.iter().any(|word| fold(word) == fold(text))
}
