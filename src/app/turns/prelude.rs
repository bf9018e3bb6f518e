//! `ui::prelude`, and what a file needs to start a match or to follow one.

pub(crate) use super::{
    Begin, Choose, Cue, Games, Happened, Kind, Match, Mode, Names, News, Performance, Phase, Proposal, Seeds, Source,
};
pub(crate) use crate::app::shows::Show;
pub(crate) use crate::app::ui::prelude::*;
