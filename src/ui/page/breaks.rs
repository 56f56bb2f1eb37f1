//! Where a paragraph's lines end.

use std::ops::Range;

use crate::text::is_wide;

/// The smallest thing on a line: a character or a whole formula.
#[derive(Clone, Copy, Debug)]
pub struct Atom {
    pub character: char,
    /// Where it would start and end if the paragraph were one line.
    pub left: f32,
    pub right: f32,
    /// Whether it should stay with the atom before it, as inside a chip.
    pub glued: bool,
}

/// For each atom, whether a line may begin with it.
pub fn chances(atoms: &[Atom]) -> Vec<bool> {
    let text: String = atoms.iter().map(|atom| atom.character).collect();
    let mut breaks = unicode_linebreak::linebreaks(&text).map(|(offset, _)| offset).peekable();
    text.char_indices()
        .zip(atoms)
        .map(|((offset, character), atom)| {
            // A list such as 1、2、3 keeps together.
            let before = text[..offset].strip_suffix('、').and_then(|rest| rest.chars().next_back());
            let is_listed =
                character.is_ascii_digit() && before.is_some_and(|before| before.is_ascii_digit());
            breaks.next_if_eq(&offset).is_some() && !atom.glued && !is_listed
        })
        .collect()
}

/// Fills each line in turn. A space may hang past the end, and a word longer than a line is cut.
pub fn lines(atoms: &[Atom], width: f32) -> Vec<Range<usize>> {
    let (mut lines, chances) = (Vec::new(), chances(atoms));
    let (mut start, mut last_chance) = (0, 0);
    for (index, atom) in atoms.iter().enumerate().skip(1) {
        let before = &atoms[index - 1];
        let is_forced = before.character == '\n';
        // A paragraph never ends with one Chinese character, digit, P or N alone on a line.
        let is_lone = index + 2 >= atoms.len()
            && (is_wide(atom.character) || matches!(atom.character, '0'..='9' | 'P' | 'N'));
        if is_forced || chances[index] && !is_lone {
            last_chance = index;
        }
        let overflows = atom.right - atoms[start].left > width + 0.5 && !matches!(atom.character, ' ' | '\n');
        if is_forced || overflows {
            let end = if last_chance > start { last_chance } else { index };
            lines.push(start..end);
            start = end;
        }
    }
    lines.push(start..atoms.len());
    lines
}
