//! The order file that MPC Autofill reads.

use std::collections::BTreeMap;

use quick_xml::escape::escape;

/// The places in the order that each picture is printed at, by its path.
type SlotsByPath<'a> = BTreeMap<&'a str, Vec<usize>>;

/// The XML of an order. Each card is the paths of its front and back, and is listed once for each of
/// its copies.
pub fn order(cards: &[(&str, &str)], stock: &str) -> String {
    let mut fronts = SlotsByPath::new();
    let mut backs = SlotsByPath::new();
    for (slot, (front, back)) in cards.iter().enumerate() {
        fronts.entry(front).or_default().push(slot);
        backs.entry(back).or_default().push(slot);
    }
    // The commonest back is named once, for every card that is given no other.
    let commonest = backs.iter().max_by_key(|(_, slots)| slots.len());
    let usual_back = commonest.map_or("", |(path, _)| *path);
    backs.remove(usual_back);

    let mut xml = String::from("<order>\n");
    xml += "  <details>\n";
    xml += &format!("    <quantity>{}</quantity>\n", cards.len());
    xml += &format!("    <stock>{}</stock>\n", escape(stock));
    xml += "    <foil>false</foil>\n";
    xml += "  </details>\n";
    xml += &format!("  <fronts>\n{}  </fronts>\n", card_elements(fronts));
    xml += &format!("  <backs>\n{}  </backs>\n", card_elements(backs));
    xml += &format!("  <cardback>{}</cardback>\n", escape(usual_back));
    xml + "</order>\n"
}

/// An element for each picture, in the order of their first slots.
fn card_elements(pictures: SlotsByPath<'_>) -> String {
    let mut pictures: Vec<_> = pictures.into_iter().collect();
    pictures.sort_by_key(|(_, slots)| slots[0]);
    let mut xml = String::new();
    for (path, slots) in pictures {
        let slots: Vec<String> = slots.iter().map(usize::to_string).collect();
        let name = escape(path.rsplit('/').next().unwrap_or(path));
        let query = name.split('.').next().unwrap_or_default();
        xml += "    <card>\n";
        xml += &format!("      <id>{}</id>\n", escape(path));
        xml += "      <sourceType>Local File</sourceType>\n";
        xml += &format!("      <slots>{}</slots>\n", slots.join(","));
        xml += &format!("      <name>{name}</name>\n");
        xml += &format!("      <query>{query}</query>\n");
        xml += "    </card>\n";
    }
    xml
}
