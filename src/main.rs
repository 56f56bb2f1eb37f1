fn main() -> std::process::ExitCode {
    nimlab::main()
}
