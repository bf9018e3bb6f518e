//! Text and file names as different editors and systems save them.

use unicode_normalization::UnicodeNormalization;

/// A RON file's text, with every line end a `\n`.
pub(super) fn decode(bytes: &[u8]) -> String {
    let text = pips_words::text::decode(bytes);
    // DOS editors end a file with Ctrl-Z, and text from a web page has spaces that RON does not know.
    let text = text.trim_end_matches('\u{1a}').replace(['\u{feff}', '\u{200b}'], "").replace('\u{a0}', " ");
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A RON file's text as the parser needs it, with every line where it was.
pub(super) fn prepare_ron(bytes: &[u8]) -> String {
    let text = protect_backslashes(&decode(bytes));
    // Extensions change nothing that is read here, and a raw value may not declare them.
    let lines = text.lines().map(|line| if line.starts_with("#![") { "" } else { line });
    lines.flat_map(|line| straighten_quotes(line).chain(['\n'])).collect()
}

/// TextEdit and phones curl quotation marks as they are typed. Curly ones between straight ones are part of the text.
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
pub(super) fn protect_backslashes(text: &str) -> String {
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

pub(super) fn without_ending(path: &str) -> &str {
    path.rsplit_once('.').filter(|(_, ending)| !ending.contains('/')).map_or(path, |(stem, _)| stem)
}

/// A name without letter case, and taken apart as macOS stores it: accents after letters, syllables as their letters.
pub(super) fn fold_case(name: &str) -> String {
    name.chars().flat_map(char::to_lowercase).nfd().collect()
}

/// A name without letter case or accents.
pub(super) fn fold(name: &str) -> String {
    // Not every combining mark: those of Japanese and of Indian scripts make other words.
    let is_accent = |letter: char| ('\u{300}'..='\u{36f}').contains(&letter);
    fold_case(name).replace(is_accent, "").replace(char::is_whitespace, " ")
}

/// Whether a file or folder is one that a system or a tool leaves behind.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}
