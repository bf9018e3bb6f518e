//! Reads each reason as a player would, and checks every figure in it against the rules.

use std::collections::BTreeSet;

use crate::ai::thinker::played_out;
use crate::ai::{Effort, Grade, Reviewed, Reviewer, Work};
use crate::rules::{
    Awarchi, Choice, Dicegame, Euclid, Hole, HouseRules, MancalaEvent, Move, Oware, Pit, Player, Position, Record,
    Roll, Rules, Seat, Skunk, Step, Strategy,
};

/// A sentence with `#` for each number, and the numbers.
fn pattern(sentence: &str) -> (String, Vec<i64>) {
    let (mut words, mut numbers) = (Vec::new(), Vec::new());
    for word in sentence.split([' ', '\u{a0}']) {
        let number = word.trim_end_matches(['.', ',', '%', ':']).parse::<i64>().ok();
        words.push(if number.is_some() { "#" } else { word.trim_end_matches(['.', ',', ':']).trim_end_matches('s') });
        numbers.extend(number);
    }
    (words.join(" "), numbers)
}

/// Checks each sentence of each reason in random games from these starts, and returns how many kinds there were.
fn kinds_checked(starts: &[Position], games: u64, check: impl Fn(&str, &[i64], &Reviewed, &[Step])) -> usize {
    let mut kinds = BTreeSet::new();
    for (&start, seed) in starts.iter().flat_map(|start| (0..games).map(move |seed| (start, seed))) {
        let record = played_out(start, &vec![Strategy::RANDOM; start.seats()], seed);
        let review = Reviewer::new(&record, Effort::Quick).finish();
        for (index, reviewed) in review.moves.iter().enumerate() {
            assert_eq!(review.reason(index).is_some(), reviewed.grade > Grade::Best);
            let Some(reason) = review.reason(index) else { continue };
            let mut shown = Record::new(reviewed.step.before, vec![Player::human(""); start.seats()], 0).unwrap();
            let line = Vec::from_iter(reason.line.iter().map(|&played| shown.play(played).unwrap()));
            assert!([reviewed.best, reviewed.step.played.choice()].contains(&line[0].played.choice()));
            if review.is_move_exact(index) && !start.game().has_dice() {
                let is_best = |step: &Step| crate::ai::analyze(&step.before).best().contains(&step.played.choice());
                assert!(line[1..].iter().all(is_best), "a proven error is answered by best play: {line:?}");
            }
            for (kind, numbers) in reason.text.english().split_inclusive(". ").map(str::trim).map(pattern) {
                check(&kind, &numbers, reviewed, &line);
                kinds.insert(kind);
            }
        }
    }
    kinds.len()
}

fn events(step: &Step) -> Vec<MancalaEvent> {
    step.happenings().iter().filter_map(|happening| happening.get()).collect()
}

fn captured(step: &Step) -> i64 {
    let beans = |event| if let MancalaEvent::Captured { beans, .. } = event { beans.into() } else { 0 };
    events(step).into_iter().map(beans).sum()
}

fn given(before: Position, played: Choice) -> i64 {
    let step = Step { seat: before.turn().unwrap(), before, played: Move::Plain(played), after: before };
    let is_given = |event: &_| Pit::row(step.seat.other()).any(|pit| *event == MancalaEvent::Sowed(pit));
    events(&step).into_iter().filter(is_given).count() as i64
}

fn check_sowings(kind: &str, numbers: &[i64], reviewed: &Reviewed, line: &[Step]) {
    let hole = |choice: Choice| i64::from(choice.get::<Hole>().unwrap().number());
    let (step, last, later) = (reviewed.step, &line[line.len() - 1], line.len() as i64 - 1);
    let (best, last_hole) = (hole(reviewed.best), hole(last.played.choice()));
    let reply = Vec::from_iter(line.iter().skip_while(|next| next.seat == step.seat));
    let is_reply = !reply.is_empty() && reply.iter().all(|next| next.seat != step.seat);
    let worth = reviewed.standings[step.seat.index()];
    let (holds, expected) = match kind {
        "Thi leave # bean in hole #" => {
            let pit = Pit::of(step.seat, Hole::new(numbers[1] as u8).unwrap());
            (later == 1 && last.after.beans(pit) == 0, vec![step.after.beans(pit).into(), numbers[1]])
        }
        "The opponent sow hole # and capture #" | "Thi let the opponent capture from hole # and take #" => {
            (is_reply, vec![last_hole, captured(last)])
        }
        "With best play the opponent capture # bean # move later" => {
            (last.seat != step.seat, vec![captured(last), later])
        }
        "Hole # would have captured # bean" => (later == 0, vec![best, captured(last)]),
        "Hole # lead to a capture of # bean # move later" => {
            (last.seat == step.seat, vec![best, captured(last), later])
        }
        "Hole # would have ended at home and given another move" => {
            (last.after.turn() == Some(step.seat) && step.after.turn() != Some(step.seat), vec![best])
        }
        "Thi let the opponent make # move in a row starting from hole #" => {
            (is_reply, vec![reply.len() as i64, hole(reply[0].played.choice())])
        }
        "Thi end the game at # to #" | "With best play the game end at # to # after # more move" => {
            let scores = [step.seat, step.seat.other()].map(|seat| last.after.score(seat).into());
            (last.after.turn().is_none(), scores.into_iter().chain((later > 0).then_some(later)).collect())
        }
        "Thi sow # bean onto the opponent' side and hole # sow #" => {
            (true, vec![given(step.before, step.played.choice()), best, given(step.before, reviewed.best)])
        }
        "The expected final margin i # against # after hole #" => {
            (true, vec![worth.round() as i64, (worth + reviewed.error).round() as i64, best])
        }
        _ => panic!("{kind} is not checked"),
    };
    let starts_right = (line[0].played == step.played) != kind.starts_with("Hole #");
    assert!(holds && starts_right && numbers == expected, "{kind} {numbers:?} {expected:?} {line:?}");
}

