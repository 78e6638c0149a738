//! Which letters this machine can draw. Slint leaves the others blank.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use fontique::{Collection, CollectionOptions};

/// `name` with a mark for each letter that no font has, or nothing if that is all of them.
pub(crate) fn legible(name: &str) -> String {
    if !name.chars().any(|letter| !letter.is_whitespace() && can_draw(letter)) {
        return String::new();
    }
    let shown = |letter| if can_draw(letter) { letter } else { char::REPLACEMENT_CHARACTER };
    name.chars().map(shown).collect()
}

fn can_draw(letter: char) -> bool {
    /// The built-in fonts have all of these, so most names never open the system's.
    const LAST_LATIN: char = '\u{17F}';
    static KNOWN: LazyLock<Mutex<HashMap<char, bool>>> = LazyLock::new(Mutex::default);

    letter <= LAST_LATIN || {
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        *known.entry(letter).or_insert_with(|| any_font_has(letter))
    }
}

fn any_font_has(letter: char) -> bool {
    let mut fonts = Collection::new(CollectionOptions::default());
    fonts.register_fonts(dejavu::sans::regular().to_vec().into(), None);
    let names: Vec<_> = fonts.family_names().map(str::to_owned).collect();
    names.iter().filter_map(|name| fonts.family_by_name(name)).any(|family| {
        let glyph = family
            .default_font()
            .and_then(|font| font.charmap_index().charmap(font.load(None)?.data())?.map(letter));
        glyph.is_some_and(|glyph| glyph != 0)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Unicode has given it no meaning, so no font has it.
    const UNKNOWN: char = '\u{378}';

    #[test]
    fn only_letters_that_no_font_has_are_replaced() {
        assert_eq!(legible("Zoë Ωμέγα שלום"), "Zoë Ωμέγα שלום");
        assert_eq!(legible(&format!("Ada{UNKNOWN}")), "Ada�");
        assert_eq!(legible(&format!("{UNKNOWN} {UNKNOWN}")), "");
    }
}
