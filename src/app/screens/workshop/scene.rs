//! Drags and resizes a scene's nodes, in its wide layout or its tall one, whatever the window's shape.

use egui::emath::{Rot2, TSTransform};

use super::OpenSlot;
use super::editor::PackEditor;
use crate::app::turns::prelude::*;
use pips_packs::workshop::NodeChange;
use pips_packs::{AnySlot, Layout, Node, Scene, Slot};

/// How near to the selected node's corner a drag must start to resize it, in points.
const HANDLE_REACH: f32 = 22.0;
/// In the layout's units.
const NUDGE: f32 = 4.0;
const SMALLEST_SIDE: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::WorkshopScene), |mut commands: Commands, canvas: Res<Canvas>| {
        commands.insert_resource(Arranging { is_tall: canvas.tall, ..default() });
    });
    add_menu(app, Menu::WorkshopScene, (read_scene, draw_arranger).chain());
}

#[derive(Resource, Default)]
struct Arranging {
    scene: Scene,
    is_tall: bool,
    /// An index into the layout's nodes, with each parent before its children.
    selected: usize,
    /// What the arrow keys do to the selected node, while they do not move the focus.
    arrows: Option<Tool>,
    /// What the drag under way does, and the node's place and size when it began.
    dragging: Option<(Tool, [[f32; 2]; 2])>,
}

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Move,
    Resize,
}

/// A node with its place in the whole layout.
struct Placed {
    path: Vec<usize>,
    rect: Rect,
    node: Node,
}

fn read_scene(mut state: ResMut<Arranging>, mut toasts: ResMut<Toasts>, open: Res<OpenSlot>, pack: Res<ActivePack>) {
    if let (AnySlot::Scene(id), true) = (open.slot, pack.is_changed() || state.scene == Scene::default()) {
        state.scene = pack
            .scene_as_written(id)
            .map_err(|problem| toasts.report(&[problem]))
            .unwrap_or_else(|()| Scene::built_in(id));
    }
}

fn flatten(nodes: &[Node], origin: Pos2, parent: &[usize], placed: &mut Vec<Placed>) {
    for (index, node) in nodes.iter().enumerate() {
        let (rect, path) =
            (Rect::from_center_size(origin + Vec2::from(node.at), node.size.into()), [parent, &[index]].concat());
        placed.push(Placed { path: path.clone(), rect, node: node.clone() });
        flatten(&node.children, rect.center(), &path, placed);
    }
}

fn draw_arranger(
    (mut interface, mut nav): (Interface, Nav),
    mut editor: PackEditor,
    mut state: ResMut<Arranging>,
    open: Res<OpenSlot>,
) {
    let (AnySlot::Scene(id), mut gui) = (open.slot, interface.menu()) else { return };
    let (mut view, mut nodes) = (gui.canvas.rect, Vec::new());
    gui.fill(view, 0.0, Colour::Background);
    let panel = if gui.canvas.tall { view.cut_bottom(250.0) } else { view.cut_right(320.0) };
    flatten(&state.layout().nodes, Pos2::ZERO, &[], &mut nodes);
    let size = Vec2::from(state.layout().size);
    let scaling = (view.shrink(12.0).size() / size).min_elem();
    let to_view = TSTransform::new(view.center().to_vec2() - size * scaling / 2.0, scaling);
    draw_nodes(&gui.faded(1.0).clipped(view), to_view, size, &nodes, state.selected);

    let mut is_changed = state.follow_drag(&gui, view, to_view, &nodes) | state.follow_arrows(&mut gui, &nodes);
    let mut pressed = None;
    gui.card(panel.shrink(4.0));
    gui.scrolling(panel.shrink2(vec2(16.0, 8.0)), false, |gui| {
        let mut tab = usize::from(state.is_tall);
        if gui.tabs(&mut tab, &[say!("workshop-wide"), say!("workshop-tall")]) {
            (state.is_tall, state.selected) = (tab == 1, 0);
        }
        let indices = Vec::from_iter(0..nodes.len());
        let name = |&index: &usize| nodes.get(index).map_or("", |placed| label(&placed.node)).to_owned();
        gui.choice("node", &say!("workshop-node"), &mut state.selected, &indices, name);
        let tool = |id, label, tool| Button::new(id, label).bright(state.arrows == Some(tool));
        let tools =
            [tool("move", say!("workshop-move"), Tool::Move), tool("resize", say!("workshop-resize"), Tool::Resize)];
        pressed = gui.buttons(tools.into_iter().chain([Button::new("flip", say!("workshop-flip"))]));
        let done = Button::new("done", say!("about-done")).key(Action::Back);
        pressed = pressed.or(gui.buttons(editor.undo_buttons().into_iter().chain([done])));
        gui.paragraph(&say!("workshop-arrange-help"), TextStyle::SMALL);
    });
    editor.undo_or_redo(pressed);
    let toggled = |arrows: Option<Tool>, tool| Some(tool).filter(|_| arrows != Some(tool));
    match pressed {
        Some("move") => state.arrows = toggled(state.arrows, Tool::Move),
        Some("resize") => state.arrows = toggled(state.arrows, Tool::Resize),
        Some("flip") => is_changed = state.selected_node(&nodes).map(|node| node.flip = !node.flip).is_some(),
        Some("done") => nav.back(),
        _ => {}
    }
    let (is_tall, path) = (state.is_tall, nodes.get(state.selected).map(|placed| placed.path.clone()));
    if let (true, Some(path), Some(&mut Node { at, size, flip, .. })) = (is_changed, path, state.selected_node(&nodes))
        && !editor.edit(|pack| pack.change_node(id, &NodeChange { is_tall, path, at, size, flip }))
    {
        state.scene = Scene::default();
    }
}

