//! Packages for the system that this runs on.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use walkdir::WalkDir;
use xshell::{Shell, cmd};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::edition::Edition;
use crate::workspace::{AS_SHIPPED, recreate_dir, root, run_and_parse_json, shell_in, target_dir};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const ROYALTY_FREE: &str = "LicenseRef-Slint-Royalty-free-2.0";
const MAC_TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
/// A menu entry cannot say `~`, and a desktop's PATH may lack `~/.local/bin`.
const START_FROM_HOME: &str =
    r#"Exec=sh -c "PATH=~/.local/bin:\\$PATH exec oh-my-goods \\"\\$@\\"" sh"#;

/// Writes a zip, an app or a tarball to `target/dist`, and a .deb on Debian and its relatives.
pub(crate) fn dist(sh: &Shell, edition: Edition) -> anyhow::Result<()> {
    let staged = Staged::build(sh, edition)?;
    if Path::new("/etc/debian_version").exists() {
        println!("{}", staged.deb()?.display());
    }
    println!("{}", staged.into_archive()?.display());
    Ok(())
}

pub(crate) fn embedded_deb(sh: &Shell) -> anyhow::Result<PathBuf> {
    Staged::build(sh, Edition::Embedded)?.deb()
}

/// An edition's files, laid out as they are under `/usr`.
struct Staged<'a> {
    sh: &'a Shell,
    edition: Edition,
    prefix: PathBuf,
    out: PathBuf,
}

impl<'a> Staged<'a> {
    fn build(sh: &'a Shell, edition: Edition) -> anyhow::Result<Self> {
        // The manifest gives cargo-deb this path, wherever Cargo builds.
        let prefix = recreate_dir(sh, "target/staged")?.join("files");
        let staged = Self { sh, edition, prefix, out: target_dir()?.join("dist") };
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
        let to = self.prefix.join(to);
        self.sh.create_dir(to.with_file_name(""))?;
        Ok(self.sh.copy_file(from, to)?)
    }

    fn document(&self, name: impl AsRef<Path>) -> PathBuf {
        let folder = format!("share/doc/{}", self.edition.package());
        self.prefix.join(if OS == "linux" { &folder } else { "doc" }).join(name)
    }

    fn add_program(&self) -> anyhow::Result<()> {
        let built = target_dir()?.join(format!("release/oh-my-goods{EXE_SUFFIX}"));
        let Self { sh, prefix, edition, .. } = self;
        let build = || cmd!(sh, "cargo build {AS_SHIPPED...}").args(edition.flags());
        match OS {
            "windows" => {
                // A Windows program is made either for a console or for none. A terminal prefers
                // the .com, so one name serves both.
                build().run()?;
                self.add(&built, "oh-my-goods.com")?;
                build().arg("--features=no-console").run()?;
                self.add(&built, "oh-my-goods.exe")?;
                self.add("packaging/open-saved-games.cmd", "open-saved-games.cmd")
            }
            "macos" => self.add_app(),
            _ => {
                build().run()?;
                self.add(&built, "bin/oh-my-goods")?;
                cmd!(sh, "strip {prefix}/bin/oh-my-goods").run()?;
                let manual = cmd!(sh, "cargo run --locked --no-default-features --example manual");
                Ok(manual.arg("--").arg(prefix.join("share")).run()?)
            }
        }
    }

    /// One app for both processors.
    fn add_app(&self) -> anyhow::Result<()> {
        let sh = self.sh;
        let target = target_dir()?;
        let joined = self.prefix.with_file_name("oh-my-goods");
        for triple in MAC_TARGETS {
            cmd!(sh, "cargo build --target {triple} {AS_SHIPPED...}")
                .args(self.edition.flags())
                .run()?;
        }
        let programs = MAC_TARGETS.map(|triple| target.join(triple).join("release/oh-my-goods"));
        cmd!(sh, "lipo -create -output {joined} {programs...}").run()?;
        let in_app = shell_in(root().join("crates/app"))?;
        cmd!(in_app, "cargo bundle --release --format osx --binary-path {joined}").run()?;
        let app = self.prefix.join("Oh My Goods.app");
        fs::create_dir_all(&self.prefix)?;
        fs::rename(target.join("release/bundle/osx/Oh My Goods.app"), &app)?;
        // Without even this signature, macOS calls a downloaded app damaged.
        Ok(cmd!(sh, "codesign --force --sign - {app}").run()?)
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
            Edition::Desktop => {
                self.add(royalty_free_licence(self.sh)?, self.document("slint.md"))?
            }
            Edition::Embedded => settings = settings.replace(ROYALTY_FREE, "GPL-3.0-only"),
        }
        let config = self.prefix.with_file_name("about.toml");
        let notices = self.document("third-party.txt");
        fs::write(&config, settings)?;
        let sh = self.sh;
        let host = cmd!(sh, "rustc --print host-tuple").read()?;
        cmd!(
            sh,
            "cargo about generate --fail packaging/about.hbs --target {host} --config {config}"
        )
        .args(self.edition.flags())
        .arg("--output-file")
        .arg(&notices)
        .run()?;

        // cargo-about only warns when a font's notice has moved.
        let notices = fs::read_to_string(notices)?;
        for font in ["DejaVu", "Libertinus"] {
            ensure!(notices.contains(font), "packaging/about.toml finds no notice for {font}");
        }
        Ok(())
    }

    fn deb(&self) -> anyhow::Result<PathBuf> {
        let overrides = Path::new("share/lintian/overrides").join(self.edition.package());
        self.add("packaging/lintian-overrides", overrides)?;
        let Self { sh, out, .. } = self;
        let deb = cmd!(sh, "cargo deb --package oh-my-goods --no-build --no-strip --output {out}")
            .args(["--variant", self.edition.feature()])
            .read()?;
        fs::remove_dir_all(self.prefix.join("share/lintian"))?;
        cmd!(sh, "lintian --fail-on error,warning {deb}").run()?;
        Ok(deb.into())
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
        let sh = shell_in(folder.with_file_name(""))?;
        cmd!(sh, "tar --owner=0 --group=0 -czf {tarball} {name}").run()?;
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

fn royalty_free_licence(sh: &Shell) -> anyhow::Result<PathBuf> {
    let metadata = run_and_parse_json(cmd!(sh, "cargo metadata --format-version 1 --locked"))?;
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
        fs::create_dir_all(folder.join("An App")).unwrap();
        fs::copy(root().join(".ci/run"), folder.join("An App/run")).unwrap();
        zip(&folder, &archive).unwrap();
        let mut archive = zip::ZipArchive::new(fs::File::open(archive).unwrap()).unwrap();
        assert_eq!(Vec::from_iter(archive.file_names()), ["game/An App/run"]);
        assert!(cfg!(windows) || archive.by_index(0).unwrap().unix_mode().unwrap() & 0o100 != 0);
    }
}
