//! Reads whole numbers in the forms in which spreadsheets write them.

use crate::error::Quoted;

/// A number from 0 to `max`. A spreadsheet may have written it as `2.0`, `2,00` or `2E+00`.
pub(crate) fn whole(text: &str, max: u8) -> Result<u8, String> {
    let text = text.trim();
    let plain = text.replace(',', ".");
    let shown = Quoted(text);
    match plain.parse::<f64>() {
        Ok(number) if number != 0.0 && plain.ends_with(".000") => {
            Err(format!("{shown} could be thousands or decimals; write a plain number"))
        }
        Ok(number) if number > max.into() => Err(format!("{shown} is above the limit of {max}")),
        Ok(number) if number >= 0.0 && number.fract() == 0.0 => Ok(number as u8),
        _ => Err(format!("{shown} is not a whole number from 0 to {max}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_number_has_many_spellings() {
        for text in ["7", " 7 ", "+7", "07", "7.", "7.0", "7,00", "7.000000", "7E+00"] {
            assert_eq!(whole(text, 7), Ok(7), "{text}");
        }
    }

    #[test]
    fn nothing_is_rounded_wrapped_or_guessed() {
        for text in ["", "8", "263", "-1", "6.5", "1,000", "1.000", "NaN", "7x", "1 0", "inf"] {
            assert!(whole(text, 7).is_err(), "{text}");
        }
    }
}
