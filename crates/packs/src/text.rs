//! Normalises text and file names, which editors and operating systems save in different ways.

use unicode_normalization::UnicodeNormalization;

pub(super) const PICTURE_ENDINGS: [&str; 7] = ["png", "apng", "jpg", "jpeg", "gif", "webp", "bmp"];
pub(super) const SOUND_ENDINGS: [&str; 8] = ["wav", "ogg", "oga", "mp3", "flac", "opus", "m4a", "aac"];

/// A RON file's text, with every line end a `\n`.
pub(super) fn decode(bytes: &[u8]) -> String {
    let text = pips_words::text::decode(bytes);
    // DOS editors end a file with Ctrl-Z, and text from a web page has spaces that RON does not know.
    let text = text.trim_end_matches('\u{1a}').replace(['\u{feff}', '\u{200b}'], "").replace('\u{a0}', " ");
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Cleans up a RON file's text for the parser, without changing any line number.
pub(super) fn prepare_ron(bytes: &[u8]) -> String {
    let text = protect_backslashes(&decode(bytes));
    // RON extensions (`#![enable(…)]`) affect nothing that is read here, and `RawValue` rejects them.
    let lines = text.lines().map(|line| if line.starts_with("#![") { "" } else { line });
    lines.flat_map(|line| straighten_quotes(line).chain(['\n'])).collect()
}

/// Replaces the curly quotes that TextEdit and phones insert. Those inside a straight-quoted string are kept.
fn straighten_quotes(line: &str) -> impl Iterator<Item = char> {
    let (mut opened_by, mut is_escaped) = (None, false);
    line.chars().map(move |mark| {
        let is_quote = !is_escaped && (mark == '"' || (matches!(mark, '“' | '”' | '„') && opened_by != Some('"')));
        is_escaped = mark == '\\' && !is_escaped;
        if is_quote {
            opened_by = opened_by.xor(Some(mark));
        }
        if is_quote { '"' } else { mark }
    })
}

/// Doubles the lone backslashes of a Windows path, in which RON would take `\t` for a tab.
fn protect_backslashes(text: &str) -> String {
    let mut protected = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('\\') {
        let escape = ["\\", "\"", "'", "u{"].into_iter().find(|escape| after.starts_with(escape));
        protected.extend([before, "\\", escape.unwrap_or("\\")]);
        rest = &after[escape.map_or(0, str::len)..];
    }
    protected + rest
}

/// A path inside a pack with `/` between its parts, or `None` if it leads outside.
pub(super) fn inner_path(path: &str) -> Option<String> {
    let path = path.trim();
    let has_drive = path.as_bytes().get(1) == Some(&b':');
    let parts: Vec<_> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    (!path.starts_with(['/', '\\']) && !has_drive && !parts.contains(&"..")).then(|| parts.join("/"))
}

/// A path inside a pack as its folder, with the last slash, and its file.
pub(super) fn split_folder(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

pub(super) fn without_extension(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, ending)| !ending.contains('/')).map_or(path, |(stem, _)| stem)
}

/// A file's extension in lower case, without its dot.
pub(super) fn ending_of(path: &str) -> String {
    path[without_extension(path).len()..].trim_start_matches('.').to_lowercase()
}

/// Lowercases a name and decomposes it to Unicode NFD, the form in which macOS stores file names.
pub(super) fn fold_case(name: &str) -> String {
    name.chars().flat_map(char::to_lowercase).nfd().collect()
}

/// A name without letter case or accents.
pub(super) fn fold(name: &str) -> String {
    // Only accents are removed, because the combining marks of Japanese and of Indian scripts change the word.
    let is_accent = |letter: char| ('\u{300}'..='\u{36f}').contains(&letter);
    fold_case(name).replace(is_accent, "").replace(char::is_whitespace, " ")
}

/// Whether the name is that of a hidden file, or of one that the operating system creates, such as `Thumbs.db`.
pub fn is_junk_file(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}
