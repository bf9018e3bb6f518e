//! An asynchronous store of named files, and the one that lives in memory.

use std::collections::BTreeMap;
use std::io;

/// Files by name, such as `saves/skunk.ron`. The futures need not be `Send`, as a browser's are not.
pub(super) trait FileSystem {
    /// The file's first `most` bytes or more; `None` if there is no such file.
    async fn read(&mut self, name: &str, most: usize) -> io::Result<Option<Vec<u8>>>;

    /// Creates or replaces a file for good. If this fails or is cut short, the old file is intact.
    async fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Moves a file in one step, over any that is called `to`.
    async fn rename(&mut self, from: &str, to: &str) -> io::Result<()>;

    async fn remove(&mut self, name: &str) -> io::Result<()>;

    /// The full names of the files in a folder, in any order.
    async fn list(&mut self, folder: &str) -> io::Result<Vec<String>>;

    /// Keeps other copies of the game waiting until [`Self::unlock`], where that can be done.
    async fn lock(&mut self) {}

    fn unlock(&mut self) {}

    /// Where the player finds this file.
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
