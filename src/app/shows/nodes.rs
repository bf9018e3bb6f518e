//! Spawns a show's timeline as entities, on the overlay.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;

use super::keys::{Keyed, Moves, OpponentCopy, Tint};
use super::lettering::{Lettering, Line};
use super::letters::Hops;
use super::panel::Panel;
use super::particles;
use super::player::{Show, Timelines};
use crate::app::scene::Overlay;
use crate::app::ui::Look;
use crate::app::ui::prelude::*;
use pips_packs::{Cover, Placing, ShowNode, Subject};

/// The left and right margins together, for a panel that shrinks to fit its text.
const PANEL_MARGIN: f32 = 90.0;
/// In a show that follows two nodes of the table, nothing is placed nearer than this to a side of the window.
const EDGE_MARGIN: f32 = 120.0;
/// What a show's file calls the node that the show is about.
const SUBJECT: &str = "subject";

/// The root entity of a show, with the kind, variant, title and caption that it was spawned for.
#[derive(Component, PartialEq)]
#[require(Transform, Visibility, Overlay)]
pub(super) struct ShowRoot(ShowKind, u32, [Message; 2]);

#[derive(SystemParam)]
pub(super) struct Builder<'w, 's> {
    pub(super) commands: Commands<'w, 's>,
    pub(super) look: Res<'w, Look>,
    language: Res<'w, ActiveLanguage>,
    lettering: ResMut<'w, Lettering>,
    images: ResMut<'w, Assets<Image>>,
    pub(super) timelines: Res<'w, Timelines>,
    panel: Res<'w, Panel>,
    canvas: Res<'w, Canvas>,
    clock: Res<'w, Clock>,
    table: Nodes<'w, 's>,
    /// How many sprites it has spawned. Later ones lie over earlier ones.
    sprites: Local<'s, usize>,
    sprays: Local<'s, usize>,
}

/// Respawns the show when its text, the window or the fonts change. That is safe, as poses depend only on the time.
pub(super) fn spawn_nodes(
    mut builder: Builder,
    show: Option<Single<&Show>>,
    root: Option<Single<(Entity, &ShowRoot)>>,
    menu: Res<State<Menu>>,
) {
    let show = show.as_deref().filter(|_| *menu.get() == Menu::None);
    let wanted = show.map(|show| {
        ShowRoot(show.kind, builder.timelines.variant(show.kind), [show.title.clone(), show.caption.clone()])
    });
    let is_current = root.as_ref().map(|root| root.1) == wanted.as_ref();
    if is_current && !builder.canvas.is_changed() && !builder.look.has_new_fonts {
        return;
    }
    root.into_iter().for_each(|root| builder.commands.entity(root.0).despawn());
    let Some((show, wanted)) = show.zip(wanted) else { return };

    let timeline = Arc::clone(&builder.timelines.by_kind[&show.kind]);
    let at = builder.canvas.rect.center().to_vec2();
    let root = builder.commands.spawn((wanted, Keyed::new(Arc::clone(&timeline.keys), at))).id();
    (*builder.sprites, *builder.sprays) = (0, 0);
    builder.lettering.start(&builder.look, &mut builder.images);
    for node in &timeline.nodes {
        builder.add(node, show, root, &Hops::default());
    }
    builder.lettering.finish(&mut builder.images);
}

fn table_name<'a>(written: &'a str, show: &'a Show) -> &'a str {
    if written == SUBJECT { &show.subject } else { written }
}

impl Builder<'_, '_> {
    /// `letters` is the path along the parent's text, for a child that hops from letter to letter.
    fn add(&mut self, node: &ShowNode, show: &Show, parent: Entity, letters: &Hops) {
        if node.variant.is_some_and(|variant| variant != self.timelines.variant(show.kind)) {
            return;
        }
        let keyed = self.keyed(node, show);
        let entity = self.commands.spawn((keyed, ChildOf(parent))).id();
        if let Some(start) = node.hops {
            let mut hops = letters.clone();
            hops.start = start;
            self.commands.entity(entity).insert(hops);
        }
        let own_letters = self.add_subject(node, show, entity).unwrap_or_default();
        for child in &node.children {
            self.add(child, show, entity, &own_letters);
        }
    }

