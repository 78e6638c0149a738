//! Finds out which letters this machine's fonts can draw. Slint leaves the other letters blank.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use fontique::{Collection, CollectionOptions};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::ControlBoundsPen;
use skrifa::{FontRef, MetadataProvider};

/// Replaces each letter of a player's `name` that cannot be drawn with a replacement mark. Returns
/// an empty string if no letter can be drawn.
pub(crate) fn replace_undrawable(name: &str) -> String {
    if !name.chars().any(|letter| !is_blank(letter) && can_draw(letter)) {
        return String::new();
    }
    let shown = |letter| {
        if is_blank(letter) || can_draw(letter) { letter } else { char::REPLACEMENT_CHARACTER }
    };
    name.chars().map(shown).collect()
}

/// Whether `letter` is meant to be invisible: a space, a joiner or a variation selector.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}')
}

fn can_draw(letter: char) -> bool {
    /// The built-in fonts have every letter up to this one, so most players' names need no system
    /// font.
    const LAST_LATIN: char = '\u{17F}';
    static KNOWN: LazyLock<Mutex<HashMap<char, bool>>> = LazyLock::new(Mutex::default);

    letter <= LAST_LATIN || {
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        *known.entry(letter).or_insert_with(|| fonts_can_draw(letter))
    }
}

/// Whether the renderer can draw `letter`. The renderer draws only the outlines of letters.
///
/// A letter of the built-in DejaVu font can always be drawn. For any other letter, the renderer may
/// pick any system font that contains the letter, even a colour emoji font with no outlines. All of
/// those system fonts must therefore have an outline for the letter.
fn fonts_can_draw(letter: char) -> bool {
    if has_visible_outline(dejavu::sans_condensed::bold(), 0, letter) == Some(true) {
        return true;
    }
    let mut fonts = Collection::new(CollectionOptions::default());
    let names: Vec<_> = fonts.family_names().map(str::to_owned).collect();
    // Skip the LastResort font of macOS, which draws a box for every code point.
    let names = names.iter().filter(|name| !name.replace(' ', "").contains("LastResort"));
    let verdicts = names.filter_map(|name| {
        let font = fonts.family_by_name(name)?.default_font()?.clone();
        has_visible_outline(font.load(None)?.data(), font.index(), letter)
    });
    verdicts.reduce(|all, this| all && this).unwrap_or(false)
}

/// Whether a font's outline for `letter` draws anything. `None` if the font lacks the letter.
fn has_visible_outline(file: &[u8], index: u32, letter: char) -> Option<bool> {
    let font = FontRef::from_index(file, index).ok()?;
    let glyph = font.charmap().map(letter).filter(|glyph| glyph.to_u32() != 0)?;
    let mut pen = ControlBoundsPen::new();
    if let Some(outline) = font.outline_glyphs().get(glyph) {
        outline.draw((Size::unscaled(), LocationRef::default()), &mut pen).ok()?;
    }
    Some(pen.bounding_box().is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An unassigned code point, which no font has.
    const UNKNOWN: char = '\u{378}';

    #[test]
    fn only_letters_that_no_font_has_are_replaced() {
        assert_eq!(replace_undrawable("Zoë Ωμέγα שלום"), "Zoë Ωμέγα שלום");
        assert_eq!(replace_undrawable(&format!("Ada{UNKNOWN}")), "Ada�");
        assert_eq!(replace_undrawable(&format!("{UNKNOWN} {UNKNOWN}\u{FE0F}")), "");
    }

    /// A colour emoji font maps its letters to pictures, and has no table of outlines.
    #[test]
    fn a_font_that_claims_a_letter_without_an_outline_does_not_draw_it() {
        let mut font = dejavu::sans::regular().to_vec();
        assert_eq!(has_visible_outline(&font, 0, '😀'), Some(true));
        let table = font.windows(4).position(|tag| tag == b"glyf").unwrap();
        font[table..][..4].copy_from_slice(b"glyg");
        assert_eq!(
            (has_visible_outline(&font, 0, '😀'), has_visible_outline(&font, 0, UNKNOWN)),
            (Some(false), None)
        );
    }
}
