//! Line numbers, worked out only where one is needed, so that the lexer need not count.

use super::Bookmark;

/// The number of line ends in `text`: LF, CR LF, or CR alone.
pub fn count_line_ends(text: &str) -> u32 {
    line_ends(text.as_bytes(), 0, text.len())
}

fn line_ends(bytes: &[u8], from: usize, to: usize) -> u32 {
    const RUN: usize = 224;
    if from == to {
        return 0;
    }
    // Each byte is paired with the next, and counted in runs short enough for a byte, so that the loop is vectorised.
    let ends_line = |byte: u8, next: u8| u8::from((byte == b'\n') | (byte == b'\r') & (next != b'\n'));
    let runs = bytes[from..to - 1].chunks(RUN).zip(bytes[from + 1..to].chunks(RUN));
    let in_run =
        |(run, next): (&[u8], &[u8])| run.iter().zip(next).map(|(&byte, &next)| ends_line(byte, next)).sum::<u8>();
    let last = ends_line(bytes[to - 1], bytes.get(to).copied().unwrap_or(0));
    runs.map(in_run).chain([last]).map(u32::from).sum()
}

impl Bookmark {
    /// Moves to `offset` in `text`, at a cost that grows with the distance, and gives the line there.
    pub(super) fn seek(&mut self, text: &str, offset: usize) -> u32 {
        self.line = if offset >= self.offset {
            self.line.saturating_add(line_ends(text.as_bytes(), self.offset, offset))
        } else {
            self.line.saturating_sub(line_ends(text.as_bytes(), offset, self.offset))
        };
        self.offset = offset;
        self.line
    }
}

pub(super) fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

/// `text` up to its first line end.
pub(super) fn first_line(text: &str) -> &str {
    &text[..memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())]
}
