//! Checks the branches of a Fluent select expression, such as `[one]` and `[other]`, for unknown and missing keys.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Variant, VariantKey};

use super::{Catalogue, File};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// The counts up to this cover every plural form that a count in the game can take.
const LARGEST_COUNT: u32 = 200;

/// One select expression.
pub(super) struct Select<'a> {
    /// The name of the selector, if that is a variable.
    pub(super) variable: Option<&'a str>,
    /// The keys that are identifiers, as opposed to numbers.
    pub(super) words: Vec<&'a str>,
    numbers: Vec<u32>,
    default: Option<&'a str>,
}

impl<'a> Select<'a> {
    pub(super) fn new(selector: &InlineExpression<&'a str>, variants: &[Variant<&'a str>]) -> Self {
        let mut select =
            Self { variable: variable_of(selector), words: Vec::new(), numbers: Vec::new(), default: None };
        for variant in variants {
            match variant.key {
                VariantKey::Identifier { name } => {
                    select.words.push(name);
                    select.default = select.default.or(variant.default.then_some(name));
                }
                VariantKey::NumberLiteral { value } => select.numbers.extend(value.parse::<u32>()),
            }
        }
        select
    }

    fn is_plural(&self) -> bool {
        self.words.iter().any(|word| *word != "other" && PLURAL_FORMS.contains(word))
    }

    /// Finds a key that can never match, and returns it with the valid keys. `in_english` has the keys that English
    /// uses for the same variable, or is `None` if English never selects on it: it may then hold any word.
    pub(super) fn unknown_branch(&self, in_english: Option<&BTreeSet<&str>>) -> Option<(String, Vec<String>)> {
        let known: BTreeSet<&str> = in_english.into_iter().flatten().copied().chain(PLURAL_FORMS).collect();
        let key = self.words.iter().find(|word| !known.contains(*word));
        let key = key.filter(|_| in_english.is_some() || self.is_plural())?;
        Some((key.to_string(), known.into_iter().map(str::to_owned).collect()))
    }

    /// The plural forms that lack a branch. The default branch may stand in for one form, but not for more.
    pub(super) fn lacking_forms(&self, plurals: &Plurals) -> Vec<String> {
        let has_own_branch = |form: &str| self.words.contains(&form) && self.default != Some(form);
        let counts =
            (0..).zip(&plurals.0).filter(|(count, form)| !self.numbers.contains(count) && !has_own_branch(form));
        let in_default: BTreeSet<&String> = counts.map(|(_, form)| form).collect();
        let is_faulty = self.is_plural() && in_default.len() > 1;
        in_default.into_iter().filter(|form| is_faulty && self.default != Some(form.as_str())).cloned().collect()
    }
}

fn variable_of<'a>(selector: &InlineExpression<&'a str>) -> Option<&'a str> {
    match selector {
        InlineExpression::VariableReference { id } => Some(id.name),
        InlineExpression::FunctionReference { arguments, .. } => variable_of(arguments.positional.first()?),
        InlineExpression::Placeable { expression } if let Expression::Inline(inline) = &**expression => {
            variable_of(inline)
        }
        _ => None,
    }
}

/// The plural form of each count from 0, in one language.
pub(super) struct Plurals(Vec<String>);

impl Plurals {
    /// Gets the forms by formatting a test message with Fluent, so that the check and the game cannot disagree.
    pub(super) fn of(language: &str) -> Self {
        let branch = |form: &str| format!("    {}[{form}] {form}\n", if form == "other" { "*" } else { "" });
        let text = format!("form = {{ $count ->\n{}}}\n", PLURAL_FORMS.map(branch).concat());
        let catalogue = Catalogue::read(language, &[File { name: String::new(), text }]);
        let form = |count: u32| catalogue.say(&crate::message("form", &[("count", &count)]));
        Self((0..=LARGEST_COUNT).map(form).collect())
    }
}
