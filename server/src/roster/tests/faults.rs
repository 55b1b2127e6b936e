//! What is wrong or ambiguous.

use super::*;

#[test]
fn every_fault_is_told_at_once_with_its_row_its_column_and_the_likely_fix() {
    let file = "Name;Type;Figures;Class;Calibre\n\
        A;line infntry;12,5;G;\n\
        B;cavalry;4;C;\n\
        \n\
        C;foot artillery;04.мар;B+;7 pdr\n\
        D;line;1200;Б;6";
    let expected = [
        "row 2, column B (Type): “line infntry” is not known. Did you mean “Line infantry”?",
        "row 2, column C (Figures): “12,5” is not a whole number. Write one number alone.",
        "row 2, column D (Class): “G” is no class. Write one Latin letter, from A for the best to F.",
        "row 3, column B (Type): “cavalry” may be any of these, so write which: Light cavalry, Dragoons, Heavy cavalry.",
        "row 5, column C (Figures): The spreadsheet has turned this into the date 04.мар. Format the column as text, and type it again.",
        "row 5, column D (Class): “B+” is no class. Write one Latin letter, from A for the best to F.",
        "row 5, column E (Calibre): There is no 7-pounder. Write the nearest of 3, 4, 6, 8, 9, 12.",
        "row 6, column C (Figures): It must be from 1 to 120, not 1200.",
        "row 6, column D (Class): “Б” is no class. Write one Latin letter, from A for the best to F.",
        "row 6, column E (Calibre): Only artillery has a calibre. Change the type, or clear this cell.",
    ];
    assert_eq!(told(&list(file).faults), expected);
    let russian = read(file.as_bytes(), &Reading { language: Language::Ru, ..Reading::default() });
    let first =
        "строка 2, столбец B (Type): «line infntry» не распознано. Может быть, «Линейная пехота»?";
    assert_eq!(told(&russian.faults)[0], first);
}

#[test]
fn nothing_doubtful_is_guessed() {
    let long = format!("name,type\n{},line", "x".repeat(201));
    for (file, code) in [
        ("", "empty"),
        ("42e,line-infantry,12", "no-header"),
        ("name,figures\nA,12", "no-type-column"),
        ("name,tpye,figures\nA,line,12", "doubtful-column"),
        ("name,type,qty\nA,line,2", "doubtful-column"),
        ("name,type,figures,men\nA,line,12,12", "column-twice"),
        ("name,type", "no-units"),
        ("A,line\nname,type\nB,line", "unit-above-header"),
        ("type,name\nline,Smith, John", "long-row"),
        ("name,type,class\n\"A,line,C\nB,line,C\nC\",line,C\nD,line,C", "open-quote"),
        ("name,type,class\nA,line,C\nB;line;C", "no-type"),
        ("name,type,figures\nA,,12", "no-type"),
        ("name,type\nA,elephants", "unknown-word"),
        ("name,type\nA,line\nB,line\nC,wagon", "other-book"),
        ("name,type,figures\nA,лёгкая пехота,12", "which-book"),
        ("name,type,figures\nA,line,2x6", "not-a-number"),
        ("name,type,figures\nA,line,1e400", "not-a-number"),
        ("name,type,figures\nA,line,99999999999999999999", "out-of-range"),
        ("name,type,figures\n#REF!,line,12", "error"),
        ("name,type,formation\nA,cossacks,square", "formation"),
        ("name,type,brigade\nA,line,Left\nB,line,-//-", "ditto"),
        (&long, "long-name"),
        ("name,type,general\nA,general,B", "no-such-general"),
        ("name,type,general\nA,general,A", "outranks"),
        ("name,type,brigade\nA,general,1\nB,general,1\nC,line,1", "which-general"),
        ("name,type\nA,light foot", "how-many"),
        ("type,figures,weapon\nlight foot,9,pike", "ambiguous"),
        ("type,figures,ranks\nlight foot,3,4", "out-of-range"),
        ("type,figures,weapon\nheavy horse,9,pike 3", "only-foot"),
        ("type,figures,weapon\nengine,3,bow", "crew"),
        ("type,figures,sidearm\nlight foot,3,bow", "sidearm"),
        ("type,figures,banner\nlight foot,1,John", "lone-banner"),
        ("type,figures,shield\nlight foot,9,some", "yes-or-no"),
        ("type,figures,commander\nlight foot,9,yes\nwagon,1,yes", "two-commanders"),
        ("name,type,figures\nThe 42nd\0,line infantry,12", "control-character"),
        ("name,type,figures\n\x1b[1mThe 42nd\x1b[0m,line infantry,12", "control-character"),
        ("name;type;figures\nA;line;1,000", "not-a-number"),
        ("name,type,figures\nA,line,2.000", "not-a-number"),
        ("name,type,figures\nA,line,NaN", "not-a-number"),
        ("name,type,figures\nA,line,about 12", "not-a-number"),
        ("%PDF-1.7 name,type", "not-a-list"),
    ] {
        assert_eq!(codes(&list(file).faults), [code], "{file}");
    }
    let mixed = ["name,type\nЕгеря,line\nL".as_bytes(), b"\xe9ger,line"].concat();
    assert!(told(&list(mixed).faults)[0].starts_with("row 3: The file is in UTF-8, but"));
}

#[test]
fn a_list_past_a_limit_is_refused() {
    let rows = |row: &str, count| format!("type,figures\n{}", format!("{row}\n").repeat(count));
    assert_eq!(list(rows("line,12", 300)).faults, []);
    assert_eq!(list(rows("line,12", 1) + &"a caption\n".repeat(1998)).faults, []);
    for (file, code) in [
        (rows("line,12", 301), "too-many-units"),
        (rows("line,120", 42), "too-many-figures"),
        (rows(&"x,".repeat(1000), 51), "too-many-cells"),
        (rows("line,12", 1) + &"a caption\n".repeat(1999), "too-many-rows"),
        (rows("line,12", 1) + &"type,figures,class,name\n".repeat(1001), "too-many-headings"),
        (" ".repeat(FILE_BYTES + 1), "too-large"),
    ] {
        assert_eq!(codes(&list(file).faults), [code]);
    }
    let wrong: String = (0..250).map(|it| format!("line,x{it}\n")).collect();
    let faults = list(format!("type,figures\n{wrong}")).faults;
    assert_eq!((faults.len(), &faults[200].code[..]), (201, "more"));
}

#[test]
fn a_row_whose_type_is_unknown_has_its_other_faults_told_too() {
    let napoleonic = "type,name,courage,calibre,formation,baptism,rank,rating,nation,order,brigade\n\
        elephants,#REF!,99,7,wedge,water,king,lucky,elvish,dance,-//-";
    let medieval = "type,figures,ranks,spirit,weapon,sidearm,shield,knight,leader\n\
        elephants,0,0,9,laser,laser,maybe,maybe,#REF!";
    for file in [napoleonic, medieval] {
        let columns = file.lines().next().unwrap().split(',').count();
        assert_eq!(list(file).faults.len(), columns, "{:#?}", told(&list(file).faults));
    }
}
