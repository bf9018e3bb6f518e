//! Walks every screen in a language that is 40% longer than English, and in the real ones.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};
use tempfile::TempDir;

use crate::app::TestApp;
use crate::distant::eventually;
use crate::server::{Running, serve};

/// Each is a command line and its steps: a key, a wait in seconds, `@` and the message that a control begins with,
/// or `=` and a slot of the workshop.
const WALKS: [(&str, &str); 38] = [
    ("", "0 2 @setup-names Esc @setup-start 0.5 @party-phones Esc h @rules-lesson 1.0"),
    (
        "play party --players human:Zoë,human:Ada,best,hold:20,rolls:2 --moves 4-4,sit:2,5-6",
        "1 @party-scores Esc @party-players Tab Esc @party-phones @party-phones-server 1.0 Esc a 5.0 a 4.0",
    ),
    (
        "play party --players human:Zoë,human:Ada,best --round 5 --scores 40,9,40 --moves 4-4,sit:2,5-6,sit:3 --speed instant",
        "1 a 2.0 @party-open-lesson 0.5 @party-scores @party-tab-dice @party-tab-rule @party-tab-what-if 1.0 Esc i 1.0 Right Right Right 1.0",
    ),
    ("play party --players human:Zoë,best --moves 4-4", "@party-players Tab Tab Enter Esc"),
    (
        "",
        "e @game-title-euclid @game-title-dicegame @game-title-awarchi @records-awards @records-paste Enter Esc @records-reset",
    ),
    ("", "l 1.0 Tab Enter 1.0 Tab Enter 1.0 Tab Enter 1.0 Esc p Esc a Esc Esc Esc"),
    ("", "g @language-title Esc @keys-title Esc @data-title Esc Esc r Tab Enter Tab Enter Tab Enter Tab Enter Esc"),
    ("", "d Tab Enter 1.0 Space 1.0 Esc Esc c @setup-start Esc c @cup-play 1.0"),
    ("", "7 Esc 8 Esc 9 Esc SETUP 2 3 2 Esc Esc Esc Esc SETUP Esc SETUP Esc SETUP Esc 6 1 1.0"),
    ("", "5 Esc"),
    (
        "",
        "p @workshop-start @setup-start 0.5 =medal Esc =accent Esc =click Esc @workshop-details Esc @packs-remove Esc",
    ),
    ("", "p @workshop-start @setup-start 0.5 =launcher @workshop-arrange Esc Esc =win @workshop-play 1.0"),
    ("--pack tests/fixtures/pack-v1", "p @packs-check"),
    (
        "play skunk --players human,challenging --scores 112,131 --moves 4-4,2-4,5-4",
        "c i 0.5 Esc h Esc Esc h @rules-lesson 1.0 Space 4.0",
    ),
    (
        "play skunk --players average,human --target 100 --moves 6-6,6-6,6-6,6-6,6-6,6-6,6-6,6-6,6-6,pass",
        "Space 4.0 Enter 2 9.0",
    ),
    (
        "play skunk --players average,human --scores 60,70 --target 100 --moves 5-5,2-1,4-4,pass,6-5,pass,6-6,5-6",
        "f 12.0 i 1.0 Right 3.0 Right 3.0",
    ),
    ("play euclid --players human,average --piles 47,9", "Right i 0.5 h @euclid-secret-show Esc h @rules-lesson 1.0"),
    ("play euclid --players human,average --piles 12,4", "3 Enter 1.5 12.0 i 1.0 Right 2.0"),
    ("play euclid --players human,average --piles 5,3", "Enter 3.0 Enter 3.0 12.0"),
    (
        "play dicegame --players human:Zoë,human,human,classic --moves 3-3,4-5,pass,2-5,1-6,1-2,6-6",
        "c i 0.5 h @rules-lesson 1.0",
    ),
    (
        "play dicegame --players classic,human --round 10 --turn 2 --scores 210,230 --moves 2-2,3-4",
        "Enter 12.0 @dicegame-reset",
    ),
    ("play awarchi --players human,level:1 --moves 3,6,2,5", "Right c i 2.0 h @rules-lesson 1.0"),
    ("play kalah --players human,level:1 --board 0,0,0,0,0,1,1,0,0,0,0,0 --scores 24,22", "6 12.0 i 2.0 Right 2.0"),
    ("play oware --players human,level:1 --moves 3,6,2,5", "Right i 2.0 h @rules-lesson 1.0"),
    ("play oware --players level:1,level:1", "2.0 Space"),
    ("play oware --players level:10,human", "3.0 c 2 2.0"),
    ("play skunk --players human,easy", "Esc @all-games SETUP @setup-names Esc"),
    ("play kalah --players human,level:1 --moves 1,1", "Esc @all-games"),
    (
        "--speed instant",
        "d 1.0 @game-title-oware 1.0 @puzzle-show-me 2.0 Esc Esc c @cup-entrants @cup-entrants @setup-start 2.0",
    ),
    (
        "play dicegame --players human:Zoë,human,human,classic --round 10 --scores 9,8,7,6 --moves 3-4,pass,2-2,1-3,5-6 --speed instant",
        "Enter 6.0 @dicegame-see-card 1.0 Space i 3.0 Right Right Right 1.0",
    ),
    ("--mute", "1.0"),
    ("", "n @awarchi-pair 1.0 4 3.0 Esc Esc b @study-new @position-clear Esc GAMES 1.0 Esc"),
    (
        "study ?study=kalah&position=1-1-2-0-5-5-0-2-0-0-1-0-11-8-S",
        "1.0 6 2.0 h @study-play-on Esc @position-title @position-show-rules Esc @study-delete Esc Esc Esc 1.0",
    ),
    (
        "play kalah --players human,level:1 --board 1,1,2,0,5,5,0,2,0,0,1,0 --scores 11,8",
        "Esc @settings-coach Esc 5 @coach-take-back",
    ),
    (
        "play kalah --players human,human --board 0,0,0,0,2,1,1,0,0,0,0,0 --scores 22,22 --speed instant",
        "5 6 1 6 2 3.0 @open-review 1.0 @review-next-error @puzzle-show-me 2.0 @variation-return @moves-title",
    ),
    (
        "",
        "o @friends-server Esc 2 Enter Esc 1 Right Right Right Left @invite-create FRIEND i 2 1.0 Esc @pause-invitation @lobby-more @lobby-move Esc @lobby-more @lobby-server Esc @lobby-more @lobby-forget Esc Esc @pause-resign 2 END",
    ),
    ("", "o 1 Right Right @invite-create FRIEND LEAVE Space @plan-by-rolls @plan-points 0.5"),
    ("", "o 1 @invite-route @setup-start 1.0 Esc o 2 FOREIGN"),
];

