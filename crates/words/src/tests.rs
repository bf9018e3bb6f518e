//! Holds the catalogue and the code that uses it to each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{Error, ErrorKind};
use std::path::Path;

use super::{Catalogue, Cause, ENGLISH_FILES, File, Value, check, english_files, message, reason};

type Names = BTreeSet<String>;

#[test]
fn the_english_files_have_no_faults() {
    assert_eq!(check("en", &[english_files()]), []);
}

#[test]
fn the_code_and_the_catalogue_agree() {
    let root = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    let mut sources = Vec::new();
    for folder in ["src", "crates", "scenes", "web"] {
        read_sources(&root.join(folder), &mut sources);
    }
    sources.retain(|(path, _)| !Path::new(path).ends_with("words/src/tests.rs"));
    let catalogue: Vec<_> = ENGLISH_FILES.iter().map(|file| file.1).collect();
    let faults = disagreements(&catalogue.join("\n"), &sources);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_kind_of_disagreement_is_found() {
    let catalogue =
        "fine = { $a } { inner }\ninner =\n    { $b }\n# $c\nodd = { $a }\nidle = x\nspeed-slow = x\nlisted = x";
    let code = r#"say!("fine", a = f(1, ',', ")"), b); say!("odd", b = [1, 2]); say!("lost");
        // say!("idle")
        message(&format!("speed-{name}"), &[]); let id = "listed";"#;
    assert_eq!(
        disagreements(catalogue, &[("x.rs".into(), code.into())]),
        [r#"x.rs: odd is given {"b"} but takes {"a"}"#, "x.rs: lost is not in the catalogue", "idle is never used"]
    );
}

#[test]
fn variables_are_written_plainly_and_choose_plurals() {
    let file = "beans = { $n ->\n [one] { $n } bean\n *[other] { $n } beans\n}\nbroken = {\n";
    let catalogue = Catalogue::read("en", &[File { name: "x.ftl".into(), text: file.into() }]);
    let beans = |n: &dyn Value| catalogue.say(&message("beans", &[("n", n)]));
    assert_eq!(beans(&1), "1 bean");
    assert_eq!(beans(&0.1_f32), "0.1 beans");
    assert_eq!(beans(&u64::MAX), "18446744073709551615 beans");
    assert_eq!(beans(&f64::NAN), "NaN beans");
    assert_eq!(beans(&"🎲"), "🎲 beans");
}

#[test]
fn the_macro_reads_the_embedded_files() {
    let number = 2;
    assert_eq!(say!("player-numbered", number).english(), "Player 2");
    assert_eq!(say!("player-numbered", number = number + 1).english(), "Player 3");
    assert_eq!(say!("no-such-message").english(), "no-such-message");
}

#[test]
fn the_systems_reasons_are_messages_and_our_own_pass_through() {
    let folder = tempfile::tempdir().unwrap();
    let absent = folder.path().join("absent");
    assert_eq!(reason(&fs::read(&absent).unwrap_err()).english(), "No such file or directory");
    assert_eq!(reason(&tempfile::NamedTempFile::new_in(&absent).unwrap_err()).english(), "No such file or directory");
    assert_eq!(reason(&Error::new(ErrorKind::NotFound, "our words")).english(), "our words");
    assert_eq!(reason(&Error::other(Cause(say!("file-not-plain")))), say!("file-not-plain"));
    assert_eq!(reason(&ErrorKind::Interrupted.into()).english(), Error::from(ErrorKind::Interrupted).to_string());
}

fn read_sources(folder: &Path, sources: &mut Vec<(String, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            read_sources(&path, sources);
        } else if path.extension().is_some_and(|extension| ["rs", "ron", "js"].iter().any(|known| extension == *known))
        {
            sources.push((path.display().to_string(), fs::read_to_string(&path).unwrap()));
        }
    }
}

fn disagreements(catalogue: &str, sources: &[(String, String)]) -> Vec<String> {
    let messages = messages(catalogue);
    let mut faults = Vec::new();
    let mut quoted = Names::new();
    for (path, source) in sources {
        let tokens = tokens(source);
        for (id, given) in calls(&tokens) {
            let taken = variables(id, &messages);
            if !messages.contains_key(id) {
                faults.push(format!("{path}: {id} is not in the catalogue"));
            } else if given != taken {
                faults.push(format!("{path}: {id} is given {given:?} but takes {taken:?}"));
            }
        }
        quoted.extend(tokens.iter().filter_map(|token| unquote(token)).map(str::to_owned));
    }
    quoted.extend(messages.values().flat_map(|text| names_after('{', text)));
    let unused = messages.keys().filter(|id| !quoted.iter().any(|text| stands_for(text, id)));
    faults.extend(unused.map(|id| format!("{id} is never used")));
    faults
}

/// Whether `text` is this id, or a format string such as `speed-{name}` or `{}-tagline` that can make it.
fn stands_for(text: &str, id: &str) -> bool {
    match (text.split_once('{'), text.rsplit_once('}')) {
        (Some((start, _)), Some((_, end))) => {
            let has_a_word = start.ends_with('-') || (start.is_empty() && end.len() > 1 && end.starts_with('-'));
            has_a_word && id.starts_with(start) && id.ends_with(end)
        }
        _ => text == id,
    }
}

/// The text of each message, by its id.
fn messages(catalogue: &str) -> BTreeMap<&str, String> {
    let mut messages = BTreeMap::<_, String>::new();
    let mut id = None;
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_alphabetic() || first == '-') {
            id = line.split_once('=').map(|(id, _)| id.trim());
        }
        if let Some(id) = id {
            messages.entry(id).or_default().extend([line, "\n"]);
        }
    }
    messages
}

