//! Words that a level's maker wrote, perhaps in several languages.

use std::collections::BTreeMap;

/// A text and its translations, by language code. The untranslated text has the empty code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TranslatedText(pub BTreeMap<String, String>);

impl TranslatedText {
    pub(crate) fn new(text: &str) -> Self {
        let mut new = Self::default();
        new.set("", text);
        new
    }

    pub(crate) fn plain(&self) -> &str {
        self.in_language("")
    }

    /// The translation into the language of this code, or else the untranslated text.
    pub(crate) fn in_language(&self, code: &str) -> &str {
        self.0.get(code).or(self.0.get("")).map_or("", String::as_str)
    }

    /// Changes the text that [`Self::in_language`] gives for this code.
    pub(crate) fn set(&mut self, code: &str, text: &str) {
        let code = if self.0.contains_key(code) { code } else { "" };
        self.0.insert(code.to_owned(), text.to_owned());
        self.0.retain(|_, text| !text.is_empty());
    }
}
