//! The sentences in the sources, and the words that have been left outside one.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proc_macro2::{TokenStream, TokenTree};

use crate::{parts, root};

/// Everything that words something for the window.
const WORDED: [&str; 4] = [
    "ui/screens/src",
    "crates/words/src",
    "crates/record/src/error.rs",
    "crates/session/src/error.rs",
];
/// Names, and pieces of other programs' messages.
const NOT_WORDS: [&str; 9] = [
    "LastResort",
    "csv",
    "Oh My Goods!",
    "DejaVu Sans",
    "Libertinus Serif",
    "abc",
    " at line ",
    "; plural=",
    ";plural=",
];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sentence {
    pub(crate) text: String,
    pub(crate) plural: Option<String>,
    pub(crate) context: Option<String>,
}

/// Each with the files that use it.
pub(crate) type Sentences = BTreeMap<Sentence, BTreeSet<String>>;

#[derive(Default)]
struct Scan {
    sentences: Vec<Sentence>,
    stray_words: Vec<String>,
    wrong_calls: Vec<String>,
}

impl Scan {
    fn rust(source: &str) -> Self {
        let mut scan = Self::default();
        scan.walk(source.split("#[cfg(test)]\nmod tests {").next().unwrap().parse().unwrap());
        scan
    }

    /// Slint's tokens are Rust's, but for its colours and the values inside its strings.
    fn slint(source: &str) -> Self {
        let code = source.lines().filter(|line| !line.starts_with("import"));
        let code = code.collect::<Vec<_>>().join("\n").replace('#', "_").replace("\\{", "{");
        let mut scan = Self::default();
        scan.walk(code.parse().unwrap());
        scan
    }

    fn walk(&mut self, tokens: TokenStream) {
        let mut before = [String::new(), String::new()];
        for token in tokens {
            match (&token, before.each_ref().map(String::as_str)) {
                (TokenTree::Group(call), ["tr", "!"] | ["@", "tr"]) => self.call(call.stream()),
                (TokenTree::Group(attribute), [_, "#"] | ["#", "!"])
                    if !attribute.to_string().starts_with("[error") => {}
                (TokenTree::Group(group), _) => self.walk(group.stream()),
                _ => self.stray_words.extend(literal(&token).filter(|text| is_words(text))),
            }
            let word =
                if let TokenTree::Group(_) = token { String::new() } else { token.to_string() };
            before = [std::mem::take(&mut before[1]), word];
        }
    }

    fn call(&mut self, call: TokenStream) {
        let tokens: Vec<_> = call.into_iter().collect();
        let mut commas =
            tokens.split(|token| token.to_string() == ",").filter(|part| !part.is_empty());
        let head = commas.next().unwrap();
        let arguments = Vec::from_iter(commas);
        let mut literals = head.iter().filter_map(literal);
        let has_context = head.get(1).is_some_and(|token| token.to_string() == "=");
        let context = has_context.then(|| literals.next().unwrap());
        let text = literals.next().unwrap();
        let plural = literals.next();
        // `tr!` fills its placeholders at run time, so the compiler does not count them.
        for format in [&text].into_iter().chain(&plural) {
            let (unnamed, named): (Vec<_>, Vec<_>) =
                parts(format).1.into_iter().partition(|name| name.is_empty());
            let named = named.into_iter().filter(|&name| name != "n" || plural.is_none());
            let given = arguments.iter().skip(unnamed.len()).map(|each| each[0].to_string());
            if arguments.len() < unnamed.len()
                || BTreeSet::from_iter(given) != named.map(String::from).collect()
            {
                self.wrong_calls.push(format.clone());
            }
        }
        self.sentences.push(Sentence { text, plural, context });
        self.walk(arguments.concat().into_iter().collect());
    }
}

fn is_words(literal: &str) -> bool {
    let is_art = literal.contains('/') && !literal.contains(' ');
    let has_a_word =
        parts(literal).0.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 2);
    has_a_word && !is_art && !NOT_WORDS.contains(&literal)
}

fn literal(token: &TokenTree) -> Option<String> {
    Some(syn::parse2::<syn::LitStr>(token.clone().into()).ok()?.value())
}

/// Every file with that `extension`, by its path from the root.
fn scans(extension: &str) -> Vec<(String, Scan)> {
    let paths = ["crates", "ui"].into_iter().flat_map(|it| walkdir::WalkDir::new(root().join(it)));
    let scans = paths.filter_map(|entry| {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(root()).unwrap().to_str().unwrap().replace('\\', "/");
        (name.ends_with(extension) && !name.contains("/tests")).then(|| {
            let source = fs::read_to_string(path).unwrap().replace('\r', "");
            (name, if extension == ".rs" { Scan::rust(&source) } else { Scan::slint(&source) })
        })
    });
    scans.collect()
}

pub(crate) fn sentences(extension: &str) -> Sentences {
    let mut sentences = Sentences::new();
    for (file, scan) in scans(extension) {
        for sentence in scan.sentences {
            sentences.entry(sentence).or_default().insert(file.clone());
        }
    }
    sentences
}

#[test]
fn a_scan_finds_sentences_stray_words_and_wrong_arguments() {
    let rust =
        Scan::rust(r#"say("Not now"); tr!("{who} won"); tr!("{} and {}", one); art("marks/sun");"#);
    assert_eq!((rust.sentences.len(), rust.stray_words.len(), rust.wrong_calls.len()), (2, 1, 2));
    let slint =
        Scan::slint(r#"A { a: "Not \{now}"; b: #1e2; c: @tr("pile" => "One" | "Many" % n); }"#);
    assert_eq!(slint.stray_words, ["Not {now}"]);
    let text = "One".into();
    let plural = Some("Many".into());
    let context = Some("pile".into());
    assert_eq!(slint.sentences, [Sentence { text, plural, context }]);
}

#[test]
fn every_sentence_can_be_translated_and_has_its_arguments() {
    let mut untranslatable = BTreeMap::new();
    for (file, scan) in scans(".rs").into_iter().chain(scans(".slint")) {
        assert_eq!(scan.wrong_calls, [""; 0], "wrong arguments in {file}");
        // Traces are for engineers, and stay in English.
        let is_worded = WORDED.iter().any(|it| file.starts_with(it)) && !file.ends_with("trace.rs");
        if (is_worded || file.ends_with(".slint")) && !scan.stray_words.is_empty() {
            untranslatable.insert(file, scan.stray_words);
        }
    }
    assert!(untranslatable.is_empty(), "words that cannot be translated: {untranslatable:?}");
}
