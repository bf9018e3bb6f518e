//! Scenes: where everything on a screen is placed. docs/packs/scenes.md describes the format.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::document::{Document, Value};
use super::problem::{Fault, OrReport, Problem};
use super::slots::{Picture, SceneId, Slot};
use super::{embedded, limits};

pub(super) const NODE_SETTINGS: [&str; 11] =
    ["name", "at", "size", "sprite", "stretch", "flip", "turn", "text", "align", "optional", "children"];
pub(super) const DEFAULT_TEXT_SIZE: f32 = 18.0;
pub(super) const TEXT_SIZES: std::ops::RangeInclusive<f32> = 4.0..=200.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The picture behind this screen, in place of the usual one.
    pub backdrop: Option<Picture>,
    pub wide: Layout,
    pub tall: Layout,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub size: [f32; 2],
    /// Later nodes are drawn over earlier ones.
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// Unique in its layout, or empty for decoration.
    pub name: String,
    /// The centre, with y down, from the layout's top left or from the parent's centre.
    pub at: [f32; 2],
    pub size: [f32; 2],
    pub sprite: Option<Picture>,
    /// Whether the sprite fills `size`, or keeps its shape inside it.
    pub stretch: bool,
    /// Whether its picture and its pieces are mirrored left to right.
    pub flip: bool,
    /// Degrees clockwise.
    pub turn: f32,
    /// The font size.
    pub text: f32,
    pub align: Align,
    /// Whether a pack's scene may omit this node. Scenes written before the node was added do not have it.
    pub(super) optional: bool,
    pub children: Vec<Node>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Align {
    Left,
    #[default]
    #[serde(alias = "Center")]
    Centre,
    Right,
}

impl Scene {
    /// The scene as it was when the program was built.
    pub fn built_in(scene_id: SceneId) -> Self {
        let path = Self::path(scene_id);
        let scene = embedded::file(&path).and_then(|bytes| Self::read(&path, bytes, &Self::default(), &[]).ok());
        scene.unwrap_or_default()
    }

    /// Where a checkout keeps the scene.
    pub(super) fn path(scene_id: SceneId) -> String {
        format!("scenes/{}.ron", scene_id.name())
    }

    /// Reads a scene that must keep every name in `original`, and may draw the sprites that its pack has `added`. An
    /// error has at least one problem.
    pub(super) fn read(file: &str, bytes: &[u8], original: &Self, added: &[Picture]) -> Result<Self, Vec<Problem>> {
        let mut problems = Vec::new();
        let scene = Self::read_layouts(file, bytes, original, added, &mut problems).or_report(&mut problems);
        scene.filter(|_| problems.is_empty()).ok_or(problems)
    }

    fn read_layouts(
        file: &str,
        bytes: &[u8],
        original: &Self,
        added: &[Picture],
        problems: &mut Vec<Problem>,
    ) -> Result<Self, Problem> {
        let document = Document::parse(file, bytes)?;
        let fields = document.fields(&["wide", "tall", "backdrop"], problems)?;
        let backdrop = fields.read("backdrop", problems, |backdrop| backdrop.sprite(added));
        let mut layout = |name, original| {
            let reader = LayoutReader { added, problems: &mut *problems, lines_of_names: BTreeMap::new(), nodes: 0 };
            fields
                .required(name)
                .and_then(|value| reader.layout(value, original))
                .or_report(problems)
                .unwrap_or_default()
        };
        Ok(Self { backdrop, wide: layout("wide", &original.wide), tall: layout("tall", &original.tall) })
    }
}

/// Returns the items of a list of nodes, adds them to `count`, and checks the limits on their number and depth.
pub(super) fn count_nodes<'a>(list: Value<'a>, depth: usize, count: &mut usize) -> Result<Vec<Value<'a>>, Problem> {
    let items = list.items()?;
    *count += items.len();
    if *count > limits::NODES {
        let what = say!("problem-too-many-nodes", most = limits::NODES);
        return Err(list.problem(Fault::new(what, say!("fix-remove-some"))));
    }
    if depth > limits::NODE_DEPTH && !items.is_empty() {
        let what = say!("problem-nodes-too-deep", most = limits::NODE_DEPTH);
        return Err(list.problem(Fault::new(what, say!("fix-move-nodes-up"))));
    }
    Ok(items)
}

struct LayoutReader<'a> {
    added: &'a [Picture],
    problems: &'a mut Vec<Problem>,
    lines_of_names: BTreeMap<String, usize>,
    nodes: usize,
}

impl LayoutReader<'_> {
    fn layout(mut self, value: Value, original: &Layout) -> Result<Layout, Problem> {
        let fields = value.fields(&["size", "nodes"], self.problems)?;
        let size = fields.required("size").and_then(|size| size.pair(100.0..=limits::COORDINATE));
        let size = size.or_report(self.problems).unwrap_or_default();
        let nodes = self.nodes(fields.required("nodes")?, 1)?;
        self.require_names(value, &original.nodes);
        Ok(Layout { size, nodes })
    }

    fn require_names(&mut self, layout: Value, originals: &[Node]) {
        for Node { name, optional, children, .. } in originals {
            if !name.is_empty() && !optional && !self.lines_of_names.contains_key(name) {
                let what = say!("problem-node-missing", name = format!("{name:?}"));
                self.problems.push(layout.problem(Fault::new(what, say!("fix-restore-node"))));
            }
            self.require_names(layout, children);
        }
    }

    fn nodes(&mut self, list: Value, depth: usize) -> Result<Vec<Node>, Problem> {
        count_nodes(list, depth, &mut self.nodes)?.into_iter().map(|item| self.node(item, depth)).collect()
    }

    fn node(&mut self, value: Value, depth: usize) -> Result<Node, Problem> {
        let problems = &mut *self.problems;
        let fields = value.fields(&NODE_SETTINGS, problems)?;
        let name = fields.read("name", problems, Value::text).unwrap_or_default();
        if !name.is_empty()
            && let Some(line) = self.lines_of_names.insert(name.clone(), value.line())
        {
            let what = say!("problem-node-name-twice", line, name = format!("{name:?}"));
            problems.push(value.problem(Fault::new(what, say!("fix-rename-node"))));
        }
        let mut pair = |name, least| {
            let pair = fields.required(name).and_then(|pair| pair.pair(least..=limits::COORDINATE));
            pair.or_report(problems).unwrap_or_default()
        };
        Ok(Node {
            name,
            at: pair("at", -limits::COORDINATE),
            size: pair("size", 0.0),
            sprite: fields.read("sprite", problems, |sprite| sprite.sprite(self.added)),
            flip: fields.read("flip", problems, Value::flag).unwrap_or_default(),
            stretch: fields.read("stretch", problems, Value::flag).unwrap_or_default(),
            turn: fields.read("turn", problems, |turn| turn.number(-360.0..=360.0)).unwrap_or_default(),
            text: fields.read("text", problems, |text| text.number(TEXT_SIZES)).unwrap_or(DEFAULT_TEXT_SIZE),
            align: fields
                .read("align", problems, |align| align.choice(&["Left", "Centre", "Right"]))
                .unwrap_or_default(),
            optional: fields.read("optional", problems, Value::flag).unwrap_or_default(),
            children: fields.get("children").map_or(Ok(Vec::new()), |children| self.nodes(children, depth + 1))?,
        })
    }
}