#[test]
fn each_claim_about_a_mancala_happens_in_its_line() {
    let starts = [
        Awarchi::new(HouseRules::KALAH, 2).unwrap().into(),
        Awarchi::new(HouseRules::AWARCHI, 3).unwrap().into(),
        Oware::at([2; 12], [12, 12], Seat::FIRST).unwrap().into(),
    ];
    assert!(kinds_checked(&starts, 3, check_sowings) >= 11);
}

fn check_rolls(kind: &str, numbers: &[i64], reviewed: &Reviewed, line: &[Step]) {
    let (Step { seat, before, after, .. }, shown) = (reviewed.step, line[0].after);
    let is_bust = |roll: &Roll| before.point().map_or(roll.faces().contains(&1), |point| roll.sum() == point);
    let safe = Vec::from_iter(Roll::all().filter(|roll| !is_bust(roll)).map(|roll| f64::from(roll.sum())));
    let (pot, gain) = (i64::from(before.pot()), (safe.iter().sum::<f64>() / safe.len() as f64).round() as i64);
    let percent = |rolls: usize| (rolls as f64 / 0.36).round() as i64;
    let mut passed = before;
    passed.play(Move::PASS, |_| {}).unwrap();
    let gap = i64::from(after.scores().into_iter().max().unwrap() - after.score(seat));
    let (holds, expected) = match kind {
        "Rolling risked # point at # to gain #" => (shown.pot() == 0, vec![pot, percent(36 - safe.len()), gain]),
        "The roll had a # chance to wipe out the # already banked" => (true, vec![3, before.score(seat).into()]),
        "Passing would have won the game" => (passed.winners() == Some(vec![seat]), vec![]),
        "Passing made a lo certain" => (reviewed.standings[seat.index()] < 1e-9, vec![]),
        "Passing stopped at a pot of #" => (gap == 0, vec![pot]),
        "Passing banked # which i still # behind" => (true, vec![pot, gap]),
        "One more roll had a # chance to add about #" => (shown.pot() > before.pot(), vec![percent(safe.len()), gain]),
        _ => panic!("{kind} is not checked"),
    };
    assert!(holds && numbers == expected, "{kind} {numbers:?} {expected:?} {before:?}");
}

#[test]
fn each_claim_about_dice_follows_from_the_36_rolls() {
    let starts = [Skunk::new(100).unwrap().into(), Dicegame::new(2).unwrap().into(), Dicegame::new(3).unwrap().into()];
    assert_eq!(kinds_checked(&starts, 30, check_rolls), 7);
}

#[test]
fn each_claim_about_euclid_happens_in_its_line() {
    let starts = [[97, 35], [89, 13], [30, 6], [999, 58]].map(|piles| Euclid::new(piles, Seat::FIRST).unwrap().into());
    let check = |kind: &str, numbers: &[i64], reviewed: &Reviewed, line: &[Step]| {
        let (Position::Euclid(left), end) = (reviewed.step.after, line[line.len() - 1].after) else { panic!() };
        let expected = match kind {
            "Thi leave pile of # and #" => vec![left.larger().into(), left.smaller().into()],
            "From there the opponent can force a win in # move" => vec![line.len() as i64 / 2],
            _ => panic!("{kind} is not checked"),
        };
        assert!(numbers == expected && end.winners() == Some(vec![reviewed.step.seat.other()]), "{line:?}");
    };
    assert_eq!(kinds_checked(&starts, 10, check), 2);
}
