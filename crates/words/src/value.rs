//! What a message's variable can hold.

use std::borrow::Cow;

use fluent_bundle::FluentValue;

/// Text, or a number, which also chooses between plural forms.
pub trait Value {
    fn to_fluent(&self) -> FluentValue<'_>;
}

impl<T: Value + ?Sized> Value for &T {
    fn to_fluent(&self) -> FluentValue<'_> {
        (**self).to_fluent()
    }
}

macro_rules! texts {
    ($($text:ty),*) => {$(
        impl Value for $text {
            fn to_fluent(&self) -> FluentValue<'_> {
                FluentValue::String(Cow::Borrowed(self))
            }
        }
    )*};
}
texts!(str, String, Cow<'_, str>);

impl Value for char {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Value for $number {
            fn to_fluent(&self) -> FluentValue<'_> {
                number(self.to_string())
            }
        }
    )*};
}
numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, f32, f64);

/// Converts through the decimal digits, so that `0.1_f32` stays 0.1. Fluent's numbers are `f64`s, and its plural rules
/// panic on very long ones, so those stay text.
fn number(digits: String) -> FluentValue<'static> {
    const MOST_DIGITS: usize = 15;
    match digits.parse::<f64>() {
        Ok(number) if number.is_finite() && digits.len() <= MOST_DIGITS => number.into(),
        _ => digits.into(),
    }
}
