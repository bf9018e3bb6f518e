//! The file of settings. It is read a field at a time, so that one bad value costs no other.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ron::Value;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::start::House;
use super::{MAX_SETTINGS_BYTES, VERSION, from_ron, shorten, to_ron};
use crate::rules::{Euclid, Game, Player, Skunk, Strategy};
use crate::store::{Deal, Seating, Settings, Speed};

const SPEEDS: Names<Speed> = [(Speed::Normal, "normal"), (Speed::Fast, "fast"), (Speed::Instant, "instant")];
const DEALS: Names<Deal> = [(Deal::Choose, "choose"), (Deal::Random, "random"), (Deal::Typed, "typed")];
const SEATINGS: Names<Seating> = [
    (Seating::ComputerFirst, "computer first"),
    (Seating::ComputerSecond, "computer second"),
    (Seating::TwoPeople, "two people"),
];
/// How many mended values are named to the player.
const MAX_NAMED: usize = 6;

type Names<T> = [(T, &'static str); 3];

#[derive(Serialize)]
struct SettingsFile<'a> {
    version: u32,
    effects_volume: f32,
    music_volume: f32,
    muted: bool,
    speed: &'a str,
    reduced_motion: bool,
    interface_size: f32,
    fullscreen: bool,
    names: &'a [String],
    pack: &'a str,
    keys: &'a BTreeMap<String, String>,
    lessons_offered: Vec<&'a str>,
    skunk_seating: &'a str,
    skunk_skill: String,
    skunk_target: u32,
    dicegame_people: usize,
    dicegame_skill: String,
    euclid_people: usize,
    euclid_skill: String,
    euclid_deal: &'a str,
    euclid_piles: &'a [u16],
    awarchi_seats: Vec<String>,
    awarchi_beans: u8,
    awarchi_rules: House,
}

pub(in crate::store) fn write(settings: &Settings) -> String {
    let Settings { skunk, dicegame, euclid, awarchi, .. } = settings;
    let seat = |seat: &Option<Strategy>| seat.map_or(Player::human(""), Player::Computer).to_string();
    to_ron(&SettingsFile {
        version: VERSION,
        effects_volume: settings.effects_volume,
        music_volume: settings.music_volume,
        muted: settings.muted,
        speed: name_of(settings.speed, SPEEDS),
        reduced_motion: settings.reduced_motion,
        interface_size: settings.interface_size,
        fullscreen: settings.fullscreen,
        names: &settings.names,
        pack: &settings.pack,
        keys: &settings.keys,
        lessons_offered: settings.lessons_offered.iter().map(|game| game.name()).collect(),
        skunk_seating: name_of(skunk.seating, SEATINGS),
        skunk_skill: skunk.skill.to_string(),
        skunk_target: skunk.target,
        dicegame_people: dicegame.people,
        dicegame_skill: dicegame.skill.to_string(),
        euclid_people: euclid.people,
        euclid_skill: euclid.skill.to_string(),
        euclid_deal: name_of(euclid.deal, DEALS),
        euclid_piles: &euclid.piles,
        awarchi_seats: awarchi.seats.iter().map(seat).collect(),
        awarchi_beans: awarchi.beans,
        awarchi_rules: House::of(awarchi.rules),
    })
}

/// Valid settings, and what had to be mended to make them so. A missing field takes its default.
pub(in crate::store) fn read(bytes: &[u8]) -> Result<(Settings, Vec<String>), String> {
    let Value::Map(mut unread) = from_ron(bytes, MAX_SETTINGS_BYTES)? else {
        return Err("it holds no settings".into());
    };
    unread.remove(&"version".into());
    let (mut file, mut settings) = (Fields { unread, mended: Vec::new() }, Settings::default());
    file.read_general(&mut settings);
    file.read_games(&mut settings);
    Ok((settings, file.finish()))
}

fn name_of<T: PartialEq>(value: T, names: Names<T>) -> &'static str {
    names.into_iter().find(|(known, _)| *known == value).map_or("", |(_, name)| name)
}

struct Fields {
    unread: ron::Map,
    mended: Vec<String>,
}

