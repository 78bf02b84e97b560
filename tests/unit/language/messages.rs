//! Finds every message that can be translated, as `xgettext` would if it knew our macros.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::BufWriter;
use std::path::Path;

use polib::catalog::Catalog;
use polib::metadata::CatalogMetadata;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::lesson::{Script, Step, course, no_files, parse};

/// Each of these macros takes one template, as a literal or a constant.
const MACROS: [&str; 7] = ["say", "fill", "phrase", "text", "message", "complain", "complain_with_names"];
/// All the literals between the brackets of these are messages.
const WRAPPERS: [&str; 4] = ["Message", "translated", "complaint", "say_contradiction"];

/// A message where it is written.
pub(super) struct Written {
    pub(super) english: String,
    pub(super) file: String,
    /// The comment of its constant, if it has one.
    comment: String,
    /// If it is a plain constant, it is a message only when a macro is given this name.
    constant: Option<String>,
}

#[derive(Default)]
struct Scanner {
    file: String,
    found: Vec<Written>,
    constants_used: BTreeSet<String>,
}

fn text_of(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    litrs::StringLit::parse(literal.to_string()).ok().map(|text| text.value().to_owned())
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(own) if own.as_char() == sign)
}

impl Scanner {
    fn add(&mut self, english: String, comment: &str, constant: Option<String>) {
        self.found.push(Written { english, file: self.file.clone(), comment: comment.trim().to_owned(), constant });
    }

    fn scan(&mut self, code: TokenStream, is_wrapped: bool, outer_comment: &str) {
        let tokens = Vec::from_iter(code);
        let (mut comment, mut constant) = (outer_comment.to_owned(), None);
        for (at, token) in tokens.iter().enumerate() {
            match (token, &tokens[..at]) {
                (TokenTree::Group(attribute), [.., last]) if is_sign(last, '#') => {
                    if let [TokenTree::Ident(name), _, text] = &Vec::from_iter(attribute.stream())[..] {
                        comment.extend(text_of(text).filter(|_| name == "doc"));
                    }
                    // The text of an error may be a complaint.
                    self.scan(attribute.stream(), false, "");
                }
                (TokenTree::Group(group), before) => {
                    let caller = match before {
                        // `Failure::Message` is another thing.
                        [.., one, other, TokenTree::Ident(_)] if is_sign(one, ':') && is_sign(other, ':') => {
                            String::new()
                        }
                        [.., TokenTree::Ident(name), last] if is_sign(last, '!') => name.to_string(),
                        [.., TokenTree::Ident(name)] if group.delimiter() == Delimiter::Parenthesis => name.to_string(),
                        _ => String::new(),
                    };
                    if MACROS.contains(&caller.as_str()) && before.last().is_some_and(|last| is_sign(last, '!')) {
                        self.scan_template(group);
                    }
                    let about = if constant.is_some() { &comment } else { outer_comment };
                    self.scan(group.stream(), is_wrapped || WRAPPERS.contains(&caller.as_str()), about);
                    if constant.is_none() && group.delimiter() == Delimiter::Brace {
                        outer_comment.clone_into(&mut comment);
                    }
                }
                (TokenTree::Ident(name), [.., TokenTree::Ident(last)]) if last == "const" => {
                    constant = Some(name.to_string())
                }
                _ if is_sign(token, ';') => (comment, constant) = (outer_comment.to_owned(), None),
                _ => match text_of(token) {
                    Some(text) if is_wrapped => self.add(text, &comment, None),
                    Some(text) if constant.is_some() && self.file.contains("/words/") => {
                        self.add(text, &comment, constant.clone())
                    }
                    _ => {}
                },
            }
        }
    }

    /// The template is the argument that is a lone literal, or the path of a constant.
    fn scan_template(&mut self, arguments: &Group) {
        for argument in Vec::from_iter(arguments.stream()).split(|token| is_sign(token, ',')) {
            match argument {
                [lone @ TokenTree::Literal(_)] => self.add(text_of(lone).unwrap(), "", None),
                [.., TokenTree::Ident(name)] if !argument.iter().any(|token| is_sign(token, '=')) => {
                    self.constants_used.insert(name.to_string());
                }
                _ => {}
            }
        }
    }

