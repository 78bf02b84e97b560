//! Imports point down the layers, and never round in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From the top. A module may use those after it.
const LAYERS: [&str; 15] = [
    "python", "web", "cli", "disk", "api", "session", "render", "document", "explain", "lesson", "logic", "engine",
    "read", "grid", "language",
];

/// What only the layers in [`WITH_INPUT_AND_OUTPUT`] may use. Each is a path, or the start of one.
const INPUT_AND_OUTPUT: [&str; 10] = [
    "std::fs",
    "std::env",
    "std::process",
    "std::thread",
    "std::io::stdin",
    "std::io::stdout",
    "io::stdin",
    "io::stdout",
    "println",
    "rayon",
];

const WITH_INPUT_AND_OUTPUT: [&str; 2] = ["cli", "disk"];

/// The names between the `::` of a path.
type Names = Vec<String>;

/// Every path in some code, in macros too. Each branch of `a::{b, c::d}` is a path of its own.
fn paths(code: TokenStream, prefix: &[String], found: &mut Vec<Names>) {
    let (mut path, mut colons) = (prefix.to_vec(), 0);
    for token in code {
        let goes_on = colons == 2 || path.len() == prefix.len();
        match token {
            TokenTree::Punct(sign) if sign.as_char() == ':' => {
                colons += 1;
                continue;
            }
            TokenTree::Ident(name) if goes_on => path.push(name.to_string()),
            TokenTree::Group(list) if colons == 2 && list.delimiter() == Delimiter::Brace => {
                paths(list.stream(), &path, found);
            }
            other => {
                found.push(std::mem::replace(&mut path, prefix.to_vec()));
                match other {
                    TokenTree::Ident(name) => path.push(name.to_string()),
                    TokenTree::Group(group) => paths(group.stream(), &[], found),
                    TokenTree::Punct(_) | TokenTree::Literal(_) => {}
                }
            }
        }
        colons = 0;
    }
    found.push(path);
}

/// The paths that a module's code uses. Those into this crate start with `crate`.
fn used_by(module: &[String], code: &str, modules: &BTreeSet<Names>) -> Vec<Names> {
    let mut found = Vec::new();
    paths(code.parse().unwrap(), &[], &mut found);
    let absolute = |path: Names| {
        let is_child = modules.contains(&[module, &path[..1]].concat());
        let ups = path.iter().take_while(|name| *name == "super").count();
        let skipped = if path[0] == "self" { 1 } else { ups };
        if skipped > 0 || is_child { [&module[..module.len() - ups], &path[skipped..]].concat() } else { path }
    };
    // A name by itself, as in `pub(super)` or `mod words`, imports nothing.
    found.into_iter().filter(|path| path.len() > 1 || path == &["println"]).map(absolute).collect()
}

/// The code of each module under this file or folder.
fn modules(path: &Path, parent: &[String]) -> Vec<(Names, String)> {
    let mut module = parent.to_vec();
    match path.file_stem().unwrap().to_str().unwrap() {
        "mod" | "lib" | "main" => {}
        "src" => module.push("crate".to_owned()),
        name => module.push(name.to_owned()),
    }
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| modules(&entry.unwrap().path(), &module)).collect();
    }
    let is_rust = path.extension().is_some_and(|ending| ending == "rs");
    if is_rust { vec![(module, fs::read_to_string(path).unwrap())] } else { Vec::new() }
}

/// Each module below the crate's root, with the paths that it uses.
fn uses() -> BTreeMap<Names, Vec<Names>> {
    let sources = modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
    let names: BTreeSet<Names> = sources.iter().map(|(module, _)| module.clone()).collect();
    let below_root = sources.iter().filter(|(module, _)| module.len() > 1);
    below_root.map(|(module, code)| (module.clone(), used_by(module, code, &names))).collect()
}

#[test]
fn a_path_is_found_however_it_is_written() {
    let module = ["crate", "grid", "cell"].map(String::from);
    for code in [
        "use crate::{cli, read::Line};",
        "use crate::{read::{self, Line}, cli::{args}};",
        "use super::super::cli;",
        "fn f() { assert!(crate :: cli::main()); }",
    ] {
        let used = used_by(&module, code, &BTreeSet::new());
        assert!(used.iter().any(|path| path[..2] == ["crate", "cli"]), "{used:?} in {code}");
    }
    assert!(used_by(&module, "// crate::cli\nconst A: &str = \"crate::cli\";", &BTreeSet::new()).is_empty());
}

#[test]
fn imports_point_down_and_only_two_layers_do_io() {
    let depth = |path: &Names| LAYERS.iter().position(|layer| path[0] == "crate" && path[1] == *layer);
    for (module, used) in uses() {
        let own_depth = depth(&module).unwrap_or_else(|| panic!("{module:?} is in no layer"));
        for path in used {
            let text = path.join("::");
            let is_upward = path.len() > 1 && depth(&path).is_some_and(|depth| depth < own_depth);
            let is_io = INPUT_AND_OUTPUT.iter().any(|start| text.starts_with(start))
                && !WITH_INPUT_AND_OUTPUT.contains(&&*module[1]);
            let is_yaml = path[0] == "serde_yaml" && module[1..] != ["lesson", "yaml"];
            assert!(!is_upward && !is_io && !is_yaml, "{} uses {text}", module.join("::"));
        }
    }
}

#[test]
fn the_files_of_a_folder_do_not_import_each_other_in_a_circle() {
    let uses = uses();
    for folder in uses.keys() {
        // What a path has in the folder: a file or folder of it, or else the folder's own file, which is `None`.
        let member = |path: &Names| {
            let child = path.get(..=folder.len()).filter(|child| uses.contains_key(*child));
            path.starts_with(folder).then(|| child.map(|child| child[folder.len()].clone()))
        };
        let mut imports: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
        for (own, used) in uses.iter().filter_map(|(module, used)| Some((member(module)?, used))) {
            let others: Vec<_> =
                used.iter().filter(|path| *path != folder).filter_map(member).filter(|other| *other != own).collect();
            imports.entry(own).or_default().extend(others);
        }
        // Whatever imports nothing that is left cannot be on a circle.
        let is_free = |used: &BTreeSet<_>, left: &BTreeMap<_, _>| used.iter().all(|other| !left.contains_key(other));
        while let Some(free) = imports.iter().find(|(_, used)| is_free(used, &imports)).map(|(own, _)| own.clone()) {
            imports.remove(&free);
        }
        assert!(imports.is_empty(), "a circle in {}, among {imports:?}", folder.join("::"));
    }
}
