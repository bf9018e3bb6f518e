//! What is saved comes back, and two copies of the game lose nothing of each other's.

use super::*;
use crate::archive::{INDEX, archive_name};
use pips_core::rules::mancala;

pub(super) fn unusual_settings() -> Settings {
    let mut settings = Settings {
        effects_volume: 0.3,
        music_volume: 0.0,
        muted: true,
        speed: Speed::Fast,
        reduced_motion: true,
        remarks: false,
        interface_size: 1.2,
        fullscreen: true,
        names: ["Jérôme".into(), String::new(), r##"O'Neil "#1"# \o/"##.into()],
        pack: r"C:\Packs\mine.zip".into(),
        keys: [("roll".into(), "Enter".into())].into(),
        lessons_offered: [Game::Skunk, Game::Awarchi].into(),
        ..Settings::default()
    };
    let Settings { skunk, dicegame, euclid, awarchi, .. } = &mut settings;
    (skunk.seating, skunk.skill, skunk.target) = (Seating::ComputerFirst, Skunk::CHALLENGING, 300);
    (dicegame.people, dicegame.skill) = (3, Dicegame::EXPERT);
    (euclid.people, euclid.skill, euclid.deal, euclid.piles) = (2, Euclid::PERFECT, Deal::Typed, [999, 1]);
    (awarchi.seats, awarchi.beans, awarchi.rules) = ([Some(mancala::MASTER), None], 6, HouseRules::KALAH);
    settings
}

#[test]
fn each_game_resumes_at_its_move_with_the_same_next_roll() {
    let data = Data::new();
    let games = Game::ALL.map(|game| after(game, 0, 3));
    let mut store = data.open();
    games.iter().for_each(|record| save(&mut store, record));
    let mut next_run = data.open();
    assert_untroubled(&mut next_run);
    assert_eq!(Game::ALL.map(|game| next_run.saved(game.into()).cloned()), games.clone().map(Some));
    assert_eq!(next_run.saved(Game::Skunk.into()).unwrap().move_for(Choice::ROLL), games[0].move_for(Choice::ROLL));
    assert_eq!(data.read_game(SKUNK_SAVE).as_ref(), Ok(&games[0]));
}

#[test]
fn a_finished_game_leaves_its_save_for_the_records() {
    let (data, game) = (Data::new(), finished(Game::Skunk, 1));
    let mut store = data.open();
    save(&mut store, &after(Game::Skunk, 1, 5));
    save(&mut store, &game);
    for mut store in [store, data.open()] {
        assert_eq!((store.saved(Game::Skunk.into()), ids(&store)), (None, vec![game.id]));
        store.fetch(game.id);
        store.fetch(7);
        assert_untroubled(&mut store);
        assert_eq!(store.fetched(game.id), Some(&Ok(game.clone())));
        let missing = store.fetched(7).unwrap().as_ref().unwrap_err();
        assert_eq!(missing.english(), "that game is not in the records");
    }
}

#[test]
fn a_game_counts_once_however_often_it_is_filed_copied_or_replayed() {
    let (data, game) = (Data::new(), finished(Game::Dicegame, 1));
    let mut replayed = game.clone();
    replayed.rewind(1);
    replayed.seed += 1;
    while !replayed.is_over() {
        advance(&mut replayed);
    }
    let mut store = data.open();
    [&game, &game, &replayed].into_iter().for_each(|record| save(&mut store, record));
    data.put("games/a copy.ron", data.bytes(&archive_name(&game)));
    assert_eq!((ids(&store), ids(&data.open())), (vec![game.id], vec![game.id]));
    assert_eq!(data.record(&archive_name(&game)), game);
    assert_eq!(data.record(&data.list("aside")[0]), replayed);
}

#[test]
fn the_index_is_rebuilt_from_the_games_and_follows_their_removal() {
    let data = Data::new();
    let mut store = data.open();
    for number in 0..120 {
        store.save(&finished(game_numbered(number), number));
    }
    store.flush();
    assert_eq!(ids(&store).len(), 120);
    assert_eq!(data.open().records(), store.records());
    fs::remove_file(data.path(INDEX)).unwrap();
    assert_eq!(data.open().records(), store.records());
    assert!(data.path(INDEX).exists());
    fs::remove_file(data.path(&archive_name(&finished(Game::Skunk, 0)))).unwrap();
    assert_eq!(ids(&data.open()), ids(&store)[1..]);
}

#[test]
fn a_start_reads_the_index_and_not_the_games() {
    let (data, game) = (Data::new(), finished(Game::Euclid, 1));
    save(&mut data.open(), &game);
    data.put(&archive_name(&game), "spoilt");
    let mut store = data.open();
    assert_untroubled(&mut store);
    store.fetch(game.id);
    assert_told(&mut store, &["euclid-", "It is kept as"]);
    assert!(store.fetched(game.id).unwrap().is_err() && ids(&store).is_empty());
}

#[test]
fn a_save_is_set_aside_on_request_and_never_just_overwritten() {
    let data = Data::new();
    let games = [1, 2, 3].map(|number| after(Game::Skunk, number, 4));
    let mut store = data.open();
    store.save(&games[0]);
    store.set_aside(Game::Skunk.into());
    store.save(&games[1]);
    store.save(&games[2]);
    assert_untroubled(&mut store);
    let aside: Vec<_> = data.list("aside").iter().map(|name| data.record(name)).collect();
    assert!(aside.len() == 2 && aside.contains(&games[0]) && aside.contains(&games[1]));
    assert_eq!(data.open().saved(Game::Skunk.into()), Some(&games[2]));
}

#[test]
fn settings_are_remembered_without_a_flush() {
    let data = Data::new();
    let mut store = data.open();
    store.set_settings(unusual_settings());
    while store.is_busy() {
        assert_eq!(store.poll(), []);
        std::thread::yield_now();
    }
    let mut next_run = data.open();
    assert_untroubled(&mut next_run);
    assert_eq!(next_run.settings(), &unusual_settings());
}

#[test]
fn a_setting_changed_while_loading_costs_no_other() {
    let data = Data::new();
    data.put("settings.ron", formats::settings::write(&unusual_settings()));
    let mut store = Store::in_folder(data.0.path().into());
    store.set_settings(Settings { speed: Speed::Instant, ..Settings::default() });
    store.flush();
    assert_eq!(data.open().settings(), &Settings { speed: Speed::Instant, ..unusual_settings() });
}

#[test]
fn a_proof_replaces_a_reviews_estimate_and_not_the_reverse() {
    let (data, game) = (Data::new(), finished(Game::Skunk, 1));
    let mut store = data.open();
    store.save(&game);
    store.note_errors(game.id, vec![0.5, 0.5], false);
    store.flush();
    for errors in [vec![0.25, 0.125], vec![0.5], vec![f64::NAN, 0.0]] {
        store.note_errors(game.id, errors, true);
    }
    store.note_errors(game.id, vec![0.0, 0.0], false);
    store.flush();
    assert_eq!(data.open().records().games()[0].errors, Some(vec![0.25, 0.125]));
}

#[test]
fn a_reset_empties_the_records_but_keeps_the_files_and_saves() {
    let (data, game) = (Data::new(), finished(Game::Dicegame, 1));
    let mut store = data.open();
    store.save(&game);
    store.save(&after(Game::Skunk, 1, 4));
    store.reset_records();
    assert_untroubled(&mut store);
    for store in [store, data.open()] {
        assert!(store.records() == &Default::default() && store.saved(Game::Skunk.into()).is_some());
    }
    assert_eq!(data.record(&data.list(&data.list("aside")[0])[0]), game);
}

#[test]
fn resetting_the_high_scores_leaves_the_games() {
    let data = Data::new();
    let [old, new] = [1, 2].map(|number| finished(Game::Dicegame, number));
    let mut store = data.open();
    store.save(&old);
    store.reset_high_scores();
    save(&mut store, &new);
    for store in [store, data.open()] {
        let listed: Vec<u64> = store.records().high_scores(Game::Dicegame).iter().map(|high| high.id).collect();
        assert_eq!(listed, [new.id; 2]);
        assert_eq!(ids(&store), [old.id, new.id]);
    }
}

#[test]
fn two_copies_lose_none_of_each_others_finished_games() {
    let data = Data::new();
    std::thread::scope(|scope| {
        for (copy, mut store) in [(0, data.open()), (1, data.open())] {
            scope.spawn(move || {
                for number in (0..20).map(|round| 2 * round + copy) {
                    save(&mut store, &after(Game::Skunk, number, 3));
                    save(&mut store, &finished(Game::Skunk, number));
                }
            });
        }
    });
    let mut next_run = data.open();
    assert_untroubled(&mut next_run);
    assert_eq!(ids(&next_run), (0..40).map(|number| finished(Game::Skunk, number).id).collect::<Vec<_>>());
}

#[test]
fn a_copy_sees_the_games_that_another_has_finished_since_it_began() {
    let (data, game) = (Data::new(), finished(Game::Skunk, 1));
    let (mut store, mut other) = (data.open(), data.open());
    save(&mut other, &game);
    store.look_for_games();
    store.flush();
    assert_eq!(ids(&store), [game.id]);
}

#[test]
fn two_copies_keep_each_others_settings() {
    let data = Data::new();
    let (mut store, mut other) = (data.open(), data.open());
    let change = |store: &mut Store, edit: fn(&mut Settings)| {
        let mut settings = store.settings().clone();
        edit(&mut settings);
        store.set_settings(settings);
        store.flush();
    };
    change(&mut other, |settings| (settings.music_volume, settings.awarchi.beans) = (0.25, 6));
    change(&mut store, |settings| settings.muted = true);
    change(&mut store, |settings| settings.awarchi.beans = 3);
    let mut expected = Settings { music_volume: 0.25, muted: true, ..Settings::default() };
    expected.awarchi.beans = 3;
    assert_eq!(data.open().settings(), &expected);
}

#[test]
fn another_copys_save_is_not_overwritten() {
    let data = Data::new();
    let [ours, theirs] = [1, 2].map(|number| after(Game::Skunk, number, 4));
    let (mut store, mut other) = (data.open(), data.open());
    save(&mut other, &theirs);
    save(&mut store, &ours);
    assert_told(&mut store, &["Another copy", "Skunk"]);
    assert_eq!([data.record(SKUNK_SAVE), data.record(&data.list("aside")[0])], [ours, theirs]);
}

#[test]
fn a_store_in_memory_keeps_records_and_says_why_it_cannot_save() {
    let (mut store, game) = (Store::in_memory(Some("there is no home folder".into())), finished(Game::Awarchi, 1));
    store.save(&game);
    assert_told(&mut store, &["The game cannot save: there is no home folder. You can play on."]);
    assert_eq!(ids(&store), [game.id]);
}

#[test]
fn a_name_in_any_script_is_kept_wherever_it_goes() {
    for name in ["🎲 Zoë 骰子", "Nguyễn", "👩\u{200d}👩\u{200d}👧", "Smith, Jo", "مریم\u{200c}بانو"]
    {
        let (data, played) = (Data::new(), finished(Game::Dicegame, 1));
        let players = vec![Player::Human(name.into()), played.players()[1].clone()];
        assert_eq!(Player::parse(Game::Dicegame, &format!("human:{name}")).as_ref(), Ok(&players[0]));
        let mut game = Record::new(*played.start(), players.clone(), 1).unwrap();
        game.play_text(&played.moves_text()).unwrap();
        let mut store = data.open();
        store.set_settings(Settings { names: [name, "", ""].map(String::from), ..Settings::default() });
        save(&mut store, &game);

        let next_run = data.open();
        assert_eq!(next_run.settings().names[0], name);
        assert_eq!(next_run.records().games()[0].players, players);
        assert!(next_run.records().high_scores(Game::Dicegame).iter().any(|high| high.player.name() == Some(name)));
        assert_eq!(data.record(&archive_name(&game)).players(), players);
        assert_eq!(crate::share::from_text(&crate::share::to_text(&game)).unwrap().players(), players);
    }
}
