//! The real program in a real window, on a virtual display and a virtual sound card. scripts/test runs these.
#![cfg(all(feature = "window", target_os = "linux"))]

mod desk;

use std::process::Command;

use desk::{Desk, PROGRAM, eventually, pause};
use pips_core::rules::Roll;

fn is_amber([red, green, blue]: [u8; 3]) -> bool {
    red > 230 && (160..215).contains(&green) && blue < 110
}

fn is_felt([red, green, blue]: [u8; 3]) -> bool {
    red < 60 && green > 70 && green > blue
}

fn is_ivory(colour: [u8; 3]) -> bool {
    colour.iter().all(|&channel| channel > 190)
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn skunk_is_played_with_keys_and_clicks_to_the_end() {
    let mut desk = Desk::new();
    desk.open("--seed 1 --mute --speed fast");
    eventually("the launcher's Skunk card", || desk.share([40, 170, 210, 200], is_felt) > 0.2);
    desk.click(190, 300);
    // Just play; two players; to 100.
    desk.keys(&["2", "3", "1"]);
    eventually("the Roll button", || desk.share([410, 635, 210, 40], is_amber) > 0.6);
    eventually("the felt", || desk.share([130, 230, 1020, 330], is_felt) > 0.5);
    eventually("the dice on the table", || desk.share([500, 330, 280, 130], is_ivory) > 0.25);

    desk.click(515, 658);
    eventually("a roll by mouse", || desk.saved_moves("skunk").len() == 1);
    desk.keys(&["a"]);
    eventually("a roll by key", || desk.saved_moves("skunk").len() == 2);
    pause(1.0);
    desk.click(765, 658);
    eventually("a pass by mouse", || desk.saved_moves("skunk").len() == 3);
    let sum = |word: &String| Roll::new(word[..1].parse().unwrap(), word[2..].parse().unwrap()).unwrap().sum();
    let banked: u8 = desk.saved_moves("skunk")[..2].iter().map(sum).sum();
    assert_eq!(desk.review("saves/skunk.ron")["state"]["scores"], serde_json::json!([banked, 0]));

    desk.open("play skunk --players human,average --target 100 --scores 95,0 --pot 9 --seed 1 --mute --speed instant");
    desk.keys(&["f"]);
    eventually("the finished game", || desk.finished_games().len() == 1);
    assert_eq!(desk.review(&desk.finished_games()[0])["state"]["winners"], serde_json::json!([1]));
    eventually("the result over the table", || desk.share([400, 230, 480, 250], is_felt) < 0.05);
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_roll_is_heard_and_silence_follows_muting() {
    let mut desk = Desk::new();
    desk.fit_sound_card();
    desk.write("settings.ron", "(version: 1, music_volume: 0.0)");
    desk.open("play skunk --players human,human --seed 1");
    pause(3.0);
    assert_eq!(desk.loudest(|| pause(0.5)), 0, "nothing plays before the roll");
    assert!(desk.loudest(|| desk.keys(&["a"])) > 1000);
    desk.keys(&["s"]);
    pause(2.0);
    assert_eq!(desk.loudest(|| desk.keys(&["a"])), 0);
    assert_eq!(desk.saved_moves("skunk").len(), 2);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn euclid_dicegame_and_awarchi_are_played_to_the_end_in_a_pack_with_a_huge_icon() {
    let games: [(&str, &[&str]); 3] = [
        ("euclid --players human,easy --piles 17,5", &["Return"]),
        ("dicegame --players human,easy --round 9", &["space", "Return", "2"]),
        ("awarchi --players human,level:1 --beans 1", &["Return"]),
    ];
    for (game, keys) in games {
        let mut desk = Desk::new();
        desk.run("convert", &["-size", "4096x4096", "xc:red", "icon.png"]);
        desk.write("pack.ron", r#"(version: 1, sprites: {"icon": "icon.png"})"#);
        desk.open(&format!("play {game} --seed 1 --mute --speed instant --pack ./pack.ron"));
        eventually(&format!("the header of {game}"), || desk.share([0, 0, 1280, 80], is_ivory) > 0.002);
        eventually("the end of the game", || {
            keys.iter().filter(|_| desk.finished_games().is_empty()).for_each(|key| desk.keys(&[key]));
            !desk.finished_games().is_empty()
        });
        assert_ne!(desk.review(&desk.finished_games()[0])["state"]["winners"], serde_json::Value::Null, "{game}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_show_is_drawn_above_the_buttons() {
    let mut desk = Desk::new();
    desk.write("pack.ron", r##"(version: 1, colours: {"loss": "#ff0000"}, shows: {"skunk": "red.ron"})"##);
    desk.write("red.ron", r#"(version: 1, seconds: 10, nodes: [(fill: "loss", on: "roll", size: (100, 66))])"#);
    desk.open("play skunk --players human,human --pot 30 --seed 3 --mute --pack ./pack.ron");
    desk.keys(&["a"]);
    eventually("the show over Roll", || desk.share([470, 630, 90, 56], |colour| colour == [255, 0, 0]) == 1.0);
    eventually("the table under it", || desk.share([130, 230, 1020, 330], is_felt) > 0.5);
    desk.keys(&["a"]);
    eventually("the Roll button again", || desk.share([410, 635, 210, 40], is_amber) > 0.6);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_first_window_fits_the_screen() {
    for (screen, scale, size) in
        [("1366x768", "1", [1152, 648]), ("1920x1080", "1.5", [1599, 900]), ("1920x1080", "1", [1280, 720])]
    {
        let mut desk = Desk::with_screen(screen);
        desk.open_scaled("--mute", scale);
        assert_eq!(desk.window_size(), size, "{screen} at {scale}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_change_just_before_sigterm_is_kept() {
    let is_kept = || {
        let mut desk = Desk::new();
        desk.open("--seed 1");
        desk.keys(&["s"]);
        desk.terminate();
        desk.read("settings.ron").is_some_and(|settings| settings.contains("muted: true"))
    };
    // The signal may overtake the key, and then nothing has changed.
    assert!((0..3).any(|_| is_kept()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn sound_comes_with_a_device_that_appears_late_or_comes_back() {
    let mut desk = Desk::new();
    desk.write(".asoundrc", "pcm.!default pulse\nctl.!default pulse\n");
    desk.open("play skunk --players human,human --seed 1");
    for _ in 0..2 {
        desk.fit_sound_card();
        eventually("the music", || desk.loudest(|| {}) > 300);
        desk.unplug_sound_card();
        pause(1.0);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_graphics_driver_it_says_so_in_a_sentence() {
    let desk = Desk::new();
    let output =
        desk.command(PROGRAM).env("VK_ICD_FILENAMES", "/nowhere").env("WGPU_BACKEND", "vulkan").output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2));
    assert!(complaint.contains("no graphics driver") && !complaint.contains("panicked"), "{complaint}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn without_vulkan_it_draws_with_opengl() {
    let mut desk = Desk::new();
    desk.has_vulkan = false;
    desk.open("play skunk --players human,human");
    eventually("the green felt", || desk.share([400, 300, 480, 200], |[red, green, _]| green / 2 > red) > 0.3);
}

#[test]
fn without_a_display_it_says_so_in_a_sentence() {
    let mut game = Command::new(PROGRAM);
    let output =
        game.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2));
    assert!(complaint.contains("no display") && complaint.lines().count() == 1, "{complaint}");
}