    fn scan_folder(&mut self, folder: &Path) {
        for path in BTreeSet::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())) {
            if path.is_dir() {
                self.scan_folder(&path);
            } else if path.extension().is_some_and(|ending| ending == "rs") {
                self.file = path.to_string_lossy().replace('\\', "/");
                self.scan(fs::read_to_string(&path).unwrap().parse().unwrap(), false, "");
            }
        }
    }

    fn scan_lesson(&mut self, file: String, yaml: &str, has_translated_steps: bool) {
        let (mut lesson, _) = parse::lesson(&Script::new(&file, yaml), &no_files).unwrap();
        self.file = file;
        self.add(lesson.title.unwrap(), "The title of a lesson.", None);
        for prose in lesson.steps.iter_mut().flat_map(Step::prose_mut).filter(|_| has_translated_steps) {
            self.add(prose.trim().to_owned(), "The prose of a lesson, in Markdown.", None);
        }
    }
}

/// Returns every message, once for each place where it is written.
pub(super) fn all() -> Vec<Written> {
    let mut scanner = Scanner::default();
    scanner.scan_folder(Path::new("src"));
    for built_in in course::COURSE {
        scanner.scan_lesson(format!("lessons/{}.yaml", built_in.name), built_in.text, built_in.is_for_translation());
    }
    scanner.scan_lesson("src/lesson/starter.yaml".to_owned(), course::STARTER, true);
    let Scanner { mut found, constants_used, .. } = scanner;
    found.retain(|written| written.constant.as_ref().is_none_or(|name| constants_used.contains(name)));
    // The experts' notation is never translated.
    found.retain(|written| !written.english.is_empty() && !written.file.ends_with("/notation.rs"));
    found
}

#[test]
fn messages_are_found_however_they_are_written() {
    let found = BTreeSet::from_iter(all().into_iter().map(|written| written.english));
    let (constant, literal, label) = ("{House} needs {digit:a}.", "row {number}", "Next lesson");
    let (in_a_match, in_a_list, error) = ("a peer", "{cell} has no candidate left.", "there is no puzzle here");
    for message in [constant, literal, label, in_a_match, in_a_list, error, "The rules, on a 4x4"] {
        assert!(found.contains(message), "{message}");
    }
    for at_the_prompt in ["error: {cause}", "ROW COLUMN DIGIT", "GRID | FILE"] {
        assert!(found.contains(at_the_prompt), "{at_the_prompt}");
    }
    assert!(found.contains("too large: lists and maps may be nested {most} deep at most"));
    assert!(!found.contains("sudoku.svg"));
}

/// Writes the messages as a `.pot` file, for `.ci/refresh-catalogues`.
#[test]
#[ignore = "it is a tool, and no test"]
fn print_messages() {
    let all = all();
    let mut places: BTreeMap<&str, Vec<&Written>> = BTreeMap::new();
    all.iter().for_each(|written| places.entry(&written.english).or_default().push(written));
    let mut metadata = CatalogMetadata::new();
    metadata.content_type = "text/plain; charset=UTF-8".to_owned();
    let mut catalog = Catalog::new(metadata);
    for written in &all {
        let Some(places) = places.remove(written.english.as_str()) else { continue };
        let files = BTreeSet::from_iter(places.iter().map(|place| place.file.as_str()));
        let mut message = polib::message::Message::build_singular();
        message.with_msgid(written.english.clone()).with_source(Vec::from_iter(files).join(" "));
        catalog.append_or_update(message.with_extracted_comments(written.comment.clone()).done());
    }
    let file = fs::File::create(std::env::var("POT_FILE").unwrap()).unwrap();
    polib::po_file::write(&catalog, &mut BufWriter::new(file)).unwrap();
}
