//! Whole numbers, as spreadsheets write them.

use crate::error::Quoted;

/// A number from 0 to `max`. A spreadsheet may have given it decimals, as in `2.0` or `2,00`.
pub(crate) fn whole(text: &str, max: u8) -> Result<u8, String> {
    let text = text.trim();
    let unsigned = text.strip_prefix('+').unwrap_or(text);
    let (digits, decimals) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let is_whole = !digits.is_empty()
        && digits.bytes().all(|digit| digit.is_ascii_digit())
        && decimals.bytes().all(|digit| digit == b'0');
    if !is_whole {
        return Err(format!("{} is not a whole number from 0 to {max}", Quoted(text)));
    }
    if decimals.len() == 3 && digits != "0" {
        return Err(format!(
            "{} could be thousands or decimals; write a plain number",
            Quoted(text)
        ));
    }
    let number = digits.parse().ok().filter(|&number| number <= max);
    number.ok_or_else(|| format!("{} is above the limit of {max}", Quoted(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_number_has_many_spellings() {
        for text in ["7", " 7 ", "+7", "07", "7.", "7.0", "7,00", "7.000000"] {
            assert_eq!(whole(text, 7), Ok(7), "{text}");
        }
    }

    #[test]
    fn nothing_is_rounded_wrapped_or_guessed() {
        for text in ["", "8", "263", "-1", "6.5", "1,000", "1.000", "1e0", "7x", "1 0", ".0"] {
            assert!(whole(text, 7).is_err(), "{text}");
        }
    }
}
