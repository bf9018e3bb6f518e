//! Party Skunk's stored formats and settings.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize};

use super::{Stored, seat, turn_of};
use crate::Achievement;
use crate::formats::settings::Fields;
use crate::share::Numbers;
use pips_core::rules::{Party, Player, Registered, RuleError, Rules, Seat};
use pips_words::Message;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    round: u8,
    scores: Vec<u32>,
    pot: u32,
    standing: Vec<u32>,
    turn: u8,
    safe_start: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyOptions {
    /// At most [`Seat::MAX`].
    pub names: Vec<String>,
    /// How many computers join, as far as there are seats for them.
    pub computers: usize,
    pub has_safe_start: bool,
    /// Whether the host rolls real dice, and enters their faces.
    pub has_real_dice: bool,
}

impl Default for PartyOptions {
    fn default() -> Self {
        Self { names: Vec::new(), computers: 3, has_safe_start: false, has_real_dice: false }
    }
}

impl PartyOptions {
    /// A person for each name, or one person if there are no names.
    pub fn people(&self) -> Vec<Player> {
        let named = Vec::from_iter(self.names.iter().map(|name| Player::human(name)).filter(|it| it.name().is_some()));
        if named.is_empty() { vec![Player::human("")] } else { named }
    }

    /// Adds a name for each line that has one. A spreadsheet may quote a cell, and puts a tab between two columns.
    pub fn add_names(&mut self, text: &str) -> Result<(), Message> {
        let cell = |cell: &str| {
            let cell = cell.trim_matches(|mark: char| mark.is_whitespace() || "\u{feff}\u{200b}".contains(mark));
            cell.strip_prefix('"')
                .and_then(|rest| rest.strip_suffix('"'))
                .map_or(cell.into(), |text| text.replace("\"\"", "\""))
        };
        let name = |line: &str| {
            Player::clean_name(&Vec::from_iter(line.split('\t').map(cell).filter(|cell| !cell.is_empty())).join(" "))
        };
        let added = text.split(['\n', '\r', '\u{2028}']).map(name);
        let names = Vec::from_iter(self.names.iter().cloned().chain(added).filter(|name| !name.trim().is_empty()));
        if names.len() > Seat::MAX {
            return Err(say!("party-too-many-names", count = names.len(), most = Seat::MAX));
        }
        self.names = names;
        Ok(())
    }
}

impl Stored for Party {
    type Start = Start;
    type Options = PartyOptions;

    const ACHIEVEMENTS: &'static [Achievement] = &[];

    fn to_start(&self) -> Start {
        let standing = self.standing().map(|seat| seat.number() as u32).collect();
        let (round, scores, pot) = (self.round(), self.scores(), self.pot());
        Start { round, scores, pot, standing, turn: turn_of(self), safe_start: self.has_safe_start() }
    }

    fn from_start(start: Start) -> Result<Self, RuleError> {
        let standing = start.standing.iter().map(|&number| Seat::try_from(number as usize));
        let standing: Vec<Seat> = standing.collect::<Result<_, _>>()?;
        Self::at(start.round, &start.scores, start.pot, &standing, start.safe_start)?.with_turn(seat(start.turn)?)
    }

    fn to_numbers(Start { round, scores, pot, standing, turn, safe_start }: Start) -> Vec<u32> {
        let first = vec![turn.into(), round.into(), safe_start.into(), pot, scores.len() as u32];
        [first, scores, vec![standing.len() as u32], standing].concat()
    }

    fn from_numbers(numbers: &mut Numbers) -> Result<Start, Message> {
        let ([turn, round, safe_start], pot) = (numbers.array()?, numbers.next()?);
        Ok(Start { turn, round, safe_start: safe_start > 0, pot, scores: numbers.list()?, standing: numbers.list()? })
    }

    fn write_options<S: SerializeStruct>(options: &PartyOptions, file: &mut S) -> Result<(), S::Error> {
        file.serialize_field("party_names", &options.names)?;
        file.serialize_field("party_computers", &options.computers)?;
        file.serialize_field("party_safe_start", &options.has_safe_start)?;
        file.serialize_field("party_real_dice", &options.has_real_dice)
    }

    fn read_options(options: &mut PartyOptions, file: &mut Fields) {
        let expected = say!("party-settings-expected-names", most = Seat::MAX);
        file.take("party_names", &mut options.names, &expected, |names: Vec<String>| {
            (names.len() <= Seat::MAX).then(|| names.iter().map(|name| Player::clean_name(name)).collect())
        });
        file.count("party_computers", &mut options.computers, 0..=Seat::MAX);
        file.take("party_safe_start", &mut options.has_safe_start, &say!("settings-expected-switch"), Some);
        file.take("party_real_dice", &mut options.has_real_dice, &say!("settings-expected-switch"), Some);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_as_editors_and_spreadsheets_copy_them() {
        for text in [
            "Zoë Ames\nBo \"B\" Li",
            "\u{feff}Zoë Ames \r\n\r\n\"Bo \"\"B\"\" Li\"\r\n",
            "Zoë\tAmes\t\r\u{a0}Bo \"B\"\t\tLi\r",
        ] {
            let mut options = PartyOptions::default();
            options.add_names(text).unwrap();
            assert_eq!(options.names, ["Zoë Ames", "Bo \"B\" Li"], "{text:?}");
            assert!(options.add_names(&"Cy\n".repeat(39)).unwrap_err().english().contains("41 names"));
            assert_eq!(options.names.len(), 2);
        }
    }
}
