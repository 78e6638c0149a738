//! What the players are called.

use omg_model::{BySeat, Player, Seat};

use crate::{Language, tr};

/// Cleans a name to one line of plain text, so that it can neither send control codes to a terminal
/// nor change the direction of the text around it.
pub fn plain_name(name: &str) -> String {
    let visible: String = name.chars().filter(|&letter| !is_invisible(letter)).collect();
    let words = visible.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Whether `letter` is a direction control or a zero-width space. The zero-width joiners are not
/// included, because some scripts need them for spelling.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{061C}'
            | '\u{200B}'
            | '\u{200E}'..='\u{200F}'
            | '\u{202A}'..='\u{202E}'
            | '\u{2060}'..='\u{206F}'
            | '\u{FEFF}'
    )
}

/// The default name of a computer player, in English, as files store it.
pub fn computer_name() -> String {
    Language::English.speak(|| tr!("Computer"))
}

/// A player's name for display, or a name like "Player 2" if it is blank. If both players have the
/// same name, the seat's number is added.
pub fn player(names: &BySeat<String>, seat: Seat) -> String {
    let [name, other] = [seat, seat.other()].map(|seat| match plain_name(&names[seat]) {
        name if name.is_empty() || name == Player::default_name(seat) => {
            tr!("Player {}", seat.index() + 1)
        }
        name if name == computer_name() => tr!("Computer"),
        name => name,
    });
    if name == other { format!("{name} {}", seat.index() + 1) } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_becomes_one_plain_line() {
        assert_eq!(plain_name("  Ada\r\nRound 9:\tBo\u{2028}won "), "Ada Round 9: Bo won");
        assert_eq!(plain_name("\u{1b}[2JAda\u{9b}"), "[2JAda");
        assert_eq!(plain_name("A\u{202E}d\u{2067}a\u{200F}"), "Ada");
    }

    #[test]
    fn names_in_any_script_are_left_alone() {
        for name in ["Zoë O'Neil", "李 明", "علی\u{200C}رضا", "{name}"] {
            assert_eq!(plain_name(name), name);
        }
    }

    #[test]
    fn two_of_one_name_are_told_apart() {
        let names = BySeat(["Ada".into(), " Ada".into()]);
        assert_eq!(Seat::ALL.map(|seat| player(&names, seat)), ["Ada 1", "Ada 2"]);
    }

    #[test]
    fn a_blank_name_falls_back_on_the_seat() {
        let names = BySeat(["Ada".into(), "\u{200B}\n".into()]);
        assert_eq!(Seat::ALL.map(|seat| player(&names, seat)), ["Ada", "Player 2"]);
    }
}
