//! The order file that MPC Autofill reads.

use std::collections::BTreeMap;

use quick_xml::escape::escape;

/// Each card is the paths of its front and back; a card with copies is there as often.
pub fn order(cards: &[(&str, &str)], stock: &str) -> String {
    let (mut fronts, mut backs) = (
        BTreeMap::<&str, Vec<usize>>::new(),
        BTreeMap::<&str, Vec<usize>>::new(),
    );
    for (slot, (front, back)) in cards.iter().enumerate() {
        fronts.entry(front).or_default().push(slot);
        backs.entry(back).or_default().push(slot);
    }
    let usual = backs
        .iter()
        .max_by_key(|(_, slots)| slots.len())
        .map_or("", |(path, _)| *path);
    backs.remove(usual);
    let listed = |faces: BTreeMap<&str, Vec<usize>>| {
        let mut faces: Vec<_> = faces.into_iter().collect();
        faces.sort_by_key(|(_, slots)| slots[0]);
        let each = faces.into_iter().map(|(path, slots)| {
            let slots = slots.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
            let (id, name) = (escape(path), escape(path.rsplit('/').next().unwrap_or(path)));
            let query = name.split('.').next().unwrap_or_default();
            format!(
                "    <card>\n      <id>{id}</id>\n      <sourceType>Local File</sourceType>\n      <slots>{slots}</slots>\n      \
                 <name>{name}</name>\n      <query>{query}</query>\n    </card>\n"
            )
        });
        each.collect::<String>()
    };
    let (quantity, stock, usual, fronts, backs) = (
        cards.len(),
        escape(stock),
        escape(usual),
        listed(fronts),
        listed(backs),
    );
    format!(
        "<order>\n  <details>\n    <quantity>{quantity}</quantity>\n    <stock>{stock}</stock>\n    <foil>false</foil>\n  \
         </details>\n  <fronts>\n{fronts}  </fronts>\n  <backs>\n{backs}  </backs>\n  <cardback>{usual}</cardback>\n</order>\n"
    )
}
