//! Seeded random scripts. Nearly every expression has the type that its place wants.

use fastrand::Rng;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    Test,
    List,
    Rows,
    Hidden,
}

use Kind::{Hidden, List, Number, Rows, Test};

/// In a template, `N`, `T`, `L` and `R` are expressions of each kind, and `n`, `t`, `l` and `r` after `$` are variables.
/// `B` is a block, and `@x` declares a variable of that kind, for the rest of the template.
/// `I` is an index and `D` a divisor or a shift. Most are in range, since an error hides the rest of a script.
const NUMBERS: &str = "(N + N);(N - N);(N - N);(N * N);(N / D);(N % D);(N & N);(N | N);(N ^ N);(N << D);(N >> D);(N ** 2);(-N);min(N, N);max(N, N);\
    abs(N);gcd(N, N);isqrt(N);ilog2(N);count_ones(N);trailing_zeros(N);sign(N);$n.abs();L.len();$l.len;len(L);$l[I];$l[0];$l[-1];$r[0][I];$r.len();\
    L.index_of(N);$l.pop();$l.shift();$l.remove(N);(if T { N } else { N });({ S N });L.reduce(|@n, @n| N, 0);L.reduce(|@n, @n, @n| N, 1);\
    helper(N, L);helper(N, L);(|@n| N).call(3);4611686018427387904";
const TESTS: &str = "(N < N);(N <= N);(N > N);(N >= N);(N == N);(N != N);(T && T);(T || T);(T && T || T);(!T);(T == T);(T ^ T);(T & T);(L == L);(L != L);\
    (N in L);(N !in L);(N in N..N);(N in N..=N);L.contains(N);L.is_empty();$n.is_odd;is_even(N);$n[N];L.some(|@n| T);L.all(|@n, @n| T);\
    (type_of(L) == \"array\");(type_of(N) != \"array\");(L == N);(if T { T } else { T })";
const LISTS: &str = "[];[N];[N, N];[N, N, N];(L + L);L.map(|@n| N);L.map(|@n, @n| N);L.filter(|@n| T);L.extract(N);L.extract(N, N);L.order();\
    L.order_desc();L.order(|@n, @n| N);$r[I];(if T { L } else { L });other(L, N);R.reduce(|@l, @l| L, [1])";
const ROWS: &str = "[L];[L, L];[[N, N], [N]];(R + R);L.map(|@n| L);R.filter(|@l| T)";
const STATEMENTS: &str = "$n = N~$n += N~$n -= N~$n *= N~$n %= D~$n ^= N~$t = T~$t |= T~$l = L~$l += N~$l += L~$l[I] = N~$l[0] -= N~$l[I] += N~$l[1] = min($l[1], N)~$l.push(N)~\
    $l.append(L)~$l.insert(N, N)~$l.pad(N, N)~$l.truncate(N)~$l.sort()~$l.sort_desc()~$l.sort(|@n, @n| N)~$l.sort(|@n, @n| T)~$l.reverse()~$l.dedup()~\
    $l.clear()~push($l, N)~$r.push(L)~$r[0].push(N)~$r[0][0] = N~if T B~if T B else B~if T B else if T B~if T { return; }~if T { throw \"no\"; }~\
    for @n in 0..N % 5 { B J B }~for @n in N % 4..=3 { J B }~for @n in range(N % 7, N % 7, N % 4) B~for @n in L { B J }~for (@n, @n) in L B~for @l in R B~\
    { let k = 0; while k < 3 { k += 1; J B } }~{ let k = 0; loop { k += 1; if k > 2 { break; } B J } }~\
    { let k = 0; do { k += 1; if k > 4 { break; } J B } until T; }~{ let f = |@n| { B N }; B O(f.call(1)); }~helper(N, L)";