impl Fields {
    fn read_general(&mut self, settings: &mut Settings) {
        self.level("effects_volume", &mut settings.effects_volume, 0.0..=1.0);
        self.level("music_volume", &mut settings.music_volume, 0.0..=1.0);
        self.level("interface_size", &mut settings.interface_size, Settings::INTERFACE_SIZES);
        self.take("muted", &mut settings.muted, "true or false", Some);
        self.take("reduced_motion", &mut settings.reduced_motion, "true or false", Some);
        self.take("fullscreen", &mut settings.fullscreen, "true or false", Some);
        self.named("speed", &mut settings.speed, SPEEDS);
        self.take("names", &mut settings.names, "a list of three names at most", |names: Vec<String>| {
            let clean = |name: &String| name.chars().filter(|c| !c.is_control()).take(Player::MAX_NAME).collect();
            (names.len() <= 3).then(|| std::array::from_fn(|seat| names.get(seat).map(clean).unwrap_or_default()))
        });
        self.take("pack", &mut settings.pack, "a name or path", |pack: String| (!pack.is_empty()).then_some(pack));
        self.take("keys", &mut settings.keys, "a map of actions to keys", Some);
        self.take("lessons_offered", &mut settings.lessons_offered, "a list of games", |games: Vec<String>| {
            games.iter().map(|game| Game::named(game)).collect()
        });
    }

    fn read_games(&mut self, Settings { skunk, dicegame, euclid, awarchi, .. }: &mut Settings) {
        self.named("skunk_seating", &mut skunk.seating, SEATINGS);
        self.skill(Game::Skunk, &mut skunk.skill);
        self.take("skunk_target", &mut skunk.target, "100, 200 or 300", |target| {
            Skunk::TARGETS.contains(&target).then_some(target)
        });
        self.count("dicegame_people", &mut dicegame.people, 1..=3);
        self.skill(Game::Dicegame, &mut dicegame.skill);
        self.count("euclid_people", &mut euclid.people, 1..=2);
        self.skill(Game::Euclid, &mut euclid.skill);
        self.named("euclid_deal", &mut euclid.deal, DEALS);
        self.take("euclid_piles", &mut euclid.piles, "two piles of 1 to 999", |piles: [u16; 2]| {
            piles.iter().all(|pile| (1..=Euclid::MAX_PILE).contains(pile)).then_some(piles)
        });
        self.take("awarchi_seats", &mut awarchi.seats, "two players of Awarchi", |seats: [String; 2]| {
            let [first, second] = seats.map(|seat| Player::parse(Game::Awarchi, &seat).ok());
            Some([first?.strategy(), second?.strategy()])
        });
        self.count("awarchi_beans", &mut awarchi.beans, 1..=6);
        self.take("awarchi_rules", &mut awarchi.rules, "the five house rules", |house: House| Some(house.rules()));
    }

    /// Leaves `setting` as it is unless the field holds a value that `accept` takes.
    fn take<Written: DeserializeOwned, T>(
        &mut self,
        field: &str,
        setting: &mut T,
        expected: &str,
        accept: impl FnOnce(Written) -> Option<T>,
    ) {
        let Some(value) = self.unread.remove(&field.into()) else { return };
        match value.into_rust().ok().and_then(accept) {
            Some(accepted) => *setting = accepted,
            None => self.mended.push(format!("{field} must be {expected}")),
        }
    }

    /// A level out of range becomes the nearest in range.
    fn level(&mut self, field: &str, setting: &mut f32, range: RangeInclusive<f32>) {
        let expected = format!("a number from {} to {}", range.start(), range.end());
        self.take(field, setting, &expected, |level: f32| (!level.is_nan()).then_some(level));
        let nearest = setting.clamp(*range.start(), *range.end());
        // Steps of a slider can add up to a hair past its end.
        if (std::mem::replace(setting, nearest) - nearest).abs() > 1e-4 {
            self.mended.push(format!("{field} must be {expected}"));
        }
    }

    fn count<T>(&mut self, field: &str, setting: &mut T, range: RangeInclusive<T>)
    where
        T: DeserializeOwned + PartialOrd + std::fmt::Display,
    {
        let expected = format!("{} to {}", range.start(), range.end());
        self.take(field, setting, &expected, |count| range.contains(&count).then_some(count));
    }

    fn named<T>(&mut self, field: &str, setting: &mut T, names: Names<T>) {
        let expected = format!("{:?}, {:?} or {:?}", names[0].1, names[1].1, names[2].1);
        self.take(field, setting, &expected, |text: String| {
            names.into_iter().find(|(_, name)| name.eq_ignore_ascii_case(text.trim())).map(|(value, _)| value)
        });
    }

    fn skill(&mut self, game: Game, setting: &mut Strategy) {
        let (field, expected) = (format!("{}_skill", game.name()), format!("a computer player of {}", game.title()));
        self.take(&field, setting, &expected, |text: String| Strategy::parse(game, &text).ok());
    }

    fn finish(mut self) -> Vec<String> {
        let strangers = self.unread.into_iter().map(|(field, _)| field.into_rust::<String>().unwrap_or_default());
        self.mended.extend(strangers.map(|field| shorten(format!("there is no setting {field:?}"))));
        if self.mended.len() > MAX_NAMED {
            let more = self.mended.split_off(MAX_NAMED).len();
            self.mended.push(format!("and {more} more"));
        }
        self.mended
    }
}
