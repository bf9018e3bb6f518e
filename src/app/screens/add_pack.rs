//! Installing a pack from the disk: by browsing for it, or by dropping it on the window.

use std::path::{Path, PathBuf};

use super::add_menu;
use crate::app::prelude::*;
use crate::app::wardrobe::Wardrobe;

const MOST_LISTED: usize = 300;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browser>().add_message::<Install>();
    app.add_systems(OnEnter(Menu::AddPack), open_browser);
    add_menu(app, Menu::AddPack, draw_browser);
    app.add_systems(Update, (take_drops, install).chain().in_set(Beat::Turns));
}

#[derive(Message)]
struct Install(PathBuf);

#[derive(Resource, Default)]
struct Browser {
    folder: PathBuf,
    /// Folders and zips, each with whether it looks like a pack.
    entries: Vec<(PathBuf, bool)>,
    trouble: Option<String>,
}

impl Browser {
    fn at(folder: PathBuf) -> Self {
        let listing = match std::fs::read_dir(&folder) {
            Ok(listing) => listing,
            Err(error) => {
                return Self {
                    folder,
                    entries: Vec::new(),
                    trouble: Some(format!("This folder cannot be read: {error}.")),
                };
            }
        };
        let is_zip = |path: &Path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
        let visible = listing.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let wanted = visible.map(|entry| entry.path()).filter(|path| path.is_dir() || is_zip(path));
        let mut entries: Vec<_> =
            wanted.map(|path| (path.clone(), is_zip(&path) || path.join("pack.ron").is_file())).collect();
        entries.sort_by_key(|(path, is_pack)| (!is_pack, name(path).to_lowercase()));
        let trouble = (entries.len() > MOST_LISTED).then(|| format!("Only the first {MOST_LISTED} are listed."));
        entries.truncate(MOST_LISTED);
        Self { folder, entries, trouble }
    }
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn open_browser(mut browser: ResMut<Browser>) {
    let home = std::env::home_dir();
    let starts = [
        Some(browser.folder.clone()),
        home.as_ref().map(|home| home.join("Downloads")),
        home,
        std::env::current_dir().ok(),
    ];
    *browser = Browser::at(starts.into_iter().flatten().find(|folder| folder.is_dir()).unwrap_or_default());
}

fn draw_browser(mut gui: Gui, mut nav: Nav, mut browser: ResMut<Browser>, mut installs: MessageWriter<Install>) {
    let mut entered = None;
    let closed = gui.menu().page("Add a pack", 680.0, |pen| {
        pen.start_on("up");
        pen.paragraph(
            "Choose a .zip, or a folder with a pack.ron. You can also drop either on the window.",
            Type::SMALL,
        );
        pen.paragraph(&browser.folder.display().to_string(), Type::bold(16.0).left());
        if let Some(trouble) = &browser.trouble {
            pen.paragraph(trouble, Type::SMALL.colour(Colour::Loss));
        }
        if pen.entry("up", "Up a folder", "") {
            entered = browser.folder.parent().map(Path::to_owned);
        }
        for (path, is_pack) in &browser.entries {
            match (pen.entry(&format!("/{}", name(path)), &name(path), if *is_pack { "Add" } else { "Open" }), is_pack)
            {
                (true, true) => drop(installs.write(Install(path.clone()))),
                (true, false) => entered = Some(path.clone()),
                (false, _) => {}
            }
        }
    });
    if let Some(folder) = entered {
        *browser = Browser::at(folder);
    }
    if closed {
        nav.back();
    }
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut installs: MessageWriter<Install>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            installs.write(Install(path_buf.clone()));
        }
    }
}

fn install(
    mut installs: MessageReader<Install>,
    (mut wardrobe, mut storage, mut toasts): (ResMut<Wardrobe>, ResMut<Storage>, ResMut<Toasts>),
    mut nav: Nav,
) {
    for Install(path) in installs.read() {
        match wardrobe.shelf.install(path) {
            Ok(id) => {
                toasts.note(format!("The pack {id} is installed."));
                storage.change(|settings| settings.pack = id);
                wardrobe.reopen();
                if nav.menu() == Menu::AddPack {
                    nav.back();
                }
            }
            Err(why) => toasts.warn(why),
        }
    }
}
