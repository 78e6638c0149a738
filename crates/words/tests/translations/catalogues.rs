//! Each language's catalogues against the sources. The templates are written on the way.

use std::collections::BTreeSet;
use std::path::Path;

use omg_words::Language;
use rspolib::{FileOptions, POEntry, POFile, Save, TranslatedEntry};

use crate::sources::{self, Sentence, Sentences};
use crate::{parts, root};

fn template(sentences: &Sentences) -> POFile {
    let mut template = POFile::new(FileOptions::default());
    template.metadata.insert("Content-Type".into(), "text/plain; charset=UTF-8".into());
    template.entries.extend(sentences.iter().map(|(sentence, files)| POEntry {
        msgid: sentence.text.clone(),
        msgid_plural: sentence.plural.clone(),
        msgstr_plural: vec![String::new(); if sentence.plural.is_some() { 2 } else { 0 }],
        msgctxt: sentence.context.clone(),
        occurrences: files.iter().map(|file| (file.clone(), String::new())).collect(),
        ..POEntry::default()
    }));
    template.entries.sort_by(|a, b| a.occurrences.cmp(&b.occurrences));
    template
}

/// With `{}` numbered, since a translation may put `{1}` before `{0}`. A form for one may omit `{n}`.
fn placeholders(format: &str) -> BTreeSet<String> {
    let mut numbers = (0..).map(|number: u8| number.to_string());
    let names = parts(format).1.into_iter().filter(|&name| name != "n");
    names.map(|name| if name.is_empty() { numbers.next().unwrap() } else { name.into() }).collect()
}

fn faults(catalogue: &POFile, sentences: &Sentences) -> Vec<String> {
    let mut faults = Vec::new();
    let mut missing = sentences.clone();
    for entry in &catalogue.entries {
        let POEntry { msgid: text, msgid_plural: plural, msgctxt: context, .. } = entry.clone();
        let wanted = placeholders(&text);
        let mut forms = entry.msgstr.iter().chain(&entry.msgstr_plural);
        let fault = match missing.remove(&Sentence { text, plural, context }) {
            None => "stale",
            _ if !entry.translated() => "untranslated or fuzzy",
            _ if forms.any(|form| placeholders(form) != wanted) => "other placeholders",
            _ => continue,
        };
        faults.push(format!("{fault}: {}", entry.msgid));
    }
    faults.extend(missing.keys().map(|sentence| format!("missing: {}", sentence.text)));
    faults
}

/// `path` has `LANGUAGE` for the language's code.
fn check(domain: &str, extension: &str, path: &str) {
    let sentences = sources::sentences(extension);
    let pot = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{domain}.pot"));
    template(&sentences).save(pot.to_str().unwrap());
    for language in Language::ALL.into_iter().filter(|&language| language != Language::English) {
        let po = path.replace("LANGUAGE", language.code());
        let faults = faults(&rspolib::pofile(root().join(&po).as_path()).unwrap(), &sentences);
        assert!(
            faults.is_empty(),
            "{po} is out of date:\n{}\n\nSee docs/translating.md. The template is {}",
            faults.join("\n"),
            pot.display()
        );
    }
}

#[test]
fn the_sentences_in_rust_are_translated() {
    check("omg-words", ".rs", "crates/words/translations/LANGUAGE.po");
}

#[test]
fn the_sentences_in_slint_are_translated() {
    check("omg-slint", ".slint", "ui/slint/translations/LANGUAGE/LC_MESSAGES/omg-slint.po");
}

#[test]
fn each_kind_of_fault_is_found() {
    let sentence = |text: &str| Sentence { text: text.into(), plural: None, context: None };
    let sentences = ["{} to {}", "{name} won", "Close", "Open", "Skip"];
    let sentences = sentences.map(|text| (sentence(text), BTreeSet::new())).into();
    let catalogue = [
        "msgid \"{} to {}\"\nmsgstr \"{1} von {0}\"",
        "msgid \"{name} won\"\nmsgstr \"{Name} gewinnt\"",
        "#, fuzzy\nmsgid \"Close\"\nmsgstr \"Nah\"",
        "msgid \"Open\"\nmsgstr \"\"",
        "msgid \"Gone\"\nmsgstr \"Weg\"",
    ];
    assert_eq!(
        faults(&rspolib::pofile(&*catalogue.join("\n\n")).unwrap(), &sentences),
        [
            "other placeholders: {name} won",
            "untranslated or fuzzy: Close",
            "untranslated or fuzzy: Open",
            "stale: Gone",
            "missing: Skip"
        ]
    );
}
