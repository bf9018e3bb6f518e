//! House rules in a tag or a link: the switches that differ from the variant's, such as `empty-capture no-far-capture`.

use super::MAX_QUOTED;
use crate::rules::{Position, RuleError, Setup, Variant};

pub(super) fn house_rules_text(position: &Position, separator: &str) -> String {
    let usual = position.variant().start().switches();
    let changed = position.switches().into_iter().filter(|switch| !usual.contains(switch));
    Vec::from_iter(changed.map(|(option, is_on)| format!("{}{}", if is_on { "" } else { "no-" }, option.name)))
        .join(separator)
}

pub(super) fn with_house_rules(text: &str, variant: Variant, setup: Setup) -> Result<Setup, RuleError> {
    let (switches, text) = (variant.start().switches(), text.to_lowercase());
    text.split([' ', ',', '.']).filter(|word| !word.is_empty()).try_fold(setup, |setup, word| {
        let name = word.strip_prefix("no-").unwrap_or(word);
        let Some(&(option, _)) = switches.iter().find(|(option, _)| option.name == name) else {
            let name = format!("{:?}", word.chars().take(MAX_QUOTED).collect::<String>());
            return Err(RuleError::new(say!("notation-unknown-rule", name, game = variant.title())));
        };
        match setup.list(option) {
            Some(&[typed]) if (typed == 1) != (name == word) => {
                Err(option.refusal(format!("contradicts the game's own rule, {word}")))
            }
            _ => Ok(setup.with(option, [name == word])),
        }
    })
}
