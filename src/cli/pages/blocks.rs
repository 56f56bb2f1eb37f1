//! A lesson's blocks in HTML. A live figure becomes its question, its help and a link into the app.

use std::any::Any;

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use maud::{Markup, PreEscaped, html};

use crate::games::Sources;
use crate::learner::Destination;
use crate::lesson::widgets::exercises::Statements;
use crate::lesson::widgets::{Embed, Prose, Setting, Tool};
use crate::lesson::{
    Align, Block, Callout, Content, Course, Formula, GLOSSARY, Inline, Kind, Span, Table, Target,
};
use crate::text::Message;
use crate::theory::Work;
use crate::{msg, tr};

pub struct Writer<'a> {
    course: &'a Course,
    mathml: Option<LatexToMathML>,
}

pub fn in_app(place: &Destination) -> String {
    format!("../../#{}", place.link())
}

pub fn message(message: &Message) -> Markup {
    html! {
        @for span in message.spans() {
            @if span.style.code { code { (span.text) } }
            @else if span.style.bold { strong { (span.text) } }
            @else { (span.text) }
        }
    }
}

impl<'a> Writer<'a> {
    pub fn new(course: &'a Course) -> Self {
        Self { course, mathml: LatexToMathML::new(MathCoreConfig::default()).ok() }
    }

    /// `page` is the ID of the page that holds them.
    pub fn blocks(&self, page: &str, blocks: &[Block]) -> Markup {
        html! { @for block in blocks { (self.block(page, block)) } }
    }

    fn block(&self, page: &str, block: &Block) -> Markup {
        let items = |items: &[Vec<Block>]| html! { @for item in items { li { (self.blocks(page, item)) } } };
        match &block.kind {
            Kind::Heading { level: ..=2, anchor, text } => html! { h2 id=(anchor) { (self.inline(text)) } },
            Kind::Heading { anchor, text, .. } => html! { h3 id=(anchor) { (self.inline(text)) } },
            Kind::Paragraph(text) => html! { p { (self.inline(text)) } },
            Kind::Formula(formula) => html! { .wide { (self.formula(formula)) } },
            Kind::List { start: Some(start), items: own } => html! { ol start=(start) { (items(own)) } },
            Kind::List { items: own, .. } => html! { ul { (items(own)) } },
            Kind::Table(table) => self.table(table),
            Kind::Callout(callout) => self.callout(page, callout),
            Kind::Code(listings) => html! {
                @for listing in listings {
                    @if listings.len() > 1 { p.label { (listing.language) } }
                    pre { code { (listing.code) } }
                }
            },
            Kind::Widget(embed) => self.figure(page, embed),
            Kind::Rule => html! { hr; },
        }
    }

    fn table(&self, table: &Table) -> Markup {
        let style = |align: &Align| match align {
            Align::Left => "text-align: left",
            Align::Centre => "text-align: center",
            Align::Right => "text-align: right",
        };
        html! {
            .wide { table {
                @for (index, row) in table.rows.iter().enumerate() {
                    tr {
                        @for (cell, align) in row.iter().zip(&table.columns) {
                            @if index == 0 { th scope="col" style=(style(align)) { (self.inline(cell)) } }
                            @else { td style=(style(align)) { (self.inline(cell)) } }
                        }
                    }
                }
            } }
        }
    }

    fn callout(&self, page: &str, callout: &Callout) -> Markup {
        let (heading, body) = (self.inline(&callout.heading()), self.blocks(page, &callout.body));
        html! {
            @if callout.fold.is_some() { details.callout { summary { strong { (heading) } } (body) } }
            @else { .callout { @if !heading.0.is_empty() { p { strong { (heading) } } } (body) } }
        }
    }

