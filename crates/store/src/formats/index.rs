//! The index of finished games. It is for the program, not for people, so it is JSON, which reads faster.

use serde::{Deserialize, Serialize};

use super::{MAX_INDEX_BYTES, VERSION, Versioned, check_size, faults};
use crate::Summary;
use crate::summary::Feats;
use pips_core::rules::{Ending, Game, Player, Record, Seat, Variant};
use pips_words::Message;

/// A finished game's summary, and the name of its file.
#[derive(Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) file: String,
    pub(crate) summary: Summary,
    /// The first release wrote no variants in the index.
    /// Until the game's file is read, the summary has the default variant.
    pub(crate) lacks_variant: bool,
}

impl Entry {
    pub(crate) fn new(file: String, record: &Record) -> Self {
        Self { file, summary: Summary::of(record), lacks_variant: false }
    }

    pub(crate) fn set_variant(&mut self, variant: Variant) {
        (self.summary.variant, self.lacks_variant) = (variant, false);
    }
}

#[derive(Serialize, Deserialize)]
struct IndexFile {
    version: u32,
    games: Vec<GameRow>,
}

#[derive(Serialize, Deserialize)]
struct GameRow {
    file: String,
    id: u64,
    date: u64,
    game: String,
    /// Written only for a game that has variants.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<u32>,
    assisted: bool,
    counts: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    in_cup: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    own_ladder: bool,
    #[serde(default, skip_serializing_if = "Ending::is_played")]
    ending: Ending,
    /// Whether the seats' errors are estimates that a review has yet to prove.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    estimated: bool,
    seats: Vec<SeatRow>,
}

#[derive(Serialize, Deserialize)]
struct SeatRow {
    player: String,
    score: u32,
    won: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    sums: Option<[u32; 11]>,
    feats: Feats,
    #[serde(skip_serializing_if = "Option::is_none")]
    errors: Option<f64>,
}

pub(crate) fn write(entries: &[Entry]) -> String {
    let file = IndexFile { version: VERSION, games: entries.iter().map(GameRow::of).collect() };
    serde_json::to_string(&file).expect("the index holds only what JSON can write") + "\n"
}

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Entry>, Message> {
    let file: IndexFile = parse(bytes).or_else(|why| check_version(bytes).and(Err(why)))?;
    super::check_version(file.version, VERSION)?;
    let entry = |(row, number): (GameRow, usize)| row.entry().ok_or_else(|| say!("file-impossible-game", number));
    file.games.into_iter().zip(1..).map(entry).collect()
}

/// Whether this is an index that this version may replace.
pub(crate) fn check_version(bytes: &[u8]) -> Result<(), Message> {
    super::check_version(parse::<Versioned>(bytes)?.version, VERSION)
}

fn parse<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T, Message> {
    check_size(bytes, MAX_INDEX_BYTES)?;
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)).map_err(faults::in_json)
}

impl GameRow {
    fn of(Entry { file, summary, lacks_variant }: &Entry) -> Self {
        let seat_row = |(seat, player): (Seat, &Player)| SeatRow {
            player: player.to_string(),
            score: summary.scores[seat.index()],
            won: summary.winners.contains(&seat),
            sums: summary.game.has_dice().then(|| summary.sums[seat.index()]),
            feats: summary.feats(seat),
            errors: summary.errors.as_ref().and_then(|errors| errors.get(seat.index()).copied()),
        };
        let Summary {
            id,
            date,
            game,
            target,
            assisted,
            counts,
            in_cup,
            own_ladder,
            ending,
            errors_are_estimates: estimated,
            ..
        } = *summary;
        let seats = summary.seats().map(seat_row).collect();
        let variant = (has_variants(game) && !lacks_variant).then(|| summary.variant.name().into());
        let (file, game) = (file.clone(), game.name().into());
        Self { file, id, date, game, variant, target, assisted, counts, in_cup, own_ladder, ending, estimated, seats }
    }

    fn entry(self) -> Option<Entry> {
        let Self {
            file,
            id,
            date,
            game,
            variant,
            target,
            assisted,
            counts,
            in_cup,
            own_ladder,
            ending,
            estimated,
            seats,
        } = self;
        let game = Game::named(&game)?;
        let variant = game.variants().find(|known| Some(known.name()) == variant.as_deref());
        let winners: Vec<Seat> = Seat::all(seats.len()).filter(|seat| seats[seat.index()].won).collect();
        if winners.is_empty()
            || !(1 + usize::from(game.is_in_turns())..=game.traits().most_seats).contains(&seats.len())
        {
            return None;
        }
        let summary = Summary {
            id,
            date,
            game,
            variant: variant.unwrap_or(game.into()),
            players: seats.iter().map(|seat| Player::parse_stored(game, &seat.player).ok()).collect::<Option<_>>()?,
            scores: seats.iter().map(|seat| seat.score).collect(),
            winners,
            assisted,
            counts,
            in_cup,
            own_ladder,
            ending,
            sums: seats.iter().map(|seat| seat.sums.unwrap_or_default()).collect(),
            errors: seats.iter().map(|seat| seat.errors).collect(),
            errors_are_estimates: estimated,
            target,
            feats: seats.iter().map(|seat| seat.feats).collect(),
        };
        Some(Entry { file, summary, lacks_variant: has_variants(game) && variant.is_none() })
    }
}

fn has_variants(game: Game) -> bool {
    !game.traits().variants.is_empty()
}