/// Names, and what is typed or spoken to a command line.
const NOT_WORDS: [&str; 17] = [
    "Ada",
    "Bartholomew",
    "Zoë",
    "Computer (classic)",
    "pips-and-pebbles serve",
    "http",
    "Version one",
    "/pack-v1",
    "Deutsch",
    "English",
    "Español",
    "Français",
    "Italiano",
    "Polski",
    "Português",
    "pips1-",
    "pips=",
];

/// Every vowel gets an accent, so any plain one is English.
fn lengthened(text: &str) -> String {
    let accented = |letter| "aeiouAEIOU".find(letter).and_then(|at| "äéïöüÄÉÏÖÜ".chars().nth(at)).unwrap_or(letter);
    let word = |word: &str| {
        let letters = word.chars().take_while(|letter| letter.is_alphabetic()).count();
        let more = if letters == 0 { 0 } else { (word.chars().count() * 2 + 2) / 5 };
        let letters_first = word.chars().take(letters).chain("énäöüé".chars().cycle().take(more));
        letters_first.chain(word.chars().skip(letters)).map(accented).collect::<String>()
    };
    text.split_inclusive([' ', '\n']).map(word).collect()
}

fn lengthen(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = lengthened(value),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| lengthen(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn files_in(folder: impl AsRef<Path>) -> Vec<(String, Vec<u8>)> {
    let read = |entry: fs::DirEntry| match (entry.file_name().display().to_string(), fs::read(entry.path())) {
        (name, Ok(bytes)) => vec![(name, bytes)],
        (name, Err(_)) => {
            Vec::from_iter(files_in(entry.path()).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)))
        }
    };
    fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap().flatten().flat_map(read).collect()
}

