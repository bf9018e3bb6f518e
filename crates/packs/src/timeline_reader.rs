//! Reads a show's file.

use std::sync::Arc;

use super::document::{Document, Fields, Value};
use super::limits;
use super::problem::{Fault, OrReport, Problem};
use super::scene::{DEFAULT_TEXT_SIZE, TEXT_SIZES, count_nodes};
use super::slots::{Colour, Font, Picture, Slot};
use super::spray::Spray;
use super::timeline::{Key, Keys, Placing, Property, ShowNode, Subject, Timeline, Words};

pub(super) const SETTINGS: [&str; 5] = ["seconds", "left_and_right", "sounds", "keys", "nodes"];
pub(super) const NODE_SETTINGS: [&str; 26] = [
    "at", "size", "text", "scale", "tall", "on", "from", "variant", "cover", "turn", "sprite", "stretch", "spray",
    "opponent", "moves", "fill", "panel", "hug", "write", "font", "colour", "edge", "stagger", "hops", "keys",
    "children",
];
/// The number of settings at the start of `NODE_SETTINGS` that `tall` can override.
const PLACING_SETTINGS: usize = 4;
pub(super) const KEY_SETTINGS: [&str; 9] =
    ["time", "ease", "offset", "scale", "turn", "opacity", "frame", "shake", "away"];
pub(super) const EASES: [&str; 9] =
    ["Linear", "Jump", "In", "Out", "InOut", "BackIn", "BackOut", "BounceOut", "ElasticOut"];
const VARIANTS: std::ops::RangeInclusive<u32> = 1..=9;
pub(super) const TIMES: std::ops::RangeInclusive<f32> = 0.0..=limits::SHOW_SECONDS;
pub(super) const COORDINATES: std::ops::RangeInclusive<f32> = -limits::COORDINATE..=limits::COORDINATE;

/// The show may draw the sprites that its pack has `added`. An error has at least one problem.
pub(super) fn read(file: &str, bytes: &[u8], added: &[Picture]) -> Result<Timeline, Vec<Problem>> {
    let mut reader = Reader { added, problems: Vec::new(), nodes: 0, particles: 0, variants: 1 };
    let timeline = reader.timeline(file, bytes).or_report(&mut reader.problems);
    timeline.filter(|_| reader.problems.is_empty()).ok_or(reader.problems)
}

struct Reader<'a> {
    added: &'a [Picture],
    problems: Vec<Problem>,
    nodes: usize,
    particles: u32,
    variants: u32,
}

fn slot<S: Slot>(kind: &str) -> impl Fn(Value) -> Result<S, Problem> {
    move |value| value.slot_named(kind, &value.text()?)
}

fn list<'a>(fields: &Fields<'a>, name: &str) -> Result<Vec<Value<'a>>, Problem> {
    fields.get(name).map_or(Ok(Vec::new()), Value::items)
}

