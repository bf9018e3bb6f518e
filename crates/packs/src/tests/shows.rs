//! Shows: the built-in ones, and what a maker is told of a faulty one.

use super::*;
use crate::{Property, ShowKind, ShowNode, Subject, Timeline, timeline_reader};

#[test]
fn every_built_in_show_reads_and_sounds() {
    for &kind in ShowKind::all() {
        let path = Timeline::path(kind);
        let show = timeline_reader::read(&path, embedded::file(&path).unwrap(), &[]).unwrap();
        assert!(!show.sounds.is_empty() && (1.0..=4.0).contains(&show.seconds), "{kind:?}");
    }
}

#[test]
fn each_show_plays_its_sheet_from_the_first_frame_to_the_last() {
    fn find(nodes: &[ShowNode], sheet: Picture) -> Option<&ShowNode> {
        let plays_it = |node: &&ShowNode| matches!(node.subject, Subject::Sprite { picture, .. } if picture == sheet);
        nodes.iter().find(plays_it).or_else(|| nodes.iter().find_map(|node| find(&node.children, sheet)))
    }
    for (kind, sheet) in [
        (ShowKind::SKUNK, Picture::SHOW_SKUNK),
        (ShowKind::SMALL_SKUNK, Picture::SHOW_SKUNK),
        (ShowKind::DOUBLE_SKUNK, Picture::SHOW_DOUBLE_SKUNK),
        (ShowKind::BUST, Picture::SHOW_BUST),
        (ShowKind::BIG_BANK, Picture::SHOW_BURST),
        (ShowKind::BIG_CAPTURE, Picture::SHOW_BURST),
        (ShowKind::HIGH_SCORE, Picture::SHOW_BURST),
        (ShowKind::WIN, Picture::SHOW_WIN),
        (ShowKind::COMPUTER_WIN, Picture::SHOW_COMPUTER_WIN),
    ] {
        let show = Timeline::built_in(kind);
        let node = find(&show.nodes, sheet).unwrap_or_else(|| panic!("{kind:?} does not play {sheet:?}"));
        let frames = &node.keys[&Property::Frame];
        assert_eq!([frames[0].value[0], frames[frames.len() - 1].value[0]], [0.0, 1.0], "{kind:?}");
        if matches!(kind, ShowKind::SKUNK | ShowKind::WIN) {
            assert_eq!([node.wide.size, node.tall.size], [[1280.0, 720.0], [390.0, 720.0]], "{kind:?} fills the stage");
        }
    }
}

#[test]
fn the_skunk_the_win_and_the_ball_are_animated_in_every_built_in_pack() {
    assert!(Timeline::built_in(ShowKind::WIN).pictures().contains(&Picture::PROP_BALL));
    for id in crate::BUILT_IN {
        for sheet in [Picture::SHOW_SKUNK, Picture::SHOW_WIN, Picture::PROP_BALL] {
            assert!(built_in(id).sheet(sheet).0.frames >= 4, "{id}: {sheet:?}");
        }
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
        assert!(problem.line == Some(2) && problem.message().english().contains(words), "{line}: {problem:?}");
        assert_eq!(pack.show(ShowKind::WIN).as_ref(), Err(problem));
    }
}

#[test]
fn a_name_that_looks_like_a_placeholder_stays_text() {
    let text = r#"(version: 1, seconds: 1, nodes: [(write: "{title} / {caption}", size: (9, 9))])"#;
    let show = timeline_reader::read("show.ron", text.as_bytes(), &[]).unwrap();
    let Subject::Words(words) = &show.nodes[0].subject else { panic!("{show:?}") };
    assert_eq!(words.filled_in("{caption} won", "{title}"), "{caption} won / {title}");
}
