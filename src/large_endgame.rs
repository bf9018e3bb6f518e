//! Gets Oware's large endgame table ready: reads it from its cache, or else builds it and writes the cache.

use std::path::{Path, PathBuf};

use pips_core::ai::oware::{Endgame, LARGE_TABLE_BEANS, Retrograde};
use pips_core::ai::{FreeMemory, Work};

/// Its answer is the share that is done: 1, or 0 if there is too little memory for the table.
pub(crate) struct LargeEndgame {
    cache: Option<PathBuf>,
    building: Option<Retrograde>,
}

impl LargeEndgame {
    /// A browser has no data folder. There, web/worker.js keeps the cache.
    pub(crate) fn new(data_folder: Option<&Path>) -> Self {
        Self { cache: data_folder.map(|folder| folder.join("cache").join("oware-endgame.bin")), building: None }
    }

    #[cfg(feature = "window")]
    pub(crate) fn progress(&self) -> Option<f32> {
        self.building.as_ref().map(Retrograde::progress)
    }

    fn read_cache(&self) -> Option<&'static Endgame> {
        Endgame::from_bytes(&std::fs::read(self.cache.as_ref()?).ok()?, LARGE_TABLE_BEANS).map(Endgame::install)
    }

    /// A failure is not reported, since it only means that the next run builds the table again.
    fn write_cache(&self, table: &Endgame) -> Option<()> {
        let path = self.cache.as_ref()?;
        std::fs::create_dir_all(path.parent()?).ok()?;
        std::fs::write(path, table.to_bytes()).ok()
    }
}

impl Work for LargeEndgame {
    type Answer = f32;

    fn slice(&mut self) -> Option<f32> {
        match &mut self.building {
            _ if Endgame::large().is_some() => return Some(1.0),
            Some(building) => {
                let table = building.slice()?.install();
                self.write_cache(table);
            }
            None if FreeMemory::now().require(Retrograde::memory(LARGE_TABLE_BEANS)).is_err() => return Some(0.0),
            None => self.building = self.read_cache().is_none().then(|| Retrograde::new(LARGE_TABLE_BEANS)),
        }
        None
    }
}

/// The file of the large endgame table, once it is built, for web/worker.js to cache.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = largeEndgame)]
pub fn large_endgame() -> Option<Vec<u8>> {
    Endgame::large().map(Endgame::to_bytes)
}

/// Installs the table from such a file, and returns whether the file was whole.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = restoreLargeEndgame)]
pub fn restore_large_endgame(file: &[u8]) -> bool {
    Endgame::from_bytes(file, LARGE_TABLE_BEANS).map(Endgame::install).is_some()
}
