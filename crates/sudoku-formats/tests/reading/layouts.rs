//! Writers for every layout. Each takes a board's 81 characters, with dots for blanks.

use crate::{lines, rows};

pub type Layout = (&'static str, fn(&str) -> String);

fn boxes(cells: &[String], within: &str, between: &str) -> String {
    cells.chunks(3).map(|triple| triple.join(within)).collect::<Vec<_>>().join(between)
}

fn bands(rows: Vec<String>, between: &str) -> String {
    boxes(&rows, "\n", &format!("\n{between}\n"))
}

fn framed(board: &str) -> String {
    let rule = "+-------+-------+-------+";
    format!(
        "{rule}\n{}\n{rule}",
        bands(rows(board, |c| format!("| {} |", boxes(&c, " ", " | "))), rule)
    )
}

fn nested(
    board: &str,
    cell: fn(&str) -> String,
    [open, comma, close, between]: [&str; 4],
) -> String {
    let row = |cells: Vec<String>| {
        format!("{open}{}{close}", cells.iter().map(|c| cell(c)).collect::<Vec<_>>().join(comma))
    };
    format!("{open}{}{close}", rows(board, row).join(between))
}

fn quoted(cell: &str) -> String {
    format!("\"{cell}\"")
}

fn number(cell: &str) -> String {
    cell.replace('.', "0")
}

fn sheet(board: &str, delimiter: &str) -> Vec<String> {
    lines(board, delimiter).iter().map(|row| row.replace('.', "")).collect()
}

fn numbered(rows: Vec<String>, from: usize, separator: &str) -> String {
    (from..).zip(rows).map(|(n, row)| format!("{n}{separator}{row}")).collect::<Vec<_>>().join("\n")
}

pub const ONE_LINE: &[Layout] = &[
    ("dots", |b| b.into()),
    ("zeros", |b| b.replace('.', "0")),
    ("underscores", |b| b.replace('.', "_")),
    ("dashes", |b| b.replace('.', "-")),
    ("stars", |b| b.replace('.', "*")),
    ("crosses", |b| b.replace('.', "x")),
    ("question marks", |b| b.replace('.', "?")),
    ("hash, rating and comment", |b| format!("0001d2888928 {b}  7.2 # from 2009 (hard)")),
    ("numbered title", |b| format!("Puzzle #12: {b}")),
    ("qqwing", |b| format!("17,\"{b}\",27,180,5,4,1,2,0,12,20,Expert,")),
    ("OpenSudoku", |b| format!("  <game data='{}' />", number(b))),
    ("JSON line", |b| format!("{{\"id\": 3, \"puzzle\": \"{b}\", \"tags\": [1, 2]}}")),
    ("string in an array", |b| format!("[\"{b}\"]")),
    ("81 spaced", |b| lines(b, " ").join(" ")),
    ("81 with id and rating", |b| format!("7: {} ; 3", lines(&number(b), " ").join(" "))),
    ("81 columns", |b| format!("p12,{},4.5", lines(&number(b), ",").join(","))),
    ("rows between slashes", |b| lines(b, "").join("/")),
    ("81 columns with empty blanks", |b| sheet(b, ",").join(",")),
    ("numbered with a hash", |b| format!("#12 {b}")),
    ("bold in prose", |b| format!("It is **{b}**, I think")),
    ("ellipses", |b| b.replace("...", "…")),
    ("escaped line ends", |b| format!("{{\"rows\": {:?}}}", lines(b, "").join("\n"))),
    ("27 triples", |b| rows(b, |c| boxes(&c, "", " ")).join(" | ")),
    ("81 in a string", |b| format!("{{\"cells\": \"{}\"}}", lines(b, ",").join(","))),
];

pub const NINE_ROWS: &[Layout] = &[
    ("packed rows", |b| lines(b, "").join("\n")),
    ("spaced rows", |b| lines(b, " ").join("\n")),
    ("rows of triples", |b| rows(b, |c| boxes(&c, "", " ")).join("\n")),
    ("rows in brackets", |b| format!("[{}]", lines(&number(b), ", ").join("]\n["))),
    ("a bracket for each cell", |b| rows(b, |c| format!("[{}]", c.join("]["))).join("\n")),
    ("Project Euler", |b| format!("Grid 01\n{}", lines(&number(b), "").join("\n"))),
    ("count above", |b| format!("12\n{}", lines(&number(b), " ").join(" \n"))),
    ("date and rating", |b| format!("2009-09-16\n{}\nRating: 7.2", lines(b, " ").join("\n"))),
    ("rule above", |b| format!("=========\n{}", lines(&b.replace('.', "_"), "").join("\n"))),
    ("double spaced", |b| lines(&b.replace('.', "X"), " ").join("\n\n")),
    ("title and triples", |b| {
        format!("Test 2.\n{}", bands(rows(&number(b), |c| boxes(&c, "", " ")), ""))
    }),
    ("Simple Sudoku", |b| bands(rows(b, |c| boxes(&c, "", "|")), "-----------")),
    ("crossed rules", |b| bands(rows(b, |c| boxes(&c, "", "|")), "---+---+---")),
    ("Norvig", |b| bands(rows(b, |c| boxes(&c, " ", " |")), "------+------+------")),
    ("frame", framed),
    ("frame with spaces", |b| framed(&b.replace('.', " "))),
    ("quoted mail", |b| format!("> {}", framed(&b.replace('.', " ")).replace('\n', "\n> "))),
    ("frame with row numbers", |b| {
        numbered(rows(&b.replace('.', " "), |c| format!("| {} |", boxes(&c, " ", " | "))), 1, " ")
    }),
    ("colons between cells", |b| {
        rows(&b.replace('.', " "), |c| format!("| {} |", boxes(&c, " : ", " | "))).join("\n")
    }),
    ("digits as a title", |b| format!("20240105\n{}", lines(b, "").join("\n"))),
    ("numbers in prose", |b| {
        format!(
            "No. 123456780\n{}\nUse the digits 1 2 3 4 5 6 7 8 once\n0.0012345",
            lines(b, "").join("\n")
        )
    }),
    ("forum code", |b| format!("[code]{}[/code]", lines(b, "").join("\n"))),
    ("Python string", |b| format!("grid = \"\"\"{}\"\"\"", lines(b, "").join("\n"))),
    ("row labels", |b| format!("Row {}", numbered(lines(b, " "), 0, ": ").replace('\n', "\nRow "))),
    ("R's NA", |b| lines(b, ",").join("\n").replace('.', "NA")),
    ("frame with column numbers", |b| format!("    1 2 3   4 5 6   7 8 9\n{}", framed(b))),
    ("box drawing with spaces", |b| {
        rows(&b.replace('.', " "), |c| format!("║ {} ║", boxes(&c, " │ ", " ║ ")))
            .join("\n╟───┼───╢\n")
    }),
    ("box drawing with comments", |b| {
        rows(&number(b), |c| format!("┃{}┃ # a row", boxes(&c, "│", "┃"))).join("\n┠─┼─┨\n")
    }),
    ("row and column numbers", |b| {
        format!("  1 2 3 4 5 6 7 8 9\n{}", numbered(lines(b, " "), 1, " "))
    }),
    ("trailing commas", |b| lines(&b.replace('.', "X"), ",").join(",\n")),
    ("sheet", |b| sheet(b, ",").join("\n")),
    ("sheet with a title", |b| format!("My puzzle 2;;;;;;;;\n{}", sheet(b, ";").join("\n"))),
    ("sheet with tabs", |b| sheet(b, "\t").join("\n")),
    ("sheet with quotes", |b| {
        rows(b, |c| format!("\"{}\"", c.join("\",\"")).replace('.', "")).join("\n")
    }),
    ("sheet with a header", |b| {
        format!("0,1,2,3,4,5,6,7,8\n{}", lines(&number(b), ",").join("\n"))
    }),
    ("sheet of zeros", |b| lines(&number(b), ",").join("\n")),
    ("sheet with a header from 1", |b| {
        format!("1,2,3,4,5,6,7,8,9\n{}", lines(&number(b), ",").join("\n"))
    }),
    ("sheet with ids", |b| {
        format!("id,a,b,c,d,e,f,g,h,i\n{}", numbered(lines(&number(b), ","), 1, ","))
    }),
    ("Markdown table", |b| {
        let rows = lines(b, " | ").join(" |\n| ");
        format!("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{}|\n| {rows} |", "|---".repeat(9))
    }),
    ("numbered list", |b| numbered(lines(b, ""), 1, ". ")),
    ("numbered list of triples", |b| numbered(rows(b, |c| boxes(&c, "", " ")), 1, ". ")),
    ("pandas", |b| format!(",0,1,2,3,4,5,6,7,8\n{}", numbered(sheet(b, ","), 0, ","))),
    ("pandas with floats", |b| {
        format!(",A,B,C,D,E,F,G,H,I\n{}", numbered(lines(&number(b), ".0,"), 0, ","))
    }),
    ("sdk with colours", |b| {
        format!("[Puzzle]\n{}\n[Colours]\n{}", lines(b, "").join("\n"), [".2111.2.."; 9].join("\n"))
    }),
    ("sdk with pencil marks", |b| {
        format!(
            "[State]\n{}\n[PencilMarks]\n{}",
            lines(b, "").join("\n"),
            [",29,,145,,,,,"; 9].join("\n")
        )
    }),
];

pub const ARRAYS: &[Layout] = &[
    ("LeetCode", |b| nested(b, quoted, ["[", ",", "]", ","])),
    ("numpy integers", |b| {
        nested(b, |c| format!("np.int64({})", number(c)), ["[", ", ", "]", ", "])
    }),
    ("Java strings", |b| {
        format!(
            "char[][] b = {{\n\"{}\".toCharArray()\n}};",
            lines(b, "").join("\".toCharArray(),\n\"")
        )
    }),
    ("Python lists of strings", |b| {
        format!("board = [\nlist(\"{}\")\n]", lines(b, "").join("\"),\nlist(\""))
    }),
    ("appended rows", |b| {
        format!("grid = []\ngrid.append([{}])", lines(&number(b), ", ").join("])\ngrid.append(["))
    }),
    ("LeetCode's page", |b| {
        format!("Input: board = \n{}\nOutput: true", nested(b, quoted, ["[", ",", "]", "\n,"]))
    }),
    ("rows with comments", |b| nested(b, number, ["[", ", ", "]", ", // a row\n  "])),
    ("pretty JSON with nulls", |b| {
        nested(b, |c| c.replace('.', "null"), ["[\n", ",\n", "\n]", ",\n"])
    }),
    ("empty strings", |b| nested(b, |c| quoted(&c.replace('.', "")), ["[", ", ", "]", ", "])),
    ("spaces in quotes", |b| {
        nested(b, |c| format!("'{}'", c.replace('.', " ")), ["[", ", ", "]", ",\n"])
    }),
    ("tuples", |b| nested(b, |c| c.replace('.', "None"), ["(", ", ", ",)", ",\n"])),
    ("in a JSON object", |b| {
        format!(
            "{{\"url\": \"a://b#c\", \"size\": [9, 9], \"grid\": {}}}",
            nested(b, number, ["[", ",", "]", ","])
        )
    }),
    ("numpy repr", |b| {
        format!("array({}, dtype=int8)", nested(b, number, ["[", ", ", "]", ",\n       "]))
    }),
    ("numpy floats", |b| nested(b, |c| number(c) + ".", ["[", " ", "]", "\n "])),
    ("numpy strings", |b| nested(b, |c| format!("'{c}'"), ["[", " ", "]", "\n "])),
    ("C", |b| format!("int grid[9][9] = {};", nested(b, number, ["{", ", ", "}", ",\n"]))),
    ("Java", |b| {
        format!(
            "char[][] board = new char[][] {};",
            nested(b, |c| format!("'{c}'"), ["{", ",", "}", ",\n"])
        )
    }),
    ("Rust", |b| nested(b, |c| format!("'{c}'"), ["vec![", ", ", "]", ",\n"])),
    ("flat array", |b| format!("[{}]", lines(&number(b), ",").join(","))),
    ("flat C array", |b| {
        format!("int grid[81] = {{\n{},\n}};", lines(&number(b), ",").join(",\n"))
    }),
    ("nine strings", |b| format!("[\"{}\"]", lines(b, "").join("\", \""))),
    ("JSON in CSV", |b| format!("4,{:?},easy", nested(b, quoted, ["[", ",", "]", ","]))),
];

pub fn all() -> Vec<Layout> {
    [ONE_LINE, NINE_ROWS, ARRAYS].concat()
}

pub fn write(name: &str, board: &str) -> String {
    all().into_iter().find(|layout| layout.0 == name).expect(name).1(board)
}