const OFFERS: &str = "to(N)~to(N)~to(N, N)~to()~to(L)~to([N, N])~to(N, L, [N, N])~to_all(L)~to_all(R)";
const FALLING_OFFERS: &str = "O(N)~O(N)~O(N)~if size > 0 { to(abs(N) % size, abs(N) % size); }~to()~if size > 0 { to_all(L.map(|x| abs(x) % size)); }";

const PLAIN_NUMBERS: &str =
    "N~N~(N + N)~(N - N)~min(N, N)~max(N, N)~(if T { N } else { N })~({ let y = N; if T { y += x; } y })";
const PLAIN_TESTS: &str = "N < N~N <= N~N > N~N >= N~N == N~N != N~(T && T)~(T || T)~!(T)~N in 1..k";

/// A script that maps and filters a list with closures that only add, compare and choose.
pub fn plain_closures(seed: u64) -> String {
    fn fill(rng: &mut Rng, template: &str, depth: usize) -> String {
        let pieces = template.chars().map(|letter| {
            let templates = match (letter, depth) {
                ('N', 0) => "x~x~x~i~k~k~1~(-2)",
                ('T', 0) => "x < k~x == i~i >= k",
                ('N', _) => PLAIN_NUMBERS,
                ('T', _) => PLAIN_TESTS,
                _ => return letter.to_string(),
            };
            let template = rng.choice(Vec::from_iter(templates.split('~'))).unwrap();
            fill(rng, template, depth.saturating_sub(1))
        });
        pieces.collect()
    }
    let script = "fn moves(p) { for k in [0, 2, p[0]] {
        to(p.map(|x, i| N));
        to(p.filter(|x, i| T).map(|x, i| { if T { return N; } N }));
        to(p.map(|x, i| T).filter(|x| x).map(|x, i| if x { i } else { k }));
    } }";
    fill(&mut Rng::with_seed(seed), script, 1 + seed as usize % 2)
}

pub struct Writer {
    rng: Rng,
    /// Whether a position is a number that every move lowers, so that it has a value.
    is_falling: bool,
    variables: Vec<(String, Kind)>,
    /// The helpers that may be called, and whether `size` is in scope.
    level: usize,
}

impl Writer {
    pub fn script(seed: u64, is_falling: bool) -> String {
        let mut writer = Self { rng: Rng::with_seed(seed), is_falling, variables: Vec::new(), level: 0 };
        let mut parts = Vec::new();
        let start = if is_falling || seed.is_multiple_of(2) { "@n" } else { "@l" };
        let moves = format!(
            "const K = [2, 3];\nfn moves({start}) {{\nlet size = {};\nlet q = K; B B B }}",
            if is_falling { "v0" } else { "5" }
        );
        for template in [
            "fn other(@l, @n) { S if T { return L; } L }",
            "fn helper(@n, @l) { S if T { return N; } N }",
            &moves,
        ] {
            parts.push(writer.fill(template, 4));
            writer.level += 1;
        }
        parts.join("\n")
    }

