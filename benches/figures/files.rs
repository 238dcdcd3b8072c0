//! Opening and saving maps in every format, and refusing files past the limits.

use std::path::Path;
use std::time::Duration;

use mazewright::{Level, probes};
use tempfile::TempDir;

use crate::measure::{floor, generated, median_of};

const MAX_FILE_BYTES: usize = 64 << 20;
const RUNS: usize = 5;

pub(crate) fn run() {
    let folder = TempDir::new().unwrap();
    let mazes = [512, 1024, 2048].map(|side| generated("maze", side, 0));
    println!("{:10}{:>11}{:>11}{:>11}", "", "512²", "1024²", "2048²");
    for extension in ["txt", "map", "tmx", "tmj", "png"] {
        let path = folder.path().join("maze").with_extension(extension);

        let (mut saves, mut opens) = (String::new(), String::new());
        for maze in &mazes {
            saves += &column(median_of(RUNS, || probes::write(maze, &path)));
            if extension != "png" {
                let open = || Level::open(&path).unwrap();
                assert!(floor(&open()) == floor(maze));
                opens += &column(median_of(RUNS, open));
            }
        }
        println!("save .{extension} {saves}");
        if !opens.is_empty() {
            println!("open .{extension} {opens}");
        }
    }
    let (path, text) = (folder.path().join("other"), probes::generate("maze", 2048, 0));
    for (name, wall, floor) in
        [("X", "X", " "), ("█", "█", " "), ("1,0", "1,", "0,"), ("1 0", "1 ", "0 ")]
    {
        std::fs::write(&path, text.replace(' ', floor).replace('*', wall)).unwrap();
        println!(
            "open {name:4} {:22}{}",
            "",
            column(median_of(RUNS, || Level::open(&path).unwrap()))
        );
    }
    let rows = Vec::from_iter(probes::generate("maze", 2001, 0).lines().map(String::from));
    let pixel = |x: u32, y: u32| {
        if rows[y as usize].as_bytes()[x as usize] == b'*' { [0, 0, 0] } else { [255_u8; 3] }
    };
    let picture = image::RgbImage::from_fn(2001, 2001, |x, y| image::Rgb(pixel(x, y)));
    for extension in ["png", "bmp", "gif"] {
        let path = path.with_extension(extension);
        picture.save(&path).unwrap();
        assert_eq!(Level::open(&path).unwrap().width(), 2001);
        println!(
            "open a picture of 2001² as .{extension} {}",
            column(median_of(RUNS, || Level::open(&path).unwrap()))
        );
    }
    refusals(&folder.path().join("large"));
}

fn column(time: Duration) -> String {
    format!("{:>8.1} ms", time.as_secs_f64() * 1000.0)
}

fn refusals(path: &Path) {
    let filled = |line: &str| line.repeat(MAX_FILE_BYTES / line.len());
    let files: [(&str, &dyn Fn() -> String); 4] = [
        ("one byte past the limit", &|| filled("*") + "*"),
        ("one row", &|| filled("*")),
        ("rows too wide", &|| filled(&("* ".repeat(10_000) + "\n"))),
        ("too many rows", &|| filled("* *\n")),
    ];
    for (name, content) in files {
        std::fs::write(path, content()).unwrap();
        let time = median_of(3, || Level::open(path).unwrap_err());
        println!("refuse 64 MiB, {name:24}{}", column(time));
    }
}
