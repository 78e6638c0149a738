//! Packages for the system that this runs on.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::edition::Edition;
use crate::shell::{AS_SHIPPED, cargo, copy, fresh, json, output, program, root, run, target};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const ROYALTY_FREE: &str = "LicenseRef-Slint-Royalty-free-2.0";
const MAC_TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
/// A menu entry cannot say `~`, and a desktop's PATH may lack `~/.local/bin`.
const START_FROM_HOME: &str =
    r#"Exec=sh -c "PATH=~/.local/bin:\\$PATH exec oh-my-goods \\"\\$@\\"" sh"#;

/// Writes a zip, an app or a tarball to `target/dist`, and a .deb on Debian and its relatives.
pub(crate) fn dist(edition: Edition) -> anyhow::Result<()> {
    let staged = Staged::build(edition)?;
    if Path::new("/etc/debian_version").exists() {
        println!("{}", staged.deb()?.display());
    }
    println!("{}", staged.into_archive()?.display());
    Ok(())
}

pub(crate) fn embedded_deb() -> anyhow::Result<PathBuf> {
    Staged::build(Edition::Embedded)?.deb()
}

/// An edition's files, laid out as they are under `/usr`.
struct Staged {
    edition: Edition,
    prefix: PathBuf,
    out: PathBuf,
}

impl Staged {
    fn build(edition: Edition) -> anyhow::Result<Self> {
        // The manifest gives cargo-deb this path, wherever Cargo builds.
        let prefix = fresh(root().join("target/staged"))?.join("files");
        let staged = Self { edition, prefix, out: target()?.join("dist") };
        fs::create_dir_all(&staged.out)?;
        staged.add_program()?;
        staged.add_documents()?;
        staged.add_notices()?;
        if edition == Edition::Desktop && OS == "linux" {
            staged
                .add("packaging/oh-my-goods.desktop", "share/applications/oh-my-goods.desktop")?;
            staged.add("packaging/oh-my-goods.xml", "share/mime/packages/oh-my-goods.xml")?;
            let icon = "share/icons/hicolor/scalable/apps/oh-my-goods.svg";
            staged.add("ui/art/marks/app-icon.svg", icon)?;
        }
        Ok(staged)
    }

    fn add(&self, from: impl AsRef<Path>, to: impl AsRef<Path>) -> anyhow::Result<()> {
        copy(&root().join(from), &self.prefix.join(to))
    }

    fn document(&self, name: impl AsRef<Path>) -> PathBuf {
        let folder = format!("share/doc/{}", self.edition.package());
        self.prefix.join(if OS == "linux" { &folder } else { "doc" }).join(name)
    }

    fn add_program(&self) -> anyhow::Result<()> {
        let built = target()?.join(format!("release/oh-my-goods{EXE_SUFFIX}"));
        let build =
            |flags: &str| run(self.edition.cargo(&format!("build {flags}")).args(AS_SHIPPED));
        match OS {
            "windows" => {
                // A Windows program is made either for a console or for none. A terminal prefers
                // the .com, so one name serves both.
                build("")?;
                self.add(&built, "oh-my-goods.com")?;
                build("--features no-console")?;
                self.add(&built, "oh-my-goods.exe")?;
                self.add("packaging/open-saved-games.cmd", "open-saved-games.cmd")
            }
            "macos" => self.add_app(),
            _ => {
                build("")?;
                self.add(&built, "bin/oh-my-goods")?;
                run(program("strip").arg(self.prefix.join("bin/oh-my-goods")))?;
                let manual = "run --locked --no-default-features --example manual --";
                run(cargo(manual).arg(self.prefix.join("share")))
            }
        }
    }

    /// One app for both processors.
    fn add_app(&self) -> anyhow::Result<()> {
        let target = target()?;
        let joined = self.prefix.with_file_name("oh-my-goods");
        for triple in MAC_TARGETS {
            run(self.edition.cargo("build --target").arg(triple).args(AS_SHIPPED))?;
        }
        let programs = MAC_TARGETS.map(|triple| target.join(triple).join("release/oh-my-goods"));
        run(program("lipo -create -output").arg(&joined).args(programs))?;
        let mut bundle = cargo("bundle --release --format osx --binary-path");
        run(bundle.arg(joined).current_dir(root().join("crates/app")))?;
        let app = self.prefix.join("Oh My Goods.app");
        fs::create_dir_all(&self.prefix)?;
        fs::rename(target.join("release/bundle/osx/Oh My Goods.app"), &app)?;
        // Without even this signature, macOS calls a downloaded app damaged.
        run(program("codesign --force --sign -").arg(app))
    }

    fn add_documents(&self) -> anyhow::Result<()> {
        let docs = root().join("docs");
        for file in WalkDir::new(&docs) {
            let file = file?.into_path();
            if file.is_file() {
                self.add(&file, self.document(file.strip_prefix(&docs)?))?;
            }
        }
        self.add("LICENSE-APACHE", self.document("LICENSE-APACHE"))?;
        self.add("LICENSE-MIT", self.document("LICENSE-MIT"))?;
        self.add("packaging/changelog", self.document("changelog"))
    }

