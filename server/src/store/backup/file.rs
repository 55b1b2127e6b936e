//! A backup's file: JSON Lines, gzipped. It has a head, each table followed by its rows, and an end.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use tinfield_protocol::Millis;

use super::{BackupError, Result};

const FORMAT: u32 = 1;
const HEAD_BYTES: u64 = 1 << 10;
/// Far more than any row, and less than would exhaust memory.
const LINE_BYTES: u64 = 512 << 20;

#[derive(Serialize, Deserialize)]
pub struct Head {
    tinfield_backup: u32,
    /// Of the program that wrote it.
    pub version: String,
    /// The last migration that the database had had.
    pub schema: i64,
    pub taken: Millis,
}

impl Head {
    pub fn new(schema: i64, taken: Millis) -> Self {
        Self { tinfield_backup: FORMAT, version: env!("CARGO_PKG_VERSION").into(), schema, taken }
    }

    pub fn is_known_format(&self) -> bool {
        self.tinfield_backup == FORMAT
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Line {
    Table { name: String, columns: Vec<String> },
    Row(Vec<Option<Cell>>),
    End { rows: u64 },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cell {
    Text(String),
    Integer(i64),
}

pub struct Writer<W: Write>(BufWriter<GzEncoder<W>>);

impl<W: Write> Writer<W> {
    pub fn new(to: W, head: &Head) -> io::Result<Self> {
        let mut writer = Self(BufWriter::new(GzEncoder::new(to, Compression::fast())));
        writer.write(head)?;
        Ok(writer)
    }

    pub fn write(&mut self, line: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.0, line)?;
        self.0.write_all(b"\n")
    }

    pub fn finish(mut self, rows: u64) -> io::Result<()> {
        self.write(&Line::End { rows })?;
        self.0.into_inner()?.finish()?.flush()
    }
}

pub struct Reader<R> {
    pub head: Head,
    lines: BufReader<GzDecoder<R>>,
}

impl<R: Read> Reader<R> {
    pub fn new(from: R) -> Result<Self> {
        let mut lines = BufReader::new(GzDecoder::new(from));
        let head = read_line(&mut lines, HEAD_BYTES).ok();
        let head = head.and_then(|head| serde_json::from_slice(&head).ok());
        Ok(Self { head: head.ok_or(BackupError::NotABackup)?, lines })
    }

    /// The end is given only once the file's checksum has been found right. No error quotes the
    /// file, which holds secrets.
    pub(super) fn line(&mut self) -> Result<Line> {
        let damaged = |error: io::Error| BackupError::Damaged(error.to_string());
        let line = read_line(&mut self.lines, LINE_BYTES).map_err(damaged)?;
        let line = serde_json::from_slice(&line)
            .map_err(|_| BackupError::Damaged("a line cannot be read".into()))?;
        if matches!(line, Line::End { .. }) && !self.lines.fill_buf().map_err(damaged)?.is_empty() {
            return Err(BackupError::Damaged("it goes on after its end".into()));
        }
        Ok(line)
    }
}

fn read_line(from: &mut impl BufRead, most: u64) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    from.take(most).read_until(b'\n', &mut line)?;
    Ok(line)
}
