fn main() -> std::process::ExitCode {
    workshop_runner::main()
}
