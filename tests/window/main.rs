//! The real program in a real window, on a virtual display and a virtual sound card. scripts/test runs these.
#![cfg(all(feature = "window", target_os = "linux"))]

mod desktop;

use std::process::Command;

use desktop::{PROGRAM, VirtualDesktop, eventually, pause};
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
    let mut desktop = VirtualDesktop::new();
    desktop.open("--seed 1 --mute --speed fast");
    eventually("the launcher's Skunk card", || desktop.share([40, 170, 210, 200], is_felt) > 0.2);
    desktop.click(190, 300);
    // Just play; two players; to 100.
    desktop.keys(&["2", "3", "1"]);
    eventually("the Roll button", || desktop.share([410, 635, 210, 40], is_amber) > 0.6);
    eventually("the felt", || desktop.share([130, 230, 1020, 330], is_felt) > 0.5);
    eventually("the dice on the table", || desktop.share([500, 330, 280, 130], is_ivory) > 0.25);

    desktop.click(515, 658);
    eventually("a roll by mouse", || desktop.saved_moves("skunk").len() == 1);
    desktop.keys(&["a"]);
    eventually("a roll by key", || desktop.saved_moves("skunk").len() == 2);
    pause(1.0);
    desktop.click(765, 658);
    eventually("a pass by mouse", || desktop.saved_moves("skunk").len() == 3);
    let sum = |word: &String| Roll::new(word[..1].parse().unwrap(), word[2..].parse().unwrap()).unwrap().sum();
    let banked: u8 = desktop.saved_moves("skunk")[..2].iter().map(sum).sum();
    assert_eq!(desktop.review("saves/skunk.ron")["state"]["scores"], serde_json::json!([banked, 0]));

    desktop
        .open("play skunk --players human,average --target 100 --scores 95,0 --pot 9 --seed 1 --mute --speed instant");
    desktop.keys(&["f"]);
    eventually("the finished game", || desktop.finished_games().len() == 1);
    assert_eq!(desktop.review(&desktop.finished_games()[0])["state"]["winners"], serde_json::json!([1]));
    eventually("the result over the table", || desktop.share([400, 230, 480, 250], is_felt) < 0.05);
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_roll_is_heard_and_silence_follows_muting() {
    let mut desktop = VirtualDesktop::new();
    desktop.fit_sound_card();
    desktop.write("settings.ron", "(version: 1, music_volume: 0.0)");
    desktop.open("play skunk --players human,human --seed 1");
    pause(3.0);
    assert_eq!(desktop.loudest(|| pause(0.5)), 0, "nothing plays before the roll");
    assert!(desktop.loudest(|| desktop.keys(&["a"])) > 1000);
    desktop.keys(&["s"]);
    pause(2.0);
    assert_eq!(desktop.loudest(|| desktop.keys(&["a"])), 0);
    assert_eq!(desktop.saved_moves("skunk").len(), 2);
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
        let mut desktop = VirtualDesktop::new();
        desktop.run("convert", &["-size", "4096x4096", "xc:red", "icon.png"]);
        desktop.write("pack.ron", r#"(version: 1, sprites: {"icon": "icon.png"})"#);
        desktop.open(&format!("play {game} --seed 1 --mute --speed instant --pack ./pack.ron"));
        eventually(&format!("the header of {game}"), || desktop.share([0, 0, 1280, 80], is_ivory) > 0.002);
        eventually("the end of the game", || {
            keys.iter().filter(|_| desktop.finished_games().is_empty()).for_each(|key| desktop.keys(&[key]));
            !desktop.finished_games().is_empty()
        });
        assert_ne!(desktop.review(&desktop.finished_games()[0])["state"]["winners"], serde_json::Value::Null, "{game}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_show_is_drawn_above_the_buttons() {
    let mut desktop = VirtualDesktop::new();
    desktop.write("pack.ron", r##"(version: 1, colours: {"loss": "#ff0000"}, shows: {"skunk": "red.ron"})"##);
    desktop.write("red.ron", r#"(version: 1, seconds: 10, nodes: [(fill: "loss", on: "roll", size: (100, 66))])"#);
    desktop.open("play skunk --players human,human --pot 30 --seed 3 --mute --pack ./pack.ron");
    desktop.keys(&["a"]);
    eventually("the show over Roll", || desktop.share([470, 630, 90, 56], |colour| colour == [255, 0, 0]) == 1.0);
    eventually("the table under it", || desktop.share([130, 230, 1020, 330], is_felt) > 0.5);
    desktop.keys(&["a"]);
    eventually("the Roll button again", || desktop.share([410, 635, 210, 40], is_amber) > 0.6);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_first_window_fits_the_screen() {
    for (screen, scale, size) in
        [("1366x768", "1", [1152, 648]), ("1920x1080", "1.5", [1599, 900]), ("1920x1080", "1", [1280, 720])]
    {
        let mut desktop = VirtualDesktop::with_screen(screen);
        desktop.open_scaled("--mute", scale);
        assert_eq!(desktop.window_size(), size, "{screen} at {scale}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_change_just_before_sigterm_is_kept() {
    let is_kept = || {
        let mut desktop = VirtualDesktop::new();
        desktop.open("--seed 1");
        desktop.keys(&["s"]);
        desktop.terminate();
        desktop.read("settings.ron").is_some_and(|settings| settings.contains("muted: true"))
    };
    // The signal may overtake the key, and then nothing has changed.
    assert!((0..3).any(|_| is_kept()));
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn sound_comes_with_a_device_that_appears_late_or_comes_back() {
    let mut desktop = VirtualDesktop::new();
    desktop.write(".asoundrc", "pcm.!default pulse\nctl.!default pulse\n");
    desktop.open("play skunk --players human,human --seed 1");
    for _ in 0..2 {
        desktop.fit_sound_card();
        eventually("the music", || desktop.loudest(|| {}) > 300);
        desktop.unplug_sound_card();
        pause(1.0);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_graphics_driver_it_says_so_in_a_sentence() {
    let desktop = VirtualDesktop::new();
    let output =
        desktop.command(PROGRAM).env("VK_ICD_FILENAMES", "/nowhere").env("WGPU_BACKEND", "vulkan").output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2));
    assert!(complaint.contains("no graphics driver") && !complaint.contains("panicked"), "{complaint}");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn without_vulkan_it_draws_with_opengl() {
    let mut desktop = VirtualDesktop::new();
    desktop.has_vulkan = false;
    desktop.open("play skunk --players human,human");
    eventually("the green felt", || desktop.share([400, 300, 480, 200], |[red, green, _]| green / 2 > red) > 0.3);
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
