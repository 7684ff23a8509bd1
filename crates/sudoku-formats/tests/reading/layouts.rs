//! Writers for every layout. Each takes a board's 81 characters, with dots for blanks.

use crate::{lines, rows};

pub type Layout = fn(&str) -> String;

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
    |b| b.into(),
    |b| b.replace('.', "0"),
    |b| b.replace('.', "_"),
    |b| b.replace('.', "-"),
    |b| b.replace('.', "*"),
    |b| b.replace('.', "x"),
    |b| b.replace('.', "?"),
    |b| format!("0001d2888928 {b}  7.2 # from 2009 (hard)"),
    |b| format!("Puzzle #12: {b}"),
    |b| format!("17,\"{b}\",27,180,5,4,1,2,0,12,20,Expert,"),
    |b| format!("  <game data='{}' />", number(b)),
    |b| format!("{{\"id\": 3, \"puzzle\": \"{b}\", \"tags\": [1, 2]}}"),
    |b| format!("[\"{b}\"]"),
    |b| lines(b, " ").join(" "),
    |b| format!("7: {} ; 3", lines(&number(b), " ").join(" ")),
    |b| format!("p12,{},4.5", lines(&number(b), ",").join(",")),
    |b| lines(b, "").join("/"),
    |b| format!("#12 {b}"),
    |b| format!("It is **{b}**, I think"),
    |b| b.replace("...", "…"),
    |b| format!("{{\"rows\": {:?}}}", lines(b, "").join("\n")),
    |b| rows(b, |c| boxes(&c, "", " ")).join(" | "),
    |b| format!("{{\"cells\": \"{}\"}}", lines(b, ",").join(",")),
];

pub const NINE_ROWS: &[Layout] = &[
    |b| lines(b, "").join("\n"),
    |b| format!("Grid 01\n{}", lines(&number(b), "").join("\n")),
    |b| format!("12\n{}", lines(&number(b), " ").join(" \n")),
    |b| format!("2009-09-16\n{}\nRating: 7.2", lines(b, " ").join("\n")),
    |b| format!("=========\n{}", lines(&b.replace('.', "_"), "").join("\n")),
    |b| lines(&b.replace('.', "X"), " ").join("\n\n"),
    |b| format!("Test 2.\n{}", bands(rows(&number(b), |c| boxes(&c, "", " ")), "")),
    |b| bands(rows(b, |c| boxes(&c, "", "|")), "-----------"),
    |b| bands(rows(b, |c| boxes(&c, "", "|")), "---+---+---"),
    |b| bands(rows(b, |c| boxes(&c, " ", " |")), "------+------+------"),
    framed,
    |b| framed(&b.replace('.', " ")),
    |b| format!("> {}", framed(&b.replace('.', " ")).replace('\n', "\n> ")),
    |b| numbered(rows(&b.replace('.', " "), |c| format!("| {} |", boxes(&c, " ", " | "))), 1, " "),
    |b| rows(&b.replace('.', " "), |c| format!("| {} |", boxes(&c, " : ", " | "))).join("\n"),
    |b| format!("20240105\n{}", lines(b, "").join("\n")),
    |b| {
        format!(
            "No. 123456780\n{}\nUse the digits 1 2 3 4 5 6 7 8 once\n0.0012345",
            lines(b, "").join("\n")
        )
    },
    |b| format!("[code]{}[/code]", lines(b, "").join("\n")),
    |b| format!("grid = \"\"\"{}\"\"\"", lines(b, "").join("\n")),
    |b| format!("Row {}", numbered(lines(b, " "), 0, ": ").replace('\n', "\nRow ")),
    |b| lines(b, ",").join("\n").replace('.', "NA"),
    |b| format!("    1 2 3   4 5 6   7 8 9\n{}", framed(b)),
    |b| {
        rows(&b.replace('.', " "), |c| format!("║ {} ║", boxes(&c, " │ ", " ║ ")))
            .join("\n╟───┼───╢\n")
    },
    |b| rows(&number(b), |c| format!("┃{}┃ # a row", boxes(&c, "│", "┃"))).join("\n┠─┼─┨\n"),
    |b| format!("  1 2 3 4 5 6 7 8 9\n{}", numbered(lines(b, " "), 1, " ")),
    |b| lines(&b.replace('.', "X"), ",").join(",\n"),
    |b| sheet(b, ",").join("\n"),
    |b| format!("My puzzle 2;;;;;;;;\n{}", sheet(b, ";").join("\n")),
    |b| sheet(b, "\t").join("\n"),
    |b| rows(b, |c| format!("\"{}\"", c.join("\",\"")).replace('.', "")).join("\n"),
    |b| format!("0,1,2,3,4,5,6,7,8\n{}", lines(&number(b), ",").join("\n")),
    |b| format!(",0,1,2,3,4,5,6,7,8\n{}", numbered(sheet(b, ","), 0, ",")),
    |b| format!(",A,B,C,D,E,F,G,H,I\n{}", numbered(lines(&number(b), ".0,"), 0, ",")),
    |b| {
        format!("[Puzzle]\n{}\n[Colours]\n{}", lines(b, "").join("\n"), [".2111.2.."; 9].join("\n"))
    },
    |b| {
        format!(
            "[State]\n{}\n[PencilMarks]\n{}",
            lines(b, "").join("\n"),
            [",29,,145,,,,,"; 9].join("\n")
        )
    },
];

