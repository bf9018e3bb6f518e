//! The trait for an asynchronous store of named files, and its in-memory implementation.

use std::collections::BTreeMap;
use std::io;

/// Files by name, such as `saves/skunk.ron`. The futures need not be `Send`, as a browser's are not.
pub(super) trait FileSystem {
    /// Reads the file. A file longer than `most` bytes may be cut to that length. `None` if there is no such file.
    async fn read(&mut self, name: &str, most: usize) -> io::Result<Option<Vec<u8>>>;

    /// Creates or replaces a file, atomically and durably. If this fails or is interrupted, the old file is intact.
    async fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Moves a file atomically, replacing any file called `to`.
    async fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    async fn remove(&mut self, name: &str) -> io::Result<()>;

    /// The full names of the files in a folder, in any order.
    async fn list(&mut self, folder: &str) -> io::Result<Vec<String>>;

    /// Locks out other running copies of the game until [`Self::unlock`], if the platform can do that.
    async fn lock(&mut self) {}

    fn unlock(&mut self) {}

    /// The file's location, as it is shown to the player.
    fn place(&self, name: &str) -> String {
        name.to_owned()
    }
}

/// Files that last as long as the program.
#[derive(Default)]
pub(super) struct Memory(BTreeMap<String, Vec<u8>>);

impl FileSystem for Memory {
    async fn read(&mut self, name: &str, _: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.get(name).cloned())
    }

    async fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    async fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let bytes = self.0.remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.0.insert(to.to_owned(), bytes);
        Ok(())
    }

    async fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name);
        Ok(())
    }

    async fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        let prefix = format!("{folder}/");
        Ok(self.0.keys().filter(|name| name.starts_with(&prefix)).cloned().collect())
    }
}
