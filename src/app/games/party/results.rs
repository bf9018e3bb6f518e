//! Each player's rounds, luck and errors, and the CSV file of them.

use crate::app::turns::prelude::*;
use pips_core::ai::{Account, Review};
use pips_core::rules::{DiceEvent, Party, PartyEvent};

pub(super) struct PlayerResult {
    pub(super) seat: Seat,
    /// From 1. Equal scores share a place.
    pub(super) place: usize,
    /// What still counts of each round. `None` until the player has sat in it, or it has ended.
    pub(super) rounds: [Option<u32>; Party::ROUNDS.len()],
    pub(super) score: u32,
}

/// The best score first.
pub(super) fn results(steps: &[Step], now: &Position) -> Vec<PlayerResult> {
    let scores = now.scores();
    let result = |(seat, &score): (Seat, &u32)| PlayerResult {
        seat,
        place: 1 + scores.iter().filter(|&&other| other > score).count(),
        rounds: default(),
        score,
    };
    let mut results = Vec::from_iter(Seat::all(scores.len()).zip(&scores).map(result));
    for (step, game) in steps.iter().filter_map(|step| Some((step, Party::of(&step.before)?))) {
        let round = usize::from(game.round() - 1);
        for happening in step.happenings() {
            match (happening.get(), happening.get()) {
                (Some(DiceEvent::Banked { seat, pot }), _) => results[seat.index()].rounds[round] = Some(pot),
                (_, Some(PartyEvent::Skunked { .. })) => {
                    game.standing().for_each(|seat| results[seat.index()].rounds[round] = Some(0))
                }
                (_, Some(PartyEvent::Wiped { seat, .. })) => results[seat.index()].rounds[..round].fill(Some(0)),
                _ => {}
            }
        }
    }
    results.sort_by_key(|result| result.place);
    results
}

/// `headings` are those of the name, the place, the score, the average, the luck and the choices.
pub(super) fn to_csv(
    results: &[PlayerResult],
    review: &Review,
    name: impl Fn(Seat) -> String,
    headings: [String; 6],
) -> String {
    let [player, place, rest @ ..] = headings.map(|heading| text_cell(&heading));
    let rounds = (1..).zip(Party::ROUNDS).map(|(round, letter)| format!("{letter}{round}"));
    let heading = Vec::from_iter([player, place].into_iter().chain(rounds).chain(rest));
    let line = |PlayerResult { seat, place, rounds, score }: &PlayerResult| {
        let Account { luck, errors } = review.account(*seat);
        let rounds = rounds.map(|points| points.map(|points| points.to_string()).unwrap_or_default());
        let figures = [review.standing(0, *seat), luck, 0.0 - errors].map(|points| format!("{points:.4}"));
        [&[text_cell(&name(*seat)), place.to_string()][..], &rounds, &[score.to_string()], &figures].concat()
    };
    let lines = [heading].into_iter().chain(results.iter().map(line)).map(|cells| cells.join(",") + "\r\n");
    // Without the byte order mark, Excel would not read the names as UTF-8.
    ["\u{feff}".to_owned()].into_iter().chain(lines).collect()
}

/// A spreadsheet runs text that begins like a formula even if it is quoted, but not after an apostrophe.
fn text_cell(text: &str) -> String {
    let looks_like_a_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if looks_like_a_formula { "'" } else { "" }, text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pips_core::ai::{Effort, Reviewer, Work};

    #[test]
    fn the_file_adds_up_and_no_name_is_a_formula() {
        let names = ["=1+1", "Zoë \"Z\", Jr", "@SUM(A1)"];
        let mut record = Record::new(Party::new(3, false).unwrap().into(), names.map(Player::human).into(), 0).unwrap();
        record.play_text("6-6 sit:1 sit:2 1-2  2-2 sit:2 1-1  1-3  1-3  5-5 sit:1 sit:2 sit:3").unwrap();
        let review = Reviewer::new(&record, Effort::Quick).finish();
        let results = results(&Vec::from_iter(record.steps()), record.position());
        let csv = to_csv(
            &results,
            &review,
            |seat| names[seat.index()].into(),
            ["a", "b", "c", "d", "e", "f"].map(String::from),
        );
        let starts =
            ["\"Zoë \"\"Z\"\", Jr\",1,12,4,0,0,10,26,36.2915,", "\"'=1+1\",2,0,0,0,0,10,10,", "\"'@SUM(A1)\",2,0,"];
        assert_eq!(csv.lines().count(), 4);
        for (line, start) in csv.lines().skip(1).zip(starts) {
            assert!(line.starts_with(start), "{line}");
            let figures = Vec::from_iter(line.rsplit(',').take(4).map(|cell| cell.parse::<f64>().unwrap()));
            assert!((figures[..3].iter().sum::<f64>() - figures[3]).abs() < 0.001, "{line}");
        }
    }
}
