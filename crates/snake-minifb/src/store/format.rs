//! What all stored files share: a version, and bytes.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use snake_core::Replay;

const VERSION: u32 = 1;

/// Something that is kept as a file.
pub trait Stored: Sized {
    fn decode(bytes: &[u8]) -> Result<Self>;
    fn encode(&self) -> Result<Vec<u8>>;
}

/// A JSON file of which there is one.
pub trait Document: Serialize + DeserializeOwned + Clone + PartialEq + Default {
    const FILE: &str;

    /// Refuses what parses but cannot be.
    fn check(&self) -> Result<()> {
        Ok(())
    }
}

impl<D: Document> Stored for D {
    fn decode(bytes: &[u8]) -> Result<Self> {
        let document: Self = from_versioned_json(bytes)?;
        document.check().context("the file is damaged")?;
        Ok(document)
    }

    fn encode(&self) -> Result<Vec<u8>> {
        Ok((serde_json::to_string_pretty(self)? + "\n").into())
    }
}

impl Stored for Replay {
    fn decode(bytes: &[u8]) -> Result<Self> {
        Ok(Self::from_bytes(bytes)?)
    }

    fn encode(&self) -> Result<Vec<u8>> {
        Ok(self.to_bytes()?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version(u32);

impl Default for Version {
    fn default() -> Self {
        Self(VERSION)
    }
}

/// Reads the version first, since a later one may have any other fields.
pub fn from_versioned_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let Header { version } = serde_json::from_slice(bytes).context("the file is damaged")?;
    ensure!(version <= VERSION, "the file is from a later release (format version {version})");
    serde_json::from_slice(bytes).context("the file is damaged")
}
