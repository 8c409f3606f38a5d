//! Diagrams, read back with an XML parser.

use arbiter_rules::{
    Board, Cause, Color, Position, Square, Variant,
    diagram::{Arrow, Diagram, Ink, Mark, Reach, Route, Theme},
};
use roxmltree::{Document, Node};

fn diagram(placement: &str) -> Diagram<'static> {
    Diagram::new(placement.parse().unwrap())
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn elements<'a>(svg: &'a Document, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    svg.descendants().filter(move |node| node.has_tag_name(name))
}

/// The square under an element's point.
fn under(node: Node, [x, y]: [&str; 2], orientation: Color) -> Square {
    let [column, row] = [x, y].map(|name| (node.attribute(name).unwrap().parse::<u32>().unwrap() / 100) as u8);
    match orientation {
        Color::White => Square::new(column, 7 - row),
        Color::Black => Square::new(7 - column, row),
    }
}

fn random_board(random: &mut fastrand::Rng) -> Board {
    let mut rank =
        || (0..8).map(|_| char::from(random.choice(*b"KQRBNPkqrbnp111111111111").unwrap())).collect::<String>();
    [(); 8].map(|()| rank()).join("/").parse().unwrap()
}

#[test]
fn every_piece_of_any_placement_is_drawn_on_its_square() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let mut diagram = Diagram::new(random_board(&mut random));
        diagram.orientation = random.choice(Color::ALL).unwrap();
        diagram.theme = random.choice([Theme::Wood, Theme::Green, Theme::Blue, Theme::Print]).unwrap();
        diagram.coordinates = random.bool();
        let picture = diagram.draw();
        let svg = Document::parse(&picture.svg).unwrap();
        let mut drawn = Vec::new();
        for node in elements(&svg, "use") {
            let id = node.attribute("href").unwrap().strip_prefix('#').unwrap();
            assert_eq!(elements(&svg, "g").filter(|group| group.attribute("id") == Some(id)).count(), 1);
            let color =
                if node.parent().unwrap().attribute("fill").unwrap().starts_with("#ff") { "white" } else { "black" };
            drawn.push((under(node, ["x", "y"], diagram.orientation), id.replace("arbiter-", &format!("{color} "))));
        }
        drawn.sort();
        let board = diagram.board;
        let standing: Vec<_> = board.occupied().into_iter().map(|at| (at, board.at(at).unwrap().to_string())).collect();
        assert_eq!(drawn, standing);
    }
}

#[test]
fn only_the_pieces_in_use_are_defined() {
    let ids = |placement| {
        let picture = diagram(placement).draw();
        let svg = Document::parse(&picture.svg).unwrap();
        svg.descendants().filter_map(|node| node.attribute("id").map(String::from)).collect::<Vec<_>>()
    };
    assert_eq!(ids("8/8/8/3n4/4N3/8/8/8"), ["arbiter-knight"]);
    assert!(ids("8/8/8/8/8/8/8/8").is_empty());
}

#[test]
fn coordinates_turn_with_the_board() {
    let mut diagram = diagram("startpos");
    for (orientation, a_file, first_rank) in [(Color::White, "50", "761"), (Color::Black, "750", "61")] {
        diagram.orientation = orientation;
        let picture = diagram.draw();
        let svg = Document::parse(&picture.svg).unwrap();
        let label = |text| elements(&svg, "text").find(|node| node.text() == Some(text)).unwrap();
        assert_eq!((label("a").attribute("x"), label("1").attribute("y")), (Some(a_file), Some(first_rank)));
    }
    diagram.coordinates = false;
    assert!(!diagram.draw().svg.contains("<text"));
}

#[test]
fn a_pinned_rook_shows_only_the_moves_along_the_pin() {
    let position: Position = "k7/8/8/4r3/8/4R3/8/4K3 w - - 0 1".parse().unwrap();
    let mut diagram = Diagram::new(*position.board());
    diagram.reach = Some(Reach::new(&position, square("e3")));
    let picture = diagram.draw();
    let svg = Document::parse(&picture.svg).unwrap();
    let dots = elements(&svg, "circle").map(|dot| under(dot, ["cx", "cy"], Color::White));
    assert_eq!(dots.collect::<Vec<_>>(), ["e2", "e4"].map(square));
    assert!(picture.description.ends_with("The rook on e3 can move to e2 or e4, or capture on e5."));

    for (from, sentence) in [("e5", "The rook on e5 cannot move now."), ("d4", "There is no piece on d4.")] {
        diagram.reach = Some(Reach::new(&position, square(from)));
        assert!(diagram.draw().description.ends_with(sentence));
    }
}

