//! The example rules in `lessons/rules`, which `rule:@NAME` names.

use crate::msg;
use crate::text::{Language, Message};

#[derive(Debug)]
pub struct Example {
    pub name: &'static str,
    pub script: &'static str,
    pub title: fn() -> Message,
    pub rules: fn() -> Message,
    /// How far to tabulate a game with so many moves that the usual table would be slow.
    pub last_pile: Option<u64>,
    /// Small parts to start from.
    pub parts: &'static str,
    /// Whether each number in its lists counts pieces, which can then be drawn.
    pub lists_rows: bool,
}

macro_rules! example {
    ($name:literal, $parts:literal, $title:expr, $rules:expr) => {
        Example {
            name: $name,
            script: include_str!(concat!("../../../lessons/rules/", $name, ".rhai")),
            title: || $title,
            rules: || $rules,
            last_pile: None,
            parts: $parts,
            lists_rows: false,
        }
    };
}

/// The first is what the rule lab opens with.
pub static GALLERY: [Example; 9] = [
    example!("starter", "7 12", msg!("rule-title-starter"), msg!("rule-says-starter")),
    example!("squares", "7 12", msg!("rule-title-squares"), msg!("rule-says-squares")),
    example!("half", "7 12", msg!("rule-title-half"), msg!("rule-says-half")),
    example!("divisor", "7 12", msg!("rule-title-divisor"), msg!("rule-says-divisor")),
    example!("lasker", "3 5", msg!("rule-title-lasker"), msg!("rule-says-lasker")),
    example!("fibonacci", "[10,9]", msg!("rule-title-fibonacci"), msg!("rule-says-fibonacci")),
    Example {
        lists_rows: true,
        ..example!("moore", "[2,3,4]", msg!("rule-title-moore"), msg!("rule-says-moore"))
    },
    Example {
        last_pile: Some(100),
        ..example!("turtles", "3 5", msg!("rule-title-turtles"), msg!("rule-says-turtles"))
    },
    Example {
        lists_rows: true,
        ..example!("chomp", "[4,4,4]", msg!("rule-title-chomp"), msg!("rule-says-chomp"))
    },
];

pub fn find(name: &str) -> Option<&'static Example> {
    GALLERY.iter().find(|example| example.name.eq_ignore_ascii_case(name))
}

/// The example that `script` is, in any language.
pub fn recognise(script: &str) -> Option<&'static Example> {
    GALLERY.iter().find(|example| code_of(example.script) == code_of(script))
}

/// What follows the opening comment.
fn code_of(script: &str) -> &str {
    let comment = script.split_inclusive('\n').take_while(|line| line.starts_with("//"));
    &script[comment.map(str::len).sum()..]
}

impl Example {
    /// The script, with its opening comment in the current language.
    pub fn translated(&self) -> String {
        if Language::current() == Language::English {
            return self.script.to_owned();
        }
        let rules = (self.rules)().to_string();
        let lines = rules.split_inclusive(['，', '。', '；']).map(|clause| format!("// {clause}\n"));
        lines.chain([code_of(self.script).to_owned()]).collect()
    }
}
