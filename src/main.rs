//! The program: a command, or else the window.

fn main() -> std::process::ExitCode {
    mazewright::run_program()
}
