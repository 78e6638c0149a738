//! The entry point of the `oh-my-goods` binary.

#![cfg_attr(feature = "no-console", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    oh_my_goods::main()
}
