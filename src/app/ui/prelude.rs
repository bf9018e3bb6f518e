//! `base::prelude`, and what a file needs to draw and to take input.

pub(crate) use super::{Button, Control, Drawing, Gui, Icon, Interface, Painter, TextStyle};
pub(crate) use crate::app::animation::Figure;
pub(crate) use crate::app::audio::Sounds;
pub(crate) use crate::app::base::prelude::*;
pub(crate) use crate::app::input::{Action, Device, Input};
pub(crate) use crate::app::pack::{ActiveLanguage, ActivePack, Frame};
pub(crate) use crate::app::scene::{CurrentScene, Nodes, Place, on_node_spawned};
