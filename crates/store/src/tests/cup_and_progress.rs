//! Medals, ratings, streaks and the cup.

use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::*;

const MONDAY: Date = date(2027, 1, 4);

/// The first seat wins it in one move.
fn quick_win(players: &str, number: u64) -> Record {
    let mut record = scripted(Euclid::new([12, 4], Seat::FIRST).unwrap().into(), players, "3");
    (record.id, record.date) = (number, 1_798_223_400 + number);
    record
}

#[test]
fn a_win_earns_a_medal_and_introduces_the_next_rival() {
    let mut store = Data::new().open();
    let met = |store: &Store| store.records().ladder(Game::Euclid).map(|rivalry| rivalry.is_met);
    assert_eq!(met(&store), [true, false, false, false, false]);
    let mut helped = quick_win("human,greedy", 1);
    helped.assisted = true;
    save(&mut store, &helped);
    save(&mut store, &quick_win("greedy,human", 2));
    assert_eq!(met(&store), [true, false, false, false, false]);

    save(&mut store, &quick_win("human,average", 3));
    let ladder = store.records().ladder(Game::Euclid);
    assert_eq!(ladder.map(|rivalry| rivalry.beaten_in), [None, None, Some(3), None, None]);
    assert_eq!((ladder[0].standing.played, ladder[0].standing.won), (2, 1));
    assert_eq!(met(&store), [true, true, true, true, false]);
}

#[test]
fn the_medal_for_good_play_waits_for_the_final_review() {
    let data = Data::new();
    let mut store = data.open();
    save(&mut store, &quick_win("human,perfect", 1));
    for (is_final, medal) in [(false, None), (true, Some(1))] {
        store.note_errors(1, vec![0.0, 0.0], is_final);
        store.flush();
        let records = data.open().records().clone();
        assert_eq!(records.ladder(Game::Euclid)[4].well_played_in, medal);
        assert_eq!(records.games()[0].awaits_review(), !is_final);
    }
}

#[test]
fn a_rating_follows_the_errors_and_has_a_trend() {
    let mut store = Data::new().open();
    for number in 0..10 {
        save(&mut store, &quick_win("human,average", number));
        store.note_errors(number, vec![if number < 5 { 1.0 } else { 0.0 }, 3.0], true);
    }
    let rating = flushed(store).records().rating(Game::Euclid.into()).unwrap();
    assert_eq!((rating.points, rating.change), (50, Some(17)));
}

/// Each is solved on one day after Monday, for the puzzle of another.
fn solved(days: &[(i32, i32)]) -> Progress {
    let mut progress = Progress::default();
    for &(puzzle, on) in days {
        progress.note_attempt(MONDAY + puzzle.days(), Game::Skunk.into(), true, MONDAY + on.days());
    }
    progress
}

#[test]
fn a_streak_survives_travel_and_a_wrong_clock_but_not_neglect() {
    for (case, days, today, streak) in [
        ("three days", &[(0, 0), (1, 1), (2, 2)][..], 2, 3),
        ("today's is still to do", &[(0, 0), (1, 1)], 2, 2),
        ("a date is lost flying east", &[(0, 0), (1, 2), (2, 2)], 2, 3),
        ("yesterday comes again flying west", &[(0, 0), (1, 1)], 0, 2),
        ("the clock was a year fast", &[(0, 0), (365, 365), (1, 1)], 1, 2),
        ("yesterday was missed", &[(0, 0), (1, 1)], 3, 0),
        ("and today's is solved", &[(0, 0), (1, 1), (3, 3)], 3, 1),
        ("and then yesterday's", &[(0, 0), (1, 1), (3, 3), (2, 3)], 3, 4),
        ("two days are missed", &[(0, 0), (1, 1)], 4, 0),
        ("catching up late", &[(0, 0), (1, 5), (2, 5), (3, 5), (4, 5), (5, 5)], 5, 2),
    ] {
        assert_eq!(solved(days).streak(MONDAY + today.days()), streak, "{case}");
    }
}

#[test]
fn a_streak_can_be_rescued_for_one_day_after_a_miss() {
    let to_rescue = |today: i32| solved(&[(0, 0), (1, 1)]).streak_to_rescue(MONDAY + today.days());
    assert_eq!([2, 3, 4].map(to_rescue), [0, 2, 0]);
}

