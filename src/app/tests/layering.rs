//! The shape of `app/` itself.

use std::{fs, path::Path};

/// The text of a module, with its submodules.
fn source(path: &Path) -> String {
    let inside = fs::read_dir(path).into_iter().flatten().flatten();
    let submodules: String = inside.map(|entry| source(&entry.path().with_extension(""))).collect();
    fs::read_to_string(path.with_extension("rs")).unwrap_or_default() + &submodules
}

fn modules() -> Vec<(&'static str, String)> {
    let listed = include_str!("../mod.rs")
        .lines()
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    listed.filter(|name| *name != "tests").map(|name| (name, source(&folder.join(name)))).collect()
}

/// The first names in what follows a path's start: `a` and `c` in `{a::B, c::{self, D}}`.
fn heads(tree: &str) -> Vec<&str> {
    let name =
        |text| str::trim_start(text).split(|c: char| !c.is_alphanumeric() && c != '_').next();
    let Some(list) = tree.strip_prefix('{') else { return name(tree).into_iter().collect() };
    let mut depth = 0;
    let commas = list.char_indices().map_while(|(at, c)| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        (depth >= 0).then_some((c == ',' && depth == 0).then_some(at + 1))
    });
    [0].into_iter().chain(commas.flatten()).filter_map(|at| name(&list[at..])).collect()
}

#[test]
fn each_module_imports_only_those_listed_before_it() {
    let (modules, mut imports) = (modules(), 0);
    for (place, (name, text)) in modules.iter().enumerate() {
        let trees = ["super::", "app::"].into_iter().flat_map(|start| text.split(start).skip(1));
        for imported in trees
            .flat_map(heads)
            .filter_map(|head| modules.iter().position(|(other, _)| *other == head))
        {
            assert!(imported <= place, "{name} imports {}", modules[imported].0);
            imports += 1;
        }
    }
    assert!(imports > 100);
}

#[test]
fn only_the_host_reaches_files_threads_and_the_clock() {
    for (name, text) in modules().iter().filter(|(name, _)| *name != "host") {
        for reach in
            ["fs::", "File::open", "thread::", "::now()", "process::Command", "atomic::write"]
        {
            assert!(!text.contains(reach), "{name} uses {reach}");
        }
    }
}
