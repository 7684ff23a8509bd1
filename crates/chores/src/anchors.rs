//! Marked parts of a source file.

/// The lines between `// ANCHOR: name` and `// ANCHOR_END: name`, without their indent.
pub fn region(source: &str, name: &str) -> Option<String> {
    let lines: Vec<&str> = source.lines().collect();
    let find = |anchor| lines.iter().position(|line| line.trim() == format!("// {anchor}: {name}"));
    let (start, end) = (find("ANCHOR")?, find("ANCHOR_END")?);
    let indent = lines[start].find('/')?;
    let code = lines.get(start + 1..end)?.iter().filter(|line| !line.contains("// ANCHOR"));
    let dedented: Vec<&str> = code.map(|line| line.get(indent..).unwrap_or("")).collect();
    Some(dedented.join("\n"))
}

#[test]
fn a_region_is_all_between_its_anchors_and_needs_both() {
    let source = "a\n  // ANCHOR: x\n  class {\n\n  public:\n    b\n  // ANCHOR_END: x\nc";
    assert_eq!(region(source, "x").unwrap(), "class {\n\npublic:\n  b");
    assert_eq!(region(source, "y"), None);
    assert_eq!(region(&source.replace("END: x", "END: xy"), "x"), None);
}

#[test]
fn the_anchors_inside_a_region_are_left_out() {
    let source = "// ANCHOR: all\na\n// ANCHOR: part\nb\n// ANCHOR_END: part\n// ANCHOR_END: all";
    assert_eq!(region(source, "all").unwrap(), "a\nb");
}
