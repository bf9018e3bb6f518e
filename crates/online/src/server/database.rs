//! The server's games, in SQLite: a row for each game, and a row for each entry. It holds no secret.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OptionalExtension, params};
use serde::Serialize;

use super::room::{Game, Summary};
use crate::Code;
use crate::log::Log;
use crate::packed::to_bytes;
use crate::protocol::Refusal;
use crate::version1::StoredGame;

const VERSION: u32 = 2;

/// Times are in seconds of the server's running. A removed game keeps its row for a while, or its players would put
/// it back.
const TABLES: &str = "
    CREATE TABLE games (
        code TEXT PRIMARY KEY, creator TEXT NOT NULL, stage TEXT NOT NULL, changed INTEGER NOT NULL, life INTEGER NOT NULL,
        statements BLOB NOT NULL, seen BLOB NOT NULL);
    CREATE INDEX games_by_creator ON games (creator, stage);
    CREATE TABLE entries (
        code TEXT NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL, entry BLOB NOT NULL,
        PRIMARY KEY (code, number)) WITHOUT ROWID;
    CREATE TABLE clock (uptime INTEGER NOT NULL);
    INSERT INTO clock VALUES (0);";

pub(crate) struct Database(pub(crate) Connection);

/// A game, as its operator sees it.
#[derive(Debug, Serialize)]
pub struct ListedGame {
    pub code: String,
    /// `unfilled`, `playing`, `over`, `removed` or `damaged`.
    pub stage: String,
    /// The address that created it. It is empty for a game of protocol 1.
    pub creator: String,
    pub entries: u32,
    /// For how many whole days of the server's running nothing has happened in it.
    pub idle_days: u32,
}

fn is_damage(error: &rusqlite::Error) -> bool {
    let is_corrupt = matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase));
    is_corrupt
        || matches!(error, rusqlite::Error::InvalidColumnType(..) | rusqlite::Error::FromSqlConversionFailure(..))
}

pub(super) fn explain(error: rusqlite::Error) -> String {
    match is_damage(&error) {
        true => format!("the database is damaged ({error}). Move it away, and the players will bring their games back"),
        false => format!("the database: {error}"),
    }
}

/// Logs a database error, and gives the refusal that tells players of it.
pub(super) fn report(error: rusqlite::Error) -> Refusal {
    let refusal = if is_damage(&error) { Refusal::Damaged } else { Refusal::Storage };
    warn(&explain(error));
    refusal
}

fn warn(text: &str) {
    use std::io::Write;
    writeln!(std::io::stderr(), "warning: {text}").ok();
}

/// SQLite gives its other files the permissions of this one.
fn make_private(path: &Path) -> std::io::Result<()> {
    let file = fs::OpenOptions::new().create(true).append(true).open(path)?;
    #[cfg(unix)]
    file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
    drop(file);
    Ok(())
}

impl Database {
    pub(crate) fn open(path: &Path) -> Result<Self, String> {
        let left_behind = Some(path.with_extension("sqlite-wal")).filter(|log| log.exists());
        [path]
            .into_iter()
            .chain(left_behind.as_deref())
            .try_for_each(make_private)
            .map_err(|error| format!("cannot open {}: {error}", path.display()))?;
        let explain = |error| format!("cannot open {}: {}", path.display(), explain(error));
        let mut database = Self(Connection::open(path).map_err(explain)?);
        database.0.busy_timeout(Duration::from_secs(2)).map_err(explain)?;
        let version: u32 = database.0.query_row("PRAGMA user_version", [], |row| row.get(0)).map_err(explain)?;
        if version > VERSION {
            return Err(format!("{} is of version {version}, which needs a newer server", path.display()));
        }
        let settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;";
        database.0.execute_batch(settings).map_err(explain)?;
        if version < VERSION {
            database.upgrade(version).map_err(explain)?;
        }
        Ok(database)
    }

