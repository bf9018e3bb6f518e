//! IndexedDB as a file system: one object store of bytes by file name, and one transaction for each step.

use std::io::{self, ErrorKind};

use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction};

use super::waiting::{TabLock, signal, within};
use crate::file_system::FileSystem;
use pips_words::{Cause, message};

const NAME: &str = "pips-and-pebbles";
const VERSION: u32 = 1;
const TABLE: &str = "files";
const READ: &str = "readonly";
const WRITE: &str = "readwrite";
/// The timeout for opening the database, since the game must start even if the browser never answers.
const OPEN_PATIENCE_MILLISECONDS: u32 = 5000;

#[wasm_bindgen]
extern "C" {
    /// Our own binding, since web-sys offers a transaction's options only behind its unstable-API flag.
    #[wasm_bindgen(extends = IdbDatabase)]
    type Connection;

    #[wasm_bindgen(catch, method, js_name = transaction)]
    fn begin(this: &Connection, table: &str, mode: &str, options: &Object) -> Result<IdbTransaction, JsValue>;
}

pub(super) struct Database {
    connection: Connection,
    lock: Option<TabLock>,
}

impl Database {
    pub(super) async fn open() -> io::Result<Self> {
        Ok(Self { connection: connect().await.map_err(explain)?, lock: None })
    }

    /// Runs `ask` in a transaction, and gives its request's result once all of it is on the disk.
    async fn transact(
        &mut self,
        mode: &str,
        ask: impl FnOnce(&IdbObjectStore) -> Result<IdbRequest, JsValue>,
    ) -> io::Result<JsValue> {
        let run = async {
            let transaction = self.begin(mode).await?;
            let request = ask(&transaction.object_store(TABLE)?).inspect_err(|_| drop(transaction.abort()))?;
            let (ended, end) = signal();
            transaction.set_oncomplete(Some(&end));
            transaction.set_onabort(Some(&end));
            let event = JsFuture::from(ended).await?;
            if Reflect::get(&event, &"type".into())? == "complete" {
                request.result()
            } else {
                Err(transaction.error().map_or_else(|| "browser-storage-gave-up".into(), JsValue::from))
            }
        };
        run.await.map_err(explain)
    }

    async fn begin(&mut self, mode: &str) -> Result<IdbTransaction, JsValue> {
        let options = Object::new();
        Reflect::set(&options, &"durability".into(), &"strict".into())?;
        if let Ok(transaction) = self.connection.begin(TABLE, mode, &options) {
            return Ok(transaction);
        }
        // The browser closes the connection when the site's data is cleared.
        self.connection = connect().await?;
        self.connection.begin(TABLE, mode, &options)
    }

    async fn get(&mut self, name: &str) -> io::Result<Option<JsValue>> {
        let value = self.transact(READ, |table| table.get(&name.into())).await?;
        Ok((!value.is_undefined()).then_some(value))
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.connection.close();
    }
}

async fn connect() -> Result<Connection, JsValue> {
    let factory = web_sys::window().ok_or("browser-storage-unreachable")?.indexed_db()?.ok_or("browser-storage-off")?;
    let request = factory.open_with_u32(NAME, VERSION)?;
    let upgrading = request.clone();
    let create_table = move || upgrading.result()?.unchecked_into::<IdbDatabase>().create_object_store(TABLE);
    request.set_onupgradeneeded(Some(Closure::once_into_js(create_table).unchecked_ref()));
    let (answered, answer) = signal();
    request.set_onsuccess(Some(&answer));
    request.set_onerror(Some(&answer));
    if !within(OPEN_PATIENCE_MILLISECONDS, answered).await {
        return Err("browser-storage-silent".into());
    }
    if let Some(error) = request.error()? {
        return Err(error.into());
    }
    let connection: IdbDatabase = request.result()?.unchecked_into();
    // Close on request, since a newer version in another tab cannot upgrade the database until this one does.
    let closing = connection.clone();
    connection.set_onversionchange(Some(Closure::once_into_js(move || closing.close()).unchecked_ref()));
    Ok(connection.unchecked_into())
}

/// `error` is either a `DOMException` or the id of one of our own messages.
fn explain(error: JsValue) -> io::Error {
    let trouble = match error.dyn_ref::<DomException>() {
        Some(exception) => match exception.name().as_str() {
            "QuotaExceededError" => say!("browser-storage-full"),
            "SecurityError" => say!("browser-storage-blocked"),
            "VersionError" => say!("browser-storage-newer"),
            name => say!("browser-storage-failed", name, why = exception.message().trim_end_matches('.').to_owned()),
        },
        None => error.as_string().map_or_else(|| say!("browser-storage-blocked"), |id| message(&id, &[])),
    };
    io::Error::other(Cause(trouble))
}

impl FileSystem for Database {
    async fn read(&mut self, name: &str, most: usize) -> io::Result<Option<Vec<u8>>> {
        let Some(value) = self.get(name).await? else { return Ok(None) };
        let bytes: Uint8Array =
            value.dyn_into().map_err(|_| io::Error::new(ErrorKind::InvalidData, Cause(say!("file-not-plain"))))?;
        Ok(Some(bytes.subarray(0, bytes.length().min(most.try_into().unwrap_or(u32::MAX))).to_vec()))
    }

    async fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.transact(WRITE, |table| table.put_with_key(&Uint8Array::from(bytes), &name.into())).await.map(drop)
    }

    async fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let value = self.get(from).await?.ok_or(ErrorKind::NotFound)?;
        let shift =
            |table: &IdbObjectStore| table.put_with_key(&value, &to.into()).and_then(|_| table.delete(&from.into()));
        self.transact(WRITE, shift).await.map(drop)
    }

    async fn remove(&mut self, name: &str) -> io::Result<()> {
        self.transact(WRITE, |table| table.delete(&name.into())).await.map(drop)
    }

    async fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        // "0" is the character after "/".
        let (first, past) = (format!("{folder}/").into(), format!("{folder}0").into());
        let range = IdbKeyRange::bound_with_lower_open_and_upper_open(&first, &past, false, true).map_err(explain)?;
        let names = self.transact(READ, |table| table.get_all_keys_with_key(&range)).await?;
        Ok(Array::from(&names).iter().filter_map(|name| name.as_string()).collect())
    }

    async fn lock(&mut self) {
        self.lock = Some(TabLock::take(NAME).await);
    }

    fn unlock(&mut self) {
        self.lock = None;
    }
}
