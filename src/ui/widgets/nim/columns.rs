//! The figures that are built on the board of piles and bit columns.

use eframe::egui::{Ui, vec2};

use super::board::{Board, Can};
use super::stones;
use crate::lesson::widgets::nim::{BitTable, Bits, EveryMove, MoveRule, Piles, XorProof};
use crate::play::Edit;
use crate::theory::Move;
use crate::ui::boards::paint::{self};
use crate::ui::boards::{StoneRow, Taking};
use crate::ui::kit::{self, Button, Node, NodeShape};
use crate::ui::widgets::footer::footer;
use crate::ui::widgets::steps::step_buttons;
use crate::ui::widgets::{Card, Draw, figure};
use crate::{msg, tr};

/// The board with its stones in groups. Gives the edit and the move that were asked for.
fn grouped_board(ui: &mut Ui, table: &BitTable, can: Can, takes_moves: bool) -> (Option<Edit>, Option<Move>) {
    let board = Board::new(ui, table);
    let (pitch, mut take) = (stones::pitch(&table.rows, board.stones(0).width()), None);
    let edit = board.show(ui, can, |ui, pile, row| {
        take = stones::grouped(ui, board.stones(pile), pitch, pile, row, takes_moves).or(take.take());
    });
    (edit, take)
}

impl Draw for Bits {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        let can = Can { add_piles: self.takes_more_piles(), toggle_bits: true };
        if let (Some(edit), _) = grouped_board(ui, &self.table(), can, false) {
            self.edit(&edit);
        }
        footer(ui, &self.remark(), &[], |_| {});
    }
}

impl Draw for XorProof {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), card: &mut Card<'_>) {
        match grouped_board(ui, self.table(), Can::ADD_PILES, self.takes_moves()) {
            (Some(edit), _) => self.edit(&edit),
            (_, Some(take)) => self.follow(take),
            _ => {}
        }
        let (remarks, mut step, mut repair) = (self.remarks(), None, None);
        footer(ui, remarks[self.at()], &remarks, |ui| match self.repair() {
            Some(edit) => repair = kit::primary_button(ui, tr!("nim-make-zero")).clicked().then_some(edit),
            None => step = step_buttons(ui, self.at(), remarks.len()),
        });
        // Who wins is what is being proved.
        let sum = self.table().shown().nim_sum();
        card.header(ui, |ui| _ = kit::card_title(ui, msg!("nim-proof-sum", sum = sum)));
        match (step, repair) {
            (Some(step), _) => self.go_to(step),
            (_, Some(edit)) => self.edit(&edit),
            _ => {}
        }
    }
}

impl Draw for MoveRule {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        if let (Some(edit), _) = grouped_board(ui, &self.run().0, Can::ADD_PILES, false) {
            self.edit(&edit);
        }
        footer(ui, &self.run().1, &[], |_| {});
    }
}

impl Draw for EveryMove {
    type View = ();

    fn draw(&mut self, ui: &mut Ui, (): &mut (), _: &mut Card<'_>) {
        let (table, mut take) = (self.table(), None);
        let board = Board::new(ui, &table);
        let longest = table.rows.iter().fold(1, |most, row| row.size.max(most));
        let edit = board.show(ui, Can::ADD_PILES, |ui, pile, row| {
            let stones = StoneRow::fitting(board.stones(pile).shrink2(vec2(4.0, 0.0)), longest, 32.0);
            if row.left < row.size {
                paint::capsule(ui, stones.span(row.left..row.size), true);
            }
            let square = |stone| figure::square(stones.centre(stone), stones.pitch);
            let taking = Taking::of(ui, pile, row.size, (0..row.size).map(|stone| (stone, square(stone))));
            for stone in 0..row.size {
                match self.result(&Move::to_pile(pile, stone)) {
                    Some(sum) => Node::new(NodeShape::of_value(sum), sum)
                        .paint(ui.painter(), square(stone).shrink(0.09 * stones.pitch)),
                    None => paint::stone_as(
                        ui,
                        stones.centre(stone),
                        0.4 * stones.pitch,
                        taking.look(stone, row.size),
                    ),
                }
            }
            take = taking.clicked.map(|left| Move::to_pile(pile, left)).or(take.take());
        });
        match (edit, take) {
            (Some(edit), _) => self.edit(&edit),
            (_, Some(take)) => self.try_move(take),
            _ => {}
        }
        footer(ui, &self.remark(), &[], |ui| {
            if Button::new(tr!("nim-try-all")).enabled(!self.is_done()).show(ui).clicked() {
                self.try_all();
            }
        });
    }
}
