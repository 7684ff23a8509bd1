//! Text with line breaks, within a string of JSON.

use crate::{PUZZLE, SOLVED, assert_reads, board, layouts, lines, read};

/// As Python's `json.dumps` writes it.
fn string(text: &str) -> String {
    let escaped = |unit: u16| match char::from_u32(unit.into()) {
        Some(char @ ('\n' | '\r' | '\t' | '"' | '\\')) => char.escape_default().to_string(),
        Some(char @ ' '..='~') => char.into(),
        _ => format!("\\u{unit:04x}"),
    };
    format!("\"{}\"", text.encode_utf16().map(escaped).collect::<String>())
}

#[test]
fn every_layout_reads_in_a_string_as_it_does_in_a_file() {
    for (_, write) in layouts::all() {
        let reply = string(&format!("My answer:\n{}\n", write(PUZZLE)));
        assert_reads(format!("{{\"reply\": {reply}}}"), &[PUZZLE]);
        let line = format!("{{\"a\": \"{SOLVED}\", \"b\": {reply}, \"c\": \"{SOLVED}\"}}\n");
        assert_reads(line.repeat(2), &[SOLVED, PUZZLE, SOLVED].repeat(2));
        assert_reads(format!("[{reply}, {reply}]"), &[PUZZLE, PUZZLE]);
        assert_reads(string(&format!("Sent:\n{{\"reply\": {reply}}}")), &[PUZZLE]);
    }
}

#[test]
fn damage_in_a_string_is_an_error_on_its_line() {
    let drawn = format!("{:#}", board(SOLVED));
    let line =
        |reply: &str| format!("{{\"puzzle\": \"{PUZZLE}\", \"reply\": {}}}\n", string(reply));
    let eight_rows = line(&lines(SOLVED, " ")[1..].join("\n"));
    let whole = line(&drawn);
    let error = "line 2: in a string, at its line 1: found 8 rows";
    assert_reads(format!("{whole}{eight_rows}"), &[PUZZLE, SOLVED, PUZZLE, error]);
    let cut = read(format!("{whole}{}", &whole[..whole.len() - 100]));
    assert!(cut[3].starts_with("line 2: in a string") && cut.len() == 4, "{cut:?}");
}

#[test]
fn other_strings_are_left_alone() {
    let rows = lines(PUZZLE, "").iter().map(|row| string(&format!("{row}\n"))).collect::<Vec<_>>();
    assert_reads(format!("[{}]", rows.join(", ")), &[PUZZLE]);
    assert_reads(format!("{{'grid': '{}'}}", lines(PUZZLE, " ").join("\\n")), &[PUZZLE]);
    assert_reads(format!("\"C:\\new\\name\",{PUZZLE},\"I can't.\\nSorry.\""), &[PUZZLE]);
    assert_reads(format!("# {}\n{PUZZLE}", string(&lines(SOLVED, "").join("\n"))), &[PUZZLE]);
}
