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
mod tools_in_order;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::{fs, io};

pub use built::Built;
use languages::{Id, LANGUAGES, Language, Picking};
use regex_lite::Regex;
pub use reports::lacks_a_name;
pub use runner::Runner;
use text::Text;

/// A solution as it stands in LeetCode's editor, with no input, output or imports.
///
/// Its errors are messages for the learner. They are `Interrupted` once `stop` is set, and
/// `NotFound` if a library is missing, or a tool is missing or does not work.
/// A Python file is searched for its function only when it runs, and one that has none is `NotFound` too.
#[derive(Clone)]
pub struct Source {
    /// As it was typed, for messages.
    name: String,
    /// Its file. The libraries that it needs may lie beside it.
    path: PathBuf,
    language: &'static Language,
    text: Text,
    /// The name of the function that the user asked for.
    wanted: Option<String>,
    dialect: Dialect,
    stop: Arc<AtomicBool>,
}

/// How Python's driver takes the text.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    /// By the rules of Python 2, if it looks like that.
    Guess,
    Python3,
    /// As Python 3, with `//` for every `/`.
    Floor,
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
        let language = language_of(path).ok_or_else(|| fail(languages::unknown(path)))?;
        if bytes.contains(&0) {
            return Err(fail("is not UTF-8 text: save it as that".into()));
        }
        let source = Self {
            name: name.clone(),
            path: std::path::absolute(path)?,
            language,
            text: Text::from_bytes(&bytes),
            wanted: function.map(String::from),
            dialect: Dialect::Guess,
            stop,
        };
        source.call().map_err(fail)?;
        Ok(source)
    }

    /// The language's name, such as `Python`.
    #[must_use]
    pub fn language(&self) -> &'static str {
        self.language.name
    }

    /// If it is Python, the same file in another reading.
    pub(crate) fn read_as(&self, dialect: Dialect) -> Option<Self> {
        let can_differ = dialect != Dialect::Floor || self.text.code().contains('/');
        (self.language.id == Id::Python && can_differ).then(|| Self { dialect, ..self.clone() })
    }

    /// The call that stands in the driver and the one of this solution's function, unless the driver picks that.
    fn call(&self) -> Result<Option<(&'static str, String)>, String> {
        let Picking::InTheText(syntax) = &self.language.picking else { return Ok(None) };
        let text = (self.language.adapt)(self.text.code());
        let function = pick::pick(self.language, syntax, &text, self.wanted.as_deref())?;
        Ok(Some((syntax.call.0, syntax.call.1(&function))))
    }

    /// The language's stub in place of this solution.
    fn stub(&self) -> Self {
        Self { text: Text::from_bytes(self.language.stub.as_bytes()), wanted: None, ..self.clone() }
    }
}

fn language_of(path: &Path) -> Option<&'static Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the judge's own patterns are well formed")
}
