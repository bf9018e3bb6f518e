//! What a game tells the rest of the app about itself.

use super::rivals::{Fortune, Rival};
use crate::app::turns::prelude::*;
use pips_core::ai::Start;

/// Which game a registered value stands for. The other traits here say how that game looks and starts.
pub(crate) trait GameKind: Sync {
    fn game(&self) -> Game;
}

/// How a game's moves and opponents are presented. The game draws its table with its own systems, in the set `AtTable`.
pub(crate) trait GameTable: GameKind {
    /// The portrait of the game's own opponent. Without one, the animals play, at the scene's node `rival`.
    fn own_face(&self, _rung: usize) -> Option<Picture> {
        None
    }

    fn rival(&self, strategy: Strategy) -> Option<Rival> {
        self.own_face(0).is_none().then(|| Rival::playing(self.game(), strategy))
    }

    /// What the game calls its computer at every strength. Without such a name, each animal goes by its own.
    fn computer_name(&self) -> Option<Message> {
        None
    }

    /// In the cup a rival keeps its own name from game to game.
    fn opponent_name(&self, strategy: Strategy, in_cup: bool) -> Message {
        self.computer_name().filter(|_| !in_cup).unwrap_or_else(|| Rival::playing(self.game(), strategy).name())
    }

    /// Such as "Russet (Classic)".
    fn opponent_with_strength(&self, strategy: Strategy, in_cup: bool) -> Message {
        let name = self.opponent_name(strategy, in_cup);
        say!("opponent-with-strength", name, strength = strategy.title(self.game()))
    }

    /// Which seat gains or loses by a happening, if it matters enough for a rival to react.
    fn fortune(&self, _: &Happening) -> Option<Fortune> {
        None
    }

    fn nears_end(&self, position: &Position) -> bool;

    /// From 0 to 1: how much hangs on the next move. It must go by what every player can see, or it would be a hint.
    fn stakes(&self, position: &Position) -> f32;

    /// Whether this move may settle a close game, and so is shown in slow motion.
    fn is_deciding(&self, step: &Step) -> bool;

    /// The node at which a seat's score is, for the game's ending.
    fn score_node(&self, seat: Seat) -> String {
        format!("plate_{seat}")
    }

    /// The piece that crosses its card on the launcher, and how many of them.
    fn card_pieces(&self) -> (Picture, u8);

    /// The least time that the computer takes over a move.
    fn thinking_seconds(&self) -> f32;

    /// The line beside the title, at the table. `opponents` says whom the player is up against.
    fn subtitle(&self, _: &Position, opponents: Message) -> Message {
        opponents
    }

    /// What it takes to win, where the table does not show it.
    fn goal(&self, _: &Position) -> Option<Message> {
        None
    }

    /// A game in progress, in a few words: the player's score, and then the other.
    fn standing(&self, record: &Record) -> Message {
        let (position, own) = (record.position(), record.viewpoint());
        say!("standing-scores", first = position.score(own), second = position.score(own.other()))
    }

    fn cue(&self, happening: &Happening, step: &Step, names: &Names) -> Cue;

    /// For the tests: whether the pieces on the table are where the record says.
    #[cfg(not(target_family = "wasm"))]
    fn pieces_agree(&self, world: &mut World, record: &Record) -> bool;
}

/// What teaches a game: its rules, its first lesson, its review and its part of the lab.
pub(crate) trait GameTutor: GameKind {
    fn draw_rules(&self, gui: &mut Gui, variant: Variant);

    fn lesson(&self, variant: Variant) -> Lesson;

    /// Short lessons for those who know the rules, each with its title.
    fn strategy_lessons(&self, _: Variant) -> Vec<(Message, Lesson)> {
        Vec::new()
    }

    /// Describes a move for the review.
    fn describe(&self, step: &Step, names: &Names) -> Message;

    fn duels(&self) -> DuelOptions {
        let starts = Start::of(self.game(), &default()).into_iter().map(|start| (Message::default(), start)).collect();
        DuelOptions { starts, ..default() }
    }

    /// Its own tabs in the lab.
    fn lab_tabs(&self) -> Vec<Box<dyn LabTab>> {
        Vec::new()
    }
}

