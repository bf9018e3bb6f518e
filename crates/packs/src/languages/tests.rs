//! The built-in languages, and a player's own.

use std::collections::BTreeSet;
use std::fs;

use skrifa::{FontRef, MetadataProvider};
use tempfile::TempDir;

use super::{Language, Languages};
use crate::{BUILT_IN, Font, Library, Slot};
use pips_words::{Value, message};

/// With only what is built into the program.
fn languages(data: &TempDir) -> Languages {
    Languages { checkouts: Vec::new(), ..Languages::new(Some(data.path())) }
}

fn with_file(code: &str, name: &str, bytes: impl AsRef<[u8]>) -> Language {
    let data = TempDir::new().unwrap();
    let folder = data.path().join("languages").join(code);
    fs::create_dir_all(&folder).and_then(|()| fs::write(folder.join(name), bytes)).unwrap();
    let languages = languages(&data);
    languages.open(&languages.find(code).unwrap())
}

fn said(language: &Language, id: &str, variables: &[(&'static str, &dyn Value)]) -> String {
    language.catalogue().say(&message(id, variables))
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let languages = languages(&TempDir::new().unwrap());
    let names = Vec::from_iter(languages.codes().iter().map(|code| languages.name(code)));
    assert_eq!(
        names.join(", "),
        "Deutsch, English, Español, Français, Italiano, 日本語, 한국어, Polski, Português (Brasil), Русский, 简体中文"
    );
    for code in languages.codes() {
        let language = languages.open(&code);
        assert_eq!([language.problems, language.missing].concat(), [], "{code}");
    }
}

#[test]
fn each_packs_own_faces_draw_every_language() {
    let (languages, library) = (languages(&TempDir::new().unwrap()), Library::new(None));
    let letters = |language: &Language| {
        let lines = language.files.iter().flat_map(|file| file.text.lines()).filter(|line| !line.starts_with('#'));
        // Shows write in capitals, and a narrow space is set as a small no-break space.
        BTreeSet::from_iter(
            lines.flat_map(|line| Vec::from_iter((line.to_uppercase() + line).replace('\u{202f}', "\u{a0}").chars())),
        )
    };
    let has = |font: &[u8], letter: char| FontRef::new(font).unwrap().charmap().map(letter).is_some();
    for language in languages.codes().iter().map(|code| languages.open(code)) {
        let letters = letters(&language);
        for (pack, &slot) in BUILT_IN.iter().flat_map(|id| Font::all().iter().map(|slot| (library.open(id), slot))) {
            let (font, face) = (pack.font(slot).0, language.face_for(pack.font_name(slot)));
            let is_fitting = |letter: char| has(&font, letter) || face.is_some_and(|face| has(&face.bytes, letter));
            // A sign may come from the font under every pack, which must have all the letters for players' packs too.
            let is_drawn =
                |&letter: &char| has(crate::fallback_font(), letter) && (is_fitting(letter) || !letter.is_alphabetic());
            // A script that is in none of the packs' fonts has one face for them all.
            let is_drawn = |letter: &char| {
                is_drawn(letter) || language.fallback_face().is_some_and(|face| has(&face.bytes, *letter))
            };
            let undrawn = String::from_iter(letters.iter().filter(|letter| !is_drawn(letter)));
            assert_eq!(undrawn, "", "{} {} {slot:?}", language.code, pack.id());
        }
    }
}

#[test]
fn plurals_and_fractions_follow_the_language() {
    let languages = languages(&TempDir::new().unwrap());
    let amounts = |code: &str, id: &str, name: &'static str, numbers: &[f64]| {
        Vec::from_iter(numbers.iter().map(|number| said(&languages.open(code), id, &[(name, number)])))
    };
    for code in ["ru", "pl"] {
        let words = amounts(code, "amount-beans", "beans", &[1.0, 2.0, 5.0, 22.0]);
        let words = Vec::from_iter(words.iter().map(|amount| amount.trim_start_matches(char::is_numeric)));
        assert!(words[0] != words[1] && words[1] != words[2] && words[1] == words[3], "{words:?}");
    }
    for code in languages.codes() {
        assert!(
            amounts(&code, "amount-points", "points", &[0.5])[0]
                .starts_with(if ["en", "ja", "ko", "zh-CN"].contains(&code.as_str()) { "0.5" } else { "0,5" })
        );
    }
}

#[test]
fn a_systems_code_finds_the_nearest_language() {
    let languages = languages(&TempDir::new().unwrap());
    let found = ["de_AT.UTF-8", "PT-br", "pt-PT", "es-419", "ru", "ja_JP", "zh-Hans-SG", "nl", "", "../en"]
        .map(|code| languages.find(code).unwrap_or_default());
    assert_eq!(found, ["de", "pt-BR", "pt-BR", "es", "ru", "ja", "zh-CN", "", "", ""]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_and_mends_only_its_own_messages() {
    let text = "quit =\n    Schön, tschüß für heute\n";
    let utf16 = Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    let windows = encoding_rs::WINDOWS_1252.encode(&text.replace('\n', "\r\n")).0.into_owned();
    for bytes in
        [text.into(), utf16, windows, text.replace("    ", "\t").into(), format!("\u{feff}{}", text.trim()).into()]
    {
        let german = with_file("DE", "mine.FTL", bytes);
        assert_eq!(
            (said(&german, "quit", &[]), said(&german, "language-title", &[])),
            ("Schön, tschüß für heute".into(), "Sprache".into())
        );
        assert_eq!([german.problems, german.missing].concat(), []);
    }
}

#[test]
fn each_fault_is_named_by_its_file_and_line() {
    let text = "quit = Stop\nquit-text = { $\n\nquit-tilte = Stoppen?\nplayer-numbered = Speler { $nummer }\n\
        quit-stay = { number }\nquit = Stoppen\nabout-done = { about-done }\n";
    let dutch = with_file("nl", "a.ftl", text);
    let found = Vec::from_iter(
        dutch.problems.iter().map(|problem| problem.message().english().split_once("a.ftl:").unwrap().1.to_owned()),
    );
    let expected = [
        "2: this message cannot be read",
        "4: the game has no message quit-tilte. Did you mean \"quit-title\"?",
        "5: player-numbered uses $nummer. As in English, use $number.",
        "6: quit-stay quotes number",
        "7: quit comes twice",
        "8: about-done quotes itself",
    ];
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    assert!(found.iter().zip(expected).all(|(found, start)| found.starts_with(start)), "{found:#?}");
    let mut missing = dutch.missing.iter().filter(|problem| problem.file == "en/screens.ftl");
    assert!(missing.any(|problem| problem.what.english() == "quit-title is missing"));
    assert_eq!(said(&dutch, "player-numbered", &[("number", &1)]), "Player 1");

    for (name, text, cause) in [
        ("a.ftl", format!("quit = {}", "{".repeat(100_000)), "brackets open"),
        ("a.ftl", "#".repeat(500_001), "limit of 500 kB"),
        ("language.ron", "(version: 2)".into(), "newer"),
        (
            "language.ron",
            "(version: 1, name: \"\", fonts: {\"a\": (file: \"../b.ttf\")})".into(),
            "not in the language's folder",
        ),
    ] {
        let problems = with_file("nl", name, text).problems;
        assert!(problems.len() == 1 && problems[0].what.english().contains(cause), "{problems:?}");
    }
}

#[test]
fn a_new_language_starts_whole_and_is_never_written_over() {
    let data = TempDir::new().unwrap();
    let languages = languages(&data);
    let folder = languages.start("nl").unwrap();
    let dutch = languages.open_folder(&folder);
    assert_eq!(([dutch.problems, dutch.missing].concat(), languages.find("nl-BE")), (vec![], Some("nl".into())));
    assert!(languages.start("NL").unwrap_err().english().contains("there already"));
    assert!(languages.start("../nl").unwrap_err().english().contains("is written like"));
}

#[test]
fn a_file_indented_with_tabs_reads_like_one_with_spaces() {
    let text = "amount-beans\t=\n\t{ $beans ->\n\t\t[one]\téén boon\n\t\t*[other] { $beans } bonen\n\t}\n";
    let language = with_file("nl", "mine.ftl", text);
    assert_eq!(language.problems, []);
    assert_eq!([1, 2].map(|beans| said(&language, "amount-beans", &[("beans", &beans)])), ["één boon", "2 bonen"]);
}

#[test]
fn the_check_finds_unknown_functions_misspelt_branches_and_lacking_plural_forms() {
    let faults = |code: &str, id: &str, pattern: &str| {
        let language = with_file(code, "mine.ftl", format!("{id} = {}\n", pattern.replace('|', "\n    ")));
        let own =
            language.problems.iter().chain(&language.missing).filter(|problem| problem.file.ends_with("mine.ftl"));
        own.map(|problem| problem.advice().english()).collect::<String>()
    };
    for (code, id, pattern, fault) in [
        ("nl", "amount-beans", "{ NUMMER($beans) } bonen", "calls NUMMER, which is not a function"),
        ("nl", "amount-beans", "{ $beans ->|[oen] boon|*[other] bonen|}", "a branch [oen], which is never chosen"),
        ("nl", "whose-turn", "{ $who ->|[yuo] Jij|*[other] { $who }|}", "Did you mean \"you\"?"),
        ("ru", "amount-beans", "{ $beans ->|[one] боб|*[other] бобов|}", "each of: few, many."),
        ("ru", "amount-beans", "{ $beans ->|[one] боб|*[many] бобов|}", "each of: few."),
    ] {
        assert!(faults(code, id, pattern).contains(fault), "{pattern}: {}", faults(code, id, pattern));
    }
    for (code, pattern) in [
        ("ru", "{ $beans ->|[one] боб|[few] боба|*[other] бобов|}"),
        ("ru", "Бобы: { NUMBER($beans) }"),
        ("ja", "{ $beans ->|*[other] 豆|}"),
    ] {
        assert_eq!(faults(code, "amount-beans", pattern), "");
    }
}

#[test]
fn a_new_language_takes_its_code_as_systems_write_it() {
    for (typed, folder) in [("pt_BR", "pt-BR"), ("nl_BE.UTF-8", "nl-BE")] {
        let data = TempDir::new().unwrap();
        assert_eq!(languages(&data).start(typed), Ok(data.path().join("languages").join(folder)));
        assert_eq!(languages(&data).open(folder).problems, []);
    }
}
