//! Graph files as people save them.

use fastrand::Rng;
use nimlab::games::graph::EdgeList;
use nimlab::theory::Work;

use super::{refusal, solve, winning_lines};

/// Saves `bytes`, and gives the name of the game in that file.
fn saved(folder: &tempfile::TempDir, bytes: &[u8]) -> String {
    let path = folder.path().join("My graph+1.txt");
    std::fs::write(&path, bytes).unwrap();
    format!("graph:\"{}\"", path.display())
}

#[test]
fn every_form_of_file_gives_the_same_game() {
    let folder = tempfile::tempdir().unwrap();
    let clean = "A b\nA 终\nb 终\nlone\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}").encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let files = [
        clean.into(),
        "\u{feff}# moves\r\n\r\nA,b\r\nA -> 终 # the short way\r\nb->终\r\nA b\r\nlone".into(),
        "\"A\";\"b\"\rA，终\rb\t终\rlone,\r,\r".into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for bytes in files {
        let game = saved(&folder, &bytes);
        assert_eq!(solve(&format!("{game} A lone")).grundy, Some(2));
        assert_eq!(winning_lines(&format!("{game} A lone")), [format!("{game} 终 lone")]);
    }
}

fn edges(text: &str) -> Result<String, String> {
    let list = EdgeList::read_file(text, &Work::default()).map_err(|error| error.to_string())?;
    let names: Vec<&str> = list.names().collect();
    let mut edges: Vec<String> =
        list.edges().map(|(from, to)| format!("{}>{}", names[from], names[to])).collect();
    edges.sort();
    Ok(format!("{} nodes: {}", names.len(), edges.join(" ")))
}

#[test]
fn what_other_tools_write_gives_the_graph_that_was_meant() {
    let files = [
        "a: b c\nb: c\n",
        "a : b, c\nb：c\nc:\n",
        "a:b,c\nb:c",
        "\"a\": [\"b\", \"c\"],\n\"b\": [\"c\"],\n\"c\": []",
        "a=>b\na ==> c\nb⇒c",
        "a -> b -> c\na -> c",
        "a -> b, c\nb -> c",
        "a>b, a>c; b>c",
        "(a, b),\n(a, c),\n[b,c]",
        "a b {}\na c {'weight': 3, 'colour': '#f00'}\nb c {}",
        "#graph.py\n# GMT\n# \na b c\nb c\nc",
        "source,target\na,b # first, of three\na,c\nb,c",
        "sep=;\nFrom;To\na;b\n;\n\"a\";c\nb;c\nc;",
        ",weight,Target,Source\n0,1,b,a\n1,,c,a\n2,\"1,5\",c,b",
        "起点\t终点\na\tb\na\tc\nb\tc",
        "src   dst\na   b\na   c\nb   c",
        "digraph { a -> b -> c; a -> c }",
        "// moves\nstrict DiGraph \"G\" {\n rankdir=LR; node [shape=box]\n \"a\" -> {b; c} [label=\"x -> \\\"y]\"]\n\
         /* c -> a */ subgraph cluster { label=<<b>x</b>>; b:s -> c:n:w }\n}\n",
    ];
    for text in files {
        assert_eq!(edges(text).as_deref(), Ok("3 nodes: a>b a>c b>c"), "{text}");
    }
    assert_eq!(solve("graph:{a=>b} a").grundy, Some(1));
    assert_eq!(edges("from,to\nold town,new town").as_deref(), Ok("2 nodes: old town>new town"));
}

