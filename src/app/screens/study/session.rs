//! The study that is on the table. Each change is saved at once, and the table follows the current move.

use bevy::ecs::system::SystemParam;

use crate::app::turns::prelude::*;
use crate::app::tutor::TableMover;
use pips_core::rules::{NodeId, Study};
use pips_store::new_study_name;

/// On the match.
#[derive(Component)]
pub(super) struct Studying {
    pub(super) study: Study,
    pub(super) node: NodeId,
    /// Its name in the store.
    pub(super) name: String,
    /// Its text as it was last saved. A study is not saved until it is changed, and until then this is empty.
    saved: String,
    has_changed: bool,
    /// Whether the current node was reached by a step forwards, which the table animates.
    has_stepped: bool,
    /// The study and its current node before the last deletion, until the player does anything else.
    pub(super) before_deletion: Option<(Study, NodeId)>,
    /// The comment as it is being typed, with its spaces.
    pub(super) comment: String,
}

/// A study that waits for its match to be spawned.
#[derive(Resource, Default)]
pub(super) struct Arriving(Option<Studying>);

#[derive(SystemParam)]
pub(super) struct Opener<'w> {
    arriving: ResMut<'w, Arriving>,
    begin: MessageWriter<'w, Begin>,
}

impl Opener<'_> {
    pub(super) fn open(&mut self, studying: Studying) {
        self.begin.write(Begin {
            record: studying.study.record(studying.node),
            mode: Mode::Study,
            source: Source::Shared,
        });
        self.arriving.0 = Some(studying);
    }
}

impl Studying {
    pub(super) fn new(study: Study, node: NodeId) -> Self {
        let (comment, (saved, has_changed, has_stepped, before_deletion)) = (study[node].comment.clone(), default());
        Self { study, node, name: new_study_name(), saved, has_changed, has_stepped, before_deletion, comment }
    }

    /// A study of this position alone.
    pub(super) fn of_position(position: Position) -> Self {
        let study = Study::new(position);
        let node = study.end_of_line(Study::START);
        Self::new(study, node)
    }

    /// The same, as the study that the store has under this name and with this text.
    pub(super) fn stored_as(self, name: String, saved: String) -> Self {
        Self { name, saved, ..self }
    }

    /// The same, to be saved as soon as it is open.
    pub(super) fn kept(self) -> Self {
        Self { has_changed: true, ..self }
    }

    pub(super) fn position(&self) -> Position {
        self.study[self.node].position
    }

    pub(super) fn go_to(&mut self, node: NodeId) {
        self.has_stepped = self.study[node].from.is_some_and(|(parent, _)| parent == self.node);
        (self.node, self.comment, self.before_deletion) = (node, self.study[node].comment.clone(), None);
    }

    /// Every change goes through here, so that it is saved.
    pub(super) fn edit(&mut self) -> &mut Study {
        (self.has_changed, self.before_deletion) = (true, None);
        &mut self.study
    }

    pub(super) fn play(&mut self, choice: Choice) -> Result<(), RuleError> {
        let (from, known) = (self.node, self.study[self.node].children.len());
        let node = self.study.play(from, choice)?;
        if self.study[from].children.len() > known {
            self.edit();
        }
        self.go_to(node);
        Ok(())
    }

    pub(super) fn delete(&mut self) {
        let (before, node) = (self.study.clone(), self.node);
        let parent = self.edit().delete(node);
        self.go_to(parent);
        self.before_deletion = Some((before, node));
    }

    pub(super) fn undo_deletion(&mut self) {
        if let Some((study, node)) = self.before_deletion.take() {
            *self.edit() = study;
            self.go_to(node);
        }
    }
}

pub(super) fn attach(
    mut commands: Commands,
    mut arriving: ResMut<Arriving>,
    table: Single<(Entity, &Match), Added<Match>>,
) {
    if let Some(studying) = arriving.0.take().filter(|_| table.1.mode == Mode::Study) {
        commands.entity(table.0).insert(studying);
    }
}

pub(super) fn follow(
    mut choices: ParamSet<(MessageReader<Choose>, TableMover)>,
    table: Single<(&Match, &mut Studying)>,
    (mut storage, mut toasts): (ResMut<Storage>, ResMut<Toasts>),
) {
    let (table, mut studying) = table.into_inner();
    let pressed =
        choices.p0().read().find_map(|it| if let Choose::Pressed(choice) = it { Some(*choice) } else { None });
    // A press on a board that has yet to catch up would be for another position.
    if let Some(choice) = pressed.filter(|_| *table.position() == studying.position()) {
        studying.play(choice).unwrap_or_else(|why| toasts.warn(why.sentence()));
    }
    choices.p1().show(table, &studying.study.moves_to(studying.node), studying.has_stepped);
    if std::mem::take(&mut studying.has_changed) {
        let ogn = studying.study.to_ogn();
        let before = std::mem::replace(&mut studying.saved, ogn.clone());
        storage.save_study(&studying.name, before, ogn);
    }
}
