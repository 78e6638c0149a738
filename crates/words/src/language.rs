//! The game's languages, each thread's current language, and the `tr!` macro.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

thread_local! {
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
}

/// A language that the game supports. Files store it as its [code](Self::code).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "de")]
    German,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::German];

    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
        }
    }

    /// The first supported language among `locales`, such as "de-AT", or English if there is none.
    pub fn best_of(locales: impl IntoIterator<Item = String>) -> Self {
        let spoken = |locale: String| {
            let code = locale.split(['-', '_', '.', '@']).next()?;
            Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
        };
        locales.into_iter().find_map(spoken).unwrap_or_default()
    }

    /// The language's name in that language, such as "Deutsch".
    pub fn own_name(self) -> String {
        self.speak(|| crate::tr!("the name of this language" => "English"))
    }

    /// Runs `words` with this as the thread's current language. Text made outside such a call is in
    /// English, so files, traces and other programs never depend on a player's choice of language.
    pub fn speak<T>(self, words: impl FnOnce() -> T) -> T {
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                SPOKEN.set(self.0);
            }
        }
        let _restore = Restore(SPOKEN.replace(self));
        words()
    }

    /// This thread's current language, as set by [`speak`](Self::speak).
    pub fn spoken() -> Self {
        SPOKEN.get()
    }

    /// The index of the plural form for `count`. This must match the catalogue's `Plural-Forms`.
    fn plural_form(self, count: u64) -> usize {
        match self {
            Self::English | Self::German => (count != 1).into(),
        }
    }

    fn find(self, context: &str, text: &str, form: usize) -> Option<&'static str> {
        static GERMAN: LazyLock<Catalogue> =
            LazyLock::new(|| read(include_str!("../translations/de.po")));
        let catalogue = match self {
            Self::English => return None,
            Self::German => &GERMAN,
        };
        Some(catalogue.get(context)?.get(text)?.get(form)?)
    }
}

/// Each sentence's translated plural forms, keyed first by context and then by the English text.
type Catalogue = HashMap<String, HashMap<String, Vec<String>>>;

// The `tr` crate's own translators cannot read a .po file from memory, and lose the contexts in a
// .mo file, so the catalogue is built here.
fn read(po: &str) -> Catalogue {
    let mut catalogue = Catalogue::new();
    for entry in rspolib::pofile(po).into_iter().flat_map(|file| file.entries) {
        let is_counted = entry.msgid_plural.is_some();
        let forms = if is_counted { entry.msgstr_plural } else { Vec::from_iter(entry.msgstr) };
        catalogue.entry(entry.msgctxt.unwrap_or_default()).or_default().insert(entry.msgid, forms);
    }
    catalogue
}

pub fn translate(context: &str, text: &'static str) -> &'static str {
    SPOKEN.get().find(context, text, 0).unwrap_or(text)
}

pub fn translate_counted(count: u64, one: &'static str, many: &'static str) -> &'static str {
    let language = SPOKEN.get();
    let english = if count == 1 { one } else { many };
    language.find("", one, language.plural_form(count)).unwrap_or(english)
}

/// Translates a sentence into the [current language](Language::speak) and fills its placeholders.
/// The syntax is that of Slint's `@tr`.
#[macro_export]
macro_rules! tr {
    ($one:literal | $many:literal % $count:expr $(, $($arguments:tt)*)?) => {{
        let n = $count;
        let text = $crate::language::translate_counted(n as u64, $one, $many);
        $crate::runtime_format!(text, $($($arguments)*,)? n)
    }};
    ($context:literal => $text:literal $(, $($arguments:tt)*)?) => {
        $crate::runtime_format!($crate::language::translate($context, $text) $(, $($arguments)*)?)
    };
    ($text:literal $(, $($arguments:tt)*)?) => {
        $crate::runtime_format!($crate::language::translate("", $text) $(, $($arguments)*)?)
    };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{coins, decimal};

    #[test]
    fn a_language_lasts_only_while_it_is_spoken() {
        let nested = || [coins(1), Language::English.speak(|| coins(1)), coins(2), decimal(1.5)];
        assert_eq!(Language::German.speak(nested), ["1 Münze", "1 coin", "2 Münzen", "1,5"]);
        assert_eq!(coins(2), "2 coins");
    }

    #[test]
    fn the_systems_first_known_language_is_taken() {
        let best = |locales: &[&str]| Language::best_of(locales.iter().map(|&it| it.into()));
        assert_eq!(best(&["fr-CH", "de-CH", "en"]), Language::German);
        assert_eq!(best(&["en-GB", "de"]), Language::English);
        assert_eq!(best(&["C"]), Language::English);
    }
}
