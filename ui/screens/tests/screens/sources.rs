//! What the compiler cannot check in the sources: translation, and callbacks that nothing answers.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

/// A piece of serde's own message, which is cut off.
const NOT_SHOWN: &str = " at line ";
/// Everything that words something for the window.
const WORDED: [&str; 5] = [
    "ui/screens/src",
    "crates/words/src",
    "crates/record/src/error.rs",
    "crates/session-actor/src/error.rs",
    "crates/strategy/src/coach",
];

fn files(path: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path);
    let paths = walkdir::WalkDir::new(path).into_iter().map(|entry| entry.unwrap().into_path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|found| found == extension));
    let files: Vec<_> =
        wanted.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect();
    assert!(!files.is_empty());
    files
}

/// The text between the placeholders, and the placeholders.
fn parts(format: &str) -> (String, Vec<&str>) {
    let pieces = || format.split(['{', '}']);
    (pieces().step_by(2).collect(), pieces().skip(1).step_by(2).collect())
}

fn is_words(literal: &str) -> bool {
    let is_art_or_date =
        literal.contains('/') && !literal.contains(' ') || literal.starts_with('%');
    !is_art_or_date
        && parts(literal).0.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 1)
}

fn literal(token: &TokenTree) -> Option<String> {
    Some(syn::parse2::<syn::LitStr>(token.clone().into()).ok()?.value())
}

/// `tr!` fills its placeholders at run time, so the compiler does not count them.
fn check_call(call: TokenStream, faults: &mut Vec<String>) {
    let tokens: Vec<_> = call.into_iter().collect();
    let mut commas = tokens.split(|token| token.to_string() == ",").filter(|part| !part.is_empty());
    let formats: Vec<_> = commas.next().unwrap().iter().filter_map(literal).collect();
    let arguments: Vec<_> = commas.collect();
    for format in &formats {
        let (unnamed, mut named): (Vec<_>, Vec<_>) =
            parts(format).1.into_iter().partition(|name| name.is_empty());
        named.retain(|&name| name != "n" || formats.len() == 1);
        named.sort_unstable();
        named.dedup();
        let mut given: Vec<_> =
            arguments.iter().skip(unnamed.len()).map(|each| each[0].to_string()).collect();
        given.sort();
        if arguments.len() < unnamed.len() || given != named {
            faults.push(format!("wrong arguments: {format}"));
        }
    }
    check_rust(arguments.concat().into_iter().collect(), faults);
}

fn check_rust(tokens: TokenStream, faults: &mut Vec<String>) {
    let mut before = [String::new(), String::new()];
    for token in tokens {
        match (&token, before.each_ref().map(String::as_str)) {
            (TokenTree::Group(call), ["tr", "!"]) => check_call(call.stream(), faults),
            (TokenTree::Group(attribute), [_, "#"] | ["#", "!"])
                if !attribute.to_string().starts_with("[error") => {}
            (TokenTree::Group(group), _) => check_rust(group.stream(), faults),
            _ => faults.extend(literal(&token).filter(|text| is_words(text) && text != NOT_SHOWN)),
        }
        let word = if let TokenTree::Group(_) = token { String::new() } else { token.to_string() };
        before = [std::mem::take(&mut before[1]), word];
    }
}

fn rust_faults(source: &str) -> Vec<String> {
    let mut faults = Vec::new();
    check_rust(source.split("#[cfg(test)]").next().unwrap().parse().unwrap(), &mut faults);
    faults
}

#[test]
fn every_sentence_in_rust_can_be_translated_and_has_its_arguments() {
    let planted = r#"say("Not now"); tr!("{who} won"); tr!("{} and {}", one); art("marks/sun");"#;
    assert_eq!(rust_faults(planted).len(), 3);
    // Traces are for engineers, and stay in English.
    let is_for_players =
        |(path, _): &(PathBuf, String)| !path.ends_with("trace.rs") && !path.ends_with("tests.rs");
    for (path, source) in
        WORDED.into_iter().flat_map(|path| files(path, "rs")).filter(is_for_players)
    {
        assert_eq!(rust_faults(&source), [""; 0], "{}", path.display());
    }
}

#[test]
fn every_sentence_in_slint_can_be_translated() {
    const NAMES: [&str; 4] = ["Oh My Goods!", "DejaVu Sans", "Libertinus Serif", "abc"];
    for (path, source) in files("ui/slint", "slint") {
        let code = source
            .lines()
            .filter(|line| !["import", "//"].iter().any(|start| line.trim().starts_with(start)));
        for pieces in code.map(|line| line.split('"').collect::<Vec<_>>()) {
            for [before, text] in pieces.as_chunks().0 {
                let is_translated =
                    ["@tr(", " | ", " => "].iter().any(|mark| before.ends_with(mark));
                assert!(
                    is_translated || !is_words(text) || NAMES.contains(text),
                    "{}: {text}",
                    path.display()
                );
            }
        }
    }
}

#[test]
fn every_callback_of_a_screen_is_one_of_its_messages() {
    let mut checked = 0;
    for (path, source) in files("ui/screens/src", "rs")
        .into_iter()
        .filter(|(_, source)| source.contains("pub struct View {"))
    {
        let screen = path.to_str().unwrap().replace('\\', "/").replace("screens/src", "slint");
        let (folder, name) = screen.rsplit_once('/').unwrap();
        let slint = fs::read_to_string(
            Path::new(folder).join(name.replace('_', "-")).with_extension("slint"),
        )
        .unwrap();
        let global = slint.split("export global").nth(1).unwrap().split("\n}").next().unwrap();
        let messages = source.split("pub enum Message {").nth(1).unwrap_or_default();
        let messages = messages.split("\n    }").next().unwrap().to_lowercase();
        for callback in global.split("    callback ").skip(1) {
            let name = callback.split('(').next().unwrap().replace('-', "");
            let is_it = |line: &str| line.trim().split([' ', ',']).next() == Some(&name);
            assert!(messages.lines().any(is_it), "{} has no message for {name}", path.display());
            checked += 1;
        }
    }
    assert!(checked > 0);
}
