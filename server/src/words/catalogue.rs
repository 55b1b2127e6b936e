use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentMessage, FluentResource};
use tinfield_protocol::rules::{BookName, Text};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    clap::ValueEnum,
    serde::Deserialize,
    schemars::JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Language {
    #[default]
    En,
    Ru,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::En, Self::Ru];

    /// A scenario's own words.
    pub fn of(self, text: &Text) -> &str {
        text.ru.as_ref().filter(|_| self == Self::Ru).unwrap_or(&text.en)
    }

    fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
        }
    }

    pub(super) fn files(self) -> [&'static str; 7] {
        macro_rules! files {
            ($tag:literal) => {
                [
                    include_str!(concat!("../../../locales/", $tag, "/game.ftl")),
                    include_str!(concat!("../../../locales/", $tag, "/rules.ftl")),
                    include_str!(concat!("../../../locales/", $tag, "/later/campaign.ftl")),
                    include_str!(concat!("../../../locales/", $tag, "/later/campaign-notes.ftl")),
                    include_str!(concat!("../../../locales/", $tag, "/later/army-lists.ftl")),
                    include_str!(concat!("../../../locales/", $tag, "/notes.ftl")),
                    include_str!(concat!("../../../locales/", $tag, "/later/post.ftl")),
                ]
            };
        }
        match self {
            Self::En => files!("en"),
            Self::Ru => files!("ru"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let locale = self.tag().parse().expect("a language's tag is well formed");
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Terminals print the marks that isolate an argument's direction.
            bundle.set_use_isolating(false);
            for file in self.files() {
                let resource = FluentResource::try_new(file.to_owned());
                let resource = resource.expect("a catalogue that ships is well formed");
                bundle.add_resource(resource).expect("no message is defined twice");
            }
            bundle
        })
    }
}

/// One book's words in one language.
#[derive(Clone, Copy)]
pub struct Catalogue {
    pub language: Language,
    book: BookName,
}

impl Catalogue {
    pub fn new(language: Language, book: BookName) -> Self {
        Self { language, book }
    }

    /// The book's own message comes before the common one.
    pub(super) fn message(&self, key: &str) -> Option<FluentMessage<'static>> {
        let bundle = self.language.bundle();
        bundle.get_message(&format!("{}-{key}", self.book.name())).or(bundle.get_message(key))
    }

    /// Nothing, if the message or an argument that it needs is missing.
    pub fn try_say(&self, key: &str, arguments: &FluentArgs) -> Option<String> {
        let (pattern, mut errors) = (self.message(key)?.value()?, Vec::new());
        let words = self.language.bundle().format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }

    /// The key stands in for a message that cannot be said.
    pub fn say(&self, key: &str, arguments: &FluentArgs) -> String {
        self.try_say(key, arguments).unwrap_or_else(|| key.to_owned())
    }

    pub(super) fn attribute(&self, key: &str, name: impl serde::Serialize) -> Option<String> {
        let attribute = self.message(key)?.get_attribute(&spelling(name))?;
        let mut errors = Vec::new();
        let words = self.language.bundle().format_pattern(attribute.value(), None, &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }

    /// The message for a word of some type: `factor`, `Factor::UnderFire`.
    pub fn name(&self, of: &str, word: impl serde::Serialize) -> String {
        self.say(&key(of, word), &FluentArgs::new())
    }
}

pub(super) fn key(prefix: &str, word: impl serde::Serialize) -> String {
    format!("{prefix}-{}", spelling(word).replace('.', "-"))
}

/// A value as files spell it.
pub fn spelling(word: impl serde::Serialize) -> String {
    serde_json::to_value(word).unwrap_or_default().as_str().unwrap_or_default().to_owned()
}
