//! Bindings to the page's JavaScript. web/page.js exports each of these.

use pips_words::Message;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    /// A parameter in the page's address.
    pub(super) fn option(name: &str) -> Option<String>;
    pub(super) fn crash();
    pub(super) fn publish(json: &str);
    pub(super) fn mirror(json: &str);
    pub(super) fn uncover();
    #[wasm_bindgen(js_name = setDepth)]
    pub(super) fn set_depth(steps: usize);

    #[wasm_bindgen(js_name = canvasWidth)]
    pub(super) fn canvas_width() -> u32;
    #[wasm_bindgen(js_name = canvasHeight)]
    pub(super) fn canvas_height() -> u32;
    #[wasm_bindgen(js_name = isHidden)]
    pub(super) fn is_hidden() -> bool;
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub(super) fn is_touch_screen() -> bool;
    #[wasm_bindgen(js_name = setFullscreen)]
    pub(super) fn set_fullscreen(wanted: bool);

    pub(super) fn vibrate(strength: f32, milliseconds: u32, by_pad: bool);
    #[wasm_bindgen(js_name = setMuted)]
    pub(super) fn set_muted(muted: bool);
    #[wasm_bindgen(js_name = isAudible)]
    pub(super) fn is_audible() -> bool;
    #[wasm_bindgen(catch, js_name = decodeSound)]
    pub(super) async fn decode_sound(file: &[u8], rate: u32) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = downloadPacks)]
    pub(super) fn download_packs();
    /// The language's zip arrives later, as a page event.
    #[wasm_bindgen(js_name = downloadLanguage)]
    pub(super) fn download_language(code: &str);
    /// An array of the font files that have these characters, without those that an earlier call returned.
    #[wasm_bindgen(js_name = downloadFonts)]
    pub(super) async fn download_fonts(characters: &str) -> JsValue;
    #[wasm_bindgen(js_name = browserLanguages)]
    pub(super) fn browser_languages() -> Vec<String>;
    /// Sets the language of the page's own text to `code`, and remembers `setting` for the next visit.
    #[wasm_bindgen(js_name = setLanguage)]
    pub(super) fn set_language(code: &str, setting: &str);

    /// `None` restores the page's original title.
    #[wasm_bindgen(js_name = setTitle)]
    pub(super) fn set_title(title: Option<String>);
    /// The page's address, without its options.
    pub(super) fn address() -> String;
    /// The page's whole address, if it links to a distant game.
    pub(super) fn link() -> Option<String>;
    /// Puts a distant game's code into the page's address, in place of any link.
    #[wasm_bindgen(js_name = setGame)]
    pub(super) fn set_game(code: Option<String>);
    /// A page event follows if the site has a server.
    #[wasm_bindgen(js_name = findServer)]
    pub(super) fn find_server();

    #[wasm_bindgen(js_name = pickPack)]
    pub(super) fn pick_pack();
    #[wasm_bindgen(js_name = pickFiles)]
    pub(super) fn pick_files();
    #[wasm_bindgen(js_name = pickBackup)]
    pub(super) fn pick_backup();
    #[wasm_bindgen(js_name = saveFile)]
    pub(super) fn save_file(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = askToPersist)]
    pub(super) fn ask_to_persist();

    #[wasm_bindgen(js_name = openField)]
    pub(super) fn open_field(id: &str, name: &str, text: &str, hint: &str, limit: usize);
    /// Takes the caret's place, in shares of the canvas.
    #[wasm_bindgen(js_name = startComposer)]
    pub(super) fn start_composer(across: f32, down: f32);
    #[wasm_bindgen(js_name = stopComposer)]
    pub(super) fn stop_composer();
    #[wasm_bindgen(js_name = takeTyped)]
    pub(super) fn take_typed(id: &str) -> Option<String>;
    /// It answers with a page event, once the browser has agreed or refused.
    #[wasm_bindgen(js_name = askForClipboard)]
    pub(super) fn ask_for_clipboard();
    /// Opens a sheet from which the player copies or shares the text.
    #[wasm_bindgen(js_name = copyText)]
    pub(super) fn copy_text(text: &str, confirmation: &str);

    #[wasm_bindgen(js_name = nextEvent)]
    fn next_event() -> Option<RawEvent>;
}

#[wasm_bindgen]
extern "C" {
    type RawEvent;
    #[wasm_bindgen(method, getter)]
    fn kind(event: &RawEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(event: &RawEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(event: &RawEvent) -> Vec<u8>;
}

/// Something that has happened outside the game since the last frame.
pub(super) enum PageEvent {
    /// A zip for the pack with this id, from the site or from the browser's database.
    Zip(String, Vec<u8>),
    /// Every zip from one of those two sources has come, or has failed to.
    Delivered,
    /// The zip of what the default pack's tables need.
    Tables(Vec<u8>),
    /// A language's code, and its zip.
    Language(String, Vec<u8>),
    /// The language could not be downloaded. The page keeps trying.
    NoLanguage,
    /// The site is hosted by a game server.
    Server,
    /// A file that the player has dropped, or chosen as a pack or for a slot, with its name.
    Picked(String, Vec<u8>),
    /// A file that the player has chosen to import as a backup, with its name.
    Backup(String, Vec<u8>),
    /// A screen reader has pressed the control with this id.
    Clicked(String),
    Back,
    Fullscreen(bool),
    Pasted(String),
    Note(Message),
    Trouble(Message),
}

pub(super) fn next_news() -> Option<PageEvent> {
    let event = next_event()?;
    Some(match event.kind().as_str() {
        "download" => PageEvent::Zip(event.text(), event.bytes()),
        "downloaded" => PageEvent::Delivered,
        "picked" => PageEvent::Picked(event.text(), event.bytes()),
        "tables" => PageEvent::Tables(event.bytes()),
        "language" => PageEvent::Language(event.text(), event.bytes()),
        "no-language" => PageEvent::NoLanguage,
        "server" => PageEvent::Server,
        "backup" => PageEvent::Backup(event.text(), event.bytes()),
        "clicked" => PageEvent::Clicked(event.text()),
        "back" => PageEvent::Back,
        "pasted" => PageEvent::Pasted(event.text()),
        "note" => PageEvent::Note(event.text().into()),
        "fullscreen" => PageEvent::Fullscreen(true),
        "windowed" => PageEvent::Fullscreen(false),
        _ => PageEvent::Trouble(event.text().into()),
    })
}
