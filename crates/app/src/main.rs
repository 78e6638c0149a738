fn main() -> std::process::ExitCode {
    oh_my_goods::main()
}
