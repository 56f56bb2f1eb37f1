//! A widget's line in the registry, and its fenced block in a lesson.

use std::fmt::Debug;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::{Build, Prose, Setting, Widget, prose, registry};
use crate::lesson::Block;
use crate::text::Message;
use crate::theory::{Error, Result};

type TomlResult<T> = Result<T, toml::de::Error>;

/// Makes a widget from the TOML of its block.
pub type Builder<T> = Box<dyn Fn(&str, &Setting<'_>) -> Result<T> + Send + Sync>;

pub struct Entry {
    pub name: &'static str,
    describe: fn(&str) -> TomlResult<(CardKeys, String)>,
    build: Builder<Box<dyn Widget>>,
}

/// The keys that every widget takes. The page draws them, so the widget never sees them.
#[derive(Debug, Default, Deserialize)]
pub struct CardKeys {
    /// An exercise's stable ID within its lesson.
    pub id: Option<String>,
    pub title: Option<Prose>,
    pub prompt: Option<Prose>,
    pub caption: Option<Prose>,
    #[serde(default)]
    pub hints: Vec<Prose>,
    pub solution: Option<Prose>,
    pub stop: Option<StopKey>,
    /// Whether it may be wider than the prose.
    #[serde(default)]
    pub wide: bool,
}

/// Makes the lesson wait at a widget. One that has an `id` goes by that; any other needs a name.
#[derive(Debug, Deserialize)]
#[serde(untagged, expecting = "`stop` is true, or a name in quotes")]
pub enum StopKey {
    Flag(bool),
    Name(String),
}

impl CardKeys {
    pub fn stop_name(&self) -> Option<&str> {
        match self.stop.as_ref()? {
            StopKey::Flag(stops) => self.id.as_deref().filter(|_| *stops),
            StopKey::Name(name) => Some(name),
        }
    }

    /// Its anchor.
    pub fn name(&self) -> Option<&str> {
        self.id.as_deref().or(self.stop_name())
    }
}

/// A widget as a lesson declares it.
#[derive(Debug)]
pub struct Embed {
    /// Its place in the list of widgets.
    pub kind: usize,
    pub line: usize,
    pub frame: CardKeys,
    /// All but its wording. Two blocks with the same signature can share one state.
    pub signature: String,
    /// How many widgets before it in the lesson have the same signature.
    pub twins: usize,
    pub(in crate::lesson) prose: Vec<Vec<Block>>,
    pub body: String,
}

pub(in crate::lesson) struct Parsed {
    pub frame: CardKeys,
    pub signature: String,
    pub prose: Vec<String>,
}

impl Entry {
    pub fn new<Keys: DeserializeOwned + Debug + 'static, W: Widget>(
        name: &'static str,
        build: Build<Keys, W>,
    ) -> Self {
        Self { name, describe: describe::<Keys>, build: builder(build, |widget| Box::new(widget) as _) }
    }

    pub(in crate::lesson) fn parse(&self, body: &str) -> TomlResult<Parsed> {
        let (described, prose) = prose::collect(|| (self.describe)(body));
        described.map(|(frame, signature)| Parsed {
            frame,
            signature: format!("{} {signature}", self.name),
            prose,
        })
    }
}

fn describe<Keys: DeserializeOwned + Debug>(body: &str) -> TomlResult<(CardKeys, String)> {
    let (keys, frame) = split::<Keys>(body)?;
    let signature = format!("{:?} {:?} {keys:?}", frame.id, frame.stop_name());
    Ok((frame, signature))
}

pub fn builder<Keys: DeserializeOwned + 'static, W: Widget, T: 'static>(
    build: Build<Keys, W>,
    wrap: fn(W) -> T,
) -> Builder<T> {
    Box::new(move |body, setting| {
        let (read, _) = prose::collect(|| split(body));
        let (keys, _) = read.map_err(|error| Error::input(Message::verbatim(error.message())))?;
        build(keys, setting).map(wrap)
    })
}

/// Reads the widget's own keys first, so that their prose is numbered alike whatever the frame holds.
fn split<P: DeserializeOwned>(body: &str) -> TomlResult<(P, CardKeys)> {
    const FRAME_KEYS: [&str; 8] = ["id", "title", "prompt", "caption", "hints", "solution", "stop", "wide"];
    let table = DeTable::parse(body)?;
    let span = table.span();
    let (frame, own): (DeTable<'_>, DeTable<'_>) =
        table.into_inner().into_iter().partition(|(key, _)| FRAME_KEYS.contains(&key.get_ref().as_ref()));
    let reader = |table| Deserializer::from(Spanned::new(span.clone(), table));
    Ok((P::deserialize(reader(own))?, CardKeys::deserialize(reader(frame))?))
}

impl Embed {
    pub fn name(&self) -> &'static str {
        registry()[self.kind].name
    }

    /// The widget in its first state.
    pub fn build(&self, setting: &Setting<'_>) -> Result<Box<dyn Widget>> {
        (registry()[self.kind].build)(&self.body, setting)
    }

    pub fn prose(&self, prose: Prose) -> &[Block] {
        self.prose.get(prose.0).map_or(&[], Vec::as_slice)
    }

    pub fn all_prose(&self) -> impl DoubleEndedIterator<Item = &Block> {
        self.prose.iter().flatten()
    }
}
