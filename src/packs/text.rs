//! Text and file names as different editors and systems save them.

/// Reads UTF-8, UTF-16 with its byte order mark, or failing those Windows-1252, and makes every line end a `\n`.
pub(super) fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| bytes.iter().copied().map(windows_1252).collect(), str::to_owned),
    };
    // DOS editors end a file with Ctrl-Z, and text from a web page has spaces that RON does not know.
    let text = text.trim_end_matches('\u{1a}').replace(['\u{feff}', '\u{200b}'], "").replace('\u{a0}', " ");
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";
    byte.checked_sub(0x80).and_then(|index| FROM_0X80.chars().nth(index.into())).unwrap_or(byte.into())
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

/// A name without letter case or accents, which macOS stores apart from their letters and other systems do not.
pub(super) fn fold(name: &str) -> String {
    const ACCENTED: &str =
        "àáâãäåāăąçćĉċčďèéêëēĕėęěĝğġģĥìíîïĩīĭįĵķĺļľñńņňòóôõöōŏőŕŗřśŝşšșţťțùúûüũūŭůűųŵýÿŷźżžйёїўάέήίόύώ";
    const PLAIN: &str = "aaaaaaaaacccccdeeeeeeeeegggghiiiiiiiijklllnnnnoooooooorrrssssstttuuuuuuuuuuwyyyzzzиеіуαεηιουω";
    let plain =
        |letter| ACCENTED.chars().zip(PLAIN.chars()).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1);
    name.chars()
        .flat_map(char::to_lowercase)
        .filter(|letter| !('\u{300}'..='\u{36f}').contains(letter))
        .map(|letter| if letter.is_whitespace() { ' ' } else { letter })
        .map(|letter| if letter.is_ascii() { letter } else { plain(letter) })
        .collect()
}

/// Whether a file or folder is one that a system or a tool leaves behind.
pub(super) fn is_litter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}
