//! Files that are cut off, converted, edited or not records at all.

use omg_model::RuleSet;
use omg_record::{Error, Record};

use crate::played::{Played, named, resealed};

fn cause(bytes: impl AsRef<[u8]>) -> String {
    Record::parse(bytes.as_ref()).unwrap_err().to_string()
}

fn check_cut_at_every_byte(rule_set: RuleSet) {
    let mut played = Played::new(rule_set);
    // The work grows as the square of the length, and later rounds bring no new kind of line.
    played.decisions.truncate(32);
    let text = played.text();
    let commands = played.commands();
    let line_ends: Vec<_> = text.match_indices('\n').map(|(end, _)| end).collect();
    for length in 0..=text.len() {
        let whole_lines = line_ends.partition_point(|&end| end <= length);
        match (Record::parse(&text.as_bytes()[..length]), whole_lines) {
            (Err(Error::Empty), _) => assert_eq!(length, 0),
            (Err(Error::Truncated { line }), 0 | 1) => assert_eq!(line, whole_lines + 1),
            (Ok(record), 2..) => {
                assert_eq!(record.decisions(), &commands[..whole_lines - 2], "at byte {length}");
                assert_eq!(record.is_cut_off(), length > line_ends[whole_lines - 1] + 1);
            }
            (other, _) => panic!("at byte {length}: {:?}", other.map(drop)),
        }
    }
}

#[test]
fn a_digital_record_cut_at_any_byte_keeps_its_whole_decisions() {
    check_cut_at_every_byte(RuleSet::Digital);
}

#[test]
fn a_tabletop_record_cut_at_any_byte_keeps_its_whole_decisions() {
    check_cut_at_every_byte(RuleSet::Tabletop);
}

#[test]
fn a_record_that_passed_through_windows_loads() {
    for played in Played::under_both_rule_sets() {
        let text = played.text();
        let crlf = played.text().replace('\n', "\r\n");
        let with_bom = |text: &str| format!("\u{feff}{text}");
        for form in [with_bom(&text), with_bom(&crlf), format!("{crlf}\r\n"), crlf] {
            let record = Record::parse(form.as_bytes()).unwrap();
            assert_eq!(record.results(), Some(&played.results));
            assert!(!record.is_cut_off());
        }
    }
}

#[test]
fn awkward_names_survive_a_round_trip() {
    let names = [
        ["\"Ada\" O'Neil \\", "two\nlines\r\n"],
        ["Zoë Ångström", "李明 علی Ἀθηνᾶ 🎲"],
        ["", "\u{feff}\0\u{1b}[2J\u{2028}"],
        [r#","check":"00000000"}"#, r#"{"version":99}"#],
    ];
    for mut played in Played::under_both_rule_sets() {
        for pair in names {
            played.players = named(pair);
            let record = Record::parse(played.text().as_bytes()).unwrap();
            assert_eq!(record.players(), &played.players);
            assert_eq!(record.results(), Some(&played.results));
        }
    }
}

#[test]
fn other_files_are_called_what_they_are() {
    assert_eq!(cause(" \r\n"), "the file is empty");
    for foreign in [&b"\x89PNG\r\n"[..], b"card,cost\nMill,4\n", br#"{"version": 9}"#, &[0; 99]] {
        assert_eq!(cause(foreign), "the file is not a saved game of Oh My Goods!");
    }
    let text = format!("\u{feff}{}", Played::new(RuleSet::Digital).text());
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(cause(utf16), "the file was converted to UTF-16, and must be saved as UTF-8");
}

#[test]
fn the_size_limit_is_one_mebibyte() {
    let mut bytes = Played::new(RuleSet::Digital).text().into_bytes();
    bytes.resize(1 << 20, b'\n');
    assert!(Record::parse(&bytes).is_ok());
    bytes.push(b'\n');
    assert_eq!(cause(bytes), "it exceeds the size limit of 1 MiB");
}

#[test]
fn a_newer_record_is_not_called_damaged() {
    let text = Played::new(RuleSet::Digital).text();
    for (key, what, known) in [("version", "format", 1), ("rules_version", "rules", 2)] {
        let newer = text.replace(&format!(r#""{key}":{known}"#), &format!(r#""{key}":3,"new":[]"#));
        assert_eq!(
            cause(newer),
            format!(
                "the file is from a newer release: its {what} version is 3, \
                 and this release reads up to {known}"
            )
        );
    }
}

#[test]
fn a_line_that_is_changed_lost_repeated_or_moved_is_named() {
    type Edit = fn(&mut Vec<String>);
    let edits: [(Edit, usize); 5] = [
        (|lines| lines[0] = lines[0].replace("Ada", "Eve"), 1),
        (|lines| lines[1] = lines[1].replacen(r#""cost":"#, r#""cost":1"#, 1), 2),
        (|lines| drop(lines.remove(5)), 6),
        (|lines| lines.insert(5, lines[5].clone()), 7),
        (|lines| lines.swap(5, 6), 6),
    ];
    for played in Played::under_both_rule_sets() {
        for (edit, line) in edits {
            let mut lines: Vec<_> = played.text().split_inclusive('\n').map(Into::into).collect();
            edit(&mut lines);
            assert_eq!(
                cause(lines.concat()),
                format!(
                    "line {line} does not match its checksum, so the file was edited or damaged"
                )
            );
        }
    }
}

#[test]
fn a_replay_that_diverges_never_becomes_another_game() {
    for mut played in Played::under_both_rule_sets() {
        // What a changed shuffle would look like: the same decisions, over other cards.
        played.decisions.truncate(1);
        played.setup.seed += 1;
        let error = Record::parse(played.text().as_bytes()).unwrap_err();
        assert!(matches!(error, Error::Diverged { line: 3 } | Error::Illegal { line: 3, .. }));
    }
    for mut played in Played::under_both_rule_sets() {
        played.decisions[9].fingerprint ^= 1;
        let expected = "the replay departs from the game that was saved at line 12";
        assert_eq!(cause(played.text()), expected);
    }
}

#[test]
fn right_checksums_do_not_excuse_wrong_contents() {
    let text = Played::new(RuleSet::Digital).text();
    assert_eq!(resealed(&text), text, "the checksum is the documented one");
    let edited = |from, to| cause(resealed(&text.replacen(from, to, 1)));
    assert_eq!(
        edited(r#""rounds":4"#, r#""rounds":40"#),
        "line 1 is not valid: a game cannot have 40 rounds"
    );
    assert_eq!(edited(r#""seed":7,"#, ""), "line 1 is not valid: missing field `seed`");
    assert_eq!(
        edited(r#""decision":1,"#, r#""decision":0,"#),
        "the decision on line 4 breaks the rules: \
         that decision has already been made, or is not yet due"
    );
}
