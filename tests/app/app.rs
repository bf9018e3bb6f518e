//! One run of the app with a data folder of its own, and the things that players do at it.

use std::ffi::OsString;
use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::rc::Rc;

use pips_and_pebbles::testing::{Driver, Widget};
use pips_core::rules::{Position, Registered, Rules, Seat};
use tempfile::TempDir;

/// Long enough after the last press not to be mashing.
pub const BREATH: f64 = 0.35;

pub struct TestApp {
    driver: Driver,
    data: Rc<TempDir>,
}

impl Deref for TestApp {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.driver
    }
}

impl DerefMut for TestApp {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.driver
    }
}

/// A number from the environment, for a longer run than usual.
pub fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().expect("a number"))
}

pub fn centre(widget: &Widget) -> [f32; 2] {
    let [left, top, right, bottom] = widget.bounds;
    [(left + right) / 2.0, (top + bottom) / 2.0]
}

fn command_line(arguments: &str, data: &TempDir) -> Vec<OsString> {
    arguments.split_whitespace().map(OsString::from).chain(["--data-dir".into(), data.path().into()]).collect()
}

impl TestApp {
    /// Arguments are split at spaces; separate moves with commas.
    pub fn new(arguments: &str) -> Self {
        Self::with_files(&[], arguments)
    }

    pub fn with_data(data: Rc<TempDir>, arguments: &str) -> Self {
        Self { driver: Driver::start(command_line(arguments, &data)), data }
    }

    /// With these files in its data folder.
    pub fn with_files(files: &[(&str, &[u8])], arguments: &str) -> Self {
        let data = Rc::new(TempDir::new().unwrap());
        for (name, bytes) in files {
            let path = data.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        Self::with_data(data, arguments)
    }

    /// With the system's sound device.
    pub fn aloud(arguments: &str) -> Self {
        let data = Rc::new(TempDir::new().unwrap());
        Self { driver: Driver::start_aloud(command_line(arguments, &data)), data }
    }

    /// Closes the window, and returns its data folder.
    pub fn quit(self) -> Rc<TempDir> {
        self.driver.close();
        self.data
    }

    pub fn restart(self, arguments: &str) -> Self {
        Self::with_data(self.quit(), arguments)
    }

    pub fn data(&self) -> &Path {
        self.data.path()
    }

    pub fn moves(&mut self) -> String {
        self.game().expect("a game on the table").0
    }

    pub fn move_count(&mut self) -> usize {
        self.moves().split_whitespace().count()
    }

    pub fn position(&mut self) -> Position {
        self.game().expect("a game on the table").1
    }

    pub fn turn(&mut self) -> Option<usize> {
        self.position().turn().map(Seat::number)
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        assert!(self.shows(text), "no {text:?} in {} {}: {:#?}", self.screen(), self.phase(), self.texts());
    }

    pub fn wait_for(&mut self, text: &str) {
        self.until(text, |driver| driver.texts().iter().any(|shown| shown.contains(text)));
    }

    /// The widgets that can be chosen now.
    pub fn controls(&mut self) -> Vec<Widget> {
        self.widgets().into_iter().filter(|widget| widget.is_enabled).collect()
    }

    #[track_caller]
    pub fn control(&mut self, label: &str) -> Widget {
        let found = self.controls().into_iter().find(|control| control.text.starts_with(label));
        found.unwrap_or_else(|| panic!("no control {label:?} in {}: {:#?}", self.screen(), self.texts()))
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.wait(BREATH);
        let at = centre(&self.control(label));
        self.mouse(at, true);
    }

    #[track_caller]
    pub fn tap(&mut self, label: &str) {
        self.wait(BREATH);
        let at = centre(&self.control(label));
        self.touch(at, 0.0);
    }

    pub fn keys(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.wait(BREATH);
            self.key(name);
        }
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.key(&if character == ' ' { "Space".into() } else { character.to_string() });
        }
    }

    pub fn focused(&mut self) -> Option<String> {
        self.widgets().into_iter().find(|widget| widget.is_focused).map(|widget| widget.text)
    }

    /// Waits until a person is to choose, or the game is over. Returns whether it goes on.
    pub fn await_turn(&mut self) -> bool {
        self.until("a person's turn", |driver| matches!(driver.phase().as_str(), "Choosing" | "Over"));
        self.step();
        assert!(self.table_agrees_with_record());
        self.phase() == "Choosing"
    }

    /// Plays to the end, and returns the moves.
    pub fn play_out(&mut self, mut make_a_move: impl FnMut(&mut Self, Position)) -> String {
        while self.await_turn() {
            let (before, position) = (self.move_count(), self.position());
            self.wait(BREATH);
            make_a_move(self, position);
            assert!(self.move_count() > before, "no move was made in {}: {:#?}", self.screen(), self.texts());
        }
        self.moves()
    }
}

/// Banks at 20, unless that would lose.
pub fn wants_to_roll(position: Position) -> bool {
    let seat = position.turn().unwrap();
    let rivals = Seat::all(position.seats()).filter(|&rival| rival != seat);
    let lead = rivals.map(|rival| position.score(rival)).max().unwrap();
    match position {
        Position::Skunk(game) => game.pot() < 20 || (lead >= game.target() && game.score(seat) + game.pot() < lead),
        Position::Dicegame(game) => game.pot() < 20 || (game.round() == 10 && game.score(seat) + game.pot() < lead),
        _ => panic!("not a dice game"),
    }
}

pub fn play_dice(app: &mut TestApp, position: Position) {
    app.key(if wants_to_roll(position) { "Space" } else { "Enter" });
}
