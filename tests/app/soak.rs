//! Game after game between computers. `SOAK_GAMES` sets how many at each table.

use crate::app::{TestApp, setting};

const TABLES: [&str; 5] = [
    "skunk --players average,challenging --target 100",
    "euclid --players easy,perfect",
    "dicegame --players classic,easy",
    "awarchi --players level:1,level:2 --beans 3",
    "oware --players level:1,level:6",
];

fn resident_kilobytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim().strip_suffix(" kB")?.parse().ok()
}

/// Every game of Euclid leaves its own number of stones.
fn entities_but_stones(app: &mut TestApp) -> usize {
    app.entities() - app.sprites("stone").len() - app.sprites("other_stone").len()
}

/// Returns the most sounds that played at once.
fn soak(app: &mut TestApp, table: &str) -> usize {
    app.set_frame_rate(10.0);
    let (mut first, mut most_sounds) = (None, 0);
    for game in 1..=setting("SOAK_GAMES", 3) {
        if game > 1 {
            app.keys("Space");
        }
        app.until("a result", |driver| {
            most_sounds = most_sounds.max(driver.sounds());
            driver.phase() == "Over"
        });
        app.wait(0.5);
        let entities = entities_but_stones(app);
        assert_eq!(entities, *first.get_or_insert(entities), "{table}, after game {game}");
        if game == 10 || game % 250 == 0 {
            println!("{table}, after game {game}: {entities} entities, {:?} kB", resident_kilobytes());
        }
    }
    most_sounds
}

#[test]
fn game_after_game_leaves_no_entity_behind() {
    for table in TABLES {
        soak(&mut TestApp::new(&format!("play {table} --speed instant --seed 1")), table);
    }
}

#[test]
#[ignore = "needs a sound device; scripts/test gives it a silent one"]
fn game_after_game_leaves_only_the_music_playing() {
    for table in TABLES {
        let mut app = TestApp::aloud(&format!("play {table} --speed instant --seed 1"));
        // The music is decoded last.
        app.until("the music", |driver| driver.sounds() > 0 && !driver.is_moving());
        let most_sounds = soak(&mut app, table);
        // No table has more than fifteen effects, and each may overlap itself twice.
        assert!((2..=46).contains(&most_sounds), "{table}: {most_sounds} sounds at once");
        app.until("the effects to end", |driver| driver.sounds() == 1);
        println!("{table}: {most_sounds} sounds at most, and then the music alone");
    }
}
