//! A level or a rule file, as its bytes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Level,
    Rules,
}

impl FileKind {
    pub(super) const ALL: [Self; 2] = [Self::Level, Self::Rules];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Level => "txt",
            Self::Rules => "toml",
        }
    }

    pub(super) fn folder(self) -> &'static str {
        match self {
            Self::Level => "levels",
            Self::Rules => "rules",
        }
    }

    /// Whether a name in the storage is that of a file of this kind. Hidden files are not.
    pub(super) fn has_file(self, name: &str) -> bool {
        name.starts_with(&format!("{}/", self.folder()))
            && name.to_lowercase().ends_with(&format!(".{}", self.extension()))
            && !name.contains("/.")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFile {
    pub kind: FileKind,
    pub bytes: Vec<u8>,
    /// Its name in the storage, if it is kept there.
    pub name: Option<String>,
}

impl GameFile {
    pub fn new(kind: FileKind, bytes: impl Into<Vec<u8>>) -> Self {
        Self { kind, bytes: bytes.into(), name: None }
    }

    /// Its name without the folder, or nothing if it is not kept.
    pub fn file_name(&self) -> &str {
        self.name.as_deref().and_then(|name| name.rsplit('/').next()).unwrap_or_default()
    }
}
