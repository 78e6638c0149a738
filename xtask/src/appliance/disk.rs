//! The virtual machine's disk: this host's release of Debian, with the package installed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

use super::SEED;
use super::picture::Rotation;
use crate::workspace::{recreate_dir, shell_in};

const DATA: &str = "/var/lib/private/oh-my-goods";
/// The game does not start unless it can read this.
const CARDS: &str = "/home/player/box.csv";

/// How the game reaches the display.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Route {
    Drm,
    Framebuffer,
}

pub(super) struct Disk {
    pub(super) kernel: PathBuf,
    pub(super) initrd: PathBuf,
    pub(super) image: PathBuf,
}

impl Disk {
    /// The package's own dependencies and ALSA are all that it gets, so a missing one shows.
    pub(super) fn install(deb: &Path, directory: &Path) -> anyhow::Result<()> {
        let release = fs::read_to_string("/etc/os-release")?;
        let suite = release.lines().find_map(|line| line.strip_prefix("VERSION_CODENAME="));
        let small_initrd = r#"mkdir -p "$1/etc/initramfs-tools/conf.d" && cd "$1/etc/initramfs-tools" &&
            echo MODULES=list > conf.d/small &&
            printf '%s\n' virtio_pci virtio_blk ext4 crc32c_generic > modules"#;
        let no_animation = format!(
            r#"install -d -m 700 "$1/var/lib/private" && mkdir "$1{DATA}" &&
            echo '{{"version": 1, "speed": "off"}}' > "$1{DATA}/settings.json""#
        );
        let own_cards = format!(
            r#"mkdir -p "$(dirname "$1{CARDS}")" && chroot "$1" oh-my-goods cards export > "$1{CARDS}""#
        );
        let suite = suite.context("this system has no Debian release name")?;
        let sh = shell_in(directory)?;
        cmd!(sh, "mmdebstrap --variant=apt --include=systemd-sysv,linux-image-amd64,libasound2")
            .arg(format!("--include={}", deb.display()))
            .arg("--hook-dir=/usr/share/mmdebstrap/hooks/file-mirror-automount")
            .arg(format!("--essential-hook={small_initrd}"))
            .arg(format!("--customize-hook={no_animation}"))
            .arg(format!("--customize-hook={own_cards}"))
            .arg(r#"--customize-hook=chroot "$1" systemctl enable oh-my-goods"#)
            .args([suite, "root.tar"])
            .run()?;

        let make_image = "mkdir root && tar -xf root.tar -C root && \
            cp -L root/vmlinuz root/initrd.img . && \
            /sbin/mke2fs -q -t ext4 -d root disk.img 1G && rm -rf root root.tar";
        Ok(cmd!(sh, "fakeroot sh -c {make_image}").run()?)
    }

    /// A disk to play on, which leaves the installed one as it is.
    pub(super) fn copy(installed: &Path, directory: &Path) -> anyhow::Result<Self> {
        let image = directory.join("disk.img");
        let sh = Shell::new()?;
        cmd!(sh, "cp --sparse=always {installed}/disk.img {image}").run()?;
        Ok(Self { kernel: installed.join("vmlinuz"), initrd: installed.join("initrd.img"), image })
    }

    /// Writes the file that the service reads.
    pub(super) fn configure(&self, route: Route, rotation: Rotation) -> anyhow::Result<()> {
        let mut settings = format!("SLINT_KMS_ROTATION={}\n", rotation.degrees());
        settings += &format!("OPTIONS=--seed {SEED} --cards {CARDS}\n");
        if route == Route::Framebuffer {
            settings += "SLINT_BACKEND_LINUXFB=1\n";
        }
        fs::write(self.image.with_file_name("oh-my-goods"), settings)?;
        self.edit("cd /etc/default\nrm oh-my-goods\nwrite oh-my-goods oh-my-goods")
    }

    pub(super) fn saved_games(&self) -> anyhow::Result<Vec<PathBuf>> {
        let sh = self.shell()?;
        recreate_dir(&sh, "saved")?;
        self.edit(&format!("rdump {DATA}/games saved"))?;
        Ok(sh.read_dir("saved/games")?)
    }

    /// A copy of the installed program, which this host can run too.
    pub(super) fn program(&self) -> anyhow::Result<PathBuf> {
        self.edit("dump -p /usr/bin/oh-my-goods program")?;
        Ok(self.image.with_file_name("program"))
    }

    /// Runs `debugfs`, after replaying the journal as the next boot would.
    fn edit(&self, commands: &str) -> anyhow::Result<()> {
        let sh = self.shell()?;
        let check = cmd!(sh, "/sbin/e2fsck -p disk.img").ignore_status().output()?;
        ensure!(matches!(check.status.code(), Some(0 | 1)), "the disk is damaged: {check:?}");
        sh.write_file("commands", commands)?;
        cmd!(sh, "/sbin/debugfs -w -f commands disk.img").output()?;
        Ok(())
    }

    /// A shell in the directory that holds the disk's image.
    fn shell(&self) -> anyhow::Result<Shell> {
        shell_in(self.image.with_file_name(""))
    }
}