    /// Creates the tables. A row of version 1 that cannot be read stays in `games_v1`, and its game counts as damaged.
    fn upgrade(&mut self, from: u32) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        transaction.execute_batch(if from == 1 { "ALTER TABLE games RENAME TO games_v1" } else { "" })?;
        transaction.execute_batch(TABLES)?;
        if from == 1 {
            let mut select = transaction.prepare("SELECT code, game FROM games_v1")?;
            let rows = select.query_map([], |row| Ok((row.get::<_, String>(0).ok(), row.get::<_, String>(1).ok())))?;
            for (code, text) in rows.collect::<Result<Vec<_>, _>>()? {
                let Some(code) = code.as_deref().and_then(Code::parse) else { continue };
                let stored = text.and_then(|text| serde_json::from_str::<StoredGame>(&text).ok());
                if let Some(log) = stored.and_then(|stored| stored.into_log(code).ok()) {
                    write_game(&transaction, code, &mut Game::new(log, String::new()), Duration::ZERO)?;
                    transaction.execute("DELETE FROM games_v1 WHERE code = ?1", [code.to_string()])?;
                } else {
                    warn(&format!("game {code} is damaged, and cannot be upgraded"));
                    let insert = "INSERT INTO games VALUES (?1, '', 'damaged', 0, ?2, x'', x'')";
                    transaction.execute(insert, params![code.to_string(), super::limits::IDLE_LIFE as i64])?;
                }
            }
        }
        transaction.pragma_update(None, "user_version", VERSION)?;
        transaction.commit()
    }

    /// For how long servers have run on this database.
    pub(super) fn uptime(&self) -> rusqlite::Result<Duration> {
        self.0
            .query_row("SELECT uptime FROM clock", [], |row| row.get::<_, u32>(0))
            .map(|seconds| Duration::from_secs(seconds.into()))
    }

    /// How many games there are in all, how many a visitor has created, and how many of those are unfilled.
    pub(super) fn count(&self, creator: &str) -> rusqlite::Result<[usize; 3]> {
        let select =
            "SELECT (SELECT count(*) FROM games) - (SELECT count(*) FROM games WHERE stage = 'removed'), count(*),
            count(*) FILTER (WHERE stage = 'unfilled') FROM games WHERE creator = ?1";
        let counts = self.0.prepare_cached(select)?.query_row([creator], |row| <(u32, u32, u32)>::try_from(row))?;
        Ok(<[u32; 3]>::from(counts).map(|count| count as usize))
    }

    pub(super) fn read(&self, code: Code) -> Result<Option<Game>, Refusal> {
        let select = "SELECT stage, creator, statements, seen FROM games WHERE code = ?1";
        let read_row = || self.0.prepare_cached(select)?.query_row([code.to_string()], |row| row.try_into()).optional();
        let row: Option<(String, String, Vec<u8>, Vec<u8>)> = read_row().map_err(report)?;
        let Some((stage, creator, statements, seen)) = row else { return Ok(None) };
        if stage == "removed" {
            return Err(Refusal::Removed);
        }
        let select = "SELECT entry FROM entries WHERE code = ?1 ORDER BY number";
        let read_entries = || self.0.prepare_cached(select)?.query_map([code.to_string()], |row| row.get(0))?.collect();
        let entries: rusqlite::Result<Vec<Vec<u8>>> = read_entries();
        let entries: Option<Vec<_>> =
            entries.map_err(report)?.iter().map(|entry| postcard::from_bytes(entry).ok()).collect();
        let log = entries
            .zip(postcard::from_bytes(&statements).ok())
            .and_then(|(entries, said)| Log::restore(entries, said).ok());
        let Some((log, seen)) = log.filter(|log| log.state().code() == code).zip(postcard::from_bytes(&seen).ok())
        else {
            warn(&format!("game {code} is damaged"));
            return Err(Refusal::Damaged);
        };
        Ok(Some(Game { written: log.entries().len(), seen, ..Game::new(log, creator) }))
    }

    /// Writes what is new in the games in one transaction, which is on the disk before this returns.
    pub(super) fn write<'a>(
        &mut self,
        games: impl Iterator<Item = (Code, &'a mut Game)>,
        now: Duration,
    ) -> rusqlite::Result<()> {
        let transaction = self.0.transaction()?;
        for (code, game) in games {
            write_game(&transaction, code, game, now)?;
        }
        transaction.commit()
    }

    /// Removes the games whose life has run out. Those that are `open` start theirs again.
    pub(super) fn remove_idle(&mut self, open: impl Iterator<Item = Code>, now: Duration) -> rusqlite::Result<()> {
        let (transaction, now) = (self.0.transaction()?, now.as_secs() as i64);
        for code in open {
            transaction
                .prepare_cached("UPDATE games SET changed = ?2 WHERE code = ?1")?
                .execute(params![code.to_string(), now])?;
        }
        transaction.execute("DELETE FROM games WHERE changed + life < ?1", [now])?;
        transaction.execute("UPDATE clock SET uptime = ?1", [now])?;
        transaction.commit()
    }

    pub(super) fn removed(&self) -> rusqlite::Result<Vec<Code>> {
        let mut select = self.0.prepare_cached("SELECT code FROM games WHERE stage = 'removed'")?;
        Ok(select.query_map([], |row| row.get::<_, String>(0))?.filter_map(|code| Code::parse(&code.ok()?)).collect())
    }

    pub(crate) fn list(&self) -> rusqlite::Result<Vec<ListedGame>> {
        let select = "SELECT code, stage, creator, (SELECT count(*) FROM entries WHERE code = games.code), (?1 - changed) / 86400
            FROM games ORDER BY changed DESC, code";
        let listed = |row: &rusqlite::Row| {
            let damaged = |_| (row.get(0).unwrap_or_default(), "damaged".into(), String::new(), 0, 0);
            let (code, stage, creator, entries, idle_days) = row.try_into().unwrap_or_else(damaged);
            Ok(ListedGame { code, stage, creator, entries, idle_days })
        };
        self.0.prepare(select)?.query_map([self.uptime()?.as_secs() as i64], listed)?.collect()
    }

    /// Returns whether there was such a game.
    pub(crate) fn remove(&mut self, code: Code) -> rusqlite::Result<bool> {
        let transaction = self.0.transaction()?;
        let update = "UPDATE games SET stage = 'removed', statements = x'', life = ?2 WHERE code = ?1";
        let rows = transaction.execute(update, params![code.to_string(), super::limits::UNSEEN_LIFE as i64])?;
        transaction.execute("DELETE FROM entries WHERE code = ?1", [code.to_string()])?;
        transaction.commit().map(|()| rows > 0)
    }
}

