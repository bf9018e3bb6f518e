//! Studies, written as OGN and read back.

use crate::rules::{
    Awarchi, Choice, Game, GameList, Generator, HouseRules, NodeId, Oware, Position, Rules, Seat, Study, StudyEntry,
    Variant, WrittenPosition,
};

fn read(text: &str) -> Result<Study, String> {
    let game = GameList::whole(text).map(|list| list.game(0).unwrap());
    game.and_then(|game| game.study(Game::Oware.into())).map(|(study, _)| study).map_err(|why| why.reason.english())
}

fn movetext(study: &Study) -> String {
    study.to_ogn().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

fn nodes(study: &Study) -> Vec<NodeId> {
    let moves = study
        .entries()
        .into_iter()
        .filter_map(|entry| if let StudyEntry::Move(node) = entry { Some(node) } else { None });
    [Study::START].into_iter().chain(moves).collect()
}

fn contents(study: &Study) -> Vec<(Position, usize, usize, &str)> {
    let of =
        |node: NodeId| (study[node].position, study[node].moves, study[node].children.len(), &study[node].comment[..]);
    nodes(study).into_iter().map(of).collect()
}

#[test]
fn whatever_is_done_to_a_study_is_read_back() {
    const TEXTS: [&str; 8] =
        ["} {", "&#125; &#38;#", "(1. A) ; $2", "% [Event \"x\"]", "“Zoë” \\ 骰子\0", "1-0 *", "a\n\n# b", "startpos"];
    for seed in 0..300 {
        let mut rng = Generator::new(seed);
        let (board, turn) =
            ([(); 12].map(|()| 1 + rng.below(3) as u8), *rng.pick(&[Seat::FIRST, Seat::SECOND]).unwrap());
        let rules = HouseRules::from_switches([(); 5].map(|()| rng.below(2) == 0));
        let mut study = Study::new(match seed % 3 {
            0 => Oware::at(board, [3, 0], turn).unwrap().into(),
            1 => Awarchi::at(rules, board, [0, 2], turn).unwrap().as_last_move().into(),
            _ => Awarchi::new(rules, 1 + rng.below(4) as u8).unwrap().into(),
        });
        let mut node = Study::START;
        for _ in 0..rng.below(200) {
            match rng.below(20) {
                0 => node = study.delete(node),
                1 => study.promote(node),
                2 => study.set_tag("Event", rng.pick(&TEXTS).unwrap()),
                3..6 => study.set_comment(node, &rng.pick(&TEXTS).unwrap().repeat(1 + rng.below(20) as usize)),
                6..9 => node = *rng.pick(&nodes(&study)).unwrap(),
                _ => {
                    node =
                        rng.pick(&study[node].position.choices()).map_or(node, |&hole| study.play(node, hole).unwrap())
                }
            }
        }
        let text = study.to_ogn();
        let again = read(&text).unwrap_or_else(|why| panic!("{why}\n{text}"));
        assert_eq!((contents(&again), again.tag("Event")), (contents(&study), study.tag("Event")), "{text}");
        assert_eq!(again.to_ogn(), text);
    }
}

#[test]
fn a_file_keeps_its_variations_comments_and_annotations() {
    let text = "[Event \"Club\"]\n[Result \"0-1\"]\n\n{First} 1. F!? f $14 ({Or} 1... a {sharp} (1... b) 2. B) ; a note\n2. B e 0-1";
    let mut study = read(text).unwrap();
    assert_eq!(
        movetext(&study),
        "{First} 1. F!? f $14 ( 1... a {Or sharp} 2. B ) ( 1... b ) 2. B e 0-1".replace("$14", "$14 {a note}")
    );
    let line = study.play_line(Study::START, [6, 1].map(Choice::numbered)).unwrap();
    assert!(!study.is_on_main_line(line));
    study.promote(line);
    assert!(
        movetext(&study).starts_with("{First} 1. F!? a {Or sharp} ( 1... f") && movetext(&study).ends_with("2. B *")
    );
    study.delete(line);
    assert_eq!(movetext(&study), "{First} 1. F!? f $14 {a note} ( 1... b ) 2. B e *");
}

#[test]
fn a_variation_branches_where_its_writer_meant() {
    for (text, written) in [
        ("1. F (1. F e) f", "1. F ( 1. F e ) 1... f *"),
        ("1. F f (a 2. B) 2. B", "1. F f ( 1... a 2. B ) 2. B *"),
        ("FfBe (a)", "1. F f 2. B e ( 2... a ) *"),
        ("[Variant \"Kalah\"] [Event \"Copa “Gran” \"C\"\"] 1. CF (1. A) a", "1. C ( 1. A ) 1. F a *"),
    ] {
        assert_eq!(movetext(&read(text).unwrap()), written);
    }
}

#[test]
fn a_bad_variation_is_cut_short_with_a_warning() {
    for (text, written, why) in [
        ("1. F f (1... a b (c) 2. A) 2. B", "1. F f ( 1... a ) 2. B *", "move 3 (\"b\"): hole b is player 2's"),
        ("(1. A) 1. F", "1. F *", "a variation must come after the move that it replaces"),
    ] {
        let (study, warning) = GameList::whole(text).unwrap().game(0).unwrap().study(Game::Oware.into()).unwrap();
        assert!(movetext(&study) == written && warning.unwrap().english().contains(why), "{}", movetext(&study));
    }
}

#[test]
fn an_unknown_rule_or_too_many_moves_are_refused() {
    assert_eq!(
        read("[Variant \"Kalah\"]\n[HouseRules \"swap\"]\n1. C").unwrap_err(),
        "\"swap\" is not a house rule of Kalah"
    );
    for count in [6_000, 30_000] {
        assert_eq!(read(&format!("1. F{}", " (1. A)".repeat(count))).unwrap_err(), "a study has 5000 moves at most");
    }
}

#[test]
fn a_position_is_typed_in_many_ways_and_an_impossible_one_says_why() {
    let playable = |game: &str, text: &str| {
        let variant = Variant::named(game).unwrap();
        let position = WrittenPosition::typed(text).and_then(|typed| typed.playable(variant.game(), variant.into()));
        position.map_or_else(|why| why.reason.english(), |position| WrittenPosition::of(&position).to_string())
    };
    for text in ["1 0 0 0 2 3 2 1 2 0 0 0 20 17", "1,0,0,0,2,3 / 2,1,2,0,0,0; 20–17 s", "3,2S,1S,2S/1S,3,2S,3S 20 17 S"]
    {
        assert_eq!(playable("oware", text), "1-0-0-0-2-3-2-1-2-0-0-0-20-17-S");
    }
    for (game, text, why) in [
        ("kalah", "4 4 4 4 4 4 4 4 4 4 4", "this has 11 numbers"),
        ("kalah", "4 4 4 4 4 4 4 4 4 4 4 400", "72"),
        ("kalah", "0 0 0 0 0 0 4 4 4 4 4 4", "player 1's row is empty"),
        ("kalah", "4 4 4 4 4 4 0 0 0 0 0 0", "player 2's row is empty"),
        ("oware", "1 1 0 0 0 0 0 0 0 0 0 0 23 23 S", "player 2's row is empty"),
        ("oware", "1 1 0 0 0 0 0 0 0 0 0 1 20 25 S", "player 2's home holds more than half"),
    ] {
        assert!(playable(game, text).contains(why), "{}", playable(game, text));
    }
}

#[test]
fn a_link_holds_the_position_and_its_house_rules() {
    let rules = HouseRules { empty_capture: true, far_capture: false, ..HouseRules::AWARCHI };
    let position = Position::from(Awarchi::at(rules, [3; 12], [5, 7], Seat::SECOND).unwrap().as_last_move());
    let message = format!("Look: https://example.org/?mute&{}.", position.to_query());
    assert_eq!(Position::in_link(&message), Some(Ok(position)));
    assert_eq!(Position::in_link("?study=oware"), Some(Ok(Oware::new().into())));
    assert!(Position::in_link("?study=skunk").unwrap().is_err() && Position::in_link("1. F f").is_none());
}
