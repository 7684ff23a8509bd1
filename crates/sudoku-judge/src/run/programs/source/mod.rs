//! A solution as people keep it, in any language of the table in `languages.rs`.

mod adapt;
mod attempts;
mod built;
mod calls;
mod compile;
mod functions;
mod java;
mod languages;
mod pick;
mod reports;
mod runner;
mod text;
mod toolchain;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fs, io};

pub use built::Built;
use functions::Function;
use languages::{Id, LANGUAGES, Language, PYTHON, PYTHON_2};
use regex_lite::Regex;
pub use runner::Runner;
use text::Text;

/// A solution as it stands in LeetCode's editor, with no input, output or imports.
///
/// Its errors are messages for the learner. They are `Interrupted` once `stop` is set, and
/// `NotFound` if a library is missing, or a tool is missing or does not work.
#[derive(Clone)]
pub struct Source {
    /// As it was typed, for messages.
    name: String,
    /// The folder of its file, where the libraries that it needs may be.
    source_folder: PathBuf,
    language: &'static Language,
    text: Text,
    function: Function,
    stop: Arc<AtomicBool>,
}

impl Source {
    /// Whether the file's extension is that of a language with a driver.
    #[must_use]
    pub fn is_known(path: &Path) -> bool {
        language_of(path).is_some()
    }

    /// Reads the file, and picks the function of this name, such as `check` or `Mine.check`, or else
    /// the one that answers LeetCode's question. Set `stop`, say on Ctrl-C, to end whatever is then run from it.
    pub fn read_function(
        path: &Path,
        function: Option<&str>,
        stop: Arc<AtomicBool>,
    ) -> io::Result<Self> {
        let name = path.to_string_lossy().replace(char::is_control, "?");
        let fail = |what: String| io::Error::other(format!("{name} {what}"));
        let bytes = fs::read(path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => io::Error::other(format!(
                "there is no file {name}: save your solution under that name"
            )),
            _ => io::Error::other(format!("cannot read {name}: {error}")),
        })?;
        let mut language = language_of(path).ok_or_else(|| fail(languages::unknown(path)))?;
        if bytes.contains(&0) {
            return Err(fail("is not UTF-8 text: save it as that".into()));
        }
        let text = Text::from_bytes(&bytes);
        if language.id == Id::Python && adapt::is_python_2(text.code()) {
            language = &PYTHON_2;
        }
        let function =
            pick::pick(language, &(language.adapt)(text.code()), function).map_err(fail)?;
        let source_folder = std::path::absolute(path)?.with_file_name("");
        Ok(Self { name, source_folder, language, text, function, stop })
    }

    /// The language's name, such as `Python`.
    #[must_use]
    pub fn language(&self) -> &'static str {
        self.language.name
    }

    /// If it looks like Python 2, the same file under the rules of Python 3.
    pub(crate) fn as_python_3(&self) -> Option<Self> {
        (self.language.id == Id::Python2).then(|| Self { language: &PYTHON, ..self.clone() })
    }

    /// If it is Python 3 with a `/`, the same with `//`.
    pub(crate) fn with_floor_division(&self) -> Option<Self> {
        let text = self.text.edited(|code| regex("/+").replace_all(code, "//").into_owned());
        (self.language.id == Id::Python && text != self.text).then(|| Self { text, ..self.clone() })
    }

    /// The language's stub in place of this solution.
    fn stub(&self) -> Self {
        let Language { stub, adapt, .. } = self.language;
        let function =
            pick::pick(self.language, &adapt(stub), None).expect("a stub has the function");
        Self { text: Text::from_bytes(stub.as_bytes()), function, ..self.clone() }
    }
}

fn language_of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the judge's own patterns are well formed")
}