    fn add_notices(&self) -> anyhow::Result<()> {
        let mut settings = fs::read_to_string(root().join("packaging/about.toml"))?;
        match self.edition {
            // cargo-about has the texts of standard licences only.
            Edition::Desktop => self.add(royalty_free_licence()?, self.document("slint.md"))?,
            Edition::Embedded => settings = settings.replace(ROYALTY_FREE, "GPL-3.0-only"),
        }
        let config = self.prefix.with_file_name("about.toml");
        let notices = self.document("third-party.txt");
        fs::write(&config, settings)?;
        let host = output(&mut program("rustc --print host-tuple"))?;
        let mut about = self.edition.cargo("about generate --fail packaging/about.hbs");
        about.args(["--target", host.trim()]).arg("--config").arg(config);
        run(about.arg("--output-file").arg(&notices))?;

        // It only warns when a font's notice has moved.
        let notices = fs::read_to_string(notices)?;
        for font in ["DejaVu", "Libertinus"] {
            ensure!(notices.contains(font), "packaging/about.toml finds no notice for {font}");
        }
        Ok(())
    }

    fn deb(&self) -> anyhow::Result<PathBuf> {
        let overrides = Path::new("share/lintian/overrides").join(self.edition.package());
        self.add("packaging/lintian-overrides", overrides)?;
        let mut deb = cargo("deb --package oh-my-goods --no-build --no-strip --variant");
        let deb = output(deb.arg(self.edition.feature()).arg("--output").arg(&self.out))?;
        fs::remove_dir_all(self.prefix.join("share/lintian"))?;
        run(program("lintian --fail-on error,warning").arg(deb.trim()))?;
        Ok(deb.trim().into())
    }

    fn into_archive(self) -> anyhow::Result<PathBuf> {
        self.add("packaging/copyright", self.document("copyright"))?;
        if self.edition == Edition::Embedded {
            self.add("packaging/oh-my-goods.service", "lib/systemd/system/oh-my-goods.service")?;
        } else if OS == "linux" {
            let entry = self.prefix.join("share/applications/oh-my-goods.desktop");
            let text = fs::read_to_string(&entry)?;
            fs::write(entry, text.replace("Exec=oh-my-goods", START_FROM_HOME))?;
        }

        let processor = if OS == "macos" { "universal" } else { ARCH };
        let name = format!("{}-{VERSION}-{OS}-{processor}", self.edition.package());
        let folder = self.prefix.with_file_name(&name);
        fs::rename(&self.prefix, &folder)?;
        if OS != "linux" {
            let archive = self.out.join(format!("{name}.zip"));
            return zip(&folder, &archive).map(|()| archive);
        }
        let tarball = self.out.join(format!("{name}.tar.gz"));
        let mut tar = program("tar --owner=0 --group=0 -czf");
        run(tar.arg(&tarball).arg(name).current_dir(folder.with_file_name("")))?;
        Ok(tarball)
    }
}

fn zip(folder: &Path, archive: &Path) -> anyhow::Result<()> {
    let mut zip = ZipWriter::new(fs::File::create(archive)?);
    for file in WalkDir::new(folder).sort_by_file_name() {
        let file = file?;
        if file.file_type().is_file() {
            let options = SimpleFileOptions::default();
            #[cfg(unix)]
            let options =
                options.unix_permissions(std::os::unix::fs::MetadataExt::mode(&file.metadata()?));
            zip.start_file_from_path(
                file.path().strip_prefix(folder.with_file_name(""))?,
                options,
            )?;
            std::io::copy(&mut fs::File::open(file.path())?, &mut zip)?;
        }
    }
    Ok(zip.finish().map(drop)?)
}

fn royalty_free_licence() -> anyhow::Result<PathBuf> {
    let metadata = json(&mut cargo("metadata --format-version 1 --locked"))?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let slint = packages.find(|package| package["name"] == "slint");
    let manifest = slint.and_then(|slint| slint["manifest_path"].as_str());
    let manifest = Path::new(manifest.context("Cargo does not list Slint")?);
    Ok(manifest.with_file_name("LICENSES").join(format!("{ROYALTY_FREE}.md")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zip_holds_one_folder_whose_program_can_still_be_run() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = scratch.path().join("game");
        let archive = scratch.path().join("game.zip");
        copy(&root().join(".ci/run"), &folder.join("An App/run")).unwrap();
        zip(&folder, &archive).unwrap();
        let mut archive = zip::ZipArchive::new(fs::File::open(archive).unwrap()).unwrap();
        assert_eq!(Vec::from_iter(archive.file_names()), ["game/An App/run"]);
        assert!(cfg!(windows) || archive.by_index(0).unwrap().unix_mode().unwrap() & 0o100 != 0);
    }
}
