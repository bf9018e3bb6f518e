//! The server's games, in SQLite.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OptionalExtension, params};

use super::game::StoredGame;
use crate::Code;
use crate::protocol::to_text;

const VERSION: u32 = 1;

pub(crate) struct Database(pub(crate) Connection);

impl Database {
    pub(crate) fn open(path: &Path) -> Result<Self, String> {
        let explain = |error: rusqlite::Error| match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => format!("another server is using {}", path.display()),
            _ => format!("cannot open {}: {error}", path.display()),
        };
        let connection = Connection::open(path).map_err(explain)?;
        // Wait long enough for a server that was just stopped to release its lock.
        connection.busy_timeout(Duration::from_secs(2)).map_err(explain)?;
        connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE").map_err(explain)?;
        let version: u32 = connection.query_row("PRAGMA user_version", [], |row| row.get(0)).map_err(explain)?;
        if version > VERSION {
            return Err(format!("{} is of version {version}, which needs a newer server", path.display()));
        }
        let set_up = format!(
            "PRAGMA journal_mode = WAL;
             PRAGMA synchronous = FULL;
             CREATE TABLE IF NOT EXISTS games (code TEXT PRIMARY KEY, changed INTEGER NOT NULL, game TEXT NOT NULL);
             PRAGMA user_version = {VERSION};"
        );
        connection.execute_batch(&set_up).map_err(explain)?;
        Ok(Self(connection))
    }

    pub(super) fn count(&self) -> rusqlite::Result<usize> {
        self.0.query_row("SELECT count(*) FROM games", [], |row| row.get::<_, u32>(0)).map(|count| count as usize)
    }

    pub(super) fn read(&self, code: Code) -> Result<Option<StoredGame>, Box<dyn std::error::Error>> {
        let mut select = self.0.prepare_cached("SELECT game FROM games WHERE code = ?1")?;
        let text: Option<String> = select.query_row([code.to_string()], |row| row.get(0)).optional()?;
        Ok(text.as_deref().map(serde_json::from_str).transpose()?)
    }

    /// Writes the games in one transaction, which is on the disk before this returns.
    pub(super) fn write<'a>(
        &mut self,
        games: impl Iterator<Item = (Code, &'a StoredGame)>,
        now: Duration,
    ) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        for (code, game) in games {
            let upsert = "INSERT INTO games VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET changed = ?2, game = ?3";
            transaction.prepare_cached(upsert)?.execute(params![
                code.to_string(),
                now.as_secs() as i64,
                to_text(game)
            ])?;
        }
        transaction.commit()
    }

    /// Removes the games that last changed before `since`, and returns their codes.
    pub(super) fn remove_idle(&self, since: Duration) -> rusqlite::Result<Vec<Code>> {
        let mut delete = self.0.prepare("DELETE FROM games WHERE changed < ?1 RETURNING code")?;
        let codes = delete.query_map([since.as_secs() as i64], |row| row.get::<_, String>(0))?;
        Ok(codes.collect::<Result<Vec<_>, _>>()?.iter().filter_map(|code| Code::parse(code)).collect())
    }
}