fn messages_of(code: &str) -> String {
    let files = files_in(format!("assets/languages/{code}")).into_iter().filter(|(name, _)| name.ends_with(".ftl"));
    files.map(|(_, bytes)| String::from_utf8(bytes).unwrap() + "\n").collect()
}

fn pseudo_language() -> String {
    let mut resource = parser::parse(messages_of("en")).unwrap();
    for entry in &mut resource.body {
        match entry {
            Entry::Message(message) => message.value.iter_mut().for_each(lengthen),
            Entry::Term(term) => lengthen(&mut term.value),
            _ => {}
        }
    }
    serializer::serialize(&resource)
}

#[derive(Default)]
struct Seen {
    screens: BTreeSet<String>,
    /// Each text, with a screen that it is on.
    texts: BTreeMap<String, String>,
    cut: BTreeSet<String>,
    /// The walk and its latest step.
    place: String,
}

impl Seen {
    fn look(&mut self, app: &mut TestApp) {
        let screen = app.screen();
        for (text, is_cut) in app.painted_texts() {
            // A link or a name may be of any length.
            let is_ours = !text.is_empty()
                && !text.starts_with("http")
                && !text.starts_with("pips=")
                && !text.starts_with("Computer (");
            self.cut.extend((is_cut && is_ours).then(|| format!("cut in {screen} ({}): {text}", self.place)));
            self.texts.insert(text, screen.clone());
        }
        self.texts.extend(app.texts().into_iter().chain(app.show()).map(|text| (text, screen.clone())));
        self.screens.insert(screen.split('(').next().unwrap().into());
    }

    fn watch(&mut self, app: &mut TestApp, seconds: f64) {
        for _ in 0..(seconds / 0.4).ceil() as u32 {
            app.wait(0.3);
            self.look(app);
        }
    }
}

/// `own` has the messages of a language that is not built in.
fn walk(code: &str, own: Option<&str>, size: &str) -> Seen {
    let data = TempDir::new().unwrap();
    let ((_server, address), mut seen) = (serve(data.path(), 0, &[]), Seen::default());
    let messages = own.map_or_else(|| messages_of(code), str::to_owned);
    let label = |id: &str| {
        let text = messages.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
        text.unwrap_or_else(|| panic!("no {id}")).split('{').next().unwrap().to_owned()
    };
    let mut files = files_in("tests/fixtures/v1");
    let pack = std::env::var("PIPS_PACK").unwrap_or("parlour".into());
    files.push(("settings.ron".into(), format!("(version: 1, server: {address:?}, pack: {pack:?})").into()));
    files.extend(own.map(|own| (format!("languages/{code}/all.ftl"), own.into())));
    let files = Vec::from_iter(files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())));
    for (arguments, steps) in WALKS {
        let cut_import = (arguments == "--mute").then_some(("importing.ron", &b"(version: 1)"[..]));
        let files = Vec::from_iter(files.iter().copied().chain(cut_import));
        let mut app = TestApp::with_files(&files, &format!("{arguments} --language {code} --size {size} --seed 3"));
        let (mut friend, mut setups) = (None, 0);
        app.set_frame_rate(10.0);
        seen.watch(&mut app, 0.4);
        for step in steps.split(' ') {
            seen.place = format!("{arguments}, at {step}");
            match (step, step.strip_prefix('@')) {
                (_, Some(id)) => {
                    // Some buttons appear only once another thread has done its work.
                    let find =
                        |app: &mut TestApp| app.controls().into_iter().find(|it| it.text.starts_with(&label(id)));
                    eventually(&mut app, &seen.place, |app| find(app).is_some());
                    seen.look(&mut app);
                    let control = find(&mut app).unwrap();
                    app.activate(&control);
                }
                _ if let Some(slot) = step.strip_prefix('=') => {
                    let tile = app.controls().into_iter().find(|control| control.text == slot);
                    app.activate(&tile.expect(slot));
                }
                ("FRIEND", _) => {
                    eventually(&mut app, "link", |app| app.shows("?join="));
                    seen.watch(&mut app, 0.4);
                    let link = app.texts().into_iter().find(|text| text.contains("?join=")).unwrap();
                    friend = Some(Running::start(&["join", &link, "--player", "classic", "--json"]));
                    eventually(&mut app, "table", |app| app.phase() == "Choosing");
                }
                ("LEAVE", _) => {
                    drop(friend.take());
                    eventually(&mut app, "absence", |app| app.shows(&label("friend-away")));
                }
                ("SETUP", _) => {
                    let controls = app.controls();
                    let mut buttons = controls.iter().filter(|it| it.bounds[2] - it.bounds[0] < 50.0);
                    app.activate(buttons.nth(setups).expect("a card's button for its set-up"));
                    setups += 1;
                }
                ("GAMES", _) => app.paste("[South \"Ada\"] 1. F * [South \"Zoë\"] 1. A *"),
                ("FOREIGN", _) => app.paste(include_str!("../fixtures/turn-v2.txt")),
                ("END", _) => eventually(&mut app, "end", |app| app.phase() == "Over"),
                _ if step.contains('.') => seen.watch(&mut app, step.parse().unwrap()),
                _ => app.key(step),
            }
            seen.watch(&mut app, 0.4);
        }
    }
    seen
}

