//! How much a pack may hold. docs/packs/packs.md states each figure.

pub(super) const MEGABYTES: u64 = 100;
pub(super) const BYTES: u64 = MEGABYTES * 1_000_000;
/// Files and folders together.
pub(super) const FILES: usize = 1000;
pub(super) const FOLDER_DEPTH: usize = 8;
/// Packs in one chain of `extends`.
pub(super) const CHAIN: usize = 8;
pub(super) const RON_KILOBYTES: usize = 100;
pub(super) const JSON_KILOBYTES: usize = 1000;
pub(super) const BRACKET_DEPTH: usize = 32;

/// The largest texture that every supported GPU takes.
pub(super) const SIDE: u32 = 4096;
/// The total for all of a pack's pictures. It must leave room for a copy of the default pack, which `pack new` makes.
pub(super) const MEGAPIXELS: u64 = 200;
pub(super) const FRAMES: u32 = 1024;

pub(super) const EFFECT_SECONDS: u64 = 30;
pub(super) const MUSIC_SECONDS: u64 = 360;
pub(super) const SAMPLE_RATE: u32 = 192_000;
/// Alternative recordings of one sound.
pub(super) const TAKES: usize = 8;

pub(super) const REMARK_CHARACTERS: usize = 80;
/// A rival's name.
pub(super) const NAME_CHARACTERS: usize = 20;

pub(super) const SHOW_SECONDS: f32 = 10.0;
/// Particles in one show.
pub(super) const PARTICLES: u32 = 1000;

/// Nodes in one layout or show.
pub(super) const NODES: usize = 500;
pub(super) const NODE_DEPTH: usize = 8;
pub(super) const COORDINATE: f32 = 10_000.0;