    fn choose<'a>(&mut self, templates: &'a str, separator: char) -> &'a str {
        loop {
            let template = self.rng.choice(templates.split(separator).collect::<Vec<_>>()).unwrap();
            let needs = [("other(", 1), ("helper(", 2), ("O(", 2)]
                .iter()
                .all(|&(name, level)| self.level >= level || !template.contains(name));
            let has = |(mark, kind)| {
                !template.contains(mark) || self.variables.iter().any(|variable| variable.1 == kind)
            };
            if needs && [("$n", Number), ("$t", Test), ("$l", List), ("$r", Rows)].into_iter().all(has) {
                return template;
            }
        }
    }

    fn variable(&mut self, kind: Kind) -> Option<String> {
        let names: Vec<_> = self.variables.iter().filter(|variable| variable.1 == kind).collect();
        self.rng.choice(names).map(|variable| variable.0.clone())
    }

    fn expression(&mut self, kind: Kind, depth: usize) -> String {
        let kind =
            if self.rng.u16(..400) == 0 { self.rng.choice([Number, Test, List]).unwrap() } else { kind };
        if depth > 0 && self.rng.u8(..5) < 2 {
            let template = self.choose([NUMBERS, TESTS, LISTS, ROWS][kind as usize], ';');
            return self.fill(template, depth - 1);
        }
        self.variable(kind).filter(|_| self.rng.u8(..3) > 0).unwrap_or_else(|| match kind {
            Number => {
                self.rng.choice(["0", "1", "1", "2", "2", "3", "5", "(-1)", "(-2)"]).unwrap().to_owned()
            }
            Test => self.rng.bool().to_string(),
            List => "[4, 1, 3, 1]".to_owned(),
            _ => "[[1, 2], [0, 3, 5]]".to_owned(),
        })
    }

    fn statement(&mut self, depth: usize) -> String {
        let text = match self.rng.u8(..10) {
            0..3 => {
                let kind = self.rng.choice([Number, Number, Test, List, List, Rows]).unwrap();
                let value = self.expression(kind, depth);
                format!(
                    "{} {} = {value}",
                    if self.rng.u8(..30) == 0 { "const" } else { "let" },
                    self.declare(kind)
                )
            }
            3..6 if self.level == 2 => {
                let template = self.choose(if self.is_falling { FALLING_OFFERS } else { OFFERS }, '~');
                self.fill(template, depth)
            }
            _ if depth == 0 => return String::new(),
            _ => {
                let template = self.choose(STATEMENTS, '~');
                self.fill(template, depth - 1)
            }
        };
        text + ";\n"
    }

    fn declare(&mut self, kind: Kind) -> String {
        let name = format!("v{}", self.variables.len());
        self.variables.push((name.clone(), kind));
        name
    }

    fn fill(&mut self, template: &str, depth: usize) -> String {
        let (outer, mut text, mut letters) = (self.variables.clone(), String::new(), template.chars());
        let kind_of =
            |letter: char| [Number, Test, List, Rows]["ntlr".find(letter.to_ascii_lowercase()).unwrap()];
        // A loop's variable is not in scope until its body.
        let mut hidden = Vec::new();
        while let Some(letter) = letters.next() {
            if matches!(letter, '{' | 'B' | '|' | ')') && !(template.starts_with("for") && letter == ')') {
                self.variables.append(&mut hidden);
            }
            // Rhai waits a while before it refuses a closure that captures its own list, so few do.
            if letter == '|' && letters.as_str().starts_with('@') && self.rng.u8(..12) > 0 {
                let lists = self.variables.iter_mut().filter(|variable| matches!(variable.1, List | Rows));
                lists.filter(|variable| text.contains(&variable.0)).for_each(|variable| variable.1 = Hidden);
            }
            let piece = match letter {
                'N' | 'T' | 'L' | 'R' => self.expression(kind_of(letter), depth),
                '$' => self.variable(kind_of(letters.next().unwrap())).unwrap(),
                '@' => {
                    hidden.push((
                        format!("v{}", self.variables.len() + hidden.len()),
                        kind_of(letters.next().unwrap()),
                    ));
                    hidden[hidden.len() - 1].0.clone()
                }
                'S' => self.statement(depth),
                'B' => self.fill("{\nS S S}", depth),
                'I' | 'D' | 'J' => {
                    let templates = match letter {
                        'I' => "0~1~-1~N % 2~N",
                        'D' => "2~3~max(N, 1)~N",
                        _ => "~~if T { break; }~if T { continue; }",
                    };
                    let template = self.choose(templates, '~');
                    self.fill(template, depth)
                }
                'O' => {
                    text += "if size > 0 { to(abs";
                    let argument: String = letters.by_ref().take_while(|&letter| letter != ';').collect();
                    self.fill(&argument, depth) + " % size); }"
                }
                other => other.to_string(),
            };
            text += piece.as_str();
        }
        self.variables = outer;
        text
    }
}
