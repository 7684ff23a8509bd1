//! The table of languages.

use super::adapt;

/// A command, in which `@` stands for the folder that it is built in.
pub type Words = &'static [&'static str];

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The function's name, and how LeetCode declares it.
    pub function: &'static str,
    pub signature: &'static str,
    /// What the solution's copy is called.
    pub file: &'static str,
    /// Makes the editor's text a whole file. Every line keeps its number.
    pub adapt: fn(&str) -> String,
    /// The driver's file name and text.
    pub driver: (&'static str, &'static str),
    /// Prints the toolchain's version.
    pub version: Words,
    /// The command that builds it, if it needs one.
    pub build: Words,
    /// Flags for that command, to judge with and to race with. The first set that builds is used.
    pub to_judge: &'static [Words],
    pub to_race: &'static [Words],
    pub run: Words,
}

macro_rules! driver {
    ($file:literal) => {
        ($file, include_str!(concat!("../../drivers/", $file)))
    };
}

const NO_FLAGS: &[Words] = &[&[]];
const SANITIZED: &[Words] =
    &[&["-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"], &["-O1"]];
const RUST_EDITIONS: &[Words] = &[&["--edition=2024"], &["--edition=2021"]];

pub const LANGUAGES: &[Language] = &[
    Language {
        name: "Python",
        extensions: &["py"],
        function: "isValidSudoku",
        signature: "class Solution: def isValidSudoku(self, board: List[List[str]]) -> bool",
        file: "solution.py",
        adapt: str::to_owned,
        driver: driver!("driver.py"),
        version: &["python3", "--version"],
        build: &[],
        to_judge: NO_FLAGS,
        to_race: NO_FLAGS,
        run: &["python3", "@/driver.py"],
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        function: "isValidSudoku",
        signature: "var isValidSudoku = function (board)",
        file: "solution.js",
        adapt: adapt::javascript,
        driver: driver!("driver.cjs"),
        version: &["node", "--print", "'Node.js ' + process.versions.node"],
        build: &[],
        to_judge: NO_FLAGS,
        to_race: NO_FLAGS,
        // Without threads of its own, the JIT decides alike on every run.
        run: &["node", "--single-threaded", "@/driver.cjs"],
    },
    Language {
        name: "Java",
        extensions: &["java"],
        function: "isValidSudoku",
        signature: "class Solution { public boolean isValidSudoku(char[][] board) }",
        file: "Solution.java",
        adapt: adapt::java,
        driver: driver!("Driver.java"),
        version: &["javac", "-version"],
        build: &["javac", "-encoding", "UTF-8", "-d", ".", "Solution.java", "Driver.java"],
        to_judge: NO_FLAGS,
        to_race: NO_FLAGS,
        // With no performance data, a JVM that is stopped leaves no file behind.
        run: &["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", "@", "learner.Driver"],
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        function: "isValidSudoku",
        signature: "class Solution { public: bool isValidSudoku(vector<vector<char>>& board); };",
        file: "solution.cpp",
        adapt: str::to_owned,
        driver: driver!("driver.cpp"),
        version: &["c++", "--version"],
        build: &["c++", "-std=gnu++20", "-Werror=return-type", "-o", "program", "driver.cpp"],
        to_judge: SANITIZED,
        to_race: &[&["-O2"]],
        run: &["@/program"],
    },
    Language {
        name: "C",
        extensions: &["c"],
        function: "isValidSudoku",
        signature: "bool isValidSudoku(char** board, int boardSize, int* boardColSize)",
        file: "solution.c",
        adapt: str::to_owned,
        driver: driver!("driver.c"),
        version: &["cc", "--version"],
        build: &["cc", "-std=gnu17", "-Werror=return-type", "-o", "program", "driver.c", "-lm"],
        to_judge: SANITIZED,
        to_race: &[&["-O2"]],
        run: &["@/program"],
    },
    Language {
        name: "Go",
        extensions: &["go"],
        function: "isValidSudoku",
        signature: "func isValidSudoku(board [][]byte) bool",
        file: "solution.go",
        adapt: adapt::go,
        driver: driver!("driver.go"),
        version: &["go", "version"],
        build: &["go", "build", "-o", "program", "solution.go", "driver.go"],
        to_judge: NO_FLAGS,
        to_race: NO_FLAGS,
        run: &["@/program"],
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        function: "is_valid_sudoku",
        signature: "impl Solution { pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool }",
        file: "solution.rs",
        adapt: adapt::rust,
        driver: driver!("driver.rs"),
        version: &["rustc", "--version"],
        build: &["rustc", "-Copt-level=3", "-Awarnings", "-o", "program", "driver.rs"],
        to_judge: RUST_EDITIONS,
        to_race: RUST_EDITIONS,
        run: &["@/program"],
    },
];
