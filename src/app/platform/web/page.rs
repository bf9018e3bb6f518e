//! Bindings to the page's JavaScript. web/page.js exports each of these.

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

    #[wasm_bindgen(js_name = isAudible)]
    pub(super) fn is_audible() -> bool;
    #[wasm_bindgen(catch, js_name = decodeSound)]
    pub(super) async fn decode_sound(file: &[u8], rate: u32) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = downloadPacks)]
    pub(super) fn download_packs();
    /// The language's zip arrives later, as a page event.
    #[wasm_bindgen(js_name = downloadLanguage)]
    pub(super) fn download_language(code: &str);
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
    /// A page event follows if the site has a server.
    #[wasm_bindgen(js_name = findServer)]
    pub(super) fn find_server();

    #[wasm_bindgen(js_name = pickPack)]
    pub(super) fn pick_pack();
    #[wasm_bindgen(js_name = pickBackup)]
    pub(super) fn pick_backup();
    #[wasm_bindgen(js_name = saveFile)]
    pub(super) fn save_file(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = askToPersist)]
    pub(super) fn ask_to_persist();

    #[wasm_bindgen(js_name = openField)]
    pub(super) fn open_field(id: &str, name: &str, text: &str, hint: &str, limit: usize);
    #[wasm_bindgen(js_name = takeTyped)]
    pub(super) fn take_typed(id: &str) -> Option<String>;
    /// This and `copy_text` each answer with a page event, once the browser has agreed or refused.
    #[wasm_bindgen(js_name = askForClipboard)]
    pub(super) fn ask_for_clipboard();
    #[wasm_bindgen(js_name = copyText)]
    pub(super) fn copy_text(text: &str, confirmation: &str);

    #[wasm_bindgen(js_name = nextEvent)]
    fn next_letter() -> Option<Letter>;
}

#[wasm_bindgen]
extern "C" {
    type Letter;
    #[wasm_bindgen(method, getter)]
    fn kind(letter: &Letter) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(letter: &Letter) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(letter: &Letter) -> Vec<u8>;
}

/// Something that has happened outside the game since the last frame.
pub(super) enum News {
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
    /// A file that the player has dropped, or chosen as a pack, with its name.
    Picked(String, Vec<u8>),
    /// A file that the player has chosen to import as a backup, with its name.
    Backup(String, Vec<u8>),
    /// A screen reader has pressed the control with this id.
    Clicked(String),
    Back,
    Fullscreen(bool),
    Pasted(String),
    Note(String),
    Trouble(String),
}

pub(super) fn next_news() -> Option<News> {
    let letter = next_letter()?;
    Some(match letter.kind().as_str() {
        "download" => News::Zip(letter.text(), letter.bytes()),
        "downloaded" => News::Delivered,
        "picked" => News::Picked(letter.text(), letter.bytes()),
        "tables" => News::Tables(letter.bytes()),
        "language" => News::Language(letter.text(), letter.bytes()),
        "no-language" => News::NoLanguage,
        "server" => News::Server,
        "backup" => News::Backup(letter.text(), letter.bytes()),
        "clicked" => News::Clicked(letter.text()),
        "back" => News::Back,
        "pasted" => News::Pasted(letter.text()),
        "note" => News::Note(letter.text()),
        "fullscreen" => News::Fullscreen(true),
        "windowed" => News::Fullscreen(false),
        _ => News::Trouble(letter.text()),
    })
}
