//! The settings file. It is read one field at a time, so that a bad value does not spoil the others.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ron::Value;
use serde::de::DeserializeOwned;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::{MAX_SETTINGS_BYTES, VERSION, from_ron, shorten, to_ron};
use crate::games::Stored;
use crate::{Settings, Speed};
use pips_core::rules::{self, Game, Player, Strategy, Variant, with_games};
use pips_words::Message;

/// The most invalid settings that the notice lists by name.
const MAX_NAMED: usize = 6;

/// Each value of a setting, with its name in the file.
pub(crate) type Names<T> = [(T, &'static str)];

macro_rules! options_of_every_game {
    ($($Game:ident $game:ident,)*) => {
        fn write_games<S: SerializeStruct>(settings: &Settings, file: &mut S) -> Result<(), S::Error> {
            $(rules::$Game::write_options(&settings.$game, file)?;)*
            Ok(())
        }

        fn read_games(settings: &mut Settings, file: &mut Fields) {
            $(rules::$Game::read_options(&mut settings.$game, file);)*
        }
    };
}
with_games!(options_of_every_game);

struct SettingsFile<'a>(&'a Settings);

impl Serialize for SettingsFile<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let settings = self.0;
        let lessons: Vec<_> = settings.lessons_offered.iter().map(|game| game.name()).collect();
        // The field count need not be right: RON only checks whether it is zero.
        let mut file = serializer.serialize_struct("Settings", 1)?;
        file.serialize_field("version", &VERSION)?;
        file.serialize_field("effects_volume", &settings.effects_volume)?;
        file.serialize_field("music_volume", &settings.music_volume)?;
        file.serialize_field("muted", &settings.muted)?;
        file.serialize_field("speed", settings.speed.name())?;
        file.serialize_field("reduced_motion", &settings.reduced_motion)?;
        file.serialize_field("vibration", &settings.vibration)?;
        file.serialize_field("remarks", &settings.remarks)?;
        file.serialize_field("coach", &settings.coach)?;
        file.serialize_field("interface_size", &settings.interface_size)?;
        file.serialize_field("fullscreen", &settings.fullscreen)?;
        file.serialize_field("names", settings.names.as_slice())?;
        file.serialize_field("pack", &settings.pack)?;
        file.serialize_field("language", &settings.language)?;
        file.serialize_field("server", &settings.server)?;
        file.serialize_field("keys", &settings.keys)?;
        file.serialize_field("lessons_offered", &lessons)?;
        write_games(settings, &mut file)?;
        file.end()
    }
}

pub(crate) fn write(settings: &Settings) -> String {
    to_ron(&SettingsFile(settings))
}

/// Returns valid settings, and a message for each field that had to be corrected. A missing field takes its default.
pub(crate) fn read(bytes: &[u8]) -> Result<(Settings, Vec<Message>), Message> {
    fields_in(bytes).map(from_fields)
}

/// A three-way merge: applies the changes from `before` to `after` to a file that another running copy may have
/// written. `None` if the result is not valid.
pub(crate) fn with_changes(file: &[u8], before: &Settings, after: &Settings) -> Option<Settings> {
    let [before, after] = [before, after].map(|settings| fields_in(write(settings).as_bytes()).ok());
    let (mut stored, before) = (fields_in(file).ok()?, before?);
    for (field, value) in after? {
        if before.get(&field) != Some(&value) || stored.get(&field).is_none() {
            stored.insert(field, value);
        }
    }
    let (settings, mended) = from_fields(stored);
    mended.is_empty().then_some(settings)
}

fn fields_in(bytes: &[u8]) -> Result<ron::Map, Message> {
    match from_ron(bytes, MAX_SETTINGS_BYTES)? {
        Value::Map(fields) => Ok(fields),
        _ => Err(say!("settings-none")),
    }
}

fn from_fields(mut unread: ron::Map) -> (Settings, Vec<Message>) {
    unread.remove(&"version".into());
    let (mut file, mut settings) = (Fields { unread, mended: Vec::new() }, Settings::default());
    file.read_general(&mut settings);
    read_games(&mut settings, &mut file);
    (settings, file.finish())
}

pub(crate) fn name_of<T: PartialEq>(value: T, names: &Names<T>) -> &'static str {
    names.iter().find(|(known, _)| *known == value).map_or("", |(_, name)| name)
}

/// Text with a control character would not read back as it was written.
pub(crate) fn is_plain(text: &str) -> bool {
    !text.contains(char::is_control)
}

/// The seats in the form that [`Fields::seats`] reads.
pub(crate) fn seat_names(seats: [Option<Strategy>; 2]) -> Vec<String> {
    seats.map(|seat| seat.map_or(Player::human(""), Player::Computer).to_string()).into()
}

/// The fields of a file that is being read.
pub struct Fields {
    unread: ron::Map,
    mended: Vec<Message>,
}

