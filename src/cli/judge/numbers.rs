//! The numbers of a stream. Plain digits take a fast path; anything else is read as the notation reads it.

use std::io::{self, Read};

use super::digits;
use crate::games::{is_closing, is_opening, is_separator, read_numbers};
use crate::msg;
use crate::theory::{Error, Result};

const BUFFER_BYTES: usize = 1 << 16;
/// A longer run with no ASCII space is a list with commas, and is read in pieces.
const LONGEST_WORD: usize = 1024;
const MOST_KEPT: usize = 1 << 19;

pub struct Numbers {
    input: Box<dyn Read>,
    buffer: Box<[u8]>,
    next: usize,
    end: usize,
    /// Numbers that are read ahead, of which `taken` are handed out.
    ready: Vec<u64>,
    taken: usize,
    /// Inside brackets or a long list, a comma always separates.
    in_list: bool,
    line: u64,
    /// How many numbers came before those in `ready`.
    earlier: u64,
    failed: bool,
    /// The first numbers, to try other layouts on after an error.
    kept: Vec<u32>,
}

impl Numbers {
    pub fn new(input: Box<dyn Read>) -> Self {
        let (input, buffer) =
            (Box::new(encoding_rs_io::DecodeReaderBytes::new(input)), vec![0; BUFFER_BYTES].into());
        Self {
            input,
            buffer,
            next: 0,
            end: 0,
            ready: Vec::new(),
            taken: 0,
            in_list: false,
            line: 1,
            earlier: 0,
            failed: false,
            kept: Vec::new(),
        }
    }

    /// How many numbers have been read.
    pub fn count(&self) -> u64 {
        self.earlier + self.taken as u64
    }

    /// The whole input, if it is short and can all be read. A large number stands as `u32::MAX`.
    pub fn all(&mut self) -> Option<&[u32]> {
        while !self.failed && self.kept.len() < MOST_KEPT {
            if self.next() == Ok(None) {
                return Some(&self.kept[..]).filter(|all| !all.is_empty());
            }
        }
        None
    }

    #[inline]
    pub fn peek(&mut self) -> Result<Option<u64>> {
        if self.taken == self.ready.len() {
            self.read_ahead().inspect_err(|_| self.failed = true)?;
        }
        Ok(self.ready.get(self.taken).copied())
    }

    #[inline]
    pub fn next(&mut self) -> Result<Option<u64>> {
        Ok(self.peek()?.inspect(|_| self.taken += 1))
    }

    /// Up to `most` numbers. None only at the end of the input.
    pub fn take(&mut self, most: u64) -> Result<&[u64]> {
        self.peek()?;
        let first = self.taken;
        self.taken += most.min((self.ready.len() - first) as u64) as usize;
        Ok(&self.ready[first..self.taken])
    }

    /// Leaves `ready` empty only at the end of the input.
    #[cold]
    fn read_ahead(&mut self) -> Result<()> {
        self.earlier += std::mem::take(&mut self.taken) as u64;
        self.ready.clear();
        while self.ready.is_empty() {
            if self.end - self.next < 2 * LONGEST_WORD {
                self.refill().map_err(unreadable)?;
            }
            let unread = &self.buffer[self.next..self.end];
            let Some(first) = unread.first() else { break };
            if first.is_ascii_whitespace() {
                let read = digits::read_plain(&self.buffer[..self.end], self.next, &mut self.ready).max(1);
                self.line += digits::count_lines(&unread[..read]);
                self.next += read;
            } else {
                let line = self.line;
                let at_line = |cause| msg!("line-fault", line = line, cause = cause);
                self.read_word().map_err(|error| error.reword(at_line))?;
            }
        }
        if self.kept.len() < MOST_KEPT {
            self.kept.extend(self.ready.iter().map(|&number| u32::try_from(number).unwrap_or(u32::MAX)));
        }
        Ok(())
    }

    fn read_word(&mut self) -> Result<()> {
        let unread = &self.buffer[self.next..self.end.min(self.next + LONGEST_WORD)];
        let bytes = unread.split(u8::is_ascii_whitespace).next().unwrap_or_default();
        let mut word = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        if word.is_empty() || word.contains('\0') || (word.len() < bytes.len() && bytes.len() < LONGEST_WORD)
        {
            return Err(Error::input(msg!("file-not-text")));
        }
        if bytes.len() == LONGEST_WORD {
            word = &word[..word.rfind(is_separator).filter(|&end| end > 0).unwrap_or(word.len())];
            self.in_list = true;
        }
        self.next += word.len();
        let opened = word.trim_start_matches(is_separator).trim_start_matches(is_opening);
        self.in_list |= opened.len() < word.trim_start_matches(is_separator).len();
        let numbers = opened.trim_end_matches(is_separator).trim_end_matches(is_closing);
        self.ready.extend(if self.in_list {
            read_numbers(&format!("({numbers})"))
        } else {
            read_numbers(numbers)
        }?);
        self.in_list &= numbers.len() == opened.trim_end_matches(is_separator).len();
        Ok(())
    }

    /// Reads until the buffer holds a whole word or the input ends.
    fn refill(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.next..self.end, digits::LOOK_BACK);
        (self.next, self.end) = (digits::LOOK_BACK, digits::LOOK_BACK + self.end - self.next);
        while self.end - self.next < 2 * LONGEST_WORD {
            match self.input.read(&mut self.buffer[self.end..]) {
                Ok(0) => {
                    // A terminal would wait again after the end.
                    self.input = Box::new(io::empty());
                    break;
                }
                Ok(read) => self.end += read,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}

fn unreadable(error: io::Error) -> Error {
    Error::input(msg!("judge-unreadable", cause = error.to_string()))
}
