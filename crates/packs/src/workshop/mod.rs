//! Changes a pack for the game's workshop. A [`Pack`](crate::Pack) proposes an [`Edit`], and a
//! [`Library`](crate::Library) applies it. Edits write the same files that a person would.

mod edit;
mod library;
mod nodes;
mod settings;
mod slots;

pub use edit::Edit;
#[cfg(not(target_family = "wasm"))]
pub use library::read_files;
pub use nodes::NodeChange;
pub use settings::{Detail, SpriteChange};

/// A file's name, and its contents.
pub type NamedFile = (String, Vec<u8>);
