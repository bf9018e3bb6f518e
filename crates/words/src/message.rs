//! What is to be said, before it is put into a language.

use std::borrow::Cow;
use std::sync::Arc;

use super::Catalogue;

/// Words in no language yet. It has no `Display`, so that English cannot slip onto a translated screen unnoticed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(pub(super) Arc<Form>);

#[derive(Debug, PartialEq, Eq)]
#[allow(unpredictable_function_pointer_comparisons, reason = "at worst, a notice is given twice")]
pub(super) enum Form {
    Text(String),
    /// Decimal digits, so that `0.1_f32` stays 0.1.
    Number(String),
    /// An id, its variables, and what to say if it has no message.
    Id(String, Vec<(&'static str, Message)>, Option<Message>),
    Edited(Message, fn(&str) -> String),
    Combined(Vec<Message>, fn(&[String]) -> String),
}

/// What a message's variable can hold: text, another message, or a number, which also chooses between plural forms.
pub trait Value {
    fn to_message(&self) -> Message;
}

/// [`say!`](crate::say) for an id that is only known at run time. An id that has no message is shown as it is.
///
/// The test of the catalogue counts a message as used when its id stands in quotes in `src`, `scenes` or `web`, or fits
/// a format string there such as `"speed-{name}"` or `"{}-tagline"`.
pub fn message(id: &str, variables: &[(&'static str, &dyn Value)]) -> Message {
    let variables = variables.iter().map(|&(name, value)| (name, value.to_message())).collect();
    Message(Form::Id(id.into(), variables, None).into())
}

pub fn join(parts: impl IntoIterator<Item = impl Into<Message>>, separator: impl Into<Message>) -> Message {
    let parts = [separator.into()].into_iter().chain(parts.into_iter().map(Into::into));
    Message::combined(parts, |texts| texts[1..].join(&texts[0]))
}

impl Message {
    pub fn english(&self) -> String {
        Catalogue::english().say(self)
    }

    /// Says `other` if this message's id is in no catalogue.
    pub fn or(self, other: Self) -> Self {
        let Form::Id(id, variables, _) = &*self.0 else { return self };
        Self(Form::Id(id.clone(), variables.clone(), Some(other)).into())
    }

    /// Edits the text once it is in a language.
    pub fn map(self, edit: fn(&str) -> String) -> Self {
        Self(Form::Edited(self, edit).into())
    }

    /// Makes one text of several, once they are in a language.
    pub fn combined(parts: impl IntoIterator<Item = Self>, combine: fn(&[String]) -> String) -> Self {
        Self(Form::Combined(parts.into_iter().collect(), combine).into())
    }

    pub fn without_full_stop(self) -> Self {
        self.map(|text| text.trim_end_matches('.').into())
    }
}

impl Default for Message {
    fn default() -> Self {
        "".into()
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(Form::Text(text).into())
    }
}

impl<T: Value + ?Sized> From<&T> for Message {
    fn from(value: &T) -> Self {
        value.to_message()
    }
}

impl<T: Value + ?Sized> Value for &T {
    fn to_message(&self) -> Message {
        (**self).to_message()
    }
}

impl Value for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

macro_rules! values {
    ($Form:ident: $($Type:ty),*) => {$(
        impl Value for $Type {
            fn to_message(&self) -> Message {
                Message(Form::$Form(self.to_string()).into())
            }
        }
    )*};
}
values!(Text: str, String, Cow<'_, str>, char);
values!(Number: u8, u16, u32, u64, usize, i8, i16, i32, i64, isize, f32, f64);
