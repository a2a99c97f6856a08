//! What all JSON forms share: a version of their own, which is read first.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

pub trait JsonForm: Serialize + Sized {
    /// The version that is written.
    const VERSION: u32;

    /// Reads the struct of any version up to [`Self::VERSION`], and brings it up to date.
    fn read_version(version: u32, json: &str) -> serde_json::Result<Self>;

    /// Refuses what parses but cannot be.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    /// The text of a file, laid out for people to read.
    fn encode(&self) -> Vec<u8> {
        let json = serde_json::to_string_pretty(self).expect("every key of a map is text");
        (json + "\n").into_bytes()
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            version: Option<u32>,
        }
        const DAMAGED: &str = "the file is damaged";
        let json = snake_core::decode_text(bytes).context(DAMAGED)?;
        let Header { version } = serde_json::from_str(&json).context(DAMAGED)?;
        // The first release read a file that states none.
        let version = version.unwrap_or(1);
        let is_known = version <= Self::VERSION;
        ensure!(is_known, "the file is from a later release (format version {version})");
        let form = Self::read_version(version, &json).context(DAMAGED)?;
        form.check().context(DAMAGED)?;
        Ok(form)
    }
}