impl Fields {
    fn read_general(&mut self, settings: &mut Settings) {
        self.level("effects_volume", &mut settings.effects_volume, 0.0..=1.0);
        self.level("music_volume", &mut settings.music_volume, 0.0..=1.0);
        self.level("interface_size", &mut settings.interface_size, Settings::INTERFACE_SIZES);
        self.take("muted", &mut settings.muted, &say!("settings-expected-switch"), Some);
        self.take("reduced_motion", &mut settings.reduced_motion, &say!("settings-expected-switch"), Some);
        self.take("vibration", &mut settings.vibration, &say!("settings-expected-switch"), Some);
        self.take("coach", &mut settings.coach, &say!("settings-expected-switch"), Some);
        self.take("remarks", &mut settings.remarks, &say!("settings-expected-switch"), Some);
        self.take("fullscreen", &mut settings.fullscreen, &say!("settings-expected-switch"), Some);
        self.named("speed", &mut settings.speed, &Speed::ALL.map(|speed| (speed, speed.name())));
        self.take("names", &mut settings.names, &say!("settings-expected-names"), |names: Vec<String>| {
            let clean = |name: &String| name.chars().filter(|c| !c.is_control()).take(Player::MAX_NAME).collect();
            (names.len() <= 3).then(|| std::array::from_fn(|seat| names.get(seat).map(clean).unwrap_or_default()))
        });
        self.take("pack", &mut settings.pack, &say!("settings-expected-pack"), |pack: String| {
            (!pack.is_empty() && is_plain(&pack)).then_some(pack)
        });
        for (field, setting) in [("language", &mut settings.language), ("server", &mut settings.server)] {
            self.take(field, setting, &say!("settings-expected-text"), |text: String| is_plain(&text).then_some(text));
        }
        self.take("keys", &mut settings.keys, &say!("settings-expected-keys"), |keys: BTreeMap<String, String>| {
            keys.iter().all(|(action, key)| is_plain(action) && is_plain(key)).then_some(keys)
        });
        let known_games = |games: Vec<String>| games.iter().map(|game| Game::named(game)).collect();
        self.take("lessons_offered", &mut settings.lessons_offered, &say!("settings-expected-games"), known_games);
    }

    /// Leaves `setting` as it is unless the field holds a value that `accept` takes.
    pub(crate) fn take<Written: DeserializeOwned, T>(
        &mut self,
        field: &str,
        setting: &mut T,
        expected: &Message,
        accept: impl FnOnce(Written) -> Option<T>,
    ) {
        let Some(value) = self.unread.remove(&field.into()) else { return };
        match value.into_rust().ok().and_then(accept) {
            Some(accepted) => *setting = accepted,
            None => self.mended.push(say!("settings-must-be", field, expected)),
        }
    }

    /// Reads a number, and clamps it to the range.
    fn level(&mut self, field: &str, setting: &mut f32, range: RangeInclusive<f32>) {
        let expected = say!("settings-expected-level", least = range.start(), most = range.end());
        self.take(field, setting, &expected, |level: f32| (!level.is_nan()).then_some(level));
        let nearest = setting.clamp(*range.start(), *range.end());
        // A slider's steps can add up to slightly more than its end, and that rounding error is not reported.
        if (std::mem::replace(setting, nearest) - nearest).abs() > 1e-4 {
            self.mended.push(say!("settings-must-be", field, expected));
        }
    }

    pub(crate) fn count<T>(&mut self, field: &str, setting: &mut T, range: RangeInclusive<T>)
    where
        T: DeserializeOwned + PartialOrd + pips_words::Value,
    {
        let expected = say!("list-range", first = range.start(), last = range.end());
        self.take(field, setting, &expected, |count| range.contains(&count).then_some(count));
    }

    pub(crate) fn named<T: Copy>(&mut self, field: &str, setting: &mut T, names: &Names<T>) {
        let expected = pips_words::one_of(&Vec::from_iter(names.iter().map(|(_, name)| format!("{name:?}"))));
        self.take(field, setting, &expected, |text: String| {
            names.iter().find(|(_, name)| name.eq_ignore_ascii_case(text.trim())).map(|&(value, _)| value)
        });
    }

    pub(crate) fn skill(&mut self, game: Game, setting: &mut Strategy) {
        let (field, expected) =
            (format!("{}_skill", game.name()), say!("settings-expected-computer", game = Variant::from(game).title()));
        self.take(&field, setting, &expected, |text: String| Strategy::parse(game, &text).ok());
    }

    /// Who sits in each of two seats, where `None` is a person.
    pub(crate) fn seats(&mut self, game: Game, setting: &mut [Option<Strategy>; 2]) {
        let (field, expected) =
            (format!("{}_seats", game.name()), say!("settings-expected-seats", game = Variant::from(game).title()));
        self.take(&field, setting, &expected, |seats: [String; 2]| {
            let [first, second] = seats.map(|seat| Player::parse(game, &seat).ok());
            Some([first?.strategy(), second?.strategy()])
        });
    }

    fn finish(mut self) -> Vec<Message> {
        let strangers = self.unread.into_iter().map(|(field, _)| field.into_rust::<String>().unwrap_or_default());
        self.mended.extend(strangers.map(|field| shorten(say!("settings-unknown", field = format!("{field:?}")))));
        if self.mended.len() > MAX_NAMED {
            let more = self.mended.split_off(MAX_NAMED).len();
            self.mended.push(say!("settings-more", more));
        }
        self.mended
    }
}
