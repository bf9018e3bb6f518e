use crate::app::TestApp;

const SKUNKED: &str = "play skunk --players human,human --pot 30 --seed 3";

fn with_show(show: &str) -> TestApp {
    let manifest = r#"(version: 1, shows: {"skunk": "skunk.ron"})"#;
    let files = [("packs/mine/pack.ron", manifest.as_bytes()), ("packs/mine/skunk.ron", show.as_bytes())];
    let mut app = TestApp::with_files(&files, &format!("{SKUNKED} --pack mine"));
    app.keys("a");
    app.until("the show", |driver| driver.show().is_some());
    app
}

fn guides_example() -> String {
    let guide = include_str!("../../docs/packs/scenes.md").replace("\r\n", "\n");
    let (_, shows) = guide.split_once("## Shows").unwrap();
    shows.split_once("```ron\n").unwrap().1.split_once("```").unwrap().0.into()
}

#[test]
fn the_guides_show_walks_a_skunk_to_the_flowerpot_and_ends_on_time() {
    let mut app = with_show(&guides_example());
    let pot = app.sprites("flowerpot")[0];
    app.step();
    assert!(app.sprites("skunk_keen")[0][0] > pot[0] + 700.0);
    app.wait(1.5);
    let arrived = app.sprites("skunk_keen")[0];
    assert!((arrived[0] - pot[0] - 190.0).abs() < 1.0 && (arrived[1] - pot[1] + 40.0).abs() < 1.0, "{arrived:?}");
    assert_eq!(app.sprites("prop_skunk_spray").len(), 0);
    app.wait(0.3);
    assert!(app.show().is_some());
    app.wait(0.3);
    assert_eq!((app.show(), app.sprites("skunk_keen").len()), (None, 0));
}

#[test]
fn a_faulty_show_is_named_and_the_usual_one_plays() {
    let mut app = with_show(&guides_example().replace("skunk_keen", "skunk_kean"));
    app.wait(0.2);
    assert_eq!(app.sprites("prop_skunk_spray").len(), 1);
    app.wait_for("Did you mean \"skunk_keen\"?");
}

#[test]
fn a_shows_sheet_plays_from_its_first_frame_to_its_last() {
    let manifest = r#"(version: 1, sprites: {"show_skunk": (file: "show.png", frame: (1, 1))})"#;
    let mut sheet = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(18, 1).write_to(&mut sheet, image::ImageFormat::Png).unwrap();
    let files = [("packs/mine/pack.ron", manifest.as_bytes()), ("packs/mine/show.png", sheet.get_ref())];
    let mut app = TestApp::with_files(&files, &format!("{SKUNKED} --pack mine"));
    app.load_pictures();
    app.keys("a");
    app.until("the show", |driver| driver.show().is_some());
    app.set_frame_rate(1e6);
    app.until("its sheet", |driver| !driver.frames("show_skunk").is_empty());
    app.set_frame_rate(60.0);
    let mut frames = Vec::new();
    while app.show().is_some() {
        frames.extend(app.frames("show_skunk"));
        app.step();
    }
    frames.dedup();
    assert_eq!(frames, (0..18).collect::<Vec<_>>());
}

#[test]
fn a_larger_pot_is_lost_in_more_chips_and_the_table_is_put_back_after_a_skip() {
    let chips = |pot: u32| {
        let mut app = TestApp::new(&SKUNKED.replace("30", &pot.to_string()));
        let table = app.sprites("skunk_table_wide");
        app.keys("a");
        app.until("the table to shake", |driver| driver.sprites("skunk_table_wide") != table);
        let chips = app.sprites("prop_chip").len();
        app.keys("x");
        app.wait(0.1);
        assert_eq!((app.show(), app.sprites("skunk_table_wide")), (None, table));
        chips
    };
    assert_eq!([chips(5), chips(60)], [6, 30]);
}

#[test]
fn variants_take_turns() {
    let node = |variant, sprite| format!(r#"(variant: {variant}, sprite: "{sprite}", size: (9, 9))"#);
    let mut app = with_show(&format!("(version: 1, seconds: 0.5, nodes: [{}, {}])", node(1, "medal"), node(2, "hole")));
    let mut seen = Vec::new();
    while seen.len() < 3 {
        app.step();
        if app.show_kind() == Some("skunk") {
            app.step();
            seen.push(["medal", "hole"].map(|sprite| app.sprites(sprite).len()));
        }
        app.until("the next choice", |driver| driver.phase() == "Choosing");
        app.wait(0.6);
        app.keys("a");
        app.until("the roll", |driver| driver.show().is_some() || driver.phase() == "Choosing");
    }
    assert_eq!(seen, [[1, 0], [0, 1], [1, 0]]);
}

#[test]
fn a_draw_is_neither_celebrated_nor_gloated_over() {
    let last_move = |players: &str, scores: &str| {
        let board = "--board 0,0,0,0,0,1,0,0,0,0,0,1";
        let mut app = TestApp::new(&format!("play awarchi --players {players} {board} --scores {scores}"));
        app.keys("6");
        app.until("the result", |driver| driver.show_kind().is_some_and(|kind| kind != "ending_awarchi"));
        app.show_kind().unwrap()
    };
    assert_eq!(last_move("human,level:1", "9,10"), "draw");
    assert_eq!(last_move("level:1,level:1", "9,10"), "draw");
    assert_eq!(last_move("human,level:1", "10,10"), "win");
    assert_eq!(last_move("human,level:1", "8,10"), "computer_win");
}

#[test]
fn a_toast_and_the_risk_give_way_to_a_show_and_come_back_after_it() {
    let mut app = TestApp::new(SKUNKED);
    let paints = |app: &mut TestApp, start: &str| app.painted_texts().iter().any(|(text, _)| text.starts_with(start));
    app.keys("a");
    app.key("s");
    assert!(paints(&mut app, "Sound off") && paints(&mut app, "Risk of a skunk"));
    app.until("the show", |driver| driver.show().is_some());
    app.wait(0.5);
    assert!(!paints(&mut app, "Sound off") && !paints(&mut app, "Risk of a skunk"));
    app.until("its end", |driver| driver.show().is_none());
    app.wait(0.1);
    assert!(paints(&mut app, "Sound off") && paints(&mut app, "Risk of a skunk"));
}

#[test]
fn a_bust_is_shown_before_the_table_tells_of_it() {
    let mut app = TestApp::new("play dicegame --players human,human --point 6 --pot 44 --seed 3 --pack pocket");
    app.load_pictures();
    app.keys("Space");
    app.until("the show", |driver| driver.show_kind() == Some("bust"));
    app.wait(0.5);
    let tells =
        |app: &mut TestApp| app.painted_texts().iter().any(|(text, _)| text == "bust" || text.contains("point again"));
    assert!(!tells(&mut app));
    assert_eq!(app.frames("die").iter().map(|frame| frame + 1).sum::<usize>(), 6, "the dice show the point");
    app.await_turn();
    assert!(tells(&mut app) && app.turn() == Some(2));
}
