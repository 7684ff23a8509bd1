//! Which names a variant can have, and what is named after it.

use std::fmt;
use std::path::Path;

use crate::{Result, read};

/// Contenders of the benchmarks that are no variant.
const OTHER_CONTENDERS: [&str; 3] = ["sudoku-solver", "simd-lines", "practice"];

/// A variant's name, such as `two-rows`.
pub struct Name(String);

impl Name {
    /// Takes `core-mine` for `mine`.
    pub fn parse(text: &str) -> Result<Self> {
        let name = text.strip_prefix("core-").unwrap_or(text);
        let is_word = |word: &str| {
            !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
        };
        if !name.starts_with(|c: char| c.is_ascii_lowercase()) || !words(name).all(is_word) {
            return Err(format!(
                "`{text}` can't name a crate here. Start with a letter, and use only a to z and \
                 digits, with one `-` or `_` between words, as in `two-rows`"
            )
            .into());
        }
        Ok(Self(name.into()))
    }

    /// `core-two-rows`.
    pub fn package(&self) -> String {
        format!("core-{self}")
    }

    /// `core_two_rows`.
    pub fn library(&self) -> String {
        self.package().replace('-', "_")
    }

    /// `TwoRows`. If the `code` around it has a use for that word, as for `Board`, it gets a longer one.
    pub fn validator(&self, code: &str) -> String {
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
        let name: String = words(&self.0).map(capitalised).collect();
        let code = code.lines().filter_map(|line| line.split("//").next());
        let mut used = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
        if name == "Self" || used.any(|word| word == name) { name + "Variant" } else { name }
    }

    /// Refuses a name that a crate, a folder or a row of the race has already.
    pub fn check_that_it_is_free(&self, root: &Path) -> Result<()> {
        // Rust does not tell `-` from `_` in the name of a crate.
        let lock = read(root, "Cargo.lock")?.replace('_', "-");
        let is_a_crate = |name: &str| lock.contains(&format!("name = \"core-{name}\""));
        let (name, package) = (self.0.replace('_', "-"), self.package());
        let batch_of = name.strip_suffix("-batch").filter(|variant| is_a_crate(variant));

        let owner = if is_a_crate(&name) {
            format!("there is a crate called core-{name}")
        } else if root.join("crates").join(&package).exists() {
            format!("crates/{package} exists")
        } else if OTHER_CONTENDERS.contains(&name.as_str()) {
            "the benchmarks have a contender of that name".into()
        } else if let Some(variant) = batch_of {
            format!("the race calls the batch of `{variant}` so")
        } else if is_a_crate(&format!("{name}-batch")) {
            format!("its batch would be called like the variant `{name}-batch`")
        } else {
            return Ok(());
        };
        Err(format!("the name `{self}` is taken: {owner}").into())
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(['-', '_'])
}
