//! Tokens, the graph editor and the game graph.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, vec2};
use egui_kittest::kittest::Queryable as _;

use super::{LOSES, WINS, assert_line, open};
use crate::ui::harness::{Window, name_of};

fn node(window: &Window, name: &str) -> Pos2 {
    window.find(&format!("Node {name},")).rect().center()
}

fn drag(window: &mut Window, from: Pos2, to: Pos2) {
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let moves = [from.lerp(to, 0.5), to].map(Event::PointerMoved);
    for event in
        [Event::PointerMoved(from), button(from, true)].into_iter().chain(moves).chain([button(to, false)])
    {
        window.harness.event(event);
    }
    window.settle();
}

#[test]
fn tokens_are_dropped_taken_and_moved_on_the_board() {
    let mut window = open("graph:{a>b,b>c} b");
    window.expect(WINS).click("Node b,").expect(LOSES).click("Remove Token 1").click("Node a,");
    assert_line(&window, "graph:{a>b,b>c} b a");
    window.click("Play").click("Opponent").click("A second person");
    for name in ["a", "b"] {
        let at = window.harness.get_by_label_contains(&format!("Node {name},")).rect().center();
        window.click_at(at);
    }
    assert_line(&window, "graph:{a>b,b>c} b b");
}

#[test]
fn a_graph_is_drawn_with_the_mouse() {
    let mut window = open("graph:{a>b} b");
    window.expect(LOSES).click("Edit the graph");
    let spot = window.find("Empty space").rect().left_top() + vec2(80.0, 60.0);
    window.click_at(spot);
    let (b, c) = (node(&window, "b"), node(&window, "c"));
    assert!(c.distance(spot) < 4.0);
    drag(&mut window, b, c);
    assert_line(window.expect(WINS), "graph:{a>b,b>c} b");
    drag(&mut window, c, c + vec2(200.0, 0.0));
    assert!(node(&window, "c").distance(c + vec2(200.0, 0.0)) < 4.0);
    assert_line(window.click("Remove the arrow from a to b"), "graph:{b>c,a} b");
    assert_line(window.click("Undo").click("Tidy up").click("Done"), "graph:{a>b,b>c} b");
}

#[test]
fn a_graph_is_drawn_by_keyboard_and_a_cycle_is_refused() {
    let mut window = open("graph:{}");
    window.click("Edit the graph").key(Key::N).key(Key::N).key(Key::N);
    for (from, to) in [("a", "b"), ("b", "c"), ("c", "a")] {
        window.focus(&format!("Node {from},")).key(Key::Enter).focus(&format!("Node {to},")).key(Key::Enter);
    }
    window.expect("a → b → c → a");
    assert_line(&window, "graph:{a>b,b>c}");
    window.focus("Node b,").key(Key::T).expect(WINS).expect_no("cycle").focus("Node c,").key(Key::Delete);
    assert_line(window.expect(LOSES), "graph:{a>b} b");
}

#[test]
fn an_edge_list_is_pasted_saved_and_opened() {
    let mut window = open("graph:{a>b} a");
    let path = window.folder().join("my graph.txt").display().to_string();
    window.click("Edit the graph").click("Edge list…").type_in("Edges", "a b c").click("Use this list");
    window.expect("line 1").type_in("Edges", "a x\nx,y").click("Use this list").expect(LOSES);
    window.click("Save…").type_in("File path", &path).click("Save here").expect("Saved as");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "a -> x\nx -> y\n");
    window
        .click("Undo")
        .expect(WINS)
        .click("Open…")
        .type_in("File path", &path)
        .click("Open this file")
        .expect(LOSES);
    assert_line(&window, &format!("graph:\"{path}\" a"));
    window
        .click("Open…")
        .type_in("File path", "no-such-file")
        .click("Open this file")
        .expect("There is no file");
}

#[test]
fn a_graph_too_large_to_draw_is_still_played() {
    let edges: Vec<String> = (0..300).map(|node| format!("n{node}>n{}", node + 1)).collect();
    let mut window = open(&format!("graph:{{{}}} n297", edges.join(",")));
    window.click("Play").click("Token 1: Move to n298").click("Token 1: Move to n300").expect("You win");
}

#[test]
fn a_small_position_is_shown_as_its_game_graph() {
    let mut window = open("nim 1 2");
    assert_line(window.click("Game graph").click("Node 1 1,").expect(LOSES), "nim 1 1");
    window.type_in("Position", "nim 1e18").click("Game graph").expect("more than 150 positions");
}

#[test]
fn a_dense_game_graph_keeps_within_the_window_and_still_names_its_moves() {
    let mut window = open("nim 3 4 5");
    window.click("Game graph").expect("too many for arrows");
    for width in [1360.0, 900.0, 680.0] {
        let nodes: Vec<Rect> =
            window.resize(width, 860.0).find_all("Node ").iter().map(|node| node.rect()).collect();
        assert_eq!(nodes.len(), 120);
        assert!(nodes.iter().all(|node| node.left() > 0.0 && node.right() < width));
        assert_apart(&nodes);
    }
    assert!(name_of(&window.find("Node 0 1 1,")).contains("0 0 1 and 0 1 0"));
}

fn assert_apart(nodes: &[Rect]) {
    assert!(
        nodes.iter().enumerate().all(|(at, node)| nodes[..at].iter().all(|other| !other.intersects(*node)))
    );
}

#[test]
fn a_long_graph_scrolls_rather_than_shrink_or_pile_up() {
    let edges: Vec<String> = (0..60).map(|node| format!("n{node}>n{}", node + 1)).collect();
    let mut window = open(&format!("graph:{{{}}} n0", edges.join(",")));
    for next in ["Edit the graph", "Done", "Play"] {
        let nodes: Vec<Rect> = window.find_all("Node n").iter().map(|node| node.rect()).collect();
        assert!(nodes.len() == 61 && nodes[0].height() >= 19.0);
        assert_apart(&nodes);
        window.click(next);
    }
}

#[test]
fn the_editor_counts_every_token() {
    let mut window = open(&format!("graph:{{a>b}}{} b", " a".repeat(1500)));
    window.resize(900.0, 600.0).click("Edit the graph").expect("1500 tokens").click("Node b,");
    assert!(window.harness.get_by_label_contains("for an arrow").rect().bottom() < 580.0);
    window.click("Take a token");
    assert!(!window.is_enabled("Take a token"));
}
