//! The public interface of version 0.1, in use. Programs are written against it, so add to this file but change
//! nothing in it.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;

use pips_and_pebbles::ai::{Analysis, analyze};
use pips_and_pebbles::rules::{
    Awarchi, Choice, Dicegame, Euclid, Game, Happening, Hole, HouseRules, Move, Pit, Position, Roll, RuleError, Rules,
    Seat, Skunk,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::program::{arguments, json, run, text};

type Checked<T> = Result<T, RuleError>;

/// Compiles only while every signature and trait stands.
const _: () = {
    const fn plain<T: Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    const fn value<T: Copy + Eq + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    const fn position<T: Rules>() {}
    const fn hashed<T: Hash>() {}
    const fn ordered<T: Ord>() {}
    const fn shown<T: Display>() {}
    const fn stored<T: Serialize + DeserializeOwned>() {}
    const fn error<T: std::error::Error + Eq>() {}
    const fn numbered<T: TryFrom<usize, Error = RuleError> + Into<usize>>() {}
    macro_rules! each {
        ($($check:ident: $($type:ty),*;)*) => { $($($check::<$type>();)*)* };
    }
    each! {
        plain: Analysis, RuleError;
        value: Awarchi, Choice, Dicegame, Euclid, Game, Happening, Hole, HouseRules, Move, Pit, Position, Roll, Seat, Skunk;
        position: Awarchi, Dicegame, Euclid, Position, Skunk;
        hashed: Choice, Game, Hole, HouseRules, Move, Pit, Roll, Seat;
        ordered: Game, Hole, Pit, Seat;
        shown: Choice, Move, Roll, Seat;
        stored: Game, Seat;
        error: RuleError;
        numbered: Seat;
    }

    let _: fn() -> ExitCode = pips_and_pebbles::run;
    let _: fn(&Position) -> Analysis = analyze;
    let _: fn(&Analysis) -> &[(Choice, f64)] = Analysis::values;
    let _: fn(&Analysis) -> bool = Analysis::is_exact;
    let _: fn(&Analysis) -> Option<f64> = Analysis::value;
    let _: fn(&Analysis) -> Vec<Choice> = Analysis::best;
    let _: fn(&Analysis, Choice) -> Option<f64> = Analysis::value_of;
    let _: [fn(Game) -> &'static str; 2] = [Game::name, Game::title];
    let _: fn(&Position) -> Game = Position::game;
    let _: [Seat; 2] = [Seat::FIRST, Seat::SECOND];
    let _: fn(Seat) -> usize = Seat::number;
    let _: fn(u8, u8) -> Checked<Roll> = Roll::new;
    let _: fn(Roll) -> [u8; 2] = Roll::faces;
    let _: fn(Roll) -> u8 = Roll::sum;
    let _: fn(u8) -> Checked<Hole> = Hole::new;
    let _: fn(Hole) -> u8 = Hole::number;
    let _: fn(Pit) -> Seat = Pit::owner;
    let _: fn(Pit) -> Option<Hole> = Pit::hole;
    let _: fn(Move) -> Choice = Move::choice;
    let _: fn(Move) -> Option<Roll> = Move::roll;
    let _: fn(Game, &str) -> Checked<Move> = Move::parse;
    let _: fn(u32) -> Checked<Skunk> = Skunk::new;
    let _: fn(u32, [u32; 2], u32, Seat) -> Checked<Skunk> = Skunk::at;
    let _: [fn(&Skunk) -> u32; 2] = [Skunk::target, Skunk::pot];
    let _: fn([u16; 2], Seat) -> Checked<Euclid> = Euclid::new;
    let _: fn(&Euclid) -> [u16; 2] = Euclid::piles;
    let _: fn(usize) -> Checked<Dicegame> = Dicegame::new;
    let _: fn(u8, &[u32], Seat, Option<u8>, u32) -> Checked<Dicegame> = Dicegame::at;
    let _: fn(&Dicegame) -> u8 = Dicegame::round;
    let _: fn(&Dicegame) -> Option<u8> = Dicegame::point;
    let _: fn(&Dicegame) -> u32 = Dicegame::pot;
    let _: fn(HouseRules, u8) -> Checked<Awarchi> = Awarchi::new;
    let _: fn(HouseRules, [u8; 12], [u8; 2], Seat) -> Checked<Awarchi> = Awarchi::at;
    let _: fn(&Awarchi) -> HouseRules = Awarchi::house_rules;
    let _: fn(&Awarchi) -> [u8; 12] = Awarchi::board;
};

#[test]
fn games_keep_their_numbers_and_names() {
    let games = [Game::Skunk, Game::Euclid, Game::Dicegame, Game::Awarchi];
    let names = ["skunk", "euclid", "dicegame", "awarchi"];
    assert_eq!(games.map(|game| game as u8), [0, 1, 2, 3]);
    assert!(games.is_sorted());
    assert_eq!(games.map(Game::name), names);
    assert_eq!(games.map(Game::title), ["Skunk", "Euclid", "Dicegame", "Awarchi"]);
    assert_eq!(json!(games), json!(names));
    assert_eq!(serde_json::from_value::<[Game; 4]>(json!(names)).unwrap(), games);
    assert_eq!(json!([Seat::FIRST, Seat::SECOND]), json!([1, 2]));
    let positions = [
        Skunk::new(100).map(Position::Skunk),
        Euclid::new([5, 3], Seat::FIRST).map(Position::Euclid),
        Dicegame::new(2).map(Position::Dicegame),
        Awarchi::new(HouseRules::KALAH, 4).map(Position::Awarchi),
    ];
    assert_eq!(positions.map(|position| position.unwrap().game()), games);
}

#[test]
fn moves_are_written_and_read_as_they_were() {
    let (roll, hole) = (Roll::new(3, 4).unwrap(), Hole::new(6).unwrap());
    for (game, choice, played, [chosen, written]) in [
        (Game::Skunk, Choice::Roll, Move::Roll(roll), ["roll", "3-4"]),
        (Game::Dicegame, Choice::Pass, Move::Pass, ["pass"; 2]),
        (Game::Euclid, Choice::Take(300_u16), Move::Take(300_u16), ["300"; 2]),
        (Game::Awarchi, Choice::Sow(hole), Move::Sow(hole), ["6"; 2]),
    ] {
        assert_eq!((choice.into_move(|| roll), played.choice()), (played, choice));
        assert_eq!([choice.to_string(), played.to_string()], [chosen, written]);
        assert_eq!(Move::parse(game, written), Ok(played));
    }
    assert_eq!((Roll::all().count(), Hole::all().last()), (36, Some(hole)));
    assert_eq!(Move::parse(Game::Awarchi, "7").unwrap_err().to_string(), "a hole is 1 to 6, not 7");
}

#[test]
fn house_rules_are_set_field_by_field() {
    let mut rules = HouseRules::AWARCHI;
    assert!(!rules.empty_capture);
    (rules.sow_far_home, rules.two_move_limit, rules.far_capture, rules.count_leftovers) = (false, false, false, true);
    assert_eq!(rules, HouseRules::KALAH);
}

#[test]
fn every_happening_can_be_built() {
    let mut told = Vec::new();
    let mut game = Awarchi::new(HouseRules::KALAH, 1).unwrap();
    game.play(Move::Sow(Hole::new(6).unwrap()), |happening| told.push(happening)).unwrap();
    let [Happening::Lifted { from, beans }, Happening::Sowed(home), ..] = told[..] else { panic!("{told:?}") };
    let (seat, pot, beans): (Seat, u32, u8) = (from.owner(), 5, beans);
    let all = [
        Happening::Lifted { from, beans },
        Happening::Sowed(home),
        Happening::ExtraMove(seat),
        Happening::Rolled(Roll::new(1, 1).unwrap()),
        Happening::PotGrew { pot },
        Happening::Banked { seat, pot },
        Happening::Skunked { seat, pot },
        Happening::DoubleSkunked { seat, pot, score: pot },
        Happening::LastTurn,
        Happening::Overtime,
        Happening::PointSet(7_u8),
        Happening::Busted { seat, pot },
        Happening::RoundBegan(2_u8),
        Happening::Took { pile: 0_usize, stones: 1_u16 },
        Happening::Forced(seat),
        Happening::Captured { seat, landed: from, beans },
        Happening::MoveLimit(seat),
        Happening::RowEmptied(seat),
        Happening::Swept { seat, beans },
    ];
    assert_eq!(told, all[..3]);
}

#[test]
fn another_crate_can_implement_the_rules() {
    #[derive(Clone, Copy)]
    struct Wrapped(Euclid);

    impl Rules for Wrapped {
        fn seats(&self) -> usize {
            self.0.seats()
        }
        fn turn(&self) -> Option<Seat> {
            self.0.turn()
        }
        fn winners(&self) -> Option<Vec<Seat>> {
            self.0.winners()
        }
        fn score(&self, seat: Seat) -> u32 {
            self.0.score(seat)
        }
        fn choices(&self) -> Vec<Choice> {
            self.0.choices()
        }
        fn play(&mut self, played: Move, tell: impl FnMut(Happening)) -> Checked<()> {
            self.0.play(played, tell)
        }
    }

    let mut game = Wrapped(Euclid::new([12, 4], Seat::FIRST).unwrap());
    game.play(Move::Take(3), |_| {}).unwrap();
    assert_eq!(game.winners(), Some(vec![Seat::FIRST]));
}

const POSITIONS: [(&str, &str, &str); 4] = [
    ("skunk --target 100 --scores 84,95 --pot 4 --turn 2", "rolls:2,hold:20", "2-2"),
    ("dicegame --round 10 --scores 210,230 --turn 2 --point 7 --pot 22", "classic,expert", "2-2"),
    ("euclid --piles 34,21 --turn 1", "challenging,perfect", "1"),
    (
        "awarchi --rules kalah --beans 1 --board 1,0,2,0,0,1,0,1,0,0,2,1 --scores 3,4 --turn 1 --sow-far-home \
         --two-move-limit=yes --far-capture=no --empty-capture=on --count-leftovers=false",
        "level:3,master",
        "1",
    ),
];

fn assert_has_fields(object: &serde_json::Value, fields: &str) {
    for field in fields.split(' ') {
        assert!(object.get(field).is_some(), "{object} lacks {field}");
    }
}

#[test]
fn every_option_of_the_commands_is_taken_and_every_field_given() {
    let layouts = ["target scores pot", "round scores point pot", "piles", "board scores"];
    for ((game, players, moves), layout) in POSITIONS.into_iter().zip(layouts) {
        for search in ["--depth 2", "--solve --all --threads 2 --data-dir unused"] {
            let state = json(&format!("analyze {game} {search} --moves {moves}"));
            assert_has_fields(&state, &format!("game turn winners legal values value best exact {layout}"));
        }
        let tally = json(&format!("simulate {game} --players {players} --games 2 --seed 1 --threads 1"));
        assert_has_fields(&tally, "games seed wins draws unfinished max_turns");
        let review = json(&format!("review {game} --moves {moves}"));
        assert_has_fields(&review, "game moves state players exact opening steps turning_points");
        assert_has_fields(&review["players"][0], "luck errors");
        assert_has_fields(&review["steps"][0], "seat move best grade error luck standings");
    }
    assert!(text("--version").starts_with("pips-and-pebbles "));
    assert!(text("tables --help").contains("<DIR>"));
}

/// Each line has one fault that is found after its options are read, so that no window opens.
#[test]
fn every_option_of_the_window_is_taken() {
    let window = "--pack pocket --size 800x600 --mute --speed fast --seed 1 --data-dir unused";
    let complaint = |line: String| String::from_utf8(run(&arguments(&line)).stderr).unwrap();
    assert!(complaint(format!("{window} analyze skunk")).contains("are the window's"));
    for (game, ..) in POSITIONS {
        let said = complaint(format!("play {game} {window} --players human:Ada,random --moves x"));
        assert!(said.contains("move 1"), "{said}");
    }
}

#[cfg(feature = "packs")]
#[test]
fn the_pack_commands_are_there() {
    for command in ["list", "new", "check"] {
        assert!(text(&format!("pack {command} --help")).contains(&format!("pack {command}")));
    }
}
