//! The table of languages.

use std::path::Path;

use itertools::Itertools;

use super::functions::{Function, in_braces};
use super::{adapt, calls};

/// Arguments. `@` stands for the folder that the solution is built in. Words in capitals are placeholders too: see `expand_placeholders`.
pub type Words = &'static [&'static str];

#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Python,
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
    pub picking: Picking,
    /// What the solution's copy is called.
    pub file: &'static str,
    /// Makes the editor's text a whole file. Every line keeps its number.
    pub adapt: fn(&str) -> String,
    /// The names and texts of the driver's files.
    pub driver: &'static [(&'static str, &'static str)],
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

/// Who finds the function.
#[derive(Clone, Copy)]
pub enum Picking {
    /// Python's driver does, so that `check.py` can share it.
    ByTheDriver,
    InTheText(Syntax),
}

#[derive(Clone, Copy)]
pub struct Syntax {
    /// A pattern for the text in which no function is looked for.
    pub comments_and_strings: &'static str,
    pub functions: fn(&str) -> Vec<Function>,
    /// The call as it stands in the driver, and what takes its place.
    pub call: (&'static str, fn(&Function) -> String),
}

macro_rules! drivers {
    ($($file:literal),*) => { drivers![in "/drivers/": $($file),*] };
    (in $folder:literal: $($file:literal),*) => {
        &[$(($file, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), $folder, $file)))),*]
    };
}

const NO_FLAGS: &[Words] = &[&[]];
const SANITIZE: &str = "-fsanitize=address,undefined";
const ZERO: &str = "-ftrivial-auto-var-init=zero";
const RUST_EDITIONS: &[Words] = &[&["--edition=2024"], &["--edition=2021"]];
const C_FUNCTION: &str =
    r"\b((?<owner>\w+)::)?(?<name>\w+)\s*\((?<parameters>([^;{}()]|\([^()]*\))*)\)[^;{}()=]*\{";

/// What the languages that need no build share.
const INTERPRETED: Language =
    Language { build: &[], to_judge: NO_FLAGS, to_race: NO_FLAGS, ..COMPILED };

/// What the other languages with braces share with C.
const COMPILED: Language = Language { to_zero: &[], to_poison: &[], ..C };

const C_SYNTAX: Syntax = Syntax {
    comments_and_strings: r#"//.*|(?s:/\*.*?\*/)|"(\\.|[^"\n])*"|'(\\.\w*|[^'\n])'"#,
    functions: |code| in_braces(code, C_FUNCTION),
    call: ("isValidSudoku(board.rows, 9, board.sizes)", calls::c),
};

const C: Language = Language {
    id: Id::C,
    name: "C",
    extensions: &["c"],
    function: "isValidSudoku",
    signature: "bool isValidSudoku(char** board, int boardSize, int* boardColSize)",
    stub: "bool isValidSudoku(char** board, int size, int* sizes) { return true; }",
    picking: Picking::InTheText(C_SYNTAX),
    file: "solution.c",
    adapt: str::to_owned,
    driver: drivers!["driver.c", "driver.h"],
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
    Language {
        id: Id::Python,
        name: "Python",
        extensions: &["py"],
        signature: "class Solution: def isValidSudoku(self, board: List[List[str]]) -> bool",
        stub: "def isValidSudoku(board): return True",
        picking: Picking::ByTheDriver,
        file: "solution.py",
        driver: drivers![in "/":
            "python/driver.py",
            "python/loading.py",
            "python/picking.py",
            "python/python2_meaning.py",
            "python/python2_syntax.py",
            "python/tracing.py",
            "python/values.py",
            "python/variables.py"
        ],
        // On Windows, the first two may only open its shop. Elsewhere, `python` may be Python 2.
        tools: &["python3", "python", "py"],
        version: &["-I", "-c", "import platform; print(f'Python {platform.python_version()}')"],
        run: &[
            "RUNTIME",
            "-Xutf8",
            "@/python/driver.py",
            "@/solution.py",
            "SOURCE",
            "DIALECT",
            "FUNCTION",
        ],
        ..INTERPRETED
    },
    Language {
        id: Id::JavaScript,
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        signature: "var isValidSudoku = function (board)",
        stub: "var isValidSudoku = (board) => true;",
        picking: Picking::InTheText(Syntax {
            comments_and_strings: r#"//.*|(?s:/\*.*?\*/|`.*?`)|"(\\.|[^"\n])*"|'(\\.|[^'\n])*'"#,
            functions: |code| {
                let start =
                    r"(\([^(){};]*\)\s*\{|=\s*(function[\w\s]*\([^()]*\)|(\([^()]*\)|\w+)\s*=>))";
                in_braces(
                    code,
                    &format!(r"\b((?<owner>\w+)(\.prototype)?\.)?(?<name>\w+)\s*{start}"),
                )
            },
            call: ("isValidSudoku(board)", calls::javascript),
        }),
        file: "solution.js",
        adapt: adapt::javascript,
        driver: drivers!["driver.cjs"],
        tools: &["node"],
        version: &["--print", "'Node.js ' + process.versions.node"],
        // Without threads of its own, the JIT decides alike on every run.
        run: &["RUNTIME", "--single-threaded", "@/driver.cjs", "SOURCE"],
        ..INTERPRETED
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
        picking: Picking::InTheText(Syntax {
            call: ("new Solution().isValidSudoku(board)", calls::java),
            ..C_SYNTAX
        }),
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
        picking: Picking::InTheText(Syntax {
            call: ("Solution().isValidSudoku(board)", calls::cpp),
            ..C_SYNTAX
        }),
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
        picking: Picking::InTheText(Syntax {
            functions: |code| in_braces(code, r"\bfunc (?<name>[A-Za-z]\w*)\("),
            call: ("isValidSudoku(board)", calls::go),
            ..C_SYNTAX
        }),
        file: "solution.go",
        adapt: adapt::go,
        driver: drivers!["driver.go", "clock.go", "clock_windows.go"],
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
        picking: Picking::InTheText(Syntax {
            functions: |code| in_braces(code, r"\bfn (?<name>\w+)[^(]*\((?<parameters>[^()]*)"),
            call: ("Solution::is_valid_sudoku(board)", calls::rust),
            ..C_SYNTAX
        }),
        file: "solution.rs",
        adapt: adapt::rust,
        driver: drivers!["driver.rs", "call.driver.rs"],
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
