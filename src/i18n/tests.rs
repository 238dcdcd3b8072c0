//! Tests that the source and both languages agree on the messages and their variables.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};

use super::{Language, t};

fn leading_name(text: &str) -> String {
    text.chars().take_while(|c| c.is_ascii_alphanumeric() || "-_".contains(*c)).collect()
}

/// Returns each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for source in language.sources() {
        for entry in parser::parse(source).map_err(|(_, errors)| errors).unwrap().body {
            let Entry::Message(message) = &entry else { continue };
            let id = message.id.name.to_owned();
            let text = serializer::serialize(&Resource { body: vec![entry] });
            let variables = text.split('$').skip(1).map(leading_name).collect();
            assert!(messages.insert(id.clone(), variables).is_none(), "{id} is defined twice");
        }
    }
    messages
}

fn collect_used_ids(folder: &Path, ids: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            collect_used_ids(&path, ids);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            for (at, call) in source.match_indices(concat!("t!", "(")) {
                let ends_another_macro = source[..at].ends_with(char::is_alphanumeric);
                let literal = source[at + call.len()..].trim_start().strip_prefix('"');
                ids.extend(literal.filter(|_| !ends_another_macro).map(leading_name));
            }
        }
    }
}

#[test]
fn the_source_and_each_language_have_the_same_messages() {
    let mut used = BTreeSet::from_iter(super::content::messages());
    used.extend(super::map::messages());
    collect_used_ids(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    for language in Language::ALL {
        let defined: BTreeSet<String> = messages(language).into_keys().collect();
        let missing: Vec<_> = used.difference(&defined).collect();
        let unused: Vec<_> = defined.difference(&used).collect();
        assert!(missing.is_empty(), "{language:?} lacks {missing:?}");
        assert!(unused.is_empty(), "{language:?} has unused {unused:?}");
    }
}

#[test]
fn a_message_uses_the_same_variables_in_both_languages() {
    let greek = messages(Language::Greek);
    for (id, variables) in messages(Language::English) {
        assert_eq!(greek.get(&id), Some(&variables), "{id}");
    }
}

#[test]
fn messages_follow_the_language_of_the_thread() {
    assert_eq!(t!("tile-wall"), "Wall");
    Language::Greek.make_current();
    assert_eq!(t!("tile-wall"), "Τοίχος");
}

#[test]
fn system_locales_are_known_by_their_language_alone() {
    assert_eq!(Language::from_tag("el_CY.UTF-8"), Some(Language::Greek));
    assert_eq!(Language::from_tag("en-GB"), Some(Language::English));
    assert_eq!(Language::from_tag("fr-FR"), None);
}
