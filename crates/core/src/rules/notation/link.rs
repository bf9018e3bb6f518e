//! A mancala's position as the query of a link: `study=kalah&position=4-4-4-4-4-4-4-4-4-4-4-4-0-0-S&rules=empty-capture`.

use super::WrittenPosition;
use super::game_file::mancala_named;
use super::house_rules::{house_rules_text, with_house_rules};
use crate::rules::{Position, RuleError};

impl Position {
    pub fn to_query(&self) -> String {
        let rules = Some(house_rules_text(self, ".")).filter(|rules| !rules.is_empty());
        let rules = rules.map(|rules| format!("&rules={rules}")).unwrap_or_default();
        format!("study={}&position={}{rules}", self.variant().name(), WrittenPosition::of(self))
    }

    /// The position in a link, which may stand inside a message. `None` if the text holds no such link.
    pub fn in_link(text: &str) -> Option<Result<Self, RuleError>> {
        let is_link = |word: &&str| word.split(['?', '&']).any(|pair| pair.starts_with("study="));
        let link = text.split_whitespace().find(is_link)?.trim_end_matches(|mark: char| !mark.is_alphanumeric());
        let value =
            |name: &str| link.split(['?', '&', '#']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        Some(Self::from_query(value("study")?, value("position"), value("rules")))
    }

    pub fn from_query(game: &str, position: Option<&str>, rules: Option<&str>) -> Result<Self, RuleError> {
        let variant = mancala_named(game)?;
        let rules = with_house_rules(rules.unwrap_or_default(), variant, variant.into())?;
        position.map_or(Ok(WrittenPosition::USUAL), WrittenPosition::typed)?.playable(variant.game(), rules)
    }
}
