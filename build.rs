//! Rebuilds the program when a file that is built into it changes.

fn main() {
    // `include_dir!` does not tell cargo which files it read.
    println!("cargo::rerun-if-changed=content");
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=maps");
}
