//! A course: its lessons and glossary in each language, from the binary, a teacher's folder or a pack.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use indexmap::IndexSet;

use super::widgets::Embed;
use super::{Block, Fault, FrontMatter, Section, Stop, read};
use crate::games::Sources;
use crate::platform::pack::Pack;
use crate::text::{Language, Message, excerpt};
use crate::theory::limits::MOST_SOURCE_BYTES;
use crate::theory::{Error, Position, Result, Work};
use crate::{msg, tr};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");
static BUILT_IN_COURSE: LazyLock<Arc<Course>> =
    LazyLock::new(|| Arc::new(Course { sources: Sources::default(), editions: Default::default() }));

/// The name of the glossary's file, and its ID as a page.
pub const GLOSSARY: &str = "glossary";
/// The same for the challenges.
pub const CHALLENGES: &str = "challenges";

#[derive(Debug)]
pub struct Course {
    sources: Sources,
    editions: [OnceLock<Edition>; 2],
}

/// A course in one language.
#[derive(Debug)]
pub struct Edition {
    pub language: Language,
    /// What the IDs of its pages begin with.
    prefix: String,
    pub lessons: Vec<Lesson>,
    /// Written as a lesson, in which each part is one challenge.
    pub challenges: Option<Lesson>,
    pub terms: Vec<Term>,
    /// Where each ID first is in `terms`.
    term_places: HashMap<String, usize>,
    pub glossary: Option<SourceFile>,
    /// What is wrong with the folder or the glossary.
    pub faults: Vec<Fault>,
}

#[derive(Debug)]
pub struct Lesson {
    pub file: SourceFile,
    pub number: u32,
    /// In a pack it is `COURSE:LESSON`, which keeps the course's progress and links apart from all others.
    pub id: String,
    pub front: FrontMatter,
    pub blocks: Vec<Block>,
    pub sections: Vec<Section>,
    pub stops: Vec<Stop>,
    /// The keys under which progress records its exercises.
    pub exercises: Vec<String>,
    /// The greatest [`Block::weight`].
    pub heaviest_block: usize,
    pub(super) anchors: HashMap<String, usize>,
    /// What could not be read. The checker finds more.
    pub faults: Vec<Fault>,
}

#[derive(Debug)]
pub struct Term {
    pub id: String,
    pub name: String,
    pub line: usize,
    pub definition: Vec<Block>,
}

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// Its path, as faults show it.
    pub name: String,
    pub text: Result<String, Message>,
}

impl Course {
    pub fn built_in() -> Arc<Self> {
        BUILT_IN_COURSE.clone()
    }

    /// A folder laid out like `lessons/`. Each language is read when it is first asked for.
    pub fn in_folder(folder: &Path) -> Self {
        let sources = Sources { folder: Some(folder.to_owned()), ..Sources::default() };
        Self { sources, editions: Default::default() }
    }

    pub fn in_pack(pack: Pack) -> Self {
        Self {
            sources: Sources { pack: Some(pack.into()), ..Sources::default() },
            editions: Default::default(),
        }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.sources.folder.as_deref()
    }

    pub fn pack(&self) -> Option<&Arc<Pack>> {
        self.sources.pack.as_ref()
    }

    pub fn title(&self) -> String {
        self.pack().map_or_else(|| tr!("class-own-course"), |pack| pack.title.clone())
    }

    pub fn is_built_in(&self) -> bool {
        self.folder().is_none() && self.pack().is_none()
    }

    /// Where its positions find their files.
    pub fn sources(&self) -> Sources {
        self.sources.clone()
    }

    /// The ID, in the whole app, of the page that this course calls `id`.
    pub fn page_id(&self, id: &str) -> String {
        self.pack().map_or_else(|| id.to_owned(), |pack| format!("{}:{id}", pack.id))
    }

