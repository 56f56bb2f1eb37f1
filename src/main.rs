fn main() -> impl std::process::Termination {
    nimlab::main()
}
