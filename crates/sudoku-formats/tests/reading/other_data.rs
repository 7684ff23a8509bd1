//! Sound files, whose boards stand among ordinary other data.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::properties::{any_puzzle, seeded};
use crate::{PUZZLE, SOLVED, assert_reads, layouts, lines, read};

/// A key, and its value.
type Field = (&'static str, String);
const BOARD: &str = "puzzle";

fn other_fields() -> impl Strategy<Value = Vec<Field>> {
    let field = |key, value: BoxedStrategy<String>| value.prop_map(move |value| (key, value));
    let number = |range: std::ops::Range<u64>| range.prop_map(|n| n.to_string()).boxed();
    let three = |write: fn(u32, u32, u32) -> String| {
        (0..30u32, 1..13u32, 1..29u32).prop_map(move |(a, b, c)| write(a, b, c)).boxed()
    };
    vec![
        field("version", three(|a, b, c| format!("{a}.{b}.{}", c - 1))),
        field("date", three(|a, b, c| format!("20{a:02}-{b:02}-{c:02}"))),
        field("day", three(|a, b, c| format!("{c}.{b}.20{a:02}"))),
        field("time", three(|a, b, c| format!("{b:02}:{a:02}:{c:02}"))),
        field("created", three(|a, b, c| format!("20{a:02}-{b:02}-{c:02}T{b:02}:{c:02}:00Z"))),
        field("rating", three(|a, b, _| format!("{b}.{a}"))),
        field("size", Just("9x9".to_owned()).boxed()),
        field("clues", number(17..82)),
        field("id", number(0..100_000)),
        field("timestamp", number(1_000_000_000..10_000_000_000)),
        field("seed", number(1_000_000_000..u64::MAX)),
        field("hash", any::<u64>().prop_map(|n| format!("{:012x}", n >> 16)).boxed()),
        field("level", select(&["easy", "very hard"][..]).prop_map(String::from).boxed()),
    ]
}

fn json(fields: &[Field], between: &str) -> String {
    let field = |(key, value): &Field| match *key {
        "rating" | "clues" | "id" | "seed" => format!("\"{key}\": {value}"),
        _ => format!("\"{key}\": \"{value}\""),
    };
    fields.iter().map(field).join(between)
}

fn joined(fields: &[Field], between: &str, write: impl Fn(&str, &str) -> String) -> String {
    fields.iter().map(|(key, value)| write(key, value)).join(between)
}

fn sheet(records: &[Vec<Field>], between: &str) -> String {
    let header = joined(&records[0], between, |key, _| key.into());
    let rows = records.iter().map(|fields| joined(fields, between, |_, value| value.into()));
    [header].into_iter().chain(rows).join("\n")
}

type Format = fn(&[Vec<Field>]) -> String;

const FORMATS: &[Format] = &[
    |all| all.iter().map(|fields| format!("{{{}}}", json(fields, ", "))).join("\n"),
    |all| format!("[{{{}}}]", all.iter().map(|fields| json(fields, ", ")).join("}, {")),
    |all| {
        let objects =
            all.iter().map(|fields| format!("  {{\n    {}\n  }}", json(fields, ",\n    ")));
        format!("[\n{}\n]", objects.format(",\n"))
    },
    |all| {
        all.iter()
            .map(|f| format!("- {}", joined(f, "\n  ", |k, v| format!("{k}: {v}"))))
            .join("\n")
    },
    |all| all.iter().map(|f| joined(f, "\n", |k, v| format!("{k}: \"{v}\""))).join("\n---\n"),
    |all| sheet(all, ","),
    |all| sheet(all, ";"),
    |all| sheet(all, "\t"),
    // Notes: with labels, with a bare board among labels, and with no labels at all.
    |all| all.iter().map(|f| joined(f, "\n", |k, v| format!("{k} {v}"))).join("\n\n"),
    |all| {
        let line = |key: &str, value: &str| {
            if key == BOARD { value.into() } else { format!("{key}: {value}") }
        };
        all.iter().map(|fields| joined(fields, "\n", line)).join("\n")
    },
    |all| {
        let note = |(number, fields): (usize, &Vec<Field>)| {
            format!("{number}.\n{}", joined(fields, "\n", |_, value| value.into()))
        };
        (998..).zip(all).map(note).join("\n")
    },
];

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 300, ..seeded(3000) })]

    #[test]
    fn other_data_in_any_order_is_neither_a_board_nor_an_error(
        records in prop::collection::vec((any_puzzle(), other_fields()), 1..4),
        order in subsequence(Vec::from_iter(0..13usize), 0..7).prop_flat_map(|mut places| {
            places.push(13);
            Just(places).prop_shuffle()
        }),
        format in 0..FORMATS.len(),
        (blank, end) in (select(&[".", "0"][..]), select(&["", "\n", "\r\n"][..])),
    ) {
        let in_order = |(board, others): &(String, Vec<Field>)| {
            let all = [&others[..], &[(BOARD, board.replace('.', blank))]].concat();
            order.iter().map(|&place| all[place].clone()).collect()
        };
        let text = FORMATS[format](&records.iter().map(in_order).collect_vec()) + end;
        prop_assert_eq!(read(&text), records.into_iter().map(|record| record.0).collect_vec(), "{}", text);
    }
}

#[test]
fn dashes_under_a_header_are_a_rule() {
    let dashes = "-".repeat(81);
    for table in [
        format!("id  puzzle\n--  {dashes}\n1   {PUZZLE}"),
        format!("puzzle\n{dashes}\n{PUZZLE}"),
        format!("| puzzle |\n| {dashes} |\n| {PUZZLE} |"),
        format!("| id | puzzle |\n|---:|:{dashes}:|\n| 1 | {PUZZLE} |"),
    ] {
        assert_reads(format!("{table}\n{SOLVED}\n"), &[PUZZLE, SOLVED]);
    }
}

#[test]
fn comments_and_empty_lines_may_stand_between_the_rows_of_an_array() {
    for name in ["C", "Java", "Rust", "tuples", "pretty JSON with nulls"] {
        let text = layouts::write(name, PUZZLE);
        for (at, _) in text.match_indices(",\n") {
            for between in ["# row 5, the middle", "  // band 2", "/* (hard) */", ""] {
                let (above, below) = text.split_at(at + 2);
                assert_reads(format!("{above}{between}\n{below}\n{SOLVED}"), &[PUZZLE, SOLVED]);
            }
        }
    }
}

#[test]
fn nine_rows_may_follow_a_board_on_one_line() {
    for separator in ["", " ", ","] {
        let rows = lines(PUZZLE, separator);
        assert_reads(format!("{}\n{}", rows.join(separator), rows.join("\n")), &[PUZZLE; 2]);
    }
}
