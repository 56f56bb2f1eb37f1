//! Loads the embedded Fluent files and looks messages up in them.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use super::Language;

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

// `**` and backticks become these non-characters before any argument goes in,
// so the same signs in a user's text stay text.
pub(super) const BOLD_MARK: char = '\u{FDD0}';
pub(super) const CODE_MARK: char = '\u{FDD1}';

/// The name and text of each Fluent file of a language.
pub fn sources(language: Language) -> impl Iterator<Item = (String, &'static str)> {
    let files = LOCALES.get_dir(language.code()).into_iter().flat_map(Dir::files);
    files.filter_map(|file| Some((file.path().display().to_string(), file.contents_utf8()?)))
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [const { OnceLock::new() }; 2];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        for (_, source) in sources(language) {
            let marked = source.replace("**", &BOLD_MARK.to_string()).replace('`', &CODE_MARK.to_string());
            // A test rejects syntax errors; at run time the rest of the file is still of use.
            let resource = FluentResource::try_new(marked).unwrap_or_else(|(resource, _)| resource);
            bundle.add_resource_overriding(resource);
        }
        bundle
    })
}

/// The marked-up sentence for `key` in the current language.
pub(super) fn format(key: &str, arguments: &FluentArgs<'_>) -> String {
    let bundle = bundle(Language::current());
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    debug_assert!(pattern.is_some(), "the catalogue has no message {key:?}");
    let Some(pattern) = pattern else { return key.to_owned() };
    let mut errors = Vec::new();
    let sentence = bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "message {key:?}: {errors:?}");
    sentence
}
