//! Keeps `docs/architecture.md` true, by reading the source's imports.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::sandbox::files_under;

type Module = Vec<String>;

/// Each may import only those after it.
const LAYERS: [&str; 6] = ["cli", "ui", "i18n", "store", "formats", "engine"];
const TABS: [&str; 4] = ["editor", "chase", "rpg", "scores"];

/// The text of each module, without its tests.
fn sources() -> BTreeMap<Module, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let modules = files_under(&root).into_iter().map(|file| {
        let inside = file.strip_prefix(&root).unwrap().with_extension("");
        let names = inside.iter().map(|name| name.to_str().unwrap().to_owned());
        let text = std::fs::read_to_string(&file).unwrap();
        let end = ["\nmod tests {", "\n#[test]"].iter().filter_map(|start| text.find(start)).min();
        (names.filter(|name| name != "mod").collect(), text[..end.unwrap_or(text.len())].to_owned())
    });
    let is_test = |name: &String| name.contains("test") || name == "properties";
    modules.filter(|(module, _): &(Module, _)| !module.iter().any(is_test)).collect()
}

/// What the paths that follow `start` in the text lead to, seen from `module`.
fn paths(module: &Module, text: &str, start: &str) -> Vec<Module> {
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let found = text.match_indices(start).flat_map(|(at, _)| {
        let rest = &text[at + start.rfind(' ').map_or(0, |space| space + 1)..];
        let (stem, rest) = rest.split_at(rest.find(|c| !is_in_path(c)).unwrap());
        let names = rest.strip_prefix('{').map_or("", |names| names.split('}').next().unwrap());
        names.split(',').map(move |name| format!("{stem}{}", name.trim()))
    });
    let absolute = |path: String| {
        path.split("::").fold(module.clone(), |mut so_far, name| {
            match name {
                "crate" => so_far.clear(),
                "super" => drop(so_far.pop()),
                name => so_far.push(name.to_owned()),
            }
            so_far
        })
    };
    found.map(absolute).collect()
}

/// Each pair of siblings of which the first, or a module within it, imports from the second.
fn imports() -> BTreeSet<(Module, Module)> {
    let (sources, mut handed_on, mut imports) = (sources(), BTreeMap::new(), BTreeSet::new());
    for (module, text) in &sources {
        for path in
            ["pub use ", "pub(crate) use "].into_iter().flat_map(|it| paths(module, text, it))
        {
            handed_on.insert([module, &path[path.len() - 1..]].concat(), path);
        }
    }
    for (module, text) in &sources {
        for mut path in ["crate::", "super::"].into_iter().flat_map(|it| paths(module, text, it)) {
            while !path.is_empty() && !sources.contains_key(&path) {
                path = handed_on
                    .get(&path)
                    .filter(|to| **to != path)
                    .cloned()
                    .unwrap_or_else(|| path[..path.len() - 1].to_vec());
            }
            if let Some(fork) = module.iter().zip(&path).position(|(ours, theirs)| ours != theirs) {
                imports.insert((module[..=fork].to_vec(), path[..=fork].to_vec()));
            }
        }
    }
    imports
}

#[test]
fn imports_go_one_way_and_no_tab_knows_another() {
    let imports = imports();
    assert!(
        imports
            .contains(&(vec!["store".into(), "saves".into()], vec!["store".into(), "play".into()]))
    );
    let is_mutual = |(from, to): &&(Module, Module)| imports.contains(&(to.clone(), from.clone()));
    let mutual = Vec::from_iter(imports.iter().filter(is_mutual));
    assert!(mutual.is_empty(), "these import each other: {mutual:?}");
    for (from, to) in &imports {
        let layer = |module: &Module| LAYERS.iter().position(|name| module[..] == [*name]);
        assert!(
            layer(from).zip(layer(to)).is_none_or(|(from, to)| from < to),
            "{from:?} imports {to:?}"
        );
        let is_tab = to.len() == 2 && to[0] == "ui" && TABS.contains(&to[1].as_str());
        assert!(!is_tab || from[1] == "app", "{from:?} imports the tab {to:?}");
    }
}

#[test]
fn the_engine_has_no_window_files_clock_or_threads() {
    for (module, text) in sources().into_iter().filter(|(module, _)| module[0] == "engine") {
        for word in ["egui", "std::fs", "std::time", "jiff", "thread::", "rayon", "rand::random"] {
            assert!(!text.contains(word), "{module:?} uses {word}");
        }
    }
}
