//! The licences of everything inside the binary, taken from the crates' own files.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::Value;

use crate::edition::Edition;
use crate::shell::{cargo, json, list, output, program, root};

const OWN: &str = "\
This is an unofficial digital edition of Oh My Goods!, the card game designed by Alexander Pfister
and published by Lookout Games. It is not endorsed by either.

The project's own code and art are under the MIT or Apache-2.0 licence, as is the Rust standard
library.";
const DESKTOP: &str = "\
This binary contains Slint under its Royalty-free licence, which does not cover embedded systems.";
const EMBEDDED: &str = "\
This binary contains Slint under the GNU General Public License, version 3, so the binary as a
whole is under that licence. Whoever passes it on must offer its source. It comes with no warranty.";

pub(super) fn of(edition: Edition) -> anyhow::Result<String> {
    let host = output(&mut program("rustc --print host-tuple"))?;
    let metadata = "metadata --format-version 1 --locked --all-features --filter-platform";
    let metadata = json(cargo(metadata).arg(host.trim()))?;
    let packages = metadata["packages"].as_array().context("Cargo listed no packages")?;
    let file_of = |name: &str, file: &str| {
        let package = packages.iter().find(|package| package["name"] == name);
        read(&directory(package.with_context(|| format!("there is no crate {name}"))?).join(file))
    };

    let (terms, slint) = match edition {
        Edition::Desktop => (DESKTOP, "LICENSES/LicenseRef-Slint-Royalty-free-2.0.md"),
        Edition::Embedded => (EMBEDDED, "LICENSES/GPL-3.0-only.txt"),
    };
    let typst = file_of("typst-assets", "NOTICE")?;
    let libertinus = typst.split(&"=".repeat(80)).find(|part| part.contains("Libertinus Serif"));
    let mut notices = [
        format!("{OWN}\n\n{terms}\n"),
        section("oh-my-goods", &read(&root().join("LICENSE-MIT"))?),
        section("oh-my-goods", &read(&root().join("LICENSE-APACHE"))?),
        section("Slint", &file_of("slint", slint)?),
        section(
            "The DejaVu Sans font",
            &file_of("dejavu", "assets/dejavu-fonts-ttf-2.37/LICENSE")?,
        ),
        section("The Libertinus Serif font", libertinus.context("Libertinus has no notice")?),
    ]
    .concat();

    let linked = edition.crates()?;
    let is_linked = |package: &&Value| {
        let key = (text(package, "name").into(), text(package, "version").into());
        !package["source"].is_null() && linked.contains(&key)
    };
    notices += &of_crates(packages.iter().filter(is_linked))?;
    Ok(notices)
}

/// A list of the crates, and then each different licence text once.
fn of_crates<'a>(packages: impl Iterator<Item = &'a Value>) -> anyhow::Result<String> {
    let mut index = String::new();
    let mut texts = BTreeMap::<String, Vec<&str>>::new();
    for package in packages {
        let name = text(package, "name");
        let licence = package["license"].as_str();
        let licence = licence.with_context(|| format!("{name} declares no licence"))?;
        index += &format!("{name} {}: {licence}\n", text(package, "version"));
        // Some crates ship no licence file, and this is then their only credit.
        let authors = package["authors"].as_array().into_iter().flatten();
        for credit in authors.chain([&package["repository"]]).filter_map(Value::as_str) {
            index += &format!("    {credit}\n");
        }
        for file in licence_files(&directory(package))? {
            // Slint's crates each carry all of its licences, and only one applies.
            if !licence.contains("Slint") {
                texts.entry(read(&file)?).or_default().push(name);
            }
        }
    }
    let texts = texts.iter().map(|(text, names)| section(&names.join("\n"), text));
    Ok(section("Third-party crates", &index) + &texts.collect::<String>())
}

fn licence_files(directory: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in list(directory)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if ["LICEN", "UNLICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start)) {
            files.extend(if path.is_dir() { list(&path)? } else { vec![path] });
        }
    }
    Ok(files)
}

fn section(title: &str, body: &str) -> String {
    let rule = "-".repeat(80);
    format!("\n{rule}\n{title}\n{rule}\n{}\n", body.trim_matches('\n'))
}

fn text<'a>(package: &'a Value, key: &str) -> &'a str {
    package[key].as_str().unwrap_or_default()
}

fn directory(package: &Value) -> PathBuf {
    Path::new(text(package, "manifest_path")).with_file_name("")
}

fn read(path: &Path) -> anyhow::Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}