#[test]
fn names_and_numbers_that_only_look_like_another_form_stay_as_they_are() {
    let cases = [
        ("12:30 13:00\n", "2 nodes: 12:30>13:00"),
        ("source target\nsource a", "3 nodes: source>a source>target"),
        ("from to", "2 nodes: from>to"),
        ("from -> to\na -> b", "4 nodes: a>b from>to"),
        ("graph a\ndigraph a", "3 nodes: digraph>a graph>a"),
        ("{1} {}\n(a) {1}", "3 nodes: (a)>{1} {1}>{}"),
        ("3 1\n3 2\n2 1\n1 0", "4 nodes: 1>0 2>1 3>1 3>2"),
        ("1 2\n1 3", "3 nodes: 1>2 1>3"),
        ("4\n4 1\n1 2\n1 3", "4 nodes: 1>2 1>3 4>1"),
        ("2 1 0\n1 0\n0", "3 nodes: 1>0 2>0 2>1"),
        ("3 2 1\n2 1\n1 0\n0", "4 nodes: 1>0 2>1 3>1 3>2"),
        ("1: 2 3\n2: 3 4", "4 nodes: 1>2 1>3 2>3 2>4"),
    ];
    for (text, expected) in cases {
        assert_eq!(edges(text).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn counts_weights_and_signs_are_never_read_as_nodes() {
    let cases = [
        ("1\n5 3\n1 2\n2 3\n4 5\n", "count the cases"),
        ("1\n5 3\n1 2\n2 3\n4 5\n1 4", "count the cases"),
        ("2\n3 1\n1 2\n4 2\n2 3\n3 4", "count the cases"),
        ("2\n3 1\n1 2\n1\n3\n4 2\n2 3\n3 4\n2\n1 2", "count the cases"),
        ("5 3\n1 2\n2 3\n4 5\n2\n1 4", "“5 3”, may be a contest header"),
        ("5 3\n1 2\n2 3\n4 5\n2 1 4", "contest header"),
        ("5 3 2\n1 2\n2 3\n4 5\n1 4", "contest header"),
        ("3 2\n1 2 50\n2 3 70", "contest header"),
        ("3\n1 1\n1 2\n0", "led by its length"),
        ("4\n2 1 2\n0\n1 3\n0\n1 0\n2 0 2\n0", "led by its length"),
        ("3\n1 1 2\n2 1 3\n3 0", "led by its length"),
        ("2 2 3\n1 3\n0", "led by its length"),
        ("a b 5\nb c 2", "line 1: “a b 5” has two readings"),
        ("a -> b 5\na -> c 2", "two readings"),
        ("a to b\nb to c", "two readings"),
        ("a 1\nb {}\nb 0", "two readings"),
        ("a -- b\nb", "“a -- b”"),
        ("a <- b\nb", "“a <- b”"),
        ("a<->b", "“a<->b”"),
        ("a, b -> c", "line 1"),
        ("a: b, b: c", "line 1"),
        ("\"a\": [\n\"b\"\n]", "line 1"),
        ("source,target\na,b\nb c", "line 3"),
        ("source,target\na,b,c", "line 2"),
        ("graph { a -- b }", "undirected"),
        ("digraph {\n a -- b }", "line 2"),
        ("digraph { a -> b", "never closed"),
        ("digraph { a } digraph { b }", "digraph { b }"),
    ];
    for (text, cause) in cases {
        assert!(edges(text).is_err_and(|message| message.contains(cause)), "{text}: {:?}", edges(text));
    }
    assert!(edges(&format!("digraph {}", "{".repeat(9999))).is_err());
    assert!(refusal(&format!("graph:{{{}}}", "a".repeat(1001))).contains("1000 bytes"));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let cases: [(&[u8], &[&str]); 6] = [
        (b"s a\na b\nb c\nc a\n", &["a → b → c → a"]),
        (b"a a\n", &["a → a"]),
        (b"a b\n\na b c\n", &["line 3", "“a b c”"]),
        (b"a ->\n", &["line 1"]),
        (b"3 2\n1 2\n2 3\n", &["two readings", "#", "3 -> 2"]),
        (b"a \xff\n", &["UTF-8"]),
    ];
    for (bytes, pieces) in cases {
        let message = refusal(&saved(&folder, bytes));
        assert!(pieces.iter().all(|piece| message.contains(piece)), "{message}");
    }
    assert!(refusal("graph:no-such-file a").contains("no-such-file"));
    assert!(refusal("graph:my graph.txt a").contains("double quotes"));
    assert!(refusal("graph:{a>b} A").contains("“A”"));
    assert!(refusal("graph:{a b} a").contains("a>b"));
}

#[test]
fn a_first_line_that_cannot_be_a_header_is_an_edge() {
    let folder = tempfile::tempdir().unwrap();
    for bytes in [&b"3 -> 2\n1 2\n2 0\n"[..], b"3 2\n2 1\n", b"3 2\n2 9\n8 9\n"] {
        assert_eq!(solve(&format!("{} 3", saved(&folder, bytes))).grundy, Some(0));
    }
}

#[test]
fn arbitrary_files_are_refused_or_survive_saving() {
    const PIECES: [&str; 24] = [
        ":",
        "=",
        "<",
        "}",
        "(",
        ")",
        "from,to\n",
        "digraph {",
        "a",
        "b",
        "1",
        "2",
        " ",
        " ",
        "\n",
        "\n",
        ",",
        "->",
        "-",
        "#",
        "\"",
        "+",
        "{",
        "＞",
    ];
    let (mut rng, work) = (Rng::with_seed(10), Work::default().untimed());
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(..10)).map(|_| rng.choice(PIECES).unwrap()).collect();
        if let Ok(list) = EdgeList::read_file(&text, &work) {
            let again = EdgeList::read_file(&list.to_file(), &work).unwrap();
            assert_eq!(
                (again.to_file(), again.names().len()),
                (list.to_file(), list.names().len()),
                "{text:?}"
            );
        }
    }
}

#[test]
fn names_that_differ_by_a_slip_get_a_warning() {
    let count = |text| super::position(text).terms[0].game.warnings().len();
    assert_eq!(
        ["graph:{top>end,Top>x}", "graph:{a>end,b>end.}", "graph:{a>A,top>end}"].map(count),
        [1, 1, 0]
    );
}
