//! Checks a language's files against the English ones.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::parse;

use super::branches::{Plurals, Select};
use super::{File, english_files};

#[derive(Debug, PartialEq)]
pub struct Flaw {
    /// The file with the flaw. For a missing message, this is the English file.
    pub file: String,
    pub line: usize,
    /// The message's id, which is empty for a syntax error.
    pub id: String,
    pub kind: FlawKind,
}

#[derive(Debug, PartialEq)]
pub enum FlawKind {
    Syntax(String),
    Repeated,
    Missing,
    /// English has no such message, and no other message refers to it.
    Unknown,
    QuotesNothing(String),
    QuotesItself,
    UnknownFunction(String),
    /// A branch whose key is neither a plural form nor a word that its variable can hold.
    UnknownBranch {
        key: String,
        known: Vec<String>,
    },
    /// The language's plural forms for which a select expression has no branch.
    PluralForms(Vec<String>),
    Variables {
        wanted: Vec<String>,
        found: Vec<String>,
    },
}

/// A Fluent message or term. A term's id includes its leading hyphen.
#[derive(Default)]
struct Definition<'a> {
    file: &'a str,
    line: usize,
    variables: BTreeSet<&'a str>,
    quotes: BTreeSet<String>,
    functions: BTreeSet<&'a str>,
    selects: Vec<Select<'a>>,
}

type Definitions<'a> = BTreeMap<String, Definition<'a>>;

impl<'a> Definition<'a> {
    fn flaw(&self, id: &str, kind: FlawKind) -> Flaw {
        Flaw { file: self.file.into(), line: self.line, id: id.into(), kind }
    }

    fn note_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.note_expression(expression);
            }
        }
    }

    fn note_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.note_inline(inline),
            Expression::Select { selector, variants } => {
                self.note_inline(selector);
                self.selects.push(Select::new(selector, variants));
                variants.iter().for_each(|variant| self.note_pattern(&variant.value));
            }
        }
    }

    fn note_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => drop(self.variables.insert(id.name)),
            InlineExpression::MessageReference { id, .. } => drop(self.quotes.insert(id.name.into())),
            InlineExpression::TermReference { id, .. } => drop(self.quotes.insert(format!("-{}", id.name))),
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.insert(id.name);
                arguments.positional.iter().for_each(|argument| self.note_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.note_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

/// `layers` has the files of each of a language's folders. Later layers override earlier ones.
pub fn check(language: &str, layers: &[Vec<File>]) -> Vec<Flaw> {
    let (english_files, mut flaws) = (english_files(), Vec::new());
    let english = definitions(&english_files, &mut Vec::new());
    let own: Definitions = layers.iter().flat_map(|files| definitions(files, &mut flaws)).collect();
    let quoted: BTreeSet<&String> = own.values().flat_map(|definition| &definition.quotes).collect();
    let (plurals, english_keys) = (Plurals::of(language), keys_by_variable(&english));
    for (id, definition) in &own {
        let (wanted, found) = (variables(id, &english), variables(id, &own));
        let kind = match definition.quotes.iter().find(|quote| !own.contains_key(*quote)) {
            Some(quote) => FlawKind::QuotesNothing(quote.clone()),
            None if reach(id, &own).contains(id) => FlawKind::QuotesItself,
            None if !english.contains_key(id) && !quoted.contains(id) => FlawKind::Unknown,
            None if english.contains_key(id) && wanted != found => FlawKind::Variables { wanted, found },
            None if let Some(name) = definition.functions.iter().find(|&&name| name != "NUMBER") => {
                FlawKind::UnknownFunction(name.to_string())
            }
            None if let Some(flaw) = branch_flaw(id, definition, &english_keys, &plurals) => flaw,
            None => continue,
        };
        flaws.push(definition.flaw(id, kind));
    }
    let missing = english.iter().filter(|(id, _)| !own.contains_key(*id) && !id.starts_with('-'));
    flaws.extend(missing.map(|(id, definition)| definition.flaw(id, FlawKind::Missing)));
    flaws.sort_by(|a, b| {
        (a.kind == FlawKind::Missing, &a.file, a.line).cmp(&(b.kind == FlawKind::Missing, &b.file, b.line))
    });
    flaws
}

/// For each variable that a message selects on, the keys of its branches, other than numbers.
fn keys_by_variable<'a>(all: &Definitions<'a>) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
    let mut keys = BTreeMap::<_, BTreeSet<_>>::new();
    for select in all.values().flat_map(|definition| &definition.selects) {
        if let Some(variable) = select.variable {
            keys.entry(variable).or_default().extend(&select.words);
        }
    }
    keys
}

