//! A pack's theme, which sets the shape of panels and buttons, and the parser for hex colours.

use super::document::Value;
use super::problem::Problem;

/// Lengths are in the points of a layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    /// The radius of a corner.
    pub rounding: f32,
    pub outline: f32,
    /// How far a button stands above its shadow.
    pub depth: f32,
    pub text_scale: f32,
    /// The side of a nine-slice's corner. At 0, shapes are drawn with `rounding` instead.
    pub corner: f32,
}

impl Default for Theme {
    fn default() -> Self {
        Self { rounding: 0.0, outline: 1.0, depth: 0.0, text_scale: 1.0, corner: 0.0 }
    }
}

/// The parts of a theme that one pack sets.
#[derive(Clone, Copy, Default)]
pub(super) struct ThemeChanges {
    rounding: Option<f32>,
    outline: Option<f32>,
    depth: Option<f32>,
    text_scale: Option<f32>,
    corner: Option<f32>,
}

impl ThemeChanges {
    pub(super) fn read(value: Value, problems: &mut Vec<Problem>) -> Result<Self, Problem> {
        let fields = value.fields(&["rounding", "outline", "depth", "text_scale", "corner"], problems)?;
        let mut number = |name, range| fields.read(name, problems, |value| value.number(range));
        Ok(Self {
            rounding: number("rounding", 0.0..=40.0),
            outline: number("outline", 0.0..=8.0),
            depth: number("depth", 0.0..=12.0),
            text_scale: number("text_scale", 0.5..=2.0),
            corner: number("corner", 0.0..=40.0),
        })
    }

    pub(super) fn over(self, below: Theme) -> Theme {
        Theme {
            rounding: self.rounding.unwrap_or(below.rounding),
            outline: self.outline.unwrap_or(below.outline),
            depth: self.depth.unwrap_or(below.depth),
            text_scale: self.text_scale.unwrap_or(below.text_scale),
            // A pack that asks for round corners gets them, whatever it extends.
            corner: self.corner.unwrap_or(if self.rounding.is_some() { 0.0 } else { below.corner }),
        }
    }
}

/// Reads `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`. Paint programs often leave out the `#`.
pub(super) fn read_colour(value: Value) -> Result<[u8; 4], Problem> {
    let wrong = || value.instead(say!("fix-write-colour"));
    let text = value.text().map_err(|_| wrong())?;
    let digits: Option<Vec<u8>> =
        text.trim().trim_start_matches('#').chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
    let digits = digits.ok_or_else(wrong)?;
    let per_channel = match digits.len() {
        3 | 4 => 1,
        6 | 8 => 2,
        _ => return Err(wrong()),
    };
    let mut colour = [u8::MAX; 4];
    for (channel, digits) in colour.iter_mut().zip(digits.chunks(per_channel)) {
        *channel = digits[0] * 16 + digits[per_channel - 1];
    }
    Ok(colour)
}

/// A colour as a manifest writes it, with its quotes.
pub(super) fn write_colour([red, green, blue, alpha]: [u8; 4]) -> String {
    let alpha = if alpha == u8::MAX { String::new() } else { format!("{alpha:02x}") };
    format!("\"#{red:02x}{green:02x}{blue:02x}{alpha}\"")
}
