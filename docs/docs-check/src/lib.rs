//! Keeps the docs true. Their Rust examples run as this crate's doctests, and its
//! tests check their excerpts, links and example boards.

macro_rules! doctests {
    ($($name:ident: $page:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../../", $page))]
        mod $name {}
    )*};
}

doctests! {
    readme: "README.md",
    problem: "docs/guide/01-problem.md",
    bool_tables: "docs/guide/04-bool-tables.md",
    bitmasks: "docs/guide/05-bitmasks.md",
    no_branches: "docs/guide/06-no-branches.md",
    agreement: "docs/guide/09-agreement.md",
}