impl Arranging {
    fn layout(&mut self) -> &mut Layout {
        if self.is_tall { &mut self.scene.tall } else { &mut self.scene.wide }
    }

    fn selected_node(&mut self, nodes: &[Placed]) -> Option<&mut Node> {
        let (&first, rest) = nodes.get(self.selected)?.path.split_first()?;
        rest.iter().try_fold(self.layout().nodes.get_mut(first)?, |node, &index| node.children.get_mut(index))
    }

    /// Moves or resizes the selected node from its place and size in `start`. Its centre stays inside the layout.
    fn adjust(&mut self, nodes: &[Placed], tool: Tool, [at, size]: [[f32; 2]; 2], by: Vec2) {
        let Some(placed) = nodes.get(self.selected) else { return };
        let parent = placed.rect.center() - Vec2::from(placed.node.at);
        let inside = Rect::from_min_size(Pos2::ZERO, self.layout().size.into());
        let Some(node) = self.selected_node(nodes) else { return };
        match tool {
            Tool::Move => node.at = (inside.clamp(parent + Vec2::from(at) + by) - parent).round().into(),
            // A node grows about its centre, so that its children stay where they are.
            Tool::Resize => node.size = (Vec2::from(size) + 2.0 * by).max(Vec2::splat(SMALLEST_SIDE)).round().into(),
        }
    }

    /// Returns whether a drag has ended that changed the node.
    fn follow_drag(&mut self, gui: &Gui, view: Rect, to_view: TSTransform, nodes: &[Placed]) -> bool {
        let Some(drag) = gui.drag().filter(|drag| view.contains(drag.from)) else {
            // A drag that was interrupted is put back.
            self.dragging.take().into_iter().for_each(|(tool, start)| self.adjust(nodes, tool, start, Vec2::ZERO));
            return false;
        };
        if self.dragging.is_none() {
            let is_on_handle = |placed: &Placed| (to_view * placed.rect.max).distance(drag.from) < HANDLE_REACH;
            let tool = if nodes.get(self.selected).is_some_and(is_on_handle) { Tool::Resize } else { Tool::Move };
            if tool == Tool::Move {
                let under = nodes_under(to_view.inverse() * drag.from, nodes);
                // A drag keeps the selected node, and a tap on it selects the next larger one.
                let index = match under.iter().position(|&index| index == self.selected) {
                    Some(_) if drag.has_moved => Some(&self.selected),
                    Some(place) if drag.is_released => under.get(place + 1).or(under.first()),
                    Some(_) => None,
                    None => under.first(),
                };
                let Some(&index) = index else { return false };
                self.selected = index;
            }
            self.dragging = Some((tool, [nodes[self.selected].node.at, nodes[self.selected].node.size]));
        }
        if let Some((tool, start)) = self.dragging.filter(|_| drag.has_moved) {
            self.adjust(nodes, tool, start, (drag.to - drag.from) / to_view.scaling);
        }
        gui.clock.keep_awake();
        self.dragging.take_if(|_| drag.is_released).is_some() && drag.has_moved
    }

