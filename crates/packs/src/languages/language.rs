//! A loaded language: its messages, its fallback fonts, and the problems found in it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;

use crate::files::Entry;
use crate::problem::{Fault, OrReport, Problem, did_you_mean};
use crate::text::inner_path;
use crate::{font, limits};
use pips_store::read_versioned;
use pips_words::{Catalogue, File, Flaw, FlawKind, Message, check};

pub(super) const ABOUT: &str = "language.ron";
const MOST_KILOBYTES: usize = 500;
const LONGEST_NAME: usize = 40;

#[derive(Clone)]
pub(super) struct Folder {
    /// The folder's location, for error messages.
    pub(super) place: String,
    pub(super) entries: Result<Vec<(String, Entry)>, Fault>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct About {
    #[serde(rename = "version")]
    _version: u32,
    name: String,
    #[serde(default)]
    fonts: BTreeMap<String, FaceFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FaceFile {
    file: String,
    scale: Option<f32>,
}

pub struct Face {
    pub bytes: Cow<'static, [u8]>,
    /// A scale factor that makes this font's letters as tall as those of the pack font that it supplements.
    pub scale: f32,
}

pub struct Language {
    pub code: String,
    /// The language's name in that language, such as "Deutsch".
    pub name: String,
    /// The malformed files and messages.
    pub problems: Vec<Problem>,
    /// The messages that fall back to English, or that lack some of the language's plural forms.
    pub missing: Vec<Problem>,
    pub(super) files: Vec<File>,
    /// The fallback fonts, keyed by the file name of the pack font that each one supplements.
    faces: BTreeMap<String, Face>,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser watches no files"))]
    watched: Vec<PathBuf>,
}

impl Folder {
    fn language_name(&self) -> Option<String> {
        let name: String = self.about()?.ok()?.name.replace(char::is_control, " ").chars().take(LONGEST_NAME).collect();
        Some(name).filter(|name| !name.trim().is_empty())
    }

    pub(super) fn messages(&self, problems: &mut Vec<Problem>) -> Vec<File> {
        let entries = self.entries.iter().flatten().filter(|(name, _)| name.to_lowercase().ends_with(".ftl"));
        let file = |(name, entry): &(String, Entry)| {
            let name = self.label(name);
            let text = entry.read().and_then(|bytes| text_of(&bytes));
            let text = text.map_err(|fault| fault.about(say!("subject-file")).at(&name, None));
            text.or_report(problems).map(|text| File { name, text })
        };
        entries.filter_map(file).collect()
    }

    fn label(&self, name: &str) -> String {
        format!("{}/{name}", self.place)
    }

    fn file(&self, name: &str) -> Option<&Entry> {
        let name = inner_path(name)?;
        self.entries.iter().flatten().find(|(other, _)| other.eq_ignore_ascii_case(&name)).map(|(_, entry)| entry)
    }

    fn about(&self) -> Option<Result<About, Problem>> {
        let unread = |why: Message| Fault::new(say!("problem-unreadable", why), say!("fix-language-file"));
        let about = self.file(ABOUT)?.read().and_then(|bytes| read_versioned(&bytes).map_err(unread));
        Some(about.map_err(|fault| fault.about(say!("subject-file")).at(self.label(ABOUT), None)))
    }

    fn face(&self, FaceFile { file, scale }: FaceFile) -> Result<Face, Problem> {
        let scale = scale.unwrap_or(1.0);
        let bytes = match self.file(&file) {
            _ if !(0.5..=2.0).contains(&scale) => {
                Err(Fault::new(say!("problem-font-scale", scale = scale.to_string()), say!("fix-font-scale")))
            }
            None => Err(Fault::new(say!("problem-not-in-language"), say!("fix-add-font"))),
            Some(entry) => entry.read().and_then(|bytes| font::verify(&bytes).map(|()| bytes)),
        };
        bytes
            .map(|bytes| Face { bytes, scale })
            .map_err(|fault| fault.about(format!("{file:?}")).at(self.label(ABOUT), None))
    }
}

pub(super) fn name_in(folders: &[Folder], code: &str) -> String {
    folders.iter().rev().find_map(Folder::language_name).unwrap_or_else(|| code.into())
}

/// Decodes an .ftl file. Nesting is limited because Fluent's parser is recursive and could overflow the stack.
fn text_of(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MOST_KILOBYTES * 1000 {
        return Err(Fault::new(say!("problem-over-kilobytes", most = MOST_KILOBYTES), say!("fix-split")));
    }
    let text = pips_words::text::decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
    let text: String = text.split_inclusive('\n').map(without_tabs).collect();
    let mut depth = 0_usize;
    for mark in text.bytes() {
        depth = if b"{(".contains(&mark) { depth + 1 } else { depth.saturating_sub(b"})".contains(&mark).into()) };
        if depth > limits::BRACKET_DEPTH {
            let what = say!("problem-brackets-open", most = limits::BRACKET_DEPTH);
            return Err(Fault::new(what, say!("fix-close-them")));
        }
    }
    Ok(text)
}

/// Fluent takes only spaces, both for indenting and between the parts of a line.
fn without_tabs(line: &str) -> String {
    let (indent, rest) = line.split_at(line.len() - line.trim_start_matches([' ', '\t']).len());
    indent.replace('\t', "    ") + &rest.replace('\t', " ")
}

impl Language {
    pub(super) fn read(code: &str, folders: &[Folder], watched: Vec<PathBuf>) -> Self {
        let (mut problems, mut faces, mut layers) = (Vec::new(), BTreeMap::new(), Vec::new());
        for folder in folders {
            problems.extend(
                folder.entries.clone().err().map(|fault| fault.about(say!("subject-language")).at(&folder.place, None)),
            );
            layers.push(folder.messages(&mut problems));
            let about = folder.about().and_then(|about| about.or_report(&mut problems));
            let fonts = about.into_iter().flat_map(|about| about.fonts);
            faces.extend(fonts.filter_map(|(font, face)| Some((font, folder.face(face).or_report(&mut problems)?))));
        }
        let (missing, malformed): (Vec<_>, Vec<_>) = check(code, &layers)
            .into_iter()
            .partition(|flaw| matches!(flaw.kind, FlawKind::Missing | FlawKind::PluralForms(_)));
        problems.extend(malformed.iter().map(|flaw| describe(flaw, &missing)));
        let missing = missing.iter().map(|flaw| describe(flaw, &[])).collect();
        Self {
            code: code.into(),
            name: name_in(folders, code),
            problems,
            missing,
            files: layers.concat(),
            faces,
            watched,
        }
    }

    pub fn catalogue(&self) -> Catalogue {
        Catalogue::read(&self.code, &self.files)
    }

    /// The language's fallback font for the glyphs that this pack font lacks, if it has one.
    pub fn face_for(&self, font_name: &str) -> Option<&Face> {
        self.faces.get(font_name)
    }

    /// The language's font for the glyphs that the font under every pack lacks, if it has one.
    pub fn fallback_face(&self) -> Option<&Face> {
        self.face_for(crate::embedded::FALLBACK_FONT)
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn watch(&self) -> crate::Watch {
        crate::Watch::over(&self.watched)
    }
}

fn describe(Flaw { file, line, id, kind }: &Flaw, missing: &[Flaw]) -> Problem {
    let fault = match kind {
        FlawKind::Syntax(why) => Fault::new(say!("problem-message-syntax", why), say!("fix-message-syntax")),
        FlawKind::Repeated => Fault::new(say!("problem-message-twice", id), say!("fix-remove-one")),
        FlawKind::Missing => Fault::new(say!("problem-message-missing", id), say!("fix-translate")),
        FlawKind::Unknown => {
            let guess = did_you_mean(id, missing.iter().map(|flaw| flaw.id.as_str()));
            Fault::new(say!("problem-message-unknown", id), guess.unwrap_or_else(|| say!("fix-remove-it")))
        }
        FlawKind::QuotesNothing(other) => Fault::new(say!("problem-quotes-nothing", id, other), say!("fix-add-quoted")),
        FlawKind::UnknownFunction(name) => {
            Fault::new(say!("problem-unknown-function", id, name), say!("fix-only-function"))
        }
        FlawKind::UnknownBranch { key, known } => {
            let guess = did_you_mean(key, known.iter().map(String::as_str));
            let fix = guess.unwrap_or_else(|| say!("fix-choose-from", names = known.join(", ")));
            Fault::new(say!("problem-unknown-branch", id, key), fix)
        }
        FlawKind::PluralForms(forms) => {
            Fault::new(say!("problem-plural-forms", id), say!("fix-add-branches", forms = forms.join(", ")))
        }
        FlawKind::QuotesItself => Fault::new(say!("problem-quotes-itself", id), say!("fix-words-in-full")),
        FlawKind::Variables { wanted, found } => {
            let what = match found[..] {
                [] => say!("problem-no-variables", id),
                _ => say!("problem-other-variables", id, variables = found.join(", ")),
            };
            let fix = match wanted[..] {
                [] => say!("fix-use-no-variables"),
                _ => say!("fix-use-variables", variables = wanted.join(", ")),
            };
            Fault::new(what, fix)
        }
    };
    let folder = if *kind == FlawKind::Missing { "en/" } else { "" };
    fault.at(format!("{folder}{file}"), Some(*line))
}