pub const ARRAYS: &[Layout] = &[
    |b| nested(b, quoted, ["[", ",", "]", ","]),
    |b| nested(b, |c| format!("np.int64({})", number(c)), ["[", ", ", "]", ", "]),
    |b| {
        format!(
            "char[][] b = {{\n\"{}\".toCharArray()\n}};",
            lines(b, "").join("\".toCharArray(),\n\"")
        )
    },
    |b| format!("board = [\nlist(\"{}\")\n]", lines(b, "").join("\"),\nlist(\"")),
    |b| format!("grid = []\ngrid.append([{}])", lines(&number(b), ", ").join("])\ngrid.append([")),
    |b| format!("Input: board = \n{}\nOutput: true", nested(b, quoted, ["[", ",", "]", "\n,"])),
    |b| nested(b, number, ["[", ", ", "]", ", // a row\n  "]),
    |b| nested(b, |c| c.replace('.', "null"), ["[\n", ",\n", "\n]", ",\n"]),
    |b| nested(b, |c| quoted(&c.replace('.', "")), ["[", ", ", "]", ", "]),
    |b| nested(b, |c| format!("'{}'", c.replace('.', " ")), ["[", ", ", "]", ",\n"]),
    |b| nested(b, |c| c.replace('.', "None"), ["(", ", ", ",)", ",\n"]),
    |b| {
        format!(
            "{{\"url\": \"a://b#c\", \"size\": [9, 9], \"grid\": {}}}",
            nested(b, number, ["[", ",", "]", ","])
        )
    },
    |b| format!("array({}, dtype=int8)", nested(b, number, ["[", ", ", "]", ",\n       "])),
    |b| nested(b, |c| number(c) + ".", ["[", " ", "]", "\n "]),
    |b| nested(b, |c| format!("'{c}'"), ["[", " ", "]", "\n "]),
    |b| format!("int grid[9][9] = {};", nested(b, number, ["{", ", ", "}", ",\n"])),
    |b| {
        format!(
            "char[][] board = new char[][] {};",
            nested(b, |c| format!("'{c}'"), ["{", ",", "}", ",\n"])
        )
    },
    |b| nested(b, |c| format!("'{c}'"), ["vec![", ", ", "]", ",\n"]),
    |b| format!("[{}]", lines(&number(b), ",").join(",")),
    |b| format!("int grid[81] = {{\n{},\n}};", lines(&number(b), ",").join(",\n")),
    |b| format!("[\"{}\"]", lines(b, "").join("\", \"")),
    |b| format!("4,{:?},easy", nested(b, quoted, ["[", ",", "]", ","])),
];

pub fn all() -> Vec<Layout> {
    [ONE_LINE, NINE_ROWS, ARRAYS].concat()
}
