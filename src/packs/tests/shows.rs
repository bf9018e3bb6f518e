//! Shows: the built-in ones, and what a maker is told of a faulty one.

use super::*;
use crate::packs::{ShowKind, Slot, Subject, Timeline, timeline_reader};

#[test]
fn every_built_in_show_reads_and_sounds() {
    for &kind in ShowKind::ALL {
        let path = Timeline::path(kind);
        let show = timeline_reader::read(&path, embedded::file(&path).unwrap()).unwrap();
        assert!(!show.sounds.is_empty() && (1.0..=4.0).contains(&show.seconds), "{kind:?}");
    }
}

#[test]
fn a_pack_that_paints_a_show_as_one_sheet_has_that_sheet_played() {
    for (kind, sheet) in ShowKind::ALL.iter().filter_map(|&kind| Some((kind, kind.sheet()?))) {
        let pack = make(&format!(r#"sprites: {{"{}": "show.png"}}"#, sheet.name()), &[]);
        assert_eq!(pack.show(kind).unwrap().pictures(), [sheet]);
        assert!(!built_in("pocket").show(kind).unwrap().pictures().contains(&sheet), "{kind:?}");
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (line, words) in [
        (r#"nodes: [(sprite: "show_wn", size: (1, 1))]"#, "Did you mean \"show_win\"?"),
        (r#"nodes: [(sprite: "die")]"#, "`size` is missing"),
        (r#"nodes: [(sprite: "die", fill: "shade", size: (1, 1))]"#, "only one of"),
        (r#"nodes: [(children: [(on: "pot")])]"#, "only an outermost node can have `on`"),
        (r#"nodes: [(tall: (turn: 3))]"#, "no setting is called \"turn\""),
        (r#"nodes: [(size: (1, 1), spray: (count: 5))]"#, "`sprite` is missing"),
        (r#"nodes: [(sprite: "die", size: (1, 1), spray: (life: 0))]"#, "a number from 0.1 to 10"),
        (
            r#"nodes: [(sprite: "die", size: (1, 1), spray: (count: (1, 1000))), (sprite: "die", size: (1, 1), spray: (count: 1))]"#,
            "limit of 1000 particles",
        ),
        (r#"keys: [(time: 11, opacity: 1)]"#, "a number from 0 to 10"),
        (r#"keys: [(time: 1, opacity: 1, ease: Wobble)]"#, "BounceOut"),
        (r#"keys: [(opacity: 1)]"#, "`time` is missing"),
        (r#"sounds: [(sound: "fanfair")]"#, "Did you mean \"fanfare\"?"),
    ] {
        let text = format!("(version: 1, seconds: 2,\n{line})");
        let pack = make(r#"shows: {"win": "win.ron"}"#, &[("win.ron", text.as_bytes())]);
        let [problem] = &pack.check()[..] else { panic!("{line}: {:?}", pack.check()) };
        assert!(problem.line == Some(2) && problem.to_string().contains(words), "{line}: {problem}");
        assert_eq!(pack.show(ShowKind::Win).as_ref(), Err(problem));
    }
}

#[test]
fn a_name_that_looks_like_a_placeholder_stays_text() {
    let text = r#"(version: 1, seconds: 1, nodes: [(write: "{title} / {caption}", size: (9, 9))])"#;
    let show = timeline_reader::read("show.ron", text.as_bytes()).unwrap();
    let Subject::Words(words) = &show.nodes[0].subject else { panic!("{show:?}") };
    assert_eq!(words.filled_in("{caption} won", "{title}"), "{caption} won / {title}");
}
