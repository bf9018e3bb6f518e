//! Opens what the player has dropped, pasted or chosen. A file is read in the background, and its games are listed.

use super::position::Draft;
use super::session::{Opener, Studying};
use crate::app::turns::prelude::*;
use crate::app::tutor::OpenStudy;
use pips_core::ai::Work;
use pips_core::rules::{GameList, Heading, Study, USUAL_MANCALA, WrittenPosition};
use pips_words::{in_thousands, percentage};

const GAMES_A_SLICE: usize = 10;
const ROWS_A_PAGE: usize = 25;
/// No link or position is longer than this many bytes, even inside a message.
const LONGEST_LINK: usize = 2_000;

/// The file that was opened last. It is kept, so that the player can come back for another of its games.
#[derive(Resource, Default)]
pub(super) struct OpenedFile {
    reading: Option<Job<Progress>>,
    pub(super) games: Option<GameList>,
    search: String,
    /// The indices of the games that fit the search.
    matches: Vec<usize>,
    pages: Pages,
}

enum Progress {
    Share(f32),
    Done(Result<GameList, Message>),
}

struct Reading {
    bytes: Vec<u8>,
    games: Option<GameList>,
}

impl Work for Reading {
    type Answer = Progress;

    fn slice(&mut self) -> Option<Progress> {
        let Some(games) = &mut self.games else {
            match pips_store::decode_text(&std::mem::take(&mut self.bytes)) {
                Ok(text) => self.games = Some(GameList::new(&text)),
                Err(why) => return Some(Progress::Done(Err(why))),
            }
            return None;
        };
        let end = (0..GAMES_A_SLICE).map(|_| games.read_next()).find(|more| *more != Ok(true))?;
        let games = self.games.take()?;
        Some(Progress::Done(end.map(|_| games).map_err(Into::into)))
    }
}

pub(super) fn open_requests(
    mut requests: ResMut<Messages<OpenStudy>>,
    mut file: ResMut<OpenedFile>,
    (mut opener, mut draft, mut nav): (Opener, ResMut<Draft>, Nav),
    mut toasts: ResMut<Toasts>,
) {
    let opened = match requests.drain().last() {
        None => return,
        Some(OpenStudy::Game(record, moves)) => Study::of_record(&record).map(|study| {
            let line = Vec::from_iter(study.line_from(Study::START));
            Studying::new(study, line[line.len() - 1 - (record.moves().len() - moves)])
        }),
        Some(OpenStudy::Text(bytes)) if let Some(position) = position_in(&bytes) => position.map(Studying::of_position),
        // Bare numbers do not say their game, so they go to the form.
        Some(OpenStudy::Text(bytes)) if let Some(text) = typed_position(&bytes) => {
            *draft = Draft::default();
            draft.read(text);
            return nav.open(Menu::StudyPosition);
        }
        Some(OpenStudy::Text(bytes)) => {
            let share = |reading: &mut Reading| Some(Progress::Share(reading.games.as_ref()?.progress()));
            return file.reading = Some(Job::light(Reading { bytes, games: None }, share));
        }
    };
    match opened {
        Ok(studying) => opener.open(studying),
        Err(why) => toasts.warn(say!("study-not-opened", why = why.reason)),
    }
}

fn short_text(bytes: &[u8]) -> Option<String> {
    pips_store::decode_text(Some(bytes).filter(|bytes| bytes.len() <= LONGEST_LINK)?).ok()
}

/// A list of moves that has move numbers is not a position.
fn typed_position(bytes: &[u8]) -> Option<String> {
    short_text(bytes)
        .filter(|text| !text.contains(['.', ')']) && WrittenPosition::typed(text).is_ok())
        .map(|text| text.trim().into())
}

/// A link's position, or a position that stands alone.
fn position_in(bytes: &[u8]) -> Option<Result<Position, RuleError>> {
    let text = short_text(bytes)?;
    let alone = || Some(text.parse::<WrittenPosition>().ok()?.playable(USUAL_MANCALA.game(), USUAL_MANCALA.into()));
    Position::in_link(&text).filter(|_| !text.contains('[')).or_else(alone)
}

