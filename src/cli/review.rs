//! `review`: grades each choice of a game, and separates luck from skill.

use std::path::PathBuf;

use serde::Serialize;

use super::analyze::{analyse, prove};
use super::options::{GameOptions, OWN_OPTIONS, game_names};
use super::output::{self, with_progress};
use super::state::State;
use super::{Failure, Threads, board, read_text, require_memory_to_analyse, review_file};
use pips_core::ai::{Account, Analysis, Effort, Reason, Review, Reviewed, Reviewer, Work};
use pips_core::rules::{Game, GameList, Move, Player, Record, Rules, Seat, Variant, Worth};
use pips_store::{record_in, share};
use pips_words::columns;

/// The bytes needed for each move of up to four players: its review, and its line of the report.
const MEMORY_A_MOVE: u64 = 2560;

#[derive(clap::Args)]
pub(super) struct ReviewCommand {
    /// A save or finished game, an OGN or PGN file, the text of a shared game, or a game's name followed by its moves
    #[arg(value_name = "FILE|GAME")]
    source: PathBuf,
    /// Awarchi: prove every move, however long that takes. Oware: prove the last moves, if it can
    #[arg(long)]
    solve: bool,
    #[command(flatten)]
    threads: Threads,
    /// A mancala: also save the review as OGN, with the reasons as comments and the better lines as variations
    #[arg(long, value_name = "FILE.ogn")]
    write: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

#[derive(Serialize)]
struct Report {
    game: Game,
    moves: String,
    state: State,
    resigned: Vec<Seat>,
    ending: Option<&'static str>,
    players: Vec<Account>,
    exact: bool,
    opening: Vec<f64>,
    steps: Vec<StepReport>,
    turning_points: Vec<usize>,
}

#[derive(Serialize)]
struct StepReport {
    seat: Seat,
    #[serde(rename = "move")]
    played: String,
    best: String,
    grade: &'static str,
    error: f64,
    luck: f64,
    standings: Vec<f64>,
    /// The other seats that chose this roll too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    others: Vec<OtherReport>,
    /// Whether its grade and figures are proven.
    exact: bool,
    reason: Option<String>,
    /// The moves that show the reason, from the position before this one.
    line: Option<String>,
}

#[derive(Serialize)]
struct OtherReport {
    seat: Seat,
    error: f64,
    luck: f64,
}

impl ReviewCommand {
    pub(super) fn run(self) -> Result<String, Failure> {
        let record = self.record()?;
        require_memory_to_analyse(
            record.game(),
            MEMORY_A_MOVE * (record.moves().len() * record.players().len().div_ceil(4)) as u64,
        )?;
        self.write.as_ref().map_or(Ok(()), |path| review_file::check(path, &record))?;
        let effort = if self.solve { Effort::Full { threads: self.threads.count() } } else { Effort::Quick };
        let mut reviewer = Reviewer::new(&record, effort);
        let review = with_progress(Some(record.moves().len() as u64), |bar| {
            reviewer.estimate_on(self.threads.count(), || bar.inc(1));
            loop {
                let Some(review) = reviewer.slice() else {
                    let so_far = reviewer.so_far();
                    bar.set_position(if so_far.is_whole { so_far.proven_moves() } else { so_far.moves.len() } as u64);
                    continue;
                };
                break review;
            }
        });
        if let Some(shortage) = reviewer.shortage().filter(|_| self.solve) {
            return Err(shortage.into());
        }
        if let Some(path) = &self.write {
            review_file::write(path, self.options.study(&self.source, record.variant()), &record, &review)?;
        }
        if !self.json {
            return Ok(readable(&record, &review, self.solve));
        }
        let last = match self.solve {
            true => prove(record.position(), true, &self.threads)?,
            false => analyse(record.position(), None),
        };
        output::json(&report(&record, &review, &last))
    }

    fn record(&self) -> Result<Record, Failure> {
        let source = self.source.to_string_lossy();
        if let Some(game) = Variant::named(&source) {
            return self.options.typed_record(game);
        }
        // A shared game may be pasted inside a chat message, whose full stops and slashes can make it look like a path.
        let has_path_marks = source.contains(['/', '\\']) || source.trim_end_matches('.').contains('.');
        match share::find(&source) {
            _ if self.source.exists() => self.read_file(),
            Some(Ok(record)) => self.without_options(record),
            Some(Err(why)) if !has_path_marks || source.contains(char::is_whitespace) => Err(why.into()),
            _ if has_path_marks => self.read_file(),
            _ => Err(format!("{source:?} is neither a file nor a game: choose {}", game_names()).into()),
        }
    }

