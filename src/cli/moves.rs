//! The moves that `--moves`, `--moves-file` and `review FILE` give, with the position and the variant that they name.

use std::path::Path;

use super::{Failure, output};
use pips_core::rules::{Game, GameList, Player, Record, SCORES, Setup, Variant, WrittenGame, mancala};

pub(super) struct Moves {
    /// The name of the file that the moves came from, if any.
    file: Option<String>,
    text: Text,
}

enum Text {
    List(String),
    /// Only a mancala's moves can have tags, comments and variations.
    Mancala(WrittenGame),
}

impl Moves {
    /// `number` picks one game of several, from 1.
    pub(super) fn read(game: Game, text: String, file: Option<&Path>, number: Option<usize>) -> Result<Self, Failure> {
        let file = file.map(|path| path.display().to_string());
        let text = match game.is_mancala() {
            true => GameList::whole(&text).map_err(Failure::from).and_then(|games| {
                Ok(Text::Mancala(games.game(pick(games.headings().len(), number)?).unwrap_or_default()))
            }),
            false => pick(1, number).map(|_| Text::List(text)),
        };
        Ok(Self { text: text.map_err(|why| with_file(&file, why))?, file })
    }

    fn written(&self) -> Option<&WrittenGame> {
        if let Text::Mancala(written) = &self.text { Some(written) } else { None }
    }

    /// The variant that the text's tags name, if any.
    pub(super) fn variant(&self) -> Result<Option<Variant>, Failure> {
        self.written().map_or(Ok(None), WrittenGame::variant).map_err(|why| with_file(&self.file, why))
    }

    /// Adds to `setup` the variant and the position that the text names. Fails if the options conflict with them.
    pub(super) fn amend(&self, game: Game, mut setup: Setup, has_typed_rules: bool) -> Result<Setup, Failure> {
        let asked = setup.variant.unwrap_or(game.into());
        if let Some(own) = self.variant()?.filter(|&own| own != asked) {
            if own.game() != game || has_typed_rules || !asked.is_plain() {
                let [own, asked] = [own, asked].map(|variant| variant.title().english());
                return Err(with_file(&self.file, format!("this is a game of {own}, not {asked}")));
            }
            setup.variant = Some(own);
        }
        if let Some(written) = self.written() {
            setup = written
                .with_house_rules(setup.variant.unwrap_or(asked), setup)
                .map_err(|why| with_file(&self.file, why))?;
        }
        let position =
            self.written().map_or(Ok(None), WrittenGame::position).map_err(|why| with_file(&self.file, why))?;
        match position {
            Some(_) if setup.list(mancala::BOARD).or(setup.list(SCORES)).is_some() || setup.turn.is_some() => {
                let why = "the game has a starting position of its own: leave out --board, --scores and --turn";
                Err(with_file(&self.file, why))
            }
            Some(position) => Ok(position.laid_over(setup)),
            None => Ok(setup),
        }
    }

    pub(super) fn play(&self, record: &mut Record) -> Result<(), Failure> {
        let warning = match &self.text {
            Text::List(list) => record.play_text(list).map(|()| None),
            Text::Mancala(written) => written.play(record, self.file.is_some()),
        };
        if let Some(warning) = warning.map_err(|why| with_file(&self.file, why))? {
            output::warn(&with_file(&self.file, warning).0);
        }
        let has_position = self.written().is_some_and(|written| matches!(written.position(), Ok(Some(_))));
        if self.file.is_some() && record.moves().is_empty() && !has_position {
            return Err(with_file(&self.file, "the file holds no moves"));
        }
        Ok(())
    }

    /// Names the players as the text's tags do.
    pub(super) fn name_players(&self, record: Record) -> Record {
        let Some(written) = self.written() else { return record };
        record.played_by(|seat| Player::human(written.name(seat)))
    }
}

/// The index of the game that was asked for.
fn pick(count: usize, number: Option<usize>) -> Result<usize, Failure> {
    match number {
        None if count > 1 => Err(format!("there are {count} games: choose one with --game 1 to --game {count}").into()),
        None => Ok(0),
        Some(number) => {
            let game = number.checked_sub(1).filter(|&index| index < count);
            game.ok_or_else(|| format!("there is no game {number}: games count from 1, and there are {count}").into())
        }
    }
}

fn with_file(file: &Option<String>, why: impl Into<Failure>) -> Failure {
    Failure(file.as_ref().map(|file| format!("{file}: ")).unwrap_or_default() + &why.into().0)
}