/// The variables of a message and of those that it quotes. A term's are its own.
fn variables(id: &str, messages: &BTreeMap<&str, String>) -> Names {
    let Some(text) = messages.get(id).filter(|_| !id.starts_with('-')) else { return Names::new() };
    let inherited = names_after('{', text).flat_map(|inner| variables(&inner, messages));
    names_after('$', text).chain(inherited).collect()
}

fn names_after(mark: char, text: &str) -> impl Iterator<Item = String> {
    let in_name = |letter: &char| letter.is_ascii_alphanumeric() || "-_".contains(*letter);
    let names = text.split(mark).skip(1).map(move |rest| rest.trim_start().chars().take_while(in_name).collect());
    // A mark with no name after it is plain text.
    names.filter(|name: &String| !name.is_empty())
}

/// The id and the variables of each `say!`.
fn calls<'a>(tokens: &[&'a str]) -> Vec<(&'a str, Names)> {
    let call_at = |start: usize| {
        let ["say", "!", "(", id, arguments @ ..] = &tokens[start..] else { return None };
        let mut given = Names::new();
        let mut depth = 0;
        for (index, &token) in arguments.iter().enumerate() {
            match (token, &arguments[index + 1..]) {
                ("(" | "[" | "{", _) => depth += 1,
                (")", _) if depth == 0 => break,
                (")" | "]" | "}", _) => depth -= 1,
                (",", [name, "=" | "," | ")", ..]) if depth == 0 && *name != ")" => {
                    given.insert((*name).to_owned());
                }
                _ => {}
            }
        }
        Some((unquote(id)?, given))
    };
    (0..tokens.len()).filter_map(call_at).collect()
}

fn unquote(token: &str) -> Option<&str> {
    token.strip_prefix('"')?.strip_suffix('"')
}

/// Splits Rust or RON into words, literals and single marks, without its comments.
fn tokens(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest));
        if !token.starts_with("//") {
            tokens.push(token);
        }
        rest = after.trim_start();
    }
    tokens
}

fn token_length(source: &str) -> usize {
    let through = |end: &str, from: usize| source[from..].find(end).map_or(source.len(), |at| from + at + end.len());
    let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let start: Vec<_> = source.chars().take(3).collect();
    match start[..] {
        ['/', '/', ..] => through("\n", 2),
        ['r', '#', '"'] => through("\"#", 3),
        ['r', '"', ..] => through("\"", 2),
        ['\'', '\\', _] => through("'", 3),
        ['\'', letter, '\''] => letter.len_utf8() + 2,
        ['"', ..] => {
            let bytes = source.as_bytes();
            let mut at = 1;
            while at < bytes.len() && bytes[at] != b'"' {
                at += if bytes[at] == b'\\' { 2 } else { 1 };
            }
            source.len().min(at + 1)
        }
        [first, ..] if !in_word(first) => first.len_utf8(),
        _ => source.find(|letter| !in_word(letter)).unwrap_or(source.len()),
    }
}
