//! Decodes the file names in a zip. Windows writes them in the system's code page, and does not record which one.

use std::collections::HashSet;

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_874, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use yore::code_pages::{CP437, CP737, CP850, CP852, CP855, CP857, CP862, CP866};

use super::limits;
use super::text::fold;

#[derive(Clone, Copy)]
pub(super) enum CodePage {
    /// UTF-8 if the name is valid as that, since macOS writes UTF-8 without flagging it. Otherwise CP437, the zip
    /// default.
    Usual,
    Dos(&'static dyn yore::CodePage),
    Windows(&'static Encoding),
}

impl CodePage {
    /// Picks the code page that decodes the most `names` to names that appear in `manifest`. A few short names are too
    /// little text to detect an encoding from their letters.
    pub(super) fn choose(names: &[Vec<u8>], manifest: &str) -> Self {
        let exact: HashSet<_> = manifest.split(['"', '/', '\\']).collect();
        let folded: HashSet<_> = exact.iter().map(|word| fold(word)).collect();
        let mentions = |page: &Self| {
            let names: Vec<_> = names.iter().take(limits::FILES).map(|name| page.decode(name)).collect();
            let parts = || names.iter().flat_map(|name| name.split(['/', '\\'])).filter(|part| !part.is_ascii());
            (
                parts().filter(|part| folded.contains(&fold(part))).count(),
                parts().filter(|part| exact.contains(part)).count(),
            )
        };
        let dos: [&dyn yore::CodePage; 8] = [&CP437, &CP850, &CP852, &CP866, &CP857, &CP737, &CP855, &CP862];
        let windows = [SHIFT_JIS, GBK, EUC_KR, BIG5, WINDOWS_874, WINDOWS_1252, WINDOWS_1250, WINDOWS_1251];
        let pages = [Self::Usual].into_iter().chain(dos.map(Self::Dos)).chain(windows.map(Self::Windows));
        // `max_by_key` returns the last of several ties, so the list is reversed to prefer the earlier code pages.
        pages.rev().max_by_key(mentions).unwrap_or(Self::Usual)
    }

    pub(super) fn decode(self, name: &[u8]) -> String {
        match self {
            Self::Usual => str::from_utf8(name).map_or_else(|_| CP437.decode(name).into_owned(), str::to_owned),
            Self::Dos(page) => page.decode_lossy(name).into_owned(),
            Self::Windows(encoding) => encoding.decode_without_bom_handling(name).0.into_owned(),
        }
    }
}