    fn keyed(&self, node: &ShowNode, show: &Show) -> Keyed {
        let from_centre = |name: &Option<String>| {
            Some(self.table.find(table_name(name.as_ref()?, show))?.rect.center() - self.canvas.rect.center())
        };
        // Staggered keyframes animate each letter, so the node itself gets none.
        let is_staggered = matches!(&node.subject, Subject::Words(words) if words.stagger.is_some());
        let keys = if is_staggered { default() } else { Arc::clone(&node.keys) };
        let Placing { at, scale, .. } = self.placing(node);
        let (anchor, is_text) =
            (from_centre(&node.on), matches!(node.subject, Subject::Words(_) | Subject::Panel { .. }));
        let ends = self.timelines.by_kind[&show.kind]
            .left_and_right
            .clone()
            .map(|names| names.map(|name| from_centre(&Some(name))));
        let (mut at, mut facing) = (anchor.unwrap_or_default() + Vec2::from(at), 1.0);
        if let (Some(anchor), Some([Some(left), Some(right)]), false) = (anchor, ends, is_text) {
            facing = (right.x - left.x).signum();
            let furthest = if anchor == left { (right.x - left.x).abs() } else { f32::INFINITY };
            let edge = (self.canvas.rect.width() / 2.0 - EDGE_MARGIN * scale.abs()).max(anchor.x.abs());
            at.x = (anchor.x + (at.x - anchor.x).min(furthest) * facing).clamp(-edge, edge);
        }
        Keyed { away: from_centre(&node.from).unwrap_or(at), scale, facing, turn: node.turn, ..Keyed::new(keys, at) }
    }

    /// Spawns what the node displays. For text, returns the path along its letters.
    fn add_subject(&mut self, node: &ShowNode, show: &Show, entity: Entity) -> Option<Hops> {
        let size = self.size(node, show);
        let rect = Rect::from_center_size(Pos2::ZERO, size);
        match &node.subject {
            Subject::Nothing => {}
            &Subject::Sprite { picture, stretch } => {
                self.add_figure(Figure { stretch, ..Figure::new(picture, rect) }, (), entity);
            }
            Subject::Spray(..) if self.clock.reduced_motion => {}
            &Subject::Spray(picture, spray) => {
                *self.sprays += 1;
                for (particle, figure) in particles::throw(spray, picture, size, show.stakes, *self.sprays) {
                    self.add_figure(figure, particle, entity);
                }
            }
            Subject::Opponent => self.add_figure(Figure::new(Picture::ICON, rect), OpponentCopy, entity),
            Subject::Moves(name) => drop(self.commands.entity(entity).insert(Moves(table_name(name, show).into()))),
            &Subject::Fill(colour) => {
                let sprite = Sprite::from_color(Color::WHITE, [size.x, size.y].into());
                self.add_sprite(sprite, self.look[colour], Vec2::ZERO, entity);
            }
            &Subject::Panel { hug } => {
                let widest = node.children.iter().filter_map(|child| Some(self.set(child, show)?.width));
                let width = widest.reduce(f32::max).filter(|_| hug).map_or(size.x, |words| words + PANEL_MARGIN);
                let sprite = self.panel.sprite(vec2(width.min(size.x), size.y));
                self.add_sprite(sprite, Color32::WHITE, Vec2::ZERO, entity);
            }
            Subject::Words(words) => return Some(self.add_letters(node, words, show, entity)),
        }
        None
    }

    fn add_figure(&mut self, figure: Figure, role: impl Bundle, parent: Entity) {
        let depth = self.next_depth();
        self.commands.spawn((Figure { depth, ..figure }, role, Overlay, ChildOf(parent)));
    }

    pub(super) fn add_sprite(&mut self, sprite: Sprite, colour: Color32, shift: Vec2, parent: Entity) {
        let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
        let tint = Tint(Color::srgba_u8(red, green, blue, alpha));
        let place = Transform::from_xyz(shift.x, -shift.y, self.next_depth());
        self.commands.spawn((sprite, tint, place, Overlay, ChildOf(parent)));
    }

    fn next_depth(&mut self) -> f32 {
        *self.sprites += 1;
        Figure::SHOWS + *self.sprites as f32 * 0.001
    }

    /// Lays out the node's text, if it has any.
    pub(super) fn set(&mut self, node: &ShowNode, show: &Show) -> Option<Line> {
        let Subject::Words(words) = &node.subject else { return None };
        let style = TextStyle { font: words.font, ..TextStyle::text(self.placing(node).text) };
        let [title, caption] = [&show.title, &show.caption].map(|words| self.language.for_drawing(words));
        let (text, room) = (words.filled_in(&title, &caption), self.size(node, show));
        self.lettering.set(&self.look, self.canvas.density, room, &text, style)
    }

    pub(super) fn placing(&self, node: &ShowNode) -> Placing {
        if self.canvas.tall { node.tall } else { node.wide }
    }

    fn size(&self, node: &ShowNode, show: &Show) -> Vec2 {
        // Twice the window's size, so that no offset or shake uncovers an edge. A preview has its controls there.
        let cover = if show.preview.is_some() { 1.0 } else { 2.0 };
        let (written, window) = (Vec2::from(self.placing(node).size), self.canvas.rect.size() * cover);
        match node.cover {
            None => written,
            Some(Cover::Width) => vec2(window.x, written.y),
            Some(Cover::Window) => window,
        }
    }
}