impl Reader<'_> {
    fn timeline(&mut self, file: &str, bytes: &[u8]) -> Result<Timeline, Problem> {
        let document = Document::parse(file, bytes)?;
        let fields = document.fields(&SETTINGS, &mut self.problems)?;
        let seconds = fields.required("seconds").and_then(|seconds| seconds.number(0.1..=limits::SHOW_SECONDS));
        let seconds = seconds.or_report(&mut self.problems).unwrap_or_default();
        let mut sounds = Vec::new();
        for value in list(&fields, "sounds")? {
            let cue = value.fields(&["time", "sound"], &mut self.problems)?;
            let time = cue.read("time", &mut self.problems, |time| time.number(TIMES)).unwrap_or(0.0);
            let sound = cue.required("sound").and_then(slot("sound")).or_report(&mut self.problems);
            sounds.extend(sound.map(|sound| (time, sound)));
        }
        let (keys, nodes) = (self.keys(&fields)?, self.nodes(fields.get("nodes"), 1)?);
        let fix = say!("fix-write-two-names", example = r#"("flowerpot", "skunk")"#);
        let left_and_right = fields.read("left_and_right", &mut self.problems, |names| names.parse(fix));
        Ok(Timeline { seconds, left_and_right, has_title: true, sounds, variants: self.variants, keys, nodes })
    }

    fn nodes(&mut self, list: Option<Value>, depth: usize) -> Result<Vec<ShowNode>, Problem> {
        let items = list.map_or(Ok(Vec::new()), |list| count_nodes(list, depth, &mut self.nodes))?;
        items.into_iter().map(|item| self.node(item, depth)).collect()
    }

    fn node(&mut self, value: Value, depth: usize) -> Result<ShowNode, Problem> {
        let fields = value.fields(&NODE_SETTINGS, &mut self.problems)?;
        let wide = self.placing(&fields, Placing { at: [0.0; 2], size: [0.0; 2], text: DEFAULT_TEXT_SIZE, scale: 1.0 });
        let tall = fields
            .get("tall")
            .map(|tall| tall.fields(&NODE_SETTINGS[..PLACING_SETTINGS], &mut self.problems))
            .transpose()?;
        let subject = self.subject(value, &fields);
        if !matches!(subject, Subject::Nothing | Subject::Moves(_)) && fields.get("cover").is_none() {
            fields.required("size").or_report(&mut self.problems);
        }
        if let Subject::Spray(_, spray) = &subject {
            self.count_particles(value, spray)?;
        }
        for name in ["on", "from"].into_iter().filter(|_| depth > 1) {
            let fault = || Fault::new(say!("problem-outermost-only", name), say!("fix-move-to-parent"));
            self.problems.extend(fields.get(name).map(|value| value.problem(fault())));
        }
        let variant = fields.read("variant", &mut self.problems, |variant| variant.number(VARIANTS));
        self.variants = self.variants.max(variant.unwrap_or(1));
        Ok(ShowNode {
            variant,
            from: fields.read("from", &mut self.problems, Value::text),
            hops: fields.read("hops", &mut self.problems, |time| time.number(TIMES)),
            wide,
            tall: tall.map_or(wide, |tall| self.placing(&tall, wide)),
            on: fields.read("on", &mut self.problems, Value::text),
            cover: fields.read("cover", &mut self.problems, |cover| cover.choice(&["Width", "Window"])),
            turn: fields.read("turn", &mut self.problems, |turn| turn.number(-360.0..=360.0)).unwrap_or_default(),
            subject,
            keys: self.keys(&fields)?,
            children: self.nodes(fields.get("children"), depth + 1)?,
        })
    }

    fn count_particles(&mut self, node: Value, spray: &Spray) -> Result<(), Problem> {
        self.particles += spray.count[0].max(spray.count[1]) as u32;
        if self.particles > limits::PARTICLES {
            let what = say!("problem-too-many-particles", most = limits::PARTICLES);
            return Err(node.problem(Fault::new(what, say!("fix-lower-count"))));
        }
        Ok(())
    }

    fn placing(&mut self, fields: &Fields, usual: Placing) -> Placing {
        let problems = &mut self.problems;
        Placing {
            at: fields.read("at", problems, |at| at.pair(COORDINATES)).unwrap_or(usual.at),
            size: fields.read("size", problems, |size| size.pair(0.0..=limits::COORDINATE)).unwrap_or(usual.size),
            text: fields.read("text", problems, |text| text.number(TEXT_SIZES)).unwrap_or(usual.text),
            scale: fields.read("scale", problems, |scale| scale.number(-100.0..=100.0)).unwrap_or(usual.scale),
        }
    }

    fn subject(&mut self, node: Value, fields: &Fields) -> Subject {
        let problems = &mut self.problems;
        let [stretch, opponent, panel, hug] =
            ["stretch", "opponent", "panel", "hug"].map(|name| fields.read(name, problems, Value::flag) == Some(true));
        let words = fields.read("write", problems, words).map(|text| Words {
            text,
            font: fields.read("font", problems, slot("font")).unwrap_or(Font::Title),
            colour: fields.read("colour", problems, slot("colour")).unwrap_or(Colour::Text),
            stagger: fields.read("stagger", problems, |stagger| stagger.number(TIMES)),
            edge: fields.read("edge", problems, slot("colour")),
        });
        let spray = fields.get("spray").and_then(|spray| {
            fields.required("sprite").or_report(problems);
            Spray::read(spray, problems).or_report(problems)
        });
        let sprite =
            |picture| spray.map_or(Subject::Sprite { picture, stretch }, |spray| Subject::Spray(picture, spray));
        let subjects = [
            fields.read("sprite", problems, |name| name.sprite(self.added)).map(sprite),
            opponent.then_some(Subject::Opponent),
            fields.read("moves", problems, Value::text).map(Subject::Moves),
            fields.read("fill", problems, slot("colour")).map(Subject::Fill),
            panel.then_some(Subject::Panel { hug }),
            words.map(Subject::Words),
        ];
        let mut subjects = subjects.into_iter().flatten();
        let first = subjects.next();
        if subjects.next().is_some() {
            let what = say!("problem-node-draws-two");
            problems.push(node.problem(Fault::new(what, say!("fix-make-child"))));
        }
        first.unwrap_or(Subject::Nothing)
    }

    fn keys(&mut self, owner: &Fields) -> Result<Arc<Keys>, Problem> {
        let (mut keys, problems) = (Keys::new(), &mut self.problems);
        for value in list(owner, "keys")? {
            let fields = value.fields(&KEY_SETTINGS, problems)?;
            let time =
                fields.required("time").and_then(|time| time.number(TIMES)).or_report(problems).unwrap_or_default();
            let ease = fields.read("ease", problems, |ease| ease.choice(&EASES)).unwrap_or_default();
            let single = |range| move |value: Value| value.number(range).map(|number: f32| [number; 2]);
            let values = [
                (Property::Offset, fields.read("offset", problems, |offset| offset.pair(COORDINATES))),
                (Property::Scale, fields.read("scale", problems, |scale| scale.one_or_two(-100.0..=100.0))),
                (Property::Turn, fields.read("turn", problems, single(-36_000.0..=36_000.0))),
                (Property::Opacity, fields.read("opacity", problems, single(0.0..=1.0))),
                (Property::Frame, fields.read("frame", problems, single(0.0..=1.0))),
                (Property::Shake, fields.read("shake", problems, single(0.0..=100.0))),
                (Property::Away, fields.read("away", problems, single(0.0..=1.0))),
            ];
            for (property, value) in values.into_iter().filter_map(|(property, value)| Some((property, value?))) {
                keys.entry(property).or_default().push(Key { time, value, ease });
            }
        }
        keys.values_mut().for_each(|track| track.sort_by(|a, b| a.time.total_cmp(&b.time)));
        Ok(Arc::new(keys))
    }
}

fn words(value: Value) -> Result<String, Problem> {
    let text = value.text()?;
    if text.chars().count() > limits::REMARK_CHARACTERS {
        let what = say!("problem-words-too-long", most = limits::REMARK_CHARACTERS);
        return Err(value.problem(Fault::new(what, say!("fix-shorten-words"))));
    }
    Ok(text)
}