    /// One of this course's positions, with its files named so that another screen finds them too.
    pub fn portable(&self, position: &str, work: &Work) -> Result<String> {
        // Another screen may read any file, so it gets nothing from a pack but what the pack itself can read.
        let line = match self.pack() {
            Some(_) => Position::read(position, &self.sources, work)?.to_string(),
            None => position.to_owned(),
        };
        Ok(self.sources.portable(&line))
    }

    /// The course in exactly this language, which may have no lessons.
    pub fn edition(&self, language: Language) -> &Edition {
        self.editions[language as usize]
            .get_or_init(|| Edition::read(language, self.page_id(""), self.files(language)))
    }

    /// The course in this language, or else in one that has lessons.
    pub fn best_edition(&self, language: Language) -> &Edition {
        let mut choices = [language].into_iter().chain(Language::ALL).map(|choice| self.edition(choice));
        choices.find(|edition| !edition.lessons.is_empty()).unwrap_or_else(|| self.edition(language))
    }

    /// The ID of the page that a user names by its ID or number, if it has `anchor` in some language.
    pub fn find_page(&self, wanted: &str, anchor: Option<&str>) -> Result<String> {
        let lessons = || Language::ALL.into_iter().flat_map(|language| &self.edition(language).lessons);
        let pages = || Language::ALL.into_iter().flat_map(|language| self.edition(language).pages());
        let numbered = || lessons().find(|lesson| wanted.parse() == Ok(lesson.number));
        let wanted = wanted.strip_prefix(&self.page_id("")).filter(|&own| own == GLOSSARY).unwrap_or(wanted);
        let found = pages()
            .find(|page| [wanted, &self.page_id(wanted)].iter().any(|id| page.id.eq_ignore_ascii_case(id)))
            .or_else(numbered);
        let Some(id) =
            found.map(|lesson| lesson.id.clone()).or((wanted == GLOSSARY).then(|| self.page_id(GLOSSARY)))
        else {
            let ids: IndexSet<&str> = lessons().map(|lesson| lesson.id.as_str()).collect();
            let ids = Vec::from_iter(ids).join(", ");
            return Err(Error::input(msg!("cli-no-lesson", id = excerpt(wanted), ids = ids)));
        };
        let is_there = |anchor: &&str| match found {
            Some(_) => pages().any(|lesson| lesson.id == id && lesson.row_of_anchor(anchor).is_some()),
            None => Language::ALL.into_iter().any(|language| self.term(language, anchor).is_some()),
        };
        match anchor.filter(|anchor| !is_there(anchor)) {
            Some(anchor) => {
                Err(Error::input(msg!("lesson-no-such-anchor", id = id, anchor = excerpt(anchor))))
            }
            None => Ok(id),
        }
    }

    /// A glossary entry. A teacher's course may use the built-in terms too.
    pub fn term(&self, language: Language, id: &str) -> Option<&Term> {
        self.edition(language).term(id).or_else(|| BUILT_IN_COURSE.edition(language).term(id))
    }

    pub fn terms(&self, language: Language) -> impl Iterator<Item = &Term> {
        let own = self.edition(language);
        let borrowed = BUILT_IN_COURSE.edition(language).terms.iter().filter(|_| !self.is_built_in());
        own.terms.iter().chain(borrowed.filter(move |term| own.term(&term.id).is_none()))
    }

    fn files(&self, language: Language) -> Vec<SourceFile> {
        if self.is_built_in() {
            let files = BUILT_IN.get_dir(language.code()).into_iter().flat_map(Dir::files);
            let source = |file: &include_dir::File<'_>| SourceFile {
                name: Path::new("lessons").join(file.path()).display().to_string(),
                text: Ok(String::from_utf8_lossy(file.contents()).into_owned()),
            };
            return files.filter(|file| is_markdown(file.path())).map(source).collect();
        }
        let read = |name: &String| SourceFile {
            name: self.sources.locate(name).display().to_string(),
            text: self.sources.read_text(name, MOST_SOURCE_BYTES).map_err(|error| error.message().clone()),
        };
        let names = self.sources.list(language.code());
        // It is listed so that the checker can name it. Beside the lesson itself it is only a copy.
        let is_misnamed = |name: &str| {
            let stem = [".markdown", ".md.txt"].into_iter().find_map(|ending| name.strip_suffix(ending));
            let own = stem.and_then(|stem| Path::new(stem).file_name()?.to_str());
            own.and_then(numbered).is_some()
                && stem.is_some_and(|stem| !names.contains(&format!("{stem}.md")))
        };
        names.iter().filter(|name| is_markdown(name.as_ref()) || is_misnamed(name)).map(read).collect()
    }
}