#[test]
fn the_description_says_all_that_is_drawn() {
    let mut diagram = diagram("R3k3/8/8/8/8/8/6PP/6K1");
    diagram.orientation = Color::Black;
    diagram.last_move = Some("a1a8".parse().unwrap());
    diagram.marks.push("e7".parse().unwrap());
    diagram.arrows.push("a8e8:red".parse().unwrap());
    let picture = diagram.draw();
    assert_eq!(
        picture.description,
        "White: king on g1; rook on a8; pawns on g2 and h2. Black: king on e8. Black is at the bottom. \
         The last move was from a1 to a8. The king on e8 is in check. A green ring marks e7. \
         A red arrow points from a8 to e8."
    );
    let svg = Document::parse(&picture.svg).unwrap();
    assert_eq!(elements(&svg, "desc").next().unwrap().text(), Some(picture.description.as_str()));
}

#[test]
fn a_hidden_check_is_neither_drawn_nor_told() {
    let mut diagram = diagram("R3k3/8/8/8/8/8/8/6K1");
    let paths = |diagram: &Diagram| diagram.draw().svg.matches("<path").count();
    let lit = paths(&diagram);
    diagram.check = false;
    assert_eq!(paths(&diagram), lit - 1);
    assert!(!diagram.draw().svg.contains("check"));
}

#[test]
fn print_has_no_colour() {
    let position: Position = "R3k3/8/8/8/8/8/8/6K1 b - - 0 1".parse().unwrap();
    let mut diagram = Diagram::new(*position.board());
    diagram.theme = Theme::Print;
    diagram.last_move = Some("a1a8".parse().unwrap());
    diagram.reach = Some(Reach::new(&position, square("e8")));
    diagram.marks = ["Ga1", "Rb1", "Bc1", "Yd1"].map(|mark| mark.parse().unwrap()).into();
    diagram.arrows = ["Ga1a2", "Rb1c3", "Bc1h6", "Yd1f2"].map(|arrow| arrow.parse().unwrap()).into();
    let picture = diagram.draw();
    let svg = Document::parse(&picture.svg).unwrap();
    let paints = svg.descendants().flat_map(|node| ["fill", "stroke", "color"].map(|name| node.attribute(name)));
    let colours: Vec<&str> = paints.flatten().filter_map(|paint| paint.strip_prefix('#')).collect();
    assert!(colours.len() > 20);
    assert!(colours.iter().all(|digits| *digits == digits[..1].repeat(3)), "{colours:?}");
    assert!(picture.description.contains("A dashed arrow points from b1 to c3."));
}

#[test]
fn a_title_stays_text() {
    let mut diagram = diagram("startpos");
    for (title, read) in [
        ("</title><script>alert(1)</script>", "</title><script>alert(1)</script>"),
        ("Tom & Zoë's \"mate\" ]]> &amp;", "Tom & Zoë's \"mate\" ]]> &amp;"),
        ("a\0b\u{1b}c\u{ffff}d", "a b c d"),
    ] {
        diagram.title = title;
        let picture = diagram.draw();
        let svg = Document::parse(&picture.svg).unwrap();
        assert_eq!(elements(&svg, "title").next().unwrap().text(), Some(read));
    }
}

#[test]
fn marks_and_arrows_are_read_as_people_write_them() {
    for text in ["b4:blue", " B4 : Blue ", "b4:b", "Bb4", "bb4"] {
        assert_eq!(text.parse(), Ok(Mark { square: square("b4"), ink: Ink::Blue }), "{text}");
    }
    let route = Route::new(square("b7"), square("b8")).unwrap();
    for text in ["b7b8", "B7B8", "b7-b8", "b7b8q", "Gb7b8", "b7b8n:green"] {
        assert_eq!(text.parse(), Ok(Arrow { route, ink: Ink::Green }), "{text}");
    }
    for (text, cause) in [("e9", Cause::UnknownSquare), ("é4", Cause::UnknownSquare), ("e4:pink", Cause::UnknownColor)]
    {
        assert_eq!(text.parse::<Mark>().unwrap_err().cause, cause, "{text}");
    }
    for text in ["", "e4", "e4e4", "e2e9", "e2e4x", "éé"] {
        assert_eq!(text.parse::<Arrow>().unwrap_err().cause, Cause::NotTwoSquares, "{text}");
    }
}

#[test]
fn castling_in_chess960_lights_the_piece_that_moves() {
    for (fen, lit) in [("4k3/8/8/8/8/8/8/1K5R w K - 0 1", "b1g1"), ("4k3/8/8/8/8/8/8/6KR w K - 0 1", "h1f1")] {
        let position = Position::read_fen(fen, Variant::Chess960).unwrap().value;
        assert_eq!(Ok(Route::from(position.read_move("O-O").unwrap())), lit.parse());
    }
}
