//! The chain of hashes and signatures, which knows nothing of what the entries say.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Body, Flaw};
use crate::{Hash, PublicKey, Salt, Signature, Signer, Statement, with_json};

/// One line of a record.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Line<'a> {
    pub entry: u32,
    pub salt: Salt,
    pub link: Hash,
    pub signature: Signature,
    /// The link covers these very bytes, so a checker needs no canonical form of JSON.
    #[serde(borrow)]
    pub body: &'a RawValue,
}

impl<'a> Line<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Flaw> {
        Ok(serde_json::from_str(text)?)
    }

    /// A file's last line may have been cut off, and is then missing rather than wrong.
    pub(crate) fn parse_in_file(text: &'a str, is_last: bool) -> Result<Self, Flaw> {
        serde_json::from_str(text).map_err(|error| {
            if error.is_eof() && is_last { Flaw::Incomplete } else { error.into() }
        })
    }

    pub(super) fn signed_with(&self, key: PublicKey) -> Result<(), Flaw> {
        key.signed(Statement::Link(self.link), self.signature).then_some(()).ok_or(Flaw::Signature)
    }

    pub fn body(&self) -> Result<Body, Flaw> {
        Ok(serde_json::from_str(self.body.get())?)
    }
}

/// The end of a chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    pub entries: u32,
    pub link: Hash,
}

impl Chain {
    fn after(self, salt: Salt, body: &str) -> Self {
        let digest = Hash::of(&[&salt.0, body.as_bytes()]);
        Self { entries: self.entries + 1, link: Hash::of(&[&self.link.0, &digest.0]) }
    }

    /// Adds an entry, and returns its line.
    pub fn append(&mut self, body: &impl Serialize, salt: Salt, signer: &Signer) -> String {
        with_json(body, |body| {
            let entry = self.entries;
            *self = self.after(salt, body);
            let (link, signature) = (self.link, signer.sign(Statement::Link(self.link)));
            // As a `Line` is written, but without parsing the body to make a `RawValue` of it.
            let head = format!(
                r#""entry":{entry},"salt":"{salt}","link":"{link}","signature":"{signature}""#
            );
            ["{", &head, r#","body":"#, body, "}"].concat()
        })
    }

    /// The chain with this line added, if it is the one that comes next.
    pub fn followed_by(self, line: &Line) -> Result<Self, Flaw> {
        Some(self.taking(line)?)
            .filter(|&next| next == self.after(line.salt, line.body.get()))
            .ok_or(Flaw::Link)
    }

    /// The same, taking the line's word for its link.
    pub(super) fn taking(self, line: &Line) -> Result<Self, Flaw> {
        if line.entry != self.entries {
            return Err(Flaw::OutOfPlace { found: line.entry });
        }
        Ok(Self { entries: self.entries + 1, link: line.link })
    }
}