/// How a game begins.
pub(crate) trait GameSetup: GameKind {
    /// A game with the options that were last set up.
    fn new_game(&self, settings: &Settings, seed: u64) -> Result<Begin, RuleError>;

    /// Changes the options to those last used for this variant.
    fn select(&self, _: Variant, _: &mut Settings) {}

    /// The variant that these settings would start.
    fn variant(&self, _: &Settings) -> Variant {
        self.game().into()
    }

    /// Goes on with a saved game.
    fn resume(&self, record: Record) -> Begin {
        Begin::play(record)
    }

    /// Another game like this one, with this seed.
    fn rematch(&self, record: &Record, seed: u64) -> Result<Begin, RuleError> {
        pips_core::ai::new_game(self.game(), default(), record.players().to_vec(), seed).map(Begin::play)
    }

    /// The options that a distant game has, besides its seats.
    fn draw_invitation(&self, _: &mut Gui, _: &mut Settings) {}

    /// Where a distant game with those options starts.
    fn invitation(&self, _: &Settings, seats: usize, seed: u64) -> Result<Record, RuleError> {
        pips_core::ai::new_game(self.game(), default(), vec![Player::human(""); seats], seed)
    }
}

/// How a game's end and its records are presented.
pub(crate) trait GameResults: GameKind {
    /// The line under the winner's name, in the last show: the two best scores.
    fn final_caption(&self, position: &Position) -> Message {
        let mut scores = position.scores();
        scores.sort_by_key(|&score| std::cmp::Reverse(score));
        say!("standing-scores", first = scores[0], second = scores[1])
    }

    fn closing(&self) -> ResultPanel {
        ResultPanel { width: 600.0, is_long: false, new_game: say!("result-new-game"), table_label: None }
    }

    /// The body of the result panel. It may ask for a menu.
    fn draw_result_body(&self, gui: &mut Gui, table: &Match, names: &Names, _: &Records) -> Option<Menu> {
        super::scores::final_scores(gui, table, names);
        None
    }

    /// The best result to show on its launcher card, in place of the number of games won.
    fn best_result(&self, _: &Records) -> Option<Message> {
        None
    }

    /// Draws any extra content under the results, on its page of the records.
    fn draw_records(&self, _: &mut Gui, _: &Records) {}
}

/// A game's entry in the registry.
pub(crate) trait WholeGame: GameTable + GameTutor + GameSetup + GameResults {}

impl<K: GameTable + GameTutor + GameSetup + GameResults> WholeGame for K {}

/// The layout and labels of the result panel.
pub(crate) struct ResultPanel {
    pub(crate) width: f32,
    /// Whether it scrolls on a phone, where its buttons then come first.
    pub(crate) is_long: bool,
    /// The label of the button that leads to the set-up.
    pub(crate) new_game: Message,
    /// The label of a button that puts the panel aside, where the finished table is worth a look.
    pub(crate) table_label: Option<Message>,
}

/// A few scripted moves on the real table.
pub(crate) struct Lesson {
    pub(crate) start: Result<Position, RuleError>,
    /// What the tutor says, and then the move that is played.
    pub(crate) script: Vec<(Message, &'static str)>,
    pub(crate) farewell: Message,
}

impl Lesson {
    pub(crate) fn begin(self, source: Source) -> Result<Begin, RuleError> {
        let start = self.start?;
        let players = vec![Player::human(""), Player::Computer(start.game().opponents().usual)];
        Ok(Begin { record: Record::new(start, players, 0)?, mode: Mode::Lesson, source })
    }
}

/// The options for the lab's tournament between two of the game's strategies.
#[derive(Default)]
pub(crate) struct DuelOptions {
    /// What the games may start from, each with its label, and the index of the usual one.
    pub(crate) starts: Vec<(Message, Start)>,
    pub(crate) usual_start: usize,
    /// The label of the choice between starts.
    pub(crate) start_label: Message,
    /// Strategies with a number to set, offered besides the ladder. The lab opens on these, if there are two.
    pub(crate) adjustable: Vec<Strategy>,
}

/// A tab of the lab.
pub(crate) trait LabTab: Send + Sync {
    fn title(&self) -> Message;

    fn draw(&mut self, gui: &mut Gui);
}