#[test]
fn a_longer_language_fits_every_screen_and_leaves_no_english() {
    let pseudo = pseudo_language();
    let sample = "Send a link, and play from anywhere. A game may take ten minutes or ten days.";
    assert!(lengthened(sample).chars().count() as f64 >= sample.len() as f64 * 1.38);
    let states = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app/base/states.rs")).unwrap();
    let menus = states.split("enum Menu {").nth(1).unwrap().split('}').next().unwrap().split_whitespace();
    // A claim takes a minute by the real clock.
    let menus = menus.filter_map(|line| line.split([',', '(']).next());
    let menus = Vec::from_iter(menus.filter(|menu| !["#[default]", "None", "ConfirmClaim"].contains(menu)));
    // The workshop shows slots and nodes as a pack's files and its guide have them.
    let slots = pips_core::rules::Game::ALL.map(Some).into_iter().chain([None]).flat_map(pips_packs::AnySlot::of_game);
    let mut slot_words = Vec::from_iter(slots.flat_map(|slot| [slot.name(), slot.purpose()]));
    let launcher = pips_packs::Scene::built_in(pips_packs::SceneId::LAUNCHER);
    slot_words.extend(launcher.wide.nodes.iter().map(|node| node.name.as_str()));
    let faults = ["1280x720", "360x640"].map(|size| {
        let seen = walk("xx", Some(&pseudo), size);
        let is_english = |text: &String| {
            let is_part_of_a_link = text.len() > 60 && !text.contains(' ');
            text.contains(['a', 'e', 'i', 'o', 'u'])
                && !is_part_of_a_link
                && !NOT_WORDS.iter().any(|name| text.contains(name))
        };
        let is_about_a_slot = |text: &str, screen: &str| {
            screen.starts_with("Workshop") && slot_words.iter().any(|words| text.ends_with(words))
        };
        let english = seen.texts.iter().filter(|(text, screen)| is_english(text) && !is_about_a_slot(text, screen));
        let english = english.map(|(text, screen)| format!("English in {screen}: {text}"));
        let missed =
            menus.iter().filter(|menu| !seen.screens.contains(**menu)).map(|menu| format!("never opened {menu}"));
        assert!(seen.texts.len() > 500, "{size}: {} texts", seen.texts.len());
        Vec::from_iter(seen.cut.iter().cloned().chain(english).chain(missed))
    });
    assert!(faults.iter().all(Vec::is_empty), "wide, and tall: {faults:#?}");
}

/// `PIPS_PACK` names another pack.
#[test]
fn real_languages_fit_a_phone() {
    let codes = ["en", "de", "es", "fr", "it", "ja", "ko", "pl", "pt-BR", "ru", "zh-CN"];
    let cut = Vec::from_iter(codes.into_iter().flat_map(|code| walk(code, None, "360x640").cut));
    assert!(cut.is_empty(), "{cut:#?}");
}
