//! The same list, as people and programs save it.

use super::*;

fn each_row(text: &str, change: impl Fn(Vec<&str>) -> String) -> String {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.records().map(|row| change(row.unwrap().iter().collect()) + "\n").collect()
}

fn quoted(cells: &[&str], separator: &str) -> String {
    cells.iter().map(|it| format!("\"{it}\"")).collect::<Vec<_>>().join(separator)
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn any_separator_encoding_and_layout_gives_the_same_units() {
    for clean in [CLEAN, MEDIEVAL] {
        let tabs = each_row(clean, |cells| cells.join("\t"));
        let semicolons = each_row(clean, |cells| cells.join(";"));
        let (header, rows) = clean.split_once('\n').unwrap();
        let texts = [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            clean.replace('\n', "\r"),
            clean.replace('\n', "\r\r\n"),
            format!("{}\u{1a}", clean.trim_end()),
            format!("sep=;\r\n{semicolons}"),
            format!("\"sep=;\"\n{semicolons}"),
            format!("Army, name and type; 1806\n\n{tabs}"),
            format!(
                "Brigade,Order\n# a comment, with commas\n{clean}\n,,,\nTotal,,53\n# the end, at last"
            ),
            format!("{header}\n\n{}", rows.replacen('\n', &format!("\n{header}\n"), 1)),
            format!("{}\n{rows}", header.to_uppercase().replace("FIGURES", "Figures (each)")),
            clean.replace('é', "e\u{301}").replace('è', "e\u{300}"),
            each_row(clean, |cells| quoted(&cells, ", ")),
            each_row(clean, |cells| format!(";;{};;", cells.join(";"))),
            each_row(clean, |cells| format!("| {} |", cells.join(" | "))),
            each_row(clean, |cells| cells.join("\u{a0} \t\u{200b}").replace(' ', "\u{a0} ")),
            each_row(clean, |cells| cells.into_iter().rev().collect::<Vec<_>>().join(";")),
            each_row(clean, |cells| format!("=\"{}\"", cells.join("\";=\""))),
            semicolons.replace(";12;", ";12,00;").replace(";4;", ";4.0;").replace(";;", ";-;"),
            semicolons
                .replace(";12;", ";1.2E+01;")
                .replace("light-", "Light_")
                .replace(";yes", ";TRUE"),
            semicolons.replace(";12;", ";１２;"),
            // Cyrillic letters that look like these.
            semicolons.replace("horse-", "hоrsе ").replace("type", "tуре").replace(";C;", ";с;"),
        ];
        let encoded = [
            utf16(&format!("\u{feff}{tabs}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{tabs}"), u16::to_be_bytes),
            utf16(&tabs, u16::to_le_bytes),
            encoding_rs::WINDOWS_1252.encode(clean).0.into(),
        ];
        let expected = units(clean);
        for file in texts.map(String::into_bytes).into_iter().chain(encoded) {
            assert_eq!(units(&file), expected, "{}", String::from_utf8_lossy(&file));
        }
    }
}

#[test]
fn russian_is_read_in_each_of_its_encodings() {
    use encoding_rs::{IBM866, KOI8_R, UTF_8, WINDOWS_1251};
    let text = "ОТРЯД;Тип;Людей;Оружие;Щит\nДружина князя;тяжелая конница;8;Рыцарское копье;да\nПсковичи;Лёгкая пехота;20 чел.;луки;нет";
    for encoding in [UTF_8, WINDOWS_1251, KOI8_R, IBM866] {
        let read = units(encoding.encode(text).0);
        assert_eq!(field(&read, "name"), json!(["Дружина князя", "Псковичи"]));
        assert_eq!(field(&read, "type"), json!(["heavy-horse", "light-foot"]));
        assert_eq!(field(&read, "weapon"), json!(["lance", "bow"]));
    }
}

#[test]
fn all_that_is_left_out_supplied_or_read_as_something_else_is_told() {
    let file = "Reynier's division\n\
        name,type,figures,class,points,,nation\n\
        1st Brigade\n\
        \"42e\nde Ligne\",line,,C,120,x,French\n\
        \n\
        LÃ©ger,hussars,4,,80\n\
        02-Jan,cossacks,4,,80\n\
        ,,20\n\
        Итого,,20";
    assert_eq!(field(&units(file), "name"), json!(["42e de Ligne", "LÃ©ger", "02-Jan"]));
    let notes = list(file).notes;
    let places: Vec<_> = notes.iter().map(|it| format!("{}: {}", it.place, it.code)).collect();
    let expected = [
        "row 1: title",
        "row 2, column E (points): unknown-column",
        "row 3: caption",
        "row 4, column C (figures): default",
        "row 4, column F: no-heading",
        "row 4, column G (nation): not-for-its-type",
        "row 6, column A (name): garbled",
        "row 6, column B (type): read-as",
        "rows 6–7, column D (class): default",
        "row 7, column A (name): name-like-a-date",
        "row 8: total",
        "row 9: total",
    ];
    assert_eq!(places, expected);
    assert_eq!(notes[3].text, "Figures is not given, so it is “12”.");
}
