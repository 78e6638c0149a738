//! Finds the user's preferred languages in the system's settings.

/// The system's locales, the most preferred first.
pub(crate) fn preferred() -> Vec<String> {
    if cfg!(target_os = "linux") {
        by_variables(|name| std::env::var(name).ok())
    } else {
        sys_locale::get_locales().collect()
    }
}

/// Reads the locale variables with gettext's precedence. `sys_locale` would list every variable's
/// value, so that one variable could not override another.
fn by_variables(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    if locale.iter().any(|it| matches!(it.split('.').next(), Some("C" | "POSIX"))) {
        return Vec::new();
    }
    set("LANGUAGE").unwrap_or_default().split(':').map(String::from).chain(locale).collect()
}

#[cfg(test)]
mod tests {
    use omg_words::Language::{self, English, German};

    #[test]
    fn a_more_particular_variable_overrides_a_german_lang() {
        for (variables, spoken) in [
            ("", German),
            ("LC_ALL=", German),
            ("LC_ALL=C", English),
            ("LC_MESSAGES=C", English),
            ("LC_ALL=C.UTF-8 LANGUAGE=de", English),
            ("LC_MESSAGES=fr_FR.UTF-8", English),
            ("LC_ALL=de_AT LC_MESSAGES=POSIX", German),
            ("LANGUAGE=fr:en", English),
            ("LANGUAGE=fr", German),
        ] {
            let variable = |name: &str| {
                let mut all = variables.split(' ').chain(["LANG=de_DE.UTF-8"]);
                all.find_map(|it| Some(it.strip_prefix(name)?.strip_prefix('=')?.into()))
            };
            assert_eq!(Language::best_of(super::by_variables(variable)), spoken, "{variables}");
        }
    }
}
