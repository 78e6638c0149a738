//! Positions as people type them.

use omg_files::{PositionFile, parse_position};
use omg_model::Resource::*;
use omg_model::{Blueprint, Gives, Producer, Recipe, Resources, Staff, Workplace};

const POSITION: &str = r#"market = ["grain", "wool", "grain"]
hand = ["clay"]
final_round = true
cost = 7
unseen = { wood = 24, wool = 16 }

[[building]]
name = "Tailor's Shop"
needs = { grain = 3, wool = 2 }
goods = 2
staff = "sloppy"
chain = false

[[building]]
name = "Market Office"
gives = "draw"

[[building]]
name = "Glassmaker"
needs = { any = 11 }
"#;

fn parse(bytes: impl AsRef<[u8]>) -> Result<PositionFile, String> {
    parse_position(bytes.as_ref()).map_err(|fault| fault.to_string())
}

#[test]
fn every_key_is_read_and_the_rest_take_their_defaults() {
    let PositionFile { position, cost, unseen, .. } = parse(POSITION).unwrap();
    assert_eq!(position.market, Resources::from_iter([Grain, Grain, Wool]));
    assert_eq!((position.hand, position.final_round), (Resources::of(Clay, 1), true));
    assert_eq!((cost, unseen), (Some(7), Some(Resources::new([24, 0, 0, 0, 16]))));
    let plain = |blueprint| Workplace { blueprint, goods: 0, staff: None, chain: true };
    let needs = Recipe::Exactly(Resources::new([0, 0, 0, 3, 2]));
    let tailor = Blueprint::Producer(Producer::TailorsShop, needs);
    assert_eq!(
        position.buildings[..],
        [
            Workplace { blueprint: tailor, goods: 2, staff: Some(Staff::Sloppy), chain: false },
            plain(Blueprint::Office(Gives::Draw)),
            plain(Blueprint::Producer(Producer::Glassmaker, Recipe::Any(11))),
        ]
    );
}

#[test]
fn every_ordinary_spelling_is_the_same_position() {
    let utf16 = format!("\u{FEFF}{POSITION}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let text = [
        format!("\u{FEFF}{POSITION}"),
        POSITION.replace('\n', "\r\n"),
        POSITION.replace('\n', "\r"),
        POSITION.to_uppercase(),
        POSITION.replace('\'', "’"),
        POSITION.replace('\'', ""),
        POSITION.replace(' ', "\u{A0}"),
        POSITION.replace("\"sloppy\"", "\" Sloppy \""),
        POSITION.replace("\"Tailor's Shop\"", "“Tailor’s Shop”"),
        POSITION.replace("\"Tailor's Shop\"", "‘Tailor’s Shop’"),
        POSITION.replace("= 7", "= 7.0").replace("goods = 2", "goods = \"2\""),
        POSITION.replace("needs = { any = 11 }", "[building.needs]\nany = 11"),
    ];
    for bytes in text.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(parse(&bytes), parse(POSITION), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_mistake_is_named_with_its_place_and_cause() {
    let many_cards = format!("[{}]", "'clay',".repeat(61));
    let many_offices =
        "gives = 'wood'\n[[building]]\nname = 'Market Office'\n".repeat(11) + "gives";
    let mill = "\n[[building]]\nname = 'Mill'\nneeds = { any = 1 }\nstaff = 'sloppy'\ngoods = ";
    let [many_workers, many_goods] = [format!("{mill}0").repeat(9), format!("{mill}159")];
    for (from, to, fault) in [
        (
            "chain = false",
            many_workers.as_str(),
            "line 53, column 1: the limit is 9 buildings with",
        ),
        ("chain = false", &many_goods, "line 13, column 1: the limit is 160 goods in all"),
        (
            "\"wool\"",
            "\"Wol\"",
            r#"line 1, column 20: "Wol" is not a resource; did you mean wool?"#,
        ),
        ("hand = [\"clay\"]", "", "line 1, column 1: hand is missing"),
        ("[\"clay\"]", "\"clay\"", r#"line 2, column 8: expected a list, and found "clay""#),
        ("[\"clay\"]", &many_cards, "line 2, column 8: hand has 61 cards, and the limit is 60"),
        ("true", "1", r#"line 3, column 15: expected true or false, and found "1""#),
        (
            "cost",
            "costs",
            r#"line 4, column 1: "costs" is not a key of a position; did you mean cost?"#,
        ),
        ("cost = 7", "finalround = false", "line 4, column 1: final_round is given twice"),
        ("= 7", "= 256", r#"line 4, column 8: "256" is above the limit of 250"#),
        ("= 7", "= ", "line 4, column 8: this is not valid TOML"),
        ("wood = 24", "wood = 240", "line 5, column 10: these come to 256, and the limit is 250"),
        ("wool = 2", "any = 2", "line 9, column 9: a building needs either named resources or any"),
        (
            "goods = 2",
            "goods = -2",
            r#"line 10, column 9: "-2" is not a whole number from 0 to 160"#,
        ),
        ("sloppy", "x", r#"line 11, column 9: "x" is not a kind of staff; use one of efficient, "#),
        ("chain", "gives", "line 12, column 9: only a Market Office gives something"),
        ("gives = \"draw\"", "", "line 14, column 1: gives is missing"),
        ("gives", "goods = 1\ngives", "line 16, column 9: a Market Office holds no goods"),
        ("gives", &many_offices, "line 47, column 1: the limit is 12 buildings"),
        ("any = 11", "", "line 20, column 9: a building needs at least one resource"),
    ] {
        let found = parse(POSITION.replacen(from, to, 1)).unwrap_err();
        assert!(found.starts_with(fault), "{found}");
    }
}

#[test]
fn no_cut_through_a_file_is_more_than_a_fault() {
    let text = POSITION.replace('\'', "’");
    let faults = (0..text.len()).filter_map(|end| parse(&text.as_bytes()[..end]).err());
    assert!(faults.filter(|fault| fault.starts_with("line ")).count() > text.len() / 2);
}