    /// Returns whether an arrow key has changed the node.
    fn follow_arrows(&mut self, gui: &mut Gui, nodes: &[Placed]) -> bool {
        let Some((tool, Placed { node, .. })) = self.arrows.zip(nodes.get(self.selected)) else { return false };
        let ways = [
            (Action::Up, Vec2::UP),
            (Action::Down, Vec2::DOWN),
            (Action::Left, Vec2::LEFT),
            (Action::Right, Vec2::RIGHT),
        ];
        let way = ways.into_iter().find(|&(action, _)| gui.take(action));
        way.map(|(_, way)| self.adjust(nodes, tool, [node.at, node.size], way * NUDGE)).is_some()
    }
}

/// The indices of the nodes at this point of the layout, from the smallest up.
fn nodes_under(point: Pos2, nodes: &[Placed]) -> Vec<usize> {
    let mut under = Vec::from_iter((0..nodes.len()).filter(|&index| nodes[index].rect.contains(point)));
    under.sort_by(|&one, &other| nodes[one].rect.area().total_cmp(&nodes[other].rect.area()));
    under
}

fn label(node: &Node) -> &str {
    node.sprite.map(Slot::name).filter(|_| node.name.is_empty()).unwrap_or(&node.name)
}

/// The node's own picture, or else one like the piece that the game puts there, such as `die` for `die_1`.
fn sample(node: &Node) -> Option<Picture> {
    let name = node.name.trim_end_matches(|letter: char| letter.is_numeric() || letter == '_');
    let is_piece = |picture: &Picture| {
        picture.name().split('_').next() == Some(name)
            && ["square", "4:5"].iter().any(|shape| picture.purpose().ends_with(shape))
    };
    let piece = || Picture::all().iter().copied().filter(|&picture| picture != Picture::PLATE).find(is_piece);
    node.sprite.or_else(piece)
}

fn draw_nodes(painter: &Painter, to_view: TSTransform, size: Vec2, nodes: &[Placed], selected: usize) {
    painter.fill(to_view * Rect::from_min_size(Pos2::ZERO, size), 0.0, Colour::Track);
    for Placed { rect, node, .. } in nodes {
        let Some(sheet) = sample(node).and_then(|picture| painter.pictures.thumbnail(picture)) else { continue };
        let rect = if node.stretch && node.sprite.is_some() { to_view * *rect } else { sheet.fit(to_view * *rect) };
        let (mut mesh, mut uv) = (egui::Mesh::with_texture(sheet.egui_texture), sheet.uv(0));
        if node.flip {
            std::mem::swap(&mut uv.min.x, &mut uv.max.x);
        }
        mesh.add_rect_with_uv(rect, uv, Color32::WHITE);
        mesh.rotate(Rot2::from_angle(node.turn.to_radians()), rect.center());
        painter.shapes().add(mesh);
    }
    for (index, Placed { rect, node, .. }) in nodes.iter().enumerate() {
        let (rect, style) = (to_view * *rect, TextStyle::bold(12.0));
        painter.faded(0.45).outline(rect, 0.0, 1.0, Colour::Text);
        if sample(node).is_none() && node.children.is_empty() && painter.least_width(label(node), style) < rect.width()
        {
            painter.silent_text(rect.with_max_y(rect.top() + 18.0), label(node), style);
        }
        if index == selected {
            painter.outline(rect, 0.0, 2.5, Colour::Accent);
            painter.fill(Rect::from_center_size(rect.max, Vec2::splat(14.0)), 0.0, Colour::Accent);
        }
    }
}
