//! Every sentence that a user reads, in English and Greek, from the Fluent files in `locales/`.
//! The engine, the formats and the store give data, and the files here say how it reads.
//!
//! The language belongs to the thread and starts as English. Only the window's thread changes it,
//! and its jobs inherit that, so the command line prints the same on every system.

mod chase;
mod content;
mod design;
mod formats;
mod map;
mod pack;
mod rpg;
mod store;
#[cfg(test)]
mod tests;

use std::cell::{Cell, LazyCell};

pub(crate) use chase::remedy;
pub(crate) use content::ContentEntry;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};
pub(crate) use pack::{name_at_tier, title_of};
pub(crate) use store::{placeholder_names, player_name};

use crate::formats::csv::Separator;
pub(crate) use crate::store::settings::Language;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// The message with this id in the thread's language, with `name = value` for each variable.
/// Values are strings or numbers; pass a number above 2^53, such as a seed, as a string.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::translate($id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use t;

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
    static ENGLISH: LazyCell<Bundle> = LazyCell::new(|| Language::English.bundle());
    static GREEK: LazyCell<Bundle> = LazyCell::new(|| Language::Greek.bundle());
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Greek];

    /// Returns the first of the system's preferred languages that the program has, or else English.
    pub(crate) fn of_system() -> Self {
        sys_locale::get_locales().find_map(|tag| Self::from_tag(&tag)).unwrap_or(Self::English)
    }

    pub(crate) fn current() -> Self {
        LANGUAGE.get()
    }

    pub(crate) fn make_current(self) {
        LANGUAGE.set(self);
    }

    /// Runs `words` with this language as the thread's language, and then restores the previous
    /// one.
    pub(crate) fn while_current<T>(self, words: impl FnOnce() -> T) -> T {
        let before = LANGUAGE.replace(self);
        let spoken = words();
        before.make_current();
        spoken
    }

    /// Returns the language's name in that language.
    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Greek => "Ελληνικά",
        }
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Greek => "el",
        }
    }

    /// Returns the separator that a spreadsheet in this language expects in a CSV file.
    pub(crate) fn csv_separator(self) -> Separator {
        match self {
            Self::English => Separator::Comma,
            Self::Greek => Separator::Semicolon,
        }
    }

    fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    /// Returns the content of each of the language's Fluent files.
    fn sources(self) -> impl Iterator<Item = &'static str> {
        LOCALES
            .get_dir(self.code())
            .into_iter()
            .flat_map(Dir::files)
            .filter_map(File::contents_utf8)
    }

    fn bundle(self) -> Bundle {
        let locale: unic_langid::LanguageIdentifier = self.code().parse().unwrap_or_default();
        let mut bundle = Bundle::new(vec![locale]);
        // Fluent would put Unicode isolation marks around variables. The font has no glyph for
        // them, and they aren't needed since both languages run left to right.
        bundle.set_use_isolating(false);
        for source in self.sources() {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    }
}

/// Formats the message with this id in the thread's language. Call it through [`t!`], so that the
/// tests can check the id against the Fluent files.
pub(crate) fn translate(id: &str, variables: &[(&str, FluentValue)]) -> String {
    let bundle = match Language::current() {
        Language::English => &ENGLISH,
        Language::Greek => &GREEK,
    };
    bundle.with(|bundle| {
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let arguments: FluentArgs = variables.iter().cloned().collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text
    })
}