    fn read_file(&self) -> Result<Record, Failure> {
        let (text, file) = (read_text(&self.source)?, self.source.display());

        let is_tag = |line: &str| {
            let name = line.trim_start().strip_prefix('[').and_then(|tag| tag.split_once('"')).map(|(name, _)| name);
            name.is_some_and(|name| name.trim_end().chars().all(char::is_alphanumeric))
        };
        let is_game_file =
            || GameList::whole(&text).map_or_else(|_| text.lines().any(is_tag), |games| games.has_labels());
        match record_in(&text) {
            Some(Ok(record)) => self.without_options(record),
            _ if is_game_file() => self.options.record_in_file(&self.source, text),
            Some(Err(why)) => Err(format!("cannot read {file}: {}", why.english()).into()),
            None => Err(format!(
                "cannot read {file}: it is not a save, a shared game, or an OGN or PGN file. If it is a list of moves, \
                 say which game they are of: review GAME --moves-file {file}, where GAME is {}",
                game_names()
            )
            .into()),
        }
    }

    fn without_options(&self, record: Record) -> Result<Record, Failure> {
        if self.options.is_empty() { Ok(record) } else { Err(OWN_OPTIONS.into()) }
    }
}

fn report(record: &Record, review: &Review, last: &Analysis) -> Report {
    let step = |(index, reviewed): (usize, &Reviewed)| {
        let in_words =
            |Reason { text, line }| (text.english(), Vec::from_iter(line.iter().map(Move::to_string)).join(" "));
        let (reason, line) = review.reason(index).map(in_words).unzip();
        StepReport {
            reason,
            line,
            exact: review.is_move_exact(index),
            seat: reviewed.step.seat,
            played: reviewed.step.played.to_string(),
            best: reviewed.best.to_string(),
            grade: reviewed.grade.name(),
            error: reviewed.error,
            luck: reviewed.luck,
            standings: reviewed.standings.clone(),
            others: reviewed
                .others
                .iter()
                .map(|&(seat, Account { luck, errors })| OtherReport { seat, error: errors, luck })
                .collect(),
        }
    };
    Report {
        game: record.game(),
        moves: record.moves_text(),
        state: State::new(record.position(), last),
        resigned: record.resigned().into(),
        ending: record.is_over().then(|| record.ending.name()),
        players: Seat::all(record.start().seats()).map(|seat| review.account(seat)).collect(),
        exact: review.is_exact(),
        opening: review.opening.clone(),
        steps: review.moves.iter().enumerate().map(step).collect(),
        turning_points: review.turning_points().iter().map(|index| index + 1).collect(),
    }
}

fn readable(record: &Record, review: &Review, was_solved: bool) -> String {
    let name = |seat| match record.player(seat) {
        Player::Computer(strategy) => format!("{} ({strategy})", seat.title().english()),
        person => person.name_at(seat).english(),
    };
    let notes = record.ending_notes(|seat| name(seat).into()).into_iter().map(|note| note.english() + "\n");
    let table = board::draw(record.position(), &|seat| name(seat).into()) + &notes.collect::<String>();
    if review.moves.is_empty() {
        return table + "\nThere are no moves to review.";
    }
    // With two players in turn, one column is enough: the second player's figure follows from the first's.
    let is_duel = record.players().len() == 2 && record.game().is_in_turns();
    let seats = Vec::from_iter(Seat::all(if is_duel { 1 } else { record.players().len() }));
    let worths = |moves| Vec::from_iter(seats.iter().map(|&seat| review.standing_text(moves, seat).english()));
    let turning_points = review.turning_points();
    let moves = review.moves.iter().enumerate().map(|(index, Reviewed { step, others, .. })| {
        let who =
            if others.is_empty() { name(step.seat) } else { format!("{} and {} more", name(step.seat), others.len()) };
        let comment = if review.moves[index].error > 0.0 { review.explained(index) } else { review.comment(index) };
        let mark = if turning_points.contains(&index) { "*" } else { "" };
        [row![mark, index + 1, who, step.played], worths(index + 1), row![comment.english()]].concat()
    });
    let measure = match review.game.traits().worth {
        Worth::Chance | Worth::SureWin => "Chance",
        Worth::Beans => "Margin",
        Worth::Points => "Expected score",
    };
    let (titles, figures) = match seats[..] {
        [only] => (row![measure], format!("{measure} is {}'s, after the move.", name(only))),
        _ => (
            seats.iter().map(|&seat| name(seat)).collect(),
            format!("Each figure is that player's {}, after the move.", measure.to_lowercase()),
        ),
    };
    let heading = [[row!["", "#", "Who", "Move"], titles].concat(), [row!["", "", "", "start"], worths(0)].concat()];
    let moves = columns(&format!("<><<{}<", ">".repeat(seats.len())), heading.into_iter().chain(moves));
    let estimated = match (review.is_exact(), review.game.traits().is_searched && !was_solved) {
        (true, _) => "",
        (false, true) => " Figures with ~ are estimates: use --solve to prove them.",
        (false, false) => " Figures with ~ are estimates.",
    };
    let key = format!("{figures} * marks a turning point.{estimated}");
    let verdicts =
        Seat::all(record.start().seats()).map(|seat| review.verdict(seat, Some(&name(seat).into())).english() + ".\n");
    format!("{table}\n{moves}\n{key}\n\n{}", verdicts.collect::<String>())
}
