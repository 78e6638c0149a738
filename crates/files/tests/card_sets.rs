//! Card sets as spreadsheets and people save them.

use omg_deck::standard_cards;
use omg_files::{parse_card_set, write_card_set};
use omg_model::{CardSet, RuleSet};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FIRST_MILL: &str = "Mill,1,0,2,2,,,,3,1,,";

fn csv() -> String {
    write_card_set(&standard_cards(RuleSet::Tabletop, 0))
}

fn parse(bytes: impl AsRef<[u8]>) -> Result<CardSet, String> {
    parse_card_set(bytes.as_ref(), RuleSet::Tabletop).map_err(|fault| fault.to_string())
}

fn each_row(change: impl Fn(Vec<&str>) -> String) -> String {
    csv().lines().map(|row| change(row.split(',').collect()) + "\n").collect()
}

fn each_cell(change: impl Fn(&str) -> String) -> String {
    each_row(|cells| cells.into_iter().map(&change).collect::<Vec<_>>().join(","))
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_ordinary_spelling_is_the_same_set() {
    let csv = csv();
    let is_number = |cell: &str| cell.parse::<u8>().is_ok();
    let text = [
        ("as exported", csv.clone()),
        ("semicolons", csv.replace(',', ";")),
        ("tabs", csv.replace(',', "\t")),
        ("a separator line", format!("sep=;\n{}", csv.replace(',', ";"))),
        ("a byte order mark", format!("\u{FEFF}{csv}")),
        ("CRLF", csv.replace('\n', "\r\n")),
        ("CR", csv.replace('\n', "\r")),
        ("full-width forms", csv.replace('2', "２").replace('M', "Ｍ")),
        ("capitals", csv.to_uppercase()),
        ("a curly apostrophe", csv.replace('\'', "’")),
        ("stray spaces", each_cell(|cell| format!("\u{A0}{cell} "))),
        ("quotes", each_cell(|cell| format!("\"{cell}\""))),
        ("spaces before quotes", each_cell(|cell| format!(" \"{cell}\""))),
        ("zeros for blanks", each_cell(|cell| if cell.is_empty() { "0" } else { cell }.into())),
        ("dashes for blanks", each_cell(|cell| if cell.is_empty() { "-" } else { cell }.into())),
        ("decimals", each_cell(|c| if is_number(c) { format!("\"{c},0\"") } else { c.into() })),
        ("reversed columns", each_row(|row| row.into_iter().rev().collect::<Vec<_>>().join(","))),
        ("extra columns", each_row(|row| format!("id,{},\"a, b\nc\"", row.join(",")))),
        ("short rows", each_row(|row| row.join(",").trim_end_matches(',').into())),
        ("empty rows", csv.replace('\n', "\n\n,,,,\n")),
        ("a title", format!("Our box; card list, with cost and VP\n\n{csv}")),
        ("notes", format!("{csv}# Mill,9,0,2,2,1\nTotal,114,43\nChecked on Monday\n")),
    ];
    let marked = format!("\u{FEFF}{}", csv.replace(',', "\t"));
    let bytes = [
        ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("UTF-16 unmarked", utf16(&csv, u16::to_le_bytes)),
        (
            "UTF-16 BE unmarked",
            utf16(&format!("卡片\n{}", csv.replace('\'', "’")), u16::to_be_bytes),
        ),
        ("Windows-1252", csv.bytes().map(|byte| if byte == b'\'' { 0x92 } else { byte }).collect()),
    ];
    let printed = Ok(CardSet::clone(&standard_cards(RuleSet::Tabletop, 0)));
    for (spelling, bytes) in text.map(|(name, text)| (name, text.into())).into_iter().chain(bytes) {
        let set = parse(bytes);
        assert!(set == printed, "{spelling}: {:?}", set.err());
    }
}

#[test]
fn a_bad_row_is_named_with_its_column_and_cause() {
    for (row, fault) in [
        ("Bakry,1,0,2,2,,,,3,1,,", r#"card: "Bakry" is not a building; did you mean Bakery?"#),
        ("#REF!,1,0,2,2,,,,3,1,,", r##"card: "#REF!" is not a building"##),
        (",1,0,2,2,,,,3,1,,", "card: the row has figures but no name"),
        ("Mill;1;0;2;2;;;;3;1;;", r#"card: "Mill;1;0;2;2;;;;3;1;;" is not a building"#),
        ("\"Mill,1,0,2,2,,,,3,1,,", "card: a quotation mark opens here"),
        ("Mill,,0,2,2,,,,3,1,,", "copies: the cell is empty"),
        ("Mill,99999999999,0,2,2,,,,3,1,,", r#"copies: "99999999999" is above the limit of 250"#),
        ("Mill,250,0,2,2,,,,3,1,,", "copies: the set has 297 cards, and the limit is 250"),
        ("Mill,1,2,2,2,,,,3,1,,", "suns: 2 is more than the row's 1 in copies"),
        ("Mill,1,0,2.5,2,,,,3,1,,", r#"cost: "2.5" is not a whole number from 0 to 60"#),
        ("Mill,1,0,1.000,2,,,,3,1,,", r#"cost: "1.000" could be thousands or decimals"#),
        ("Mill,1,0,2,-2,,,,3,1,,", r#"vp: "-2" is not a whole number from 0 to 60"#),
        ("Mill,1,0,2,2,,,,,,,", "wood: a building needs at least one resource"),
        ("Mill,1,0,2,2,,,,20,20,,", "wool: the resources come to 40, and the limit is 24"),
        ("Mill,1,0,2,2,,,,3,1,4,", "any: a building needs either named resources or any"),
        ("Mill,1,0,2,2,,,,3,1,,wood", "gives: only a Market Office gives something"),
        ("Mill,1,0,2,2,,,,3,1,,,7", r#"13: "7" stands beyond the header's last column"#),
        ("Market Office,1,0,8,3,,,,,,,", "gives: a Market Office gives a resource, or draw"),
        ("Market Office,1,0,8,3,,1,,,,,wood", "stone: a Market Office needs nothing"),
        ("Assistant,1,1,4,2,2,,,,,,", "suns: only the cards of the deck carry half suns"),
        ("Assistant,65,0,4,2,2,,,,,,", "copies: the set has 65 assistants, and the limit is 64"),
        ("Assistant,1,0,4,2,9,,,,,,", r#"wood: "9" is above the limit of 8"#),
    ] {
        // The title and the empty line count as rows, as they do in a spreadsheet.
        let found = parse(format!("Title\n\n{}", csv().replace(FIRST_MILL, row))).unwrap_err();
        assert!(found.starts_with(&format!("row 38, column {fault}")), "{found}");
    }
}

#[test]
fn an_unplayable_set_is_refused() {
    let keep =
        |wanted: fn(&&str) -> bool| csv().lines().filter(wanted).collect::<Vec<_>>().join("\n");
    let sunless = write_card_set(&standard_cards(RuleSet::Digital, 0));
    assert!(parse_card_set(sunless.as_bytes(), RuleSet::Digital).is_ok());
    for (text, fault) in [
        (
            keep(|row| !row.starts_with("Char")),
            "column card: each of the two players needs a Charburner",
        ),
        (keep(|row| row.starts_with(['c', 'C'])), "column copies: the deck has 10 cards"),
        (sunless, "column suns: the tabletop rules need at least 4 half suns"),
        (
            csv().replacen("wool", "wol", 1),
            r#"row 1, column wool: the header lacks it; is "wol" meant?"#,
        ),
        (
            csv().replacen("gives", "gives,Cost", 1),
            "row 1, column cost: the header has it more than once",
        ),
        (keep(|row| !row.starts_with("card")), "row 1: no row is a header"),
        (csv() + &"note\n".repeat(9999), "row 2002, column card: the limit is 2000 rows"),
        (" \n".into(), "the file is empty"),
        ("PK\x03\x04".into(), "save it as CSV"),
        (csv() + &"\n".repeat(1 << 20), "larger than the limit of 1 MiB"),
    ] {
        let found = parse(text).unwrap_err();
        assert!(found.contains(fault), "{found}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_is_refused_in_one_line_or_is_a_set_that_exports(
        place: prop::sample::Index,
        damage in "[0-9,\"\n\u{1b}é]{1,3}",
    ) {
        let mut text = csv();
        text.insert_str(place.index(text.len()), &damage);
        match parse(text) {
            Ok(set) => prop_assert!(parse(write_card_set(&set)) == Ok(set)),
            Err(fault) => prop_assert!(fault.starts_with("row") && !fault.contains(char::is_control)),
        }
    }
}

#[test]
fn a_charburner_needs_only_its_copies() {
    let is_other = |row: &&str| !row.starts_with("Charburner");
    let csv = csv();
    let bare = "Charburner,4";
    let mut rows: Vec<_> = csv.lines().filter(is_other).collect();
    rows.insert(csv.lines().position(|row| !is_other(&row)).unwrap(), bare);
    assert_eq!(parse(rows.join("\n")), parse(csv));
}

#[test]
fn json_is_told_that_it_is_not_csv() {
    for json in [r#"{"rows": []}"#, "[\n  {\"card\": \"Mill\"}\n]", "\u{FEFF}{\n  \"rows\": 1}"] {
        assert_eq!(parse(json), Err("this is JSON, not CSV".into()));
    }
}

#[test]
fn the_rulebooks_names_and_the_german_ones_are_the_same_set() {
    use omg_model::{Producer, Resource};
    use omg_words::{Language, name};

    let translate = |cell: &str| {
        let buildings = Producer::ALL.map(|it| (it.name(), name::producer(it)));
        let others = [("Market Office", "Kontor".into()), ("Assistant", "Gehilfe".into())];
        let resources = Resource::ALL.map(|it| (it.name(), name::resource(it)));
        let mut all = buildings.into_iter().chain(others).chain(resources);
        all.find(|(english, _)| *english == cell).map_or(cell.into(), |(_, german)| german)
    };
    let csv = csv();
    let german = Language::German.speak(|| each_cell(translate));
    let header = csv.lines().next().unwrap();
    let german = format!("{header}\nGehilfe\n{}", german.split_once('\n').unwrap().1);
    assert!(german.contains("Mühle,") && german.contains(",Holz"));
    for text in [
        csv.replace("Manufacturer", "Manufacture"),
        german.to_uppercase(),
        german.replace('ü', "ue"),
        german.replace('ö', "o\u{308}"),
        german.clone(),
    ] {
        assert_eq!(parse(text), parse(&csv));
    }
    assert_eq!(parse(encoding_rs::WINDOWS_1252.encode(&german).0), parse(&csv));
    assert!(parse(format!("{german}Mühle;1;0;2;2;1;;;3;;;\n")).is_err());
}