/// The number and the ID of `NUMBER-ID`.
fn numbered(stem: &str) -> Option<(u32, &str)> {
    let (number, id) = stem.split_once('-')?;
    Some((number.parse().ok()?, id)).filter(|_| read::is_id(id))
}

/// Editors keep their scratch copies under names that start with a dot.
fn is_markdown(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.ends_with(".md") && !name.starts_with('.') && name != "readme.md"
}

impl SourceFile {
    fn stem(&self) -> String {
        Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}

impl Edition {
    fn read(language: Language, prefix: String, mut files: Vec<SourceFile>) -> Self {
        let mut edition = Self {
            language,
            prefix: prefix.clone(),
            lessons: vec![],
            challenges: None,
            terms: vec![],
            term_places: HashMap::new(),
            glossary: None,
            faults: vec![],
        };
        files.sort_by(|a, b| a.name.cmp(&b.name));
        for file in files {
            let stem = file.stem();
            match numbered(&stem) {
                Some((number, id)) if is_markdown(file.name.as_ref()) => {
                    edition.lessons.push(read::lesson(file, number, &prefix, id))
                }
                _ if stem == CHALLENGES => {
                    edition.challenges = Some(read::lesson(file, 0, &prefix, CHALLENGES))
                }
                _ if stem == GLOSSARY => {
                    edition.terms = read::glossary(&file, &mut edition.faults);
                    edition.glossary = Some(file);
                }
                _ => edition.faults.push(Fault::new(&file.name, 1, msg!("lesson-bad-file-name"))),
            }
        }
        edition.term_places =
            edition.terms.iter().enumerate().rev().map(|(place, term)| (term.id.clone(), place)).collect();
        edition.lessons.sort_by_key(|lesson| lesson.number);
        edition
    }

    pub fn term(&self, id: &str) -> Option<&Term> {
        self.terms.get(*self.term_places.get(id)?)
    }

    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| self.is_called(lesson, id))
    }

    /// A link in a pack leaves out the course.
    fn is_called(&self, page: &Lesson, id: &str) -> bool {
        page.id == id || page.id.strip_prefix(&self.prefix) == Some(id)
    }

    /// The lessons, and then the challenges.
    pub fn pages(&self) -> impl Iterator<Item = &Lesson> {
        self.lessons.iter().chain(&self.challenges)
    }

    pub fn page(&self, id: &str) -> Option<&Lesson> {
        self.pages().find(|page| self.is_called(page, id))
    }

    /// The lesson that is `by` places after this one.
    pub fn neighbour(&self, id: &str, by: isize) -> Option<&Lesson> {
        let index = self.lessons.iter().position(|lesson| lesson.id == id)?;
        self.lessons.get(index.checked_add_signed(by)?)
    }
}

impl Lesson {
    pub fn embeds(&self) -> impl Iterator<Item = &Embed> {
        Block::walk(&self.blocks).filter_map(Block::embed)
    }

    pub fn exercise_key(&self, embed: &Embed) -> Option<String> {
        Some(format!("{}/{}", self.id, embed.frame.id.as_ref()?))
    }

    /// The index of the block that holds a heading's anchor or an exercise's ID.
    pub fn find_anchor(&self, anchor: &str) -> Option<usize> {
        self.anchors.get(anchor).copied()
    }
}
