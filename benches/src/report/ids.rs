//! Names many ids in a few words.

use itertools::Itertools;

const MOST_NAMED: usize = 4;

/// The `chosen` of `all` ids: whole workloads and whole contenders first, then single ones,
/// and a count of the rest.
pub fn in_few_words(chosen: &[&str], all: &[&str]) -> String {
    if chosen.len() == all.len() && all.len() > 1 {
        return "every cell".into();
    }
    let mut left = chosen.to_vec();
    let mut groups: Vec<(String, usize)> = Vec::new();
    for (part, words) in [(workload as fn(&str) -> &str, "all of"), (contender, "every cell of")] {
        for name in chosen.iter().map(|id| part(id)).unique() {
            let members = all.iter().filter(|id| part(id) == name).collect_vec();
            let unnamed = left.iter().filter(|id| part(id) == name).count();
            if unnamed > 1 && members.iter().all(|id| chosen.contains(id)) {
                left.retain(|id| part(id) != name);
                groups.push((format!("{words} `{name}`"), unnamed));
            }
        }
    }
    groups.extend(left.into_iter().map(|id| (id.to_owned(), 1)));
    first_few(groups)
}

/// The first few of these `names`, and a count of the rest.
pub fn a_few(names: impl IntoIterator<Item = String>) -> String {
    first_few(names.into_iter().map(|name| (name, 1)).collect())
}

/// Each group has its words, and the number of ids that they stand for.
fn first_few(groups: Vec<(String, usize)>) -> String {
    let named = groups.iter().take(MOST_NAMED).map(|(words, _)| words).join(", ");
    match groups.iter().skip(MOST_NAMED).map(|(_, ids)| ids).sum() {
        0 => named,
        more => format!("{named} and {more} more"),
    }
}

fn workload(id: &str) -> &str {
    id.split_once('/').map_or(id, |(workload, _)| workload)
}

fn contender(id: &str) -> &str {
    id.split_once('/').map_or(id, |(_, contender)| contender)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_columns_and_rows_are_named_and_the_rest_is_counted() {
        let all = "abcde".chars().cartesian_product(1..=8).map(|(w, c)| format!("{w}/{c}"));
        let all = all.collect_vec();
        let all = all.iter().map(String::as_str).collect_vec();
        let words = |is_chosen: fn(&str) -> bool| {
            in_few_words(&all.iter().copied().filter(|id| is_chosen(id)).collect_vec(), &all)
        };
        assert_eq!(words(|_| true), "every cell");
        assert_eq!(words(|id| id == "b/2"), "b/2");
        assert_eq!(
            words(|id| id.starts_with('b') || id.ends_with('3') || id == "e/1"),
            "all of `b`, every cell of `3`, e/1"
        );
        assert_eq!(words(|id| id > "b/1"), "all of `c`, all of `d`, all of `e`, b/2 and 6 more");
    }
}
