//! The shape of the source, which the compiler does not mind.

#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};
use walkdir::WalkDir;

/// A path from the root of a crate.
type Name = Vec<String>;

/// What each module of a crate names within that crate, leaving out its unit tests.
struct Crate(BTreeMap<Name, Vec<Name>>);

#[derive(Default)]
struct Paths(Vec<Name>);

impl Visit<'_> for Paths {
    fn visit_item_mod(&mut self, _tests: &ItemMod) {}

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.0.extend(flattened(&item.tree));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let name = Name::from_iter(path.segments.iter().map(|segment| segment.ident.to_string()));
        self.0.extend(matches!(&*name[0], "crate" | "super").then_some(name));
        visit::visit_path(self, path);
    }
}

fn flattened(tree: &UseTree) -> Vec<Name> {
    match tree {
        UseTree::Path(path) => {
            let under = |rest| [vec![path.ident.to_string()], rest].concat();
            flattened(&path.tree).into_iter().map(under).collect()
        }
        UseTree::Name(name) => vec![vec![name.ident.to_string()]],
        UseTree::Rename(name) => vec![vec![name.ident.to_string()]],
        UseTree::Glob(_) => vec![vec![]],
        UseTree::Group(group) => group.items.iter().flat_map(flattened).collect(),
    }
}

impl Crate {
    fn read(src: &Path) -> Self {
        let files = WalkDir::new(src).into_iter().map(|entry| entry.unwrap().into_path());
        let files = files.filter(|file| file.extension().is_some_and(|it| it == "rs"));
        let files = files.filter(|file| !file.ends_with("tests.rs"));
        Self::parse(files.map(|file| {
            let name = file.strip_prefix(src).unwrap().with_extension("");
            (name, fs::read_to_string(file).unwrap())
        }))
    }

    fn parse(files: impl IntoIterator<Item = (PathBuf, String)>) -> Self {
        let parse = |(file, source): (PathBuf, String)| {
            let mut module = Name::from_iter(file.iter().map(|it| it.to_str().unwrap().into()));
            module.retain(|part| part != "lib" && part != "main");
            let mut paths = Paths::default();
            paths.visit_file(&syn::parse_file(&source).unwrap());
            let absolute = |path: Name| {
                let mut name = if path[0] == "crate" { Vec::new() } else { module.clone() };
                for part in path.into_iter().filter(|part| part != "crate" && part != "self") {
                    if part == "super" { drop(name.pop()) } else { name.push(part) }
                }
                name
            };
            let named = paths.0.into_iter().map(absolute).collect();
            (module, named)
        };
        Self(files.into_iter().map(parse).collect())
    }

    /// The module that defines it, even if it is named by way of a parent's `use`.
    fn home<'a>(&'a self, name: &'a [String]) -> &'a [String] {
        let depth = (0..=name.len()).rfind(|&depth| self.0.contains_key(&name[..depth])).unwrap();
        let module = &name[..depth];
        let item = name.get(depth);
        let is_its_source = |used: &&Name| {
            used.last() == item && used.len() > depth + 1 && self.0.contains_key(&used[..=depth])
        };
        self.0[module].iter().find(is_its_source).map_or(module, |source| self.home(source))
    }

    /// The imports that lie on a circle among siblings, each taken with all its descendants.
    fn circles(&self) -> BTreeSet<[String; 2]> {
        let mut imports = BTreeSet::new();
        for (from, named) in &self.0 {
            for to in named.iter().map(|name| self.home(name)) {
                let fork = from.iter().zip(to).position(|(a, b)| a != b);
                imports.extend(fork.map(|at| [&from[..=at], &to[..=at]].map(|it| it.join("::"))));
            }
        }
        loop {
            let all = imports.clone();
            imports.retain(|[from, to]| {
                all.iter().any(|next| next[0] == *to) && all.iter().any(|last| last[1] == *from)
            });
            if imports == all {
                return imports;
            }
        }
    }
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

#[test]
fn no_imports_run_in_a_circle_but_between_a_parent_and_its_children() {
    let folders = WalkDir::new(workspace()).max_depth(3).into_iter();
    let folders = folders.filter_entry(|it| it.file_name() != "target").map(Result::unwrap);
    let crates = Vec::from_iter(folders.filter(|folder| folder.file_name() == "src"));
    assert!(crates.len() > 10);
    let circles = crates.iter().flat_map(|src| Crate::read(src.path()).circles());
    // An action can open a sheet, and a sheet returns actions.
    assert_eq!(Vec::from_iter(circles), [["action", "sheets"], ["sheets", "action"]]);
}

#[test]
fn a_circle_is_found_through_a_child_and_a_re_export() {
    let files = [
        ("lib", "pub use a::A;"),
        ("a", "pub struct A(crate::b::B);"),
        ("b", "use self::inner::B;"),
        ("b/inner", "use crate::A;"),
    ];
    let circles = Crate::parse(files.map(|(file, source)| (file.into(), source.into()))).circles();
    assert_eq!(Vec::from_iter(circles), [["a", "b"], ["b", "a"]]);
}

#[test]
fn only_the_app_names_the_app() {
    let Crate(modules) = Crate::read(&workspace().join("ui/screens/src"));
    let naming = modules.iter().filter(|(_, named)| named.iter().flatten().any(|it| it == "App"));
    let outermost = BTreeSet::from_iter(naming.filter_map(|(module, _)| module.first()));
    assert_eq!(Vec::from_iter(outermost), ["app"]);
}