fn branch_flaw(
    id: &str,
    definition: &Definition,
    english_keys: &BTreeMap<&str, BTreeSet<&str>>,
    plurals: &Plurals,
) -> Option<FlawKind> {
    definition.selects.iter().find_map(|select| {
        // The translator defines a term's variables, so they are not compared with English.
        let in_english = select.variable.filter(|_| !id.starts_with('-')).and_then(|name| english_keys.get(name));
        if let Some((key, known)) = select.unknown_branch(in_english) {
            return Some(FlawKind::UnknownBranch { key, known });
        }
        Some(select.lacking_forms(plurals)).filter(|forms| !forms.is_empty()).map(FlawKind::PluralForms)
    })
}

fn definitions<'a>(files: &'a [File], flaws: &mut Vec<Flaw>) -> Definitions<'a> {
    let mut found = Definitions::new();
    for File { name, text } in files {
        let ends: Vec<usize> = text.match_indices('\n').map(|(at, _)| at).collect();
        let at = |offset: usize| Definition {
            file: name,
            line: ends.partition_point(|&end| end < offset) + 1,
            ..Default::default()
        };
        let resource = parse(text.as_str()).unwrap_or_else(|(readable, errors)| {
            // The parser may notice a fault lines later, so the place given is where its message begins.
            let start = |error: &fluent_syntax::parser::ParserError| error.slice.as_ref().unwrap_or(&error.pos).start;
            flaws
                .extend(errors.iter().map(|error| at(start(error)).flaw("", FlawKind::Syntax(error.kind.to_string()))));
            readable
        });
        for entry in &resource.body {
            let (mark, word, pattern) = match entry {
                Entry::Message(message) => ("", message.id.name, message.value.as_ref()),
                Entry::Term(term) => ("-", term.id.name, Some(&term.value)),
                _ => continue,
            };
            // The parser's identifiers are slices of the text, so their addresses give their offsets.
            let (id, mut definition) = (format!("{mark}{word}"), at(word.as_ptr().addr() - text.as_ptr().addr()));
            pattern.into_iter().for_each(|pattern| definition.note_pattern(pattern));
            flaws.extend(found.contains_key(&id).then(|| definition.flaw(&id, FlawKind::Repeated)));
            found.insert(id, definition);
        }
    }
    found
}

/// The id of every message and term that a message refers to, directly or indirectly.
fn reach<'a>(id: &str, all: &'a Definitions) -> BTreeSet<&'a String> {
    let quotes = |id: &str| all.get(id).into_iter().flat_map(|definition| &definition.quotes);
    let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(quotes(id)));
    while let Some(quote) = waiting.pop() {
        if reached.insert(quote) {
            waiting.extend(quotes(quote));
        }
    }
    reached
}

/// The variables of a message, and of the messages that it refers to. A term's variables are local, and are left out.
fn variables(id: &str, all: &Definitions) -> Vec<String> {
    let messages = reach(id, all).into_iter().map(String::as_str).chain([id]).filter(|id| !id.starts_with('-'));
    let names: BTreeSet<_> =
        messages.filter_map(|id| all.get(id)).flat_map(|definition| &definition.variables).collect();
    names.into_iter().map(|name| format!("${name}")).collect()
}
