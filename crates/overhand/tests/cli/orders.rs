//! MPC Autofill's order files.

use crate::support::{Game, Picture};

const ORDER: &str = "<?xml version=\"1.0\"?>
<order>
  <details><quantity>6</quantity><stock>(S30) Standard Smooth</stock></details>
  <fronts>
    <card><id>1Fox</id><slots>0,1,2</slots><name>Bonfire Fox (Ann Lee).png</name><query>bonfire fox</query></card>
    <card><id>C:\\Proxies\\breath.png</id><slots>[3, 4]</slots><name/><query>volcano dragons breath</query></card>
    <card><id>1Bird</id><slots>5</slots><name>Bird.png</name><query>t:bird</query></card>
  </fronts>
  <backs><card><id>1Gold</id><slots>2</slots><name>Gold.png</name></card></backs>
  <cardback>1Plain</cardback>
</order>";
const RED: [u8; 3] = [200, 0, 0];
const GOLD: [u8; 3] = [220, 180, 0];
const BLUE: [u8; 3] = [0, 0, 200];

/// An order with the pictures of the fox and the backs, and of the other cards too if `has_all`.
fn order_with_pictures(has_all: bool) -> Game {
    let picture = |color| Picture::plain_png((816, 1110), color);
    let game = Game::decklist("")
        .with("order.xml", ORDER)
        .with("cards/Bonfire Fox (Ann Lee) (1Fox).png", picture(RED))
        .with("cards/Gold.png", picture(GOLD))
        .with("cards/Plain (1Plain).png", picture(BLUE));
    if has_all {
        game.write("breath.png", picture(RED));
        game.write("cards/Bird.png", picture(RED));
    }
    game
}

#[test]
fn an_order_without_pictures_gives_proxies_of_its_cards() {
    let game = Game::decklist("").with("order.xml", ORDER);
    let run = game.ok("list order.xml --cards cards.json");
    assert_eq!(
        run.each("/card/name"),
        ["Bonfire Fox", "Volcano Dragon's Breath", "Bird"]
    );
    assert_eq!(run.each("/copies"), ["3", "2", "1"]);
    assert_eq!(run.each("/deck"), ["main", "main", "tokens"]);
    assert!(
        run.report["notes"]
            .to_string()
            .contains("looked up by name")
    );
}

#[test]
fn an_order_is_printed_from_the_pictures_beside_it() {
    let game = order_with_pictures(true);
    game.ok("new made --from order.xml");
    for source in ["order.xml", "made"] {
        let run = game.ok(&format!("render {source}"));
        let mut cards = Vec::new();
        for card in run.cards() {
            let face = |at: usize| game.picture(card["files"][at]["path"].as_str().unwrap());
            assert!(face(0).size() == (744, 1039) && face(0).is(300, 300, RED));
            cards.push((card["copies"].as_u64().unwrap(), face(1).at(300, 300)));
        }
        cards.sort_unstable();
        assert_eq!(
            cards,
            [(1, BLUE), (1, GOLD), (2, BLUE), (2, BLUE)],
            "{source}"
        );
    }
    game.ok("export pack order.xml -o order.ohpack");
    assert_eq!(game.ok("check order.ohpack").cards().len(), 4);
}

#[test]
fn the_cards_that_lack_a_picture_are_proxies_with_the_same_back() {
    let game = order_with_pictures(false);
    let run = game.run("render order.xml --cards cards.json");
    assert_eq!(run.problems(), ["missing_image at order.xml"]);
    assert!(run.message().contains("3 of its 6 cards"));
    assert_eq!(
        run.each("/deck"),
        ["pictures", "pictures", "main", "tokens"]
    );
    assert!(
        game.picture(&run.each("/files/1/path")[2])
            .is(300, 300, BLUE)
    );
    let made = game.run("new made --from order.xml --cards cards.json");
    assert_eq!(made.each("/deck"), run.each("/deck"));
}

#[test]
fn our_own_order_reads_back() {
    let game = Game::sheet("Name,Copies\nFox,3\nOwl,1");
    let run = game.ok("export mpc");
    let outputs = run.report["outputs"].as_array().unwrap();
    let mut files = outputs.iter().filter_map(|file| file.as_str());
    let order = files.find(|file| file.ends_with(".xml")).unwrap();
    assert_eq!(
        game.ok(&format!("check {order}")).each("/copies"),
        ["3", "1"]
    );
}

#[test]
fn a_faulty_order_is_named_with_its_line() {
    let problems = |order: &str| {
        Game::empty()
            .with("order.xml", order)
            .run("list order.xml")
            .problems()
    };
    assert_eq!(
        problems(&ORDER.replace("0,1,2", "0-2")),
        ["bad_decklist at order.xml:5:1"]
    );
    assert_eq!(
        problems(&ORDER.replace("</backs>", "")),
        ["bad_decklist at order.xml:11:1"]
    );
    assert_eq!(
        problems(&ORDER.replace(">6<", ">9<")),
        ["bad_decklist at order.xml"]
    );
}
