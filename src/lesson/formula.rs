//! A TeX formula, typeset when it is first needed.

use std::sync::OnceLock;

use ratex_layout::LayoutOptions;
use ratex_parser::macro_expander::MacroDefinition;
use ratex_parser::{ParseError, ParseNode, ParseResult, Parser};
use ratex_types::{DisplayList, MathStyle};

use crate::msg;
use crate::text::{Message, excerpt};

const TOO_MANY_COLUMNS: &str = "too many columns";

#[derive(Debug)]
pub struct Formula {
    pub source: String,
    /// Whether it stands on a line of its own.
    pub display: bool,
    pub line: usize,
    spoken: String,
    typeset: OnceLock<Result<DisplayList, Message>>,
}

impl Formula {
    const LONGEST: usize = 4000;

    pub fn new(source: &str, display: bool, line: usize) -> Self {
        // Enough to be refused as too long, and little enough to be shown in its place.
        let source = &source[..source.ceil_char_boundary(Self::LONGEST + 1)];
        let spoken = super::spoken::spoken(source);
        Self { source: source.to_owned(), display, line, spoken, typeset: OnceLock::new() }
    }

    /// The formula as plain text, for screen readers, search and the clipboard.
    pub fn spoken(&self) -> &str {
        &self.spoken
    }

    /// Its glyphs and strokes, measured in ems from its top left corner.
    pub fn typeset(&self) -> Result<&DisplayList, &Message> {
        let explain = |reason| msg!("lesson-bad-formula", formula = excerpt(&self.source), reason = reason);
        self.typeset.get_or_init(|| self.lay_out().map_err(explain)).as_ref()
    }

    fn lay_out(&self) -> Result<DisplayList, Message> {
        if self.source.len() > Self::LONGEST {
            return Err(msg!("lesson-long-formula", most = Self::LONGEST));
        }
        let nodes = parse(&self.source).map_err(|error| reason(&error.message))?;
        let style = if self.display { MathStyle::Display } else { MathStyle::Text };
        let layout = ratex_layout::layout(&nodes, &LayoutOptions::default().with_style(style));
        ratex_layout::validate_layout(&layout).map_err(|error| reason(&error))?;
        let list = ratex_layout::to_display_list(&layout);
        let fits = [list.width, list.height, list.depth].iter().all(|ems| ems.abs() < 1000.0);
        if fits { Ok(list) } else { Err(msg!("lesson-huge-formula")) }
    }
}

/// RaTeX makes as many columns as `alignat` asks for. A macro can hide the number, so `\begin` itself checks it.
fn parse(source: &str) -> ParseResult<Vec<ParseNode>> {
    let begin = MacroDefinition::Function(|gullet| {
        // Tokens come and go last first.
        let mut tokens = Vec::new();
        let mut read = |tokens: &mut Vec<_>| {
            let argument = gullet.consume_arg(None)?.tokens;
            let argument = gullet.expand_tokens(argument)?;
            let text: String = argument.iter().rev().map(|token| token.text.trim()).collect();
            let [mut opening, mut closing] = [(); 2].map(|()| gullet.future().clone());
            (opening.text, closing.text) = ("{".to_owned(), "}".to_owned());
            tokens.splice(..0, [closing].into_iter().chain(argument).chain([opening]));
            Ok::<_, ParseError>(text)
        };
        let name = read(&mut tokens)?;
        let has_count = name.starts_with("alignat") || name == "alignedat";
        if name.contains(['\\', '{']) || has_count && read(&mut tokens)?.parse::<u8>().is_err() {
            return Err(ParseError::msg(TOO_MANY_COLUMNS));
        }
        let mut begin = gullet.future().clone();
        (begin.text, begin.noexpand, begin.treat_as_relax) = ("\\begin".to_owned(), true, false);
        tokens.push(begin);
        Ok(tokens)
    });
    let mut parser = Parser::new(source);
    parser.gullet.set_macro("\\begin".to_owned(), begin);
    // These two would store a `\begin` that has been checked, to be used again with other arguments.
    parser.gullet.set_text_macro("\\edef", "\\def");
    parser.gullet.set_text_macro("\\xdef", "\\gdef");
    parser.parse()
}

fn reason(error: &str) -> Message {
    match error.strip_prefix("Undefined control sequence: ") {
        Some(command) => msg!("lesson-unknown-command", command = excerpt(command)),
        None if error == TOO_MANY_COLUMNS => msg!("lesson-many-columns", most = u8::MAX),
        None => Message::verbatim(excerpt(error)),
    }
}
