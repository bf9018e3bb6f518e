//! What nearly every file of the app needs. Geometry is egui's: points, with y down.
//!
//! `ui::prelude` adds to this one, and `turns::prelude` to that. A file imports only one of the three.

pub(crate) use bevy::prelude::*;
pub(crate) use bevy_egui::egui::{self, Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

pub(crate) use super::canvas::Canvas;
pub(crate) use super::clock::Clock;
pub(crate) use super::curves::{ease, hump, scatter};
pub(crate) use super::job::Job;
pub(crate) use super::notices::{Speech, Toasts};
pub(crate) use super::preferences::Preferences;
pub(crate) use super::schedule::AppSystems;
pub(crate) use super::split::Split;
pub(crate) use super::states::{Menu, Nav, Screen, add_menu, add_screen};
pub(crate) use super::storage::{FinishedGames, Storage};
pub(crate) use pips_core::rules::{
    Choice, Game, Happening, Move, Player, Position, Record, RuleError, Rules, Seat, Step, Strategy, Variant, Worth,
};
pub(crate) use pips_packs::{Colour, Picture, SceneId, ShowKind, Sound};
pub(crate) use pips_store::{Records, Settings};
// This hides Bevy's trait of the same name, but not its derive macro.
pub(crate) use pips_words::{Message, join};
