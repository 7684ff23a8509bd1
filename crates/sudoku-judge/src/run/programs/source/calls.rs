//! How each language calls a function on `board`.

use itertools::Itertools;

use super::functions::Function;
use super::regex;

pub fn javascript(Function { scopes, name, .. }: &Function) -> String {
    match scopes.last().map(|owner| &owner.name) {
        // The method may be static.
        Some(owner) => format!("({owner}.{name} ? {owner} : new {owner}()).{name}(board)"),
        None => format!("{name}(board)"),
    }
}

pub fn java(Function { scopes, name, .. }: &Function) -> String {
    // An inner class is made from an object of the class around it, unless it is static.
    let named = scopes.iter().rposition(|class| class.keyword != "class").unwrap_or(0) + 1;
    let mut names = scopes.iter().map(|class| &class.name);
    let outer = names.by_ref().take(named).join(".");
    format!("new {outer}().{}{name}(board)", names.map(|inner| format!("new {inner}().")).join(""))
}

pub fn cpp(function: &Function) -> String {
    match function.scopes.last() {
        Some(class) if class.keyword != "namespace" => {
            let class = function.scopes.iter().map(|scope| &scope.name).join("::");
            format!("{class}().{}(board)", function.name)
        }
        _ => format!("::{}(board)", function.path("::")),
    }
}

/// The board is rows or one grid, and what follows it are sizes.
pub fn c(Function { name, parameters, .. }: &Function) -> String {
    let parameters = if parameters.is_empty() { "rows, size, *sizes" } else { parameters };
    let board = if regex(r"[\])]\s*\[").is_match(parameters) { "board.grid" } else { "board.rows" };
    let size =
        |parameter: &str| if parameter.contains(['*', '[']) { ", board.sizes" } else { ", 9" };
    format!("{name}({board}{})", parameters.split(',').skip(1).map(size).join(""))
}

pub fn go(function: &Function) -> String {
    format!("{}(board)", function.name)
}

pub fn rust(function: &Function) -> String {
    let (path, takes) = match function.parameters.split_once("self,") {
        Some((_, takes)) => (function.path("."), takes),
        None => (function.path("::"), &*function.parameters),
    };
    format!("{path}({})", if takes.contains('&') { "&mut { board }" } else { "board" })
}