#[test]
fn a_bad_row_of_the_progress_costs_only_that_row() {
    let mut progress = solved(&[(0, 0), (1, 1)]);
    progress.trophies.insert(7);
    let sound = formats::progress::write(&progress);
    let mistake = r#"(game: 1, moves_before: 0, date: "2027-01-04T10:00:00Z", position: Chess(), blunder: true, misses: 0, mended: false)"#;
    for (list, row, fault) in [
        (
            "puzzles: [",
            r#"("2027-02-30", "skunk", (misses: 0, solved: true, in_time: true))"#,
            "no puzzle of skunk on 2027-02-30",
        ),
        ("puzzles: [", r#"("2027-01-01", "skunk", (misses: "none", solved: true, in_time: true))"#, "a whole number"),
        ("mistakes: [", mistake, "`Chess` is not one of"),
        ("mistakes: [", "(game: 1)", "`moves_before` is missing"),
        ("trophies: [", "-1", "too large or too small"),
    ] {
        let (data, damaged) = (Data::new(), sound.replace(list, &format!("{list}{row}, ")));
        data.put("progress.ron", &damaged);
        let mut store = data.open();
        assert_told(&mut store, &["progress.ron", fault, "aside"]);
        assert_eq!((store.progress(), data.bytes("aside/progress.ron")), (&progress, damaged.clone().into()));
        assert_untroubled(&mut data.open());

        let mut elsewhere = Data::new().open();
        super::transfer::import(&mut elsewhere, &[("progress.ron".into(), damaged.into())].into());
        assert_eq!(elsewhere.progress(), &progress);
    }
}

#[test]
fn two_copies_keep_each_others_puzzles() {
    let data = Data::new();
    let mut stores = [data.open(), data.open()];
    for (store, game) in stores.iter_mut().zip([Game::Skunk, Game::Euclid]) {
        store.update_progress(|progress| progress.note_attempt(MONDAY, game.into(), false, MONDAY));
        store.update_progress(|progress| progress.note_attempt(MONDAY, game.into(), true, MONDAY));
        assert_untroubled(store);
    }
    let progress = data.open().progress().clone();
    assert_eq!((progress.solved_on(MONDAY), progress.attempts(MONDAY, Game::Skunk.into()).misses), (2, 1));
}

pub(super) fn cup_of(people: usize, rivals: usize) -> Cup {
    let people = (0..people).map(|number| Entrant::Person(format!("P{number}")));
    Cup::new(people.chain((0..rivals).map(Entrant::Rival)).collect(), 7).unwrap()
}

/// Begins the cup's next game, or makes a move in it. Returns whether there was one.
pub(super) fn step_of_cup(store: &mut Store) -> bool {
    let mut cup = store.cup().unwrap().clone();
    let Some(Ok(mut record)) = cup.next_game() else { return false };
    if cup.is_under_way() {
        advance(&mut record);
        store.save(&record);
    } else {
        cup.follow(&record);
        store.save_cup(cup);
    }
    true
}

#[test]
fn everyone_in_a_cup_plays_each_game_once_and_meets_everyone() {
    for (people, rivals) in [(1, 1), (1, 2), (2, 2), (4, 0)] {
        let (cup, count) = (cup_of(people, rivals), people + rivals);
        for entrant in 0..count {
            let own: Vec<_> = cup.legs().into_iter().filter(|leg| leg.seats.contains(&entrant)).collect();
            assert_eq!(Vec::from_iter(own.iter().map(|leg| leg.game)), cup.games());
            assert!((0..count).all(|other| own.iter().any(|leg| leg.seats.len() == 2 && leg.seats.contains(&other))));
        }
        assert!(cup.has_a_person(cup.legs().last().unwrap()));
    }
    let refusals = [vec![Entrant::Rival(0), Entrant::Rival(1)], vec![Entrant::Person("A".into())]];
    assert!(refusals.into_iter().all(|entrants| Cup::new(entrants, 0).is_err()));
}

#[test]
fn a_cup_is_played_to_its_end_beside_a_games_own_save() {
    let data = Data::new();
    let (mut store, own) = (data.open(), after(Game::Skunk, 1, 3));
    store.save(&own);
    store.save_cup(cup_of(3, 0));
    while step_of_cup(&mut store) {}
    assert_untroubled(&mut store);

    let store = data.open();
    let (cup, lines) = (store.cup().unwrap(), store.cup().unwrap().standings());
    assert_eq!((store.saved(Game::Skunk.into()), store.progress().trophies()), (Some(&own), 1));
    assert!(lines.iter().all(|line| line.points.iter().all(Option::is_some)), "{lines:?}");
    assert_eq!(cup.winners().unwrap()[0], lines[0].entrant);
    assert_eq!(store.records().games().len(), cup.legs().len());
    assert!(store.records().games().iter().all(|game| !game.counts));
}

#[test]
fn a_cup_that_could_not_have_happened_is_set_aside() {
    let sound = formats::cup::write(&cup_of(1, 1));
    for (right, wrong) in
        [("Rival(0)", "Rival(9)"), ("results: []", "results: [[3, 0, 0]]"), ("\"euclid\"", "\"skunk\"")]
    {
        let data = Data::new();
        assert!(sound.contains(right), "{sound}");
        data.put("cup.ron", sound.replace(right, wrong));
        let mut store = data.open();
        assert_told(&mut store, &["cup.ron cannot be read", "aside"]);
        assert!(store.cup().is_none());
    }
}

#[test]
fn kalah_has_a_ladder_of_its_own_and_the_medals_that_it_won_for_awarchi_stay() {
    let start = Awarchi::at(HouseRules::KALAH, [0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0], [30, 16], Seat::FIRST).unwrap();
    let players = vec![Player::human(""), Player::Computer(Game::Awarchi.opponents().rival(0))];
    let mut win = Record::new(start.into(), players, 1).unwrap();
    win.play_text("6").unwrap();
    win.counts = true;
    for is_old in [false, true] {
        let (data, text) = (Data::new(), crate::formats::record::write(&win));
        let text =
            if is_old { text.replace("own_ladder: true,", "").replace("version: 2", "version: 1") } else { text };
        save(&mut data.open(), &crate::formats::record::read(text.as_bytes()).unwrap());
        let ladders =
            [win.variant(), Variant::from(Game::Awarchi)].map(|variant| data.open().records().ladder(variant));
        assert_eq!(
            ladders.map(|ladder| (ladder[0].beaten_in.is_some(), ladder[0].standing.won)),
            [(true, 1), (is_old, 0)]
        );
    }
}