pub(super) fn read_file(
    drawing: Drawing,
    mut file: ResMut<OpenedFile>,
    (mut opener, mut nav): (Opener, Nav),
    (mut toasts, clock): (ResMut<Toasts>, Res<Clock>),
) {
    let Some(job) = &mut file.reading else { return };
    job.poll(&clock);
    let games = match job.so_far() {
        None => return,
        Some(&Progress::Share(share)) => {
            let note = say!("study-reading", share = percentage(share.into(), 0));
            return drawing.on_top("reading").progress_note(&note, Some(share));
        }
        Some(Progress::Done(games)) => games.clone(),
    };
    file.reading = None;
    match games {
        Ok(games) if games.headings().len() > 1 => {
            let matches = (0..games.headings().len()).collect();
            *file = OpenedFile { matches, games: Some(games), ..default() };
            nav.open(Menu::GameList);
        }
        Ok(games) => open_game(&games, 0, &mut opener, &mut toasts),
        Err(why) => toasts.warn(say!("study-not-opened", why)),
    }
}

fn open_game(games: &GameList, index: usize, opener: &mut Opener, toasts: &mut Toasts) {
    let game = games.game(index).ok_or_else(|| RuleError::new(say!("study-no-game")));
    match game.and_then(|game| game.study(USUAL_MANCALA)) {
        Ok((study, warning)) => {
            warning.into_iter().for_each(|warning| toasts.note(RuleError::new(warning).sentence()));
            opener.open(Studying::new(study, Study::START));
        }
        Err(why) => toasts.warn(say!("study-not-opened", why = why.reason)),
    }
}

pub(super) fn draw(
    mut interface: Interface,
    mut nav: Nav,
    file: ResMut<OpenedFile>,
    mut opener: Opener,
    mut toasts: ResMut<Toasts>,
) {
    let OpenedFile { games: Some(games), search, matches, pages, .. } = file.into_inner() else { return nav.back() };
    let (headings, before, mut picked) = (Vec::from_iter(games.headings()), search.clone(), None);
    let title = say!("study-games", count = in_thousands(matches.len() as u64));
    let closed = interface.menu().page(&title, 760.0, |gui| {
        if gui.field("search", &say!("study-search"), search, &say!("study-search-hint"), 60) {
            gui.focus_next();
        }
        let row = |&index: &usize| {
            let Heading { date, result, .. } = headings[index];
            [
                say!("review-numbered-move", number = index + 1, deed = describe(headings[index])),
                format!("{date}  {result}").trim().into(),
            ]
        };
        picked = pages.draw(gui, matches, row).copied();
    });
    if *search != before {
        let words = search.to_lowercase();
        let fits = |&index: &usize| {
            let Heading { event, names: [south, north], date, result, .. } = headings[index];
            let text = format!("{}. {event} {south} {north} {date} {result}", index + 1).to_lowercase();
            words.split_whitespace().all(|word| text.contains(word))
        };
        (*matches, *pages) = ((0..headings.len()).filter(fits).collect(), default());
    }
    picked.into_iter().for_each(|index| open_game(games, index, &mut opener, &mut toasts));
    if closed {
        nav.back();
    }
}

/// The players and the event, as far as they are known, or else the game's name.
pub(super) fn describe(Heading { event, names: [south, north], variant, .. }: &Heading) -> Message {
    let names =
        Vec::from_iter([south, north].into_iter().filter(|name| !name.is_empty()).map(String::as_str)).join(" – ");
    let known = Vec::from_iter([&names, event].into_iter().filter(|part| !part.is_empty()));
    let game = || Variant::named(variant).unwrap_or(USUAL_MANCALA).title();
    if known.is_empty() { game() } else { join(known, " · ").map(|text| text.chars().take(70).collect()) }
}

/// Which page of a long list is shown.
#[derive(Default)]
pub(super) struct Pages(usize);

impl Pages {
    /// Draws a row for each item on the page, and returns the item that was chosen.
    pub(super) fn draw<'a, T>(
        &mut self,
        gui: &mut Gui,
        items: &'a [T],
        row: impl Fn(&T) -> [Message; 2],
    ) -> Option<&'a T> {
        let pages = Vec::from_iter(0..items.len().div_ceil(ROWS_A_PAGE).max(1));
        self.0 = self.0.min(pages.len() - 1);
        if pages.len() > 1 {
            let name = |page: &usize| say!("study-page-of", page = page + 1, pages = pages.len());
            gui.choice("page", &say!("study-page"), &mut self.0, &pages, name);
        }
        let mut chosen = None;
        for (place, item) in items.iter().skip(self.0 * ROWS_A_PAGE).take(ROWS_A_PAGE).enumerate() {
            let [label, value] = row(item);
            chosen = gui.entry(&format!("row_{place}"), &label, &value).then_some(item).or(chosen);
        }
        chosen
    }
}
