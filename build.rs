//! Rebuilds the program when a file that is built into it changes, and gives the Windows program its
//! icon and version.

fn main() -> std::io::Result<()> {
    // `include_dir!` does not tell cargo which files it read.
    println!("cargo::rerun-if-changed=content");
    println!("cargo::rerun-if-changed=locales");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        println!("cargo::rerun-if-changed=packaging/mazewright.ico");
        println!("cargo::rerun-if-changed=packaging/mazewright.manifest");
        winresource::WindowsResource::new()
            .set_icon("packaging/mazewright.ico")
            .set_manifest_file("packaging/mazewright.manifest")
            .set("ProductName", "Mazewright")
            .set("FileDescription", "Mazewright")
            .compile()?;
    }
    Ok(())
}
