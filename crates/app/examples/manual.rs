//! Writes the man pages and the shell completions, under the `share` directory that is named.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use clap_complete::Shell;

fn main() -> anyhow::Result<()> {
    let share = PathBuf::from(std::env::args_os().nth(1).context("name a directory")?);
    let made = |name: &str| fs::create_dir_all(share.join(name)).map(|()| share.join(name));

    clap_mangen::generate_to(oh_my_goods::command(), made("man/man1")?)?;
    for (shell, directory, file) in [
        (Shell::Bash, "bash-completion/completions", "oh-my-goods"),
        (Shell::Fish, "fish/vendor_completions.d", "oh-my-goods.fish"),
        (Shell::Zsh, "zsh/vendor-completions", "_oh-my-goods"),
    ] {
        let mut script = fs::File::create(made(directory)?.join(file))?;
        clap_complete::generate(shell, &mut oh_my_goods::command(), "oh-my-goods", &mut script);
    }
    Ok(())
}