/// A move only appends its entry, unless it changes the game's summary.
fn write_game(connection: &Connection, code: Code, game: &mut Game, now: Duration) -> rusqlite::Result<()> {
    let (code, summary) = (code.to_string(), game.summary(now));
    if game.written_summary.as_ref() != Some(&summary) {
        let Summary { stage, hour, life, statements, seen } = &summary;
        let upsert = "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
            SET stage = ?3, changed = ?4, life = ?5, statements = ?6, seen = ?7 WHERE stage != 'removed'";
        // The rest of the hour is added, since moves in it will not update the row.
        let (changed, life) = (now.as_secs() as i64, (life + (hour + 1) * 3600 - now.as_secs()) as i64);
        let row = params![code, game.creator, stage, changed, life, to_bytes(statements), to_bytes(seen)];
        connection.prepare_cached(upsert)?.execute(row)?;
        connection.prepare_cached("UPDATE clock SET uptime = ?1")?.execute([changed])?;
    }
    for (number, entry) in (0_u32..).zip(game.log.entries()).skip(game.written) {
        connection.prepare_cached("INSERT INTO entries VALUES (?1, ?2, ?3)")?.execute(params![
            code,
            number,
            to_bytes(entry)
        ])?;
    }
    (game.written, game.written_summary) = (game.log.entries().len(), Some(summary));
    Ok(())
}
