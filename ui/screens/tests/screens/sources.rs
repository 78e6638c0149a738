//! What the compiler cannot check in the sources: callbacks that nothing answers.

use std::fs;
use std::path::{Path, PathBuf};

fn files(path: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path);
    let paths = walkdir::WalkDir::new(path).into_iter().map(|entry| entry.unwrap().into_path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|found| found == extension));
    let files: Vec<_> =
        wanted.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn every_callback_of_a_screen_is_one_of_its_messages() {
    let slint = files("ui/slint", "slint");
    let mut checked = 0;
    for (path, source) in files("ui/screens/src", "rs").into_iter().filter(|(_, source)| {
        source.contains("pub struct View {") && !source.contains("pub top: SheetKind")
    }) {
        let name = path.file_stem().unwrap().to_str().unwrap().replace('_', "-");
        let (_, slint) =
            slint.iter().find(|(file, _)| *file.file_stem().unwrap() == *name).unwrap();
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