    fn figure(&self, page: &str, embed: &Embed) -> Markup {
        let (frame, sources): (_, Sources) = (&embed.frame, self.course.sources());
        let widget = embed.build(&Setting { sources: &sources, work: &Work::default() }).ok();
        let prose = |prose: &Prose| self.blocks(page, embed.prose(*prose));
        let exercise = widget.as_ref().and_then(|widget| widget.exercise());
        let statements = widget.as_deref().and_then(|widget| (widget as &dyn Any).downcast_ref());
        let words = widget.as_ref().and_then(|widget| widget.in_words());
        // A whole graph in the notation would say nothing to a reader.
        let position = widget.as_ref().and_then(|widget| widget.position()).filter(|line| line.len() <= 200);
        let mut hints: Vec<Markup> = frame.hints.iter().map(prose).collect();
        let mut solution = frame.solution.as_ref().map(prose);
        if let Some(widget) = widget.as_ref().filter(|_| hints.is_empty() && solution.is_none()) {
            hints = widget.help().iter().map(|step| html! { p { (message(step)) } }).collect();
            solution = hints.pop();
        }
        let place = Destination::Lesson { id: page.to_owned(), anchor: frame.name().map(str::to_owned) };
        html! {
            .figure id=[frame.name()] {
                .label {
                    @if let Some(title) = &frame.title { (prose(title)) }
                    @else { p { (exercise.map_or(msg!("page-figure"), |exercise| exercise.label).to_string()) } }
                }
                @if let Some(prompt) = &frame.prompt { (prose(prompt)) }
                @if let Some(words) = &words { p { (message(words)) } }
                @if let Some(statements) = statements { (self.choices(page, embed, statements)) }
                p {
                    @if let Some(position) = position { code { (position) } " · " }
                    a href=(in_app(&place)) { (tr!("plain-try")) }
                }
                @if let Some(caption) = &frame.caption { .muted { (prose(caption)) } }
                @for (number, hint) in (1_usize..).zip(hints) {
                    details { summary { (tr!("page-hint-number", number = number)) } (hint) }
                }
                @if let Some(solution) = solution { details { summary { (tr!("page-solution")) } (solution) } }
                @if frame.stop_name().is_some() { p.muted { (tr!("plain-stop")) } }
            }
        }
    }

    /// Each can be read without its verdict.
    fn choices(&self, page: &str, embed: &Embed, statements: &Statements) -> Markup {
        html! {
            ol type=(if statements.seeks_false { "1" } else { "A" }) {
                @for (index, statement) in statements.all.iter().enumerate() {
                    li {
                        (self.blocks(page, embed.prose(statement.text)))
                        details {
                            summary { (tr!("plain-choose")) }
                            p { (message(&statement.fact.iter().cloned().fold(statements.verdict(index), Message::then))) }
                            @if let Some(why) = statement.why { (self.blocks(page, embed.prose(why))) }
                        }
                    }
                }
            }
        }
    }

    fn inline(&self, inline: &Inline) -> Markup {
        html! {
            @for run in inline.spans.chunk_by(Span::shares_link_with) {
                @let spans = html! { @for span in run { (self.span(span)) } };
                @if let Some(link) = &run[0].link { a href=(address(&link.target)) { (spans) } } @else { (spans) }
            }
        }
    }

    fn span(&self, span: &Span) -> Markup {
        let plain = match &span.content {
            Content::Text(text) => html! { (text) },
            Content::Code(text) => html! { code { (text) } },
            Content::Formula(formula) => self.formula(formula),
        };
        let slanted = if span.italic {
            html! { em { (plain) } }
        } else {
            plain
        };
        if span.bold {
            html! { strong { (slanted) } }
        } else {
            slanted
        }
    }

    fn formula(&self, formula: &Formula) -> Markup {
        let display = if formula.display { MathDisplay::Block } else { MathDisplay::Inline };
        match self
            .mathml
            .as_ref()
            .and_then(|mathml| mathml.convert_with_local_state(&formula.source, display).ok())
        {
            Some(converted) => PreEscaped(converted.mathml),
            None => html! { span.formula { (formula.spoken()) } },
        }
    }
}

fn address(target: &Target) -> String {
    match target {
        Target::Web(address) => address.clone(),
        Target::Lesson { id, anchor } => {
            let page = id.iter().map(|id| format!("{id}.html"));
            page.chain(anchor.iter().map(|anchor| format!("#{anchor}"))).collect()
        }
        Target::Term(id) => format!("{GLOSSARY}.html#{id}"),
        Target::Position(chip) => in_app(&match chip.opens_in {
            Tool::Playground => Destination::Playground(chip.position.clone()),
            Tool::Tracer => Destination::Tracer(chip.position.clone()),
        }),
    }
}
