//! Line numbers, worked out only where one is needed, so that the lexer need not count.

use super::Bookmark;

/// The number of line ends in `text`: LF, CR LF, or CR alone.
pub fn count_line_ends(text: &str) -> u32 {
    line_ends(text.as_bytes(), 0, text.len())
}

fn line_ends(bytes: &[u8], from: usize, to: usize) -> u32 {
    let feeds = memchr::memchr_iter(b'\n', &bytes[from..to]).count();
    let returns = memchr::memchr_iter(b'\r', &bytes[from..to]).filter(|at| bytes.get(from + at + 1) != Some(&b'\n'));
    (feeds + returns.count()) as u32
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
