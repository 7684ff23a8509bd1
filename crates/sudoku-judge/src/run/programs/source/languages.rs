//! The table of languages.

use std::path::Path;

use itertools::Itertools;

use super::functions::{Function, PYTHON_COMMENTS_AND_STRINGS, by_indentation, in_braces};
use super::{adapt, calls};

/// Arguments. `@` stands for the folder that the solution is built in, and `SOURCE_FOLDER` for the one that it came from.
pub type Words = &'static [&'static str];

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Python,
    Python2,
    JavaScript,
    Java,
    Cpp,
    C,
    Go,
    Rust,
}

pub struct Language {
    pub id: Id,
    pub name: &'static str,
    pub extensions: Words,
    /// The function's name, and how LeetCode declares it.
    pub function: &'static str,
    pub signature: &'static str,
    /// The least that builds and runs. If even this does not, the toolchain is at fault.
    pub stub: &'static str,
    /// A pattern for the text in which no function is looked for.
    pub comments_and_strings: &'static str,
    pub functions: fn(&str) -> Vec<Function>,
    /// What the solution's copy is called.
    pub file: &'static str,
    /// Makes the editor's text a whole file. Every line keeps its number.
    pub adapt: fn(&str) -> String,
    /// The names and texts of the driver's files.
    pub driver: &'static [(&'static str, &'static str)],
    /// The call as it stands in the driver, and what takes its place.
    pub call: (&'static str, fn(&Function) -> String),
    /// Names that the compiler or interpreter goes by, and the arguments that print its version.
    pub tools: Words,
    pub version: Words,
    /// The tool's arguments to build it, if it needs building.
    pub build: Words,
    /// More of them, to judge with and to race with. The first set that builds is used.
    pub to_judge: &'static [Words],
    pub to_race: &'static [Words],
    /// Sets of flags that make a local variable start as zeros, and as one fixed pattern of bytes.
    pub to_zero: &'static [Words],
    pub to_poison: &'static [Words],
    /// The command that runs it, where `RUNTIME` is the interpreter and its flags.
    pub run: Words,
}

macro_rules! drivers {
    ($($file:literal),*) => {
        &[$(($file, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/drivers/", $file)))),*]
    };
}

const NO_FLAGS: &[Words] = &[&[]];
const SANITIZE: &str = "-fsanitize=address,undefined";
const ZERO: &str = "-ftrivial-auto-var-init=zero";
const RUST_EDITIONS: &[Words] = &[&["--edition=2024"], &["--edition=2021"]];
const C_FUNCTION: &str =
    r"\b((?<owner>\w+)::)?(?<name>\w+)\s*\((?<parameters>([^;{}()]|\([^()]*\))*)\)[^;{}()=]*\{";

pub const PYTHON: Language = Language {
    id: Id::Python,
    name: "Python",
    extensions: &["py"],
    function: "isValidSudoku",
    signature: "class Solution: def isValidSudoku(self, board: List[List[str]]) -> bool",
    stub: "def isValidSudoku(board): return True",
    comments_and_strings: PYTHON_COMMENTS_AND_STRINGS,
    functions: by_indentation,
    file: "solution.py",
    adapt: str::to_owned,
    driver: drivers!["driver.py", "python2.py"],
    call: ("Solution().isValidSudoku(board)", calls::python),
    // On Windows, the first two may only open its shop. Elsewhere, `python` may be Python 2.
    tools: &["python3", "python", "py"],
    version: &["-c", "import platform; print(f'Python {platform.python_version()}')"],
    build: &[],
    to_judge: NO_FLAGS,
    to_race: NO_FLAGS,
    to_zero: &[],
    to_poison: &[],
    run: &["RUNTIME", "-Xutf8", "@/driver.py"],
};

pub const PYTHON_2: Language = Language {
    id: Id::Python2,
    adapt: adapt::python_2,
    run: &["RUNTIME", "-Xutf8", "@/driver.py", "python2"],
    ..PYTHON
};

/// What the other languages with braces share with C.
const COMPILED: Language = Language { to_zero: &[], to_poison: &[], ..C };

const C: Language = Language {
    id: Id::C,
    name: "C",
    extensions: &["c"],
    function: "isValidSudoku",
    signature: "bool isValidSudoku(char** board, int boardSize, int* boardColSize)",
    stub: "bool isValidSudoku(char** board, int size, int* sizes) { return true; }",
    comments_and_strings: r#"//.*|(?s:/\*.*?\*/)|"(\\.|[^"\n])*"|'(\\.\w*|[^'\n])'"#,
    functions: |code| in_braces(code, C_FUNCTION),
    file: "solution.c",
    adapt: str::to_owned,
    driver: drivers!["driver.c", "driver.h"],
    call: ("isValidSudoku(board.rows, 9, board.sizes)", calls::c),
    tools: &["cc", "gcc", "clang"],
    version: &["--version"],
    build: &[
        "-std=gnu17",
        "-Werror=return-type",
        "-idirafter",
        "SOURCE_FOLDER",
        "-o",
        "program.exe",
        "driver.c",
        "-lm",
    ],
    to_judge: &[&["-Wall", "-g1", SANITIZE], &["-Wall", "-O1"]],
    to_race: &[&["-O2"]],
    // Before version 16, clang wants the second flag.
    to_zero: &[
        &[ZERO, "-DJUDGE_ZEROS"],
        &[
            ZERO,
            "-DJUDGE_ZEROS",
            "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang",
        ],
    ],
    to_poison: &[&["-ftrivial-auto-var-init=pattern"]],
    run: &["@/program.exe"],
};

pub const LANGUAGES: &[Language] = &[
    PYTHON,
    Language {
        id: Id::JavaScript,
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        signature: "var isValidSudoku = function (board)",
        stub: "var isValidSudoku = (board) => true;",
        comments_and_strings: r#"//.*|(?s:/\*.*?\*/|`.*?`)|"(\\.|[^"\n])*"|'(\\.|[^'\n])*'"#,
        functions: |code| {
            let start =
                r"(\([^(){};]*\)\s*\{|=\s*(function[\w\s]*\([^()]*\)|(\([^()]*\)|\w+)\s*=>))";
            in_braces(code, &format!(r"\b((?<owner>\w+)(\.prototype)?\.)?(?<name>\w+)\s*{start}"))
        },
        file: "solution.js",
        adapt: adapt::javascript,
        driver: drivers!["driver.cjs"],
        call: ("isValidSudoku(board)", calls::javascript),
        tools: &["node"],
        version: &["--print", "'Node.js ' + process.versions.node"],
        // Without threads of its own, the JIT decides alike on every run.
        run: &["RUNTIME", "--single-threaded", "@/driver.cjs", "SOURCE_FOLDER"],
        ..PYTHON
    },
    Language {
        id: Id::Java,
        name: "Java",
        extensions: &["java"],
        signature: "class Solution { public boolean isValidSudoku(char[][] board) }",
        stub: "class Solution { boolean isValidSudoku(char[][] board) { return true; } }",
        file: "Solution.java",
        adapt: adapt::java,
        driver: drivers!["Driver.java"],
        call: ("new Solution().isValidSudoku(board)", calls::java),
        tools: &["javac"],
        version: &["-version"],
        build: &["-d", ".", "Solution.java", "Driver.java"],
        to_judge: &[&["-g", "-Xlint:empty,fallthrough,divzero"]],
        to_race: NO_FLAGS,
        // With no performance data, a JVM that is stopped leaves no file behind.
        // The heap's limit keeps garbage from piling up past the cap on memory.
        run: &[
            "RUNTIME",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xmx600m",
            "-cp",
            "@",
            "learner.JudgeDriver",
        ],
        ..COMPILED
    },
    Language {
        id: Id::Cpp,
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++", "hpp", "hh", "hxx", "h"],
        signature: "class Solution { public: bool isValidSudoku(vector<vector<char>>& board); };",
        stub: "bool isValidSudoku(vector<vector<char>>& board) { return true; }",
        file: "solution.cpp",
        driver: drivers!["driver.cpp", "driver.h", "bits/stdc++.h"],
        call: ("Solution().isValidSudoku(board)", calls::cpp),
        tools: &["c++", "g++", "clang++"],
        // Our `bits/stdc++.h` comes last, so it is used only where there is no other.
        build: &[
            "-Wall",
            "-Wno-sign-compare",
            "-Werror=return-type",
            "-idirafter.",
            "-idirafter",
            "SOURCE_FOLDER",
            "-o",
            "program.exe",
            "driver.cpp",
        ],
        to_judge: &[
            &["-std=gnu++2b", "-g1", SANITIZE],
            &["-std=gnu++2b", "-O1"],
            &["-std=gnu++20", "-g1", SANITIZE],
            &["-std=gnu++20", "-O1"],
        ],
        to_race: &[&["-std=gnu++2b", "-O2"], &["-std=gnu++20", "-O2"]],
        ..C
    },
    C,
    Language {
        id: Id::Go,
        name: "Go",
        extensions: &["go"],
        signature: "func isValidSudoku(board [][]byte) bool",
        stub: "func isValidSudoku(board [][]byte) bool { return true }",
        functions: |code| in_braces(code, r"\bfunc (?<name>[A-Za-z]\w*)\("),
        file: "solution.go",
        adapt: adapt::go,
        driver: drivers!["driver.go", "clock.go", "clock_windows.go"],
        call: ("isValidSudoku(board)", calls::go),
        tools: &["go"],
        version: &["version"],
        build: &["build", "-o", "program.exe", "driver.go", GO_CLOCK, "solution.go"],
        to_judge: NO_FLAGS,
        to_race: NO_FLAGS,
        ..COMPILED
    },
    Language {
        id: Id::Rust,
        name: "Rust",
        extensions: &["rs"],
        function: "is_valid_sudoku",
        signature: "impl Solution { pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool }",
        stub: "fn is_valid_sudoku(_: Vec<Vec<char>>) -> bool { true }",
        functions: |code| in_braces(code, r"\bfn (?<name>\w+)[^(]*\((?<parameters>[^()]*)"),
        file: "solution.rs",
        adapt: adapt::rust,
        driver: drivers!["driver.rs", "call.driver.rs"],
        call: ("Solution::is_valid_sudoku(board)", calls::rust),
        tools: &["rustc"],
        build: &["-Copt-level=3", "-Adead_code", "-o", "program.exe", "driver.rs"],
        to_judge: RUST_EDITIONS,
        to_race: RUST_EDITIONS,
        ..COMPILED
    },
];

const GO_CLOCK: &str = if cfg!(windows) { "clock_windows.go" } else { "clock.go" };

/// The rest of a sentence about a file that is in none of the languages.
pub fn unknown(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let others =
        [("cs", "C#"), ("ts", "TypeScript"), ("kt", "Kotlin"), ("swift", "Swift"), ("rb", "Ruby")];
    let it = others
        .iter()
        .find(|other| other.0 == extension)
        .map(|other| format!("{}, and so ", other.1));
    let known = LANGUAGES.iter().map(|l| format!("{} (.{})", l.name, l.extensions[0])).join(", ");
    format!(
        "is {}in none of these languages: {known}.\n\
         For another, write a program that answers for a board on each line, and run `sudoku judge -- PROGRAM`.",
        it.unwrap_or_default()
    )
}
