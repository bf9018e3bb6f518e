//! Packs made on the disk for each test, and the small pictures and sounds that go in them.

mod additions;
mod animated;
mod aseprite;
mod bad;
mod bounds;
mod built_in_scenes;
mod derived;
mod editing;
mod eyes;
mod fuzz;
mod guide;
mod library;
mod names;
mod ordinary;
mod scenes;
mod sharing;
mod shipped;
mod shows;
mod slips;
mod sounds;

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use pips_core::rules::Game;
use pips_words::Catalogue;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use super::*;

const RED: [u8; 3] = [200, 0, 0];
const BLUE: [u8; 3] = [0, 0, 200];

/// A file's name and contents.
type File<'a> = (&'a str, &'a [u8]);

/// A temporary data folder, with room for packs beside it.
struct Workshop(TempDir);

impl Workshop {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Writes a folder with these files, and a pack.ron whose `settings` start on line 2.
    fn pack(&self, folder: &str, settings: &str, files: &[File]) -> PathBuf {
        self.write(&format!("{folder}/pack.ron"), manifest(settings));
        for (name, bytes) in files {
            self.write(&format!("{folder}/{name}"), bytes);
        }
        self.path(folder)
    }

    /// Finds the packs in `packs`, and takes the built-in ones from the program alone.
    fn library(&self) -> Library {
        let mut library = Library::new(Some(self.0.path()));
        library.checkouts.clear();
        library
    }

    fn open(&self, path: impl AsRef<Path>) -> Pack {
        self.library().open(path.as_ref().to_str().unwrap())
    }

    fn make(&self, settings: &str, files: &[File]) -> Pack {
        self.open(self.pack("mine", settings, files))
    }
}

/// A pack with the folder that it reads from.
struct Made {
    pack: Pack,
    _workshop: Workshop,
}

impl std::ops::Deref for Made {
    type Target = Pack;

    fn deref(&self) -> &Pack {
        &self.pack
    }
}

fn make(settings: &str, files: &[File]) -> Made {
    let workshop = Workshop::new();
    Made { pack: workshop.make(settings, files), _workshop: workshop }
}

fn manifest(settings: &str) -> String {
    format!("(version: 1,\n{settings}\n)\n")
}

/// Gives one file to twelve slots: as many of the largest sheets as pass the limit of pixels. None is a die's, because a
/// die refuses most numbers of frames, and only its first picture would then count.
fn twelve_sprites(file: &str) -> String {
    let slots = Picture::all().iter().filter(|&&slot| slot != Picture::DIE && slot != Picture::DIE_TUMBLE);
    let sprites: String = slots.take(12).map(|slot| format!("{:?}: {file:?},", slot.name())).collect();
    format!("sprites: {{{sprites}}}")
}

fn in_checkout(path: &str) -> PathBuf {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).join(path)
}

fn built_in(id: &str) -> Pack {
    Workshop::new().open(id)
}

fn parlour_file(name: &str) -> &'static [u8] {
    embedded::file(&format!("{}/parlour/{name}", embedded::PACKS)).unwrap()
}

fn encode(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(width: u32, height: u32, colour: [u8; 3]) -> Vec<u8> {
    encode(RgbImage::from_pixel(width, height, Rgb(colour)), ImageFormat::Png)
}

/// Frame `n` has `n` for its red.
fn gif([width, height]: [u32; 2], milliseconds: &[u32]) -> Vec<u8> {
    let frame = |(index, &delay): (usize, &u32)| {
        let picture = image::RgbaImage::from_pixel(width, height, [index as u8, 0, 0, 255].into());
        image::Frame::from_parts(picture, 0, 0, image::Delay::from_numer_denom_ms(delay, 1))
    };
    let mut bytes = Vec::new();
    image::codecs::gif::GifEncoder::new(&mut bytes).encode_frames(milliseconds.iter().enumerate().map(frame)).unwrap();
    bytes
}

fn jpeg(width: u32, height: u32, colour: [u8; 3]) -> Vec<u8> {
    encode(RgbImage::from_pixel(width, height, Rgb(colour)), ImageFormat::Jpeg)
}

fn wav(rate: u32, channels: u16, bits: u16, samples: u32) -> Vec<u8> {
    let block = channels * bits / 8;
    let length = samples * u32::from(block);
    let sawtooth: Vec<_> = (0..length).map(|index| index as u8).collect();
    let halves = |first: u16, second: u16| (u32::from(first) | u32::from(second) << 16).to_le_bytes();
    let [riff, format, rate, per_second, data] =
        [36 + length, 16, rate, rate * u32::from(block), length].map(u32::to_le_bytes);
    let (kind, sample) = (halves(1, channels), halves(block, bits));
    let header = [*b"RIFF", riff, *b"WAVE", *b"fmt ", format, kind, rate, per_second, sample, *b"data", data];
    [header.as_flattened(), &sawtooth].concat()
}

fn clip(bytes: &[u8]) -> Option<Clip> {
    Some(Clip::decode(bytes, Sound::MUSIC_TABLE, &mut Vec::new()).unwrap())
}

/// A short beep, with ID3 tags at both ends.
fn mp3() -> Vec<u8> {
    fs::read(in_checkout("tests/fixtures/beep.mp3")).unwrap()
}

fn zip(files: &[File]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated);
    for (name, bytes) in files {
        writer.start_file(*name, options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// The colour of the stone's first pixel.
fn stone(pack: &Pack) -> [u8; 3] {
    *pack.sheet(Picture::STONE).0.pixels.first_chunk().unwrap()
}

/// Each frame's pixels, row by row.
fn frames_of(sheet: &Sheet) -> Vec<Vec<[u8; 4]>> {
    let ([width, _], [across, down]) = (sheet.size, sheet.frame);
    let pixel = |frame: u32, index: u32| {
        let x = frame % (width / across) * across + index % across;
        let y = frame / (width / across) * down + index / across;
        sheet.pixels.as_chunks().0[(y * width + x) as usize]
    };
    (0..sheet.frames).map(|frame| (0..across * down).map(|index| pixel(frame, index)).collect()).collect()
}

/// The red of each frame's first pixel, by which the tests number their frames.
fn reds(sheet: &Sheet) -> Vec<u8> {
    frames_of(sheet).iter().map(|frame| frame[0][0]).collect()
}

#[track_caller]
fn assert_default_stone(pack: &Pack) {
    assert!(pack.sheet(Picture::STONE).0 == built_in("parlour").sheet(Picture::STONE).0, "the stone is not parlour's");
}

/// Asserts that there is one problem, on this line, and that it says `words`.
#[track_caller]
fn assert_one(problems: &[Problem], line: Option<usize>, words: &str) {
    let [problem] = problems else { panic!("expected one problem saying {words:?}, but got {problems:#?}") };
    let said = problem.message().english();
    assert!(problem.line == line && said.contains(words), "expected {words:?} at {line:?}: {said}");
}
