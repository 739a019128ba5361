//! The effective design: a card's sides, each as the values that a frame pack's template reads.

mod body;
mod words;

use overhand_json::Json;
use overhand_paint::Length;
use overhand_paint::kurbo::Size;
use overhand_problem::{Kind, Problem};
use overhand_template::{Datum, Fields};

use crate::design::{Layers, PLACEMENTS, RULES_BOXES};
use crate::footer::Footer;
use crate::layout::{self, Arrangement};
use crate::markup::Writer;
use crate::pack::{ORIGINAL, Pack, STYLES, USUAL};
use crate::{Design, ImageKind, Result, Snapshot, colors, flag, list, map, number, text, tuning};
use words::Words;

const CARD: Size = Size::new(Length::mm(63.0).to_px(), Length::mm(88.0).to_px());
const OVERSIZED: Size = Size::new(Length::mm(88.9).to_px(), Length::mm(127.0).to_px());
/// Where most cards have their art.
const ART_IN_SCAN: [f64; 4] = [0.08, 0.115, 0.84, 0.435];
const USUAL_EMBLEM: &str = "round-star";

/// What lies round a design.
pub struct Context<'a> {
    pub language: &'static str,
    pub collection: Option<&'a Json>,
    /// Like a collection, under it.
    pub deck: Option<&'a Json>,
    /// Like a collection, over all else.
    pub forced: Option<&'a Json>,
    /// Its place among the cards of its collection, from 1, and how many they are.
    pub numbering: (usize, usize),
    pub packs: &'a [Pack],
    /// The file of one of Scryfall's pictures of a face, if it is at hand.
    pub image: &'a dyn Fn(&Snapshot, usize, ImageKind) -> Option<String>,
}

pub struct Proxy {
    /// The front, and any second face.
    pub sides: Vec<Side>,
    /// Set where the second side is a card to be cut in two, to whether its top half is the one wanted.
    pub meld_top: Option<bool>,
    pub warnings: Vec<Problem>,
}

pub struct Side {
    pub look: Look,
    pub fields: Fields,
}

pub enum Look {
    /// The pack's template for the layout, in the first of these styles that it has one for, or in none.
    Frame {
        pack: String,
        layout: &'static str,
        styles: [String; 2],
    },
    /// A finished picture, of a card of this size. A scan is known to have no bleed.
    Picture {
        file: Datum,
        size: Size,
        is_scan: bool,
    },
}

impl Proxy {
    pub fn new(design: &Design, context: &Context<'_>) -> Result<Self> {
        let mut warnings = Vec::new();
        let mut sides = Painter {
            card: &design.data,
            design,
            first_face: 0,
            context,
            warnings: &mut warnings,
        }
        .sides()?;
        if let Some(meld) = &design.data.meld {
            sides.extend(
                Painter {
                    card: &meld.result,
                    design,
                    first_face: 1,
                    context,
                    warnings: &mut warnings,
                }
                .sides()?,
            );
        }
        sides.truncate(2);
        Ok(Self {
            sides,
            meld_top: design.data.meld.as_ref().map(|meld| meld.is_top),
            warnings,
        })
    }
}

struct Painter<'a> {
    card: &'a Snapshot,
    design: &'a Design,
    /// Where this card's faces start among the design's.
    first_face: usize,
    context: &'a Context<'a>,
    warnings: &'a mut Vec<Problem>,
}

type Values = Vec<(&'static str, Datum)>;

impl<'a> Painter<'a> {
    fn given(&self, index: usize) -> Option<&'a Json> {
        self.design.face(self.first_face + index)
    }

    fn layers(&self, index: usize) -> Layers<'a> {
        let Context {
            forced,
            collection,
            deck,
            ..
        } = *self.context;
        Layers(
            [
                forced,
                self.given(index),
                Some(&self.design.json),
                collection,
                deck,
            ]
            .into_iter()
            .flatten()
            .collect(),
        )
    }

    fn sides(mut self) -> Result<Vec<Side>> {
        let given: Vec<Option<&Json>> = (0..self.card.faces.len())
            .map(|index| self.given(index))
            .collect();
        let mut words = words::all(self.card, &given, self.context.language, self.warnings)?;
        let (arrangement, is_known) = layout::arrangement(self.card);
        if !is_known {
            let problem = Problem::warning(
                Kind::UnknownLayout,
                "the layout `{layout}` is new to Overhand, so the card is in the nearest one",
            );
            self.warnings.push(
                problem
                    .with("layout", &self.card.layout)
                    .hint("check how it looks"),
            );
        }
        match arrangement {
            Arrangement::Sides => (0..words.len().min(2))
                .map(|index| self.side(index, None, &mut words))
                .collect(),
            Arrangement::Halves(layout) => Ok(vec![self.side(0, Some(layout), &mut words)?]),
        }
    }

    fn side(
        &mut self,
        index: usize,
        halves: Option<&'static str>,
        words: &mut [Words],
    ) -> Result<Side> {
        let (card, face, layers) = (self.card, &self.card.faces[index], self.layers(index));
        let (pack, style) = (
            self.pack(&layers)?,
            layers
                .text(&["style"])?
                .unwrap_or_else(|| STYLES[0].to_owned()),
        );
        let writer = Writer { pack: &pack.id };
        let mut values = self.summary(index, halves.is_some(), words);
        let wanted = halves.unwrap_or_else(|| layout::of_side(card, face));
        if let Some(look) = self.picture(index, &style, wanted) {
            return Ok(Side {
                look,
                fields: values.into_iter().collect(),
            });
        }
        let base = pack
            .base_of(if style == ORIGINAL { STYLES[0] } else { &style })
            .ok_or_else(|| {
                let known = STYLES
                    .into_iter()
                    .chain([ORIGINAL])
                    .chain(pack.styles.iter().map(|(own, _)| &**own));
                let problem = Problem::error(Kind::BadValue, "there is no style `{style}`")
                    .with("style", &style)
                    .among(&style, known);
                layers
                    .get(&["style"])
                    .map_or(problem.clone(), |json| problem.at(json.place.clone()))
            })?;

        // The first of two values of one name is the one that counts.
        let layout = if let Some(layout) = halves {
            let shared = if matches!(layout, "split" | "room") {
                Some(body::take_shared(words))
            } else {
                None
            };
            values.extend(shared.map(|shared| ("rules", text(writer.rules(&shared, &[])))));
            let each = (0..words.len()).map(|at| {
                Ok(Datum::from(
                    self.face(at, layout, &words[at], pack)?
                        .into_iter()
                        .collect::<Fields>(),
                ))
            });
            values.push(("halves", list(each.collect::<Result<Vec<_>>>()?)));
            layout
        } else {
            let (layout, body) = body::of(wanted, face, &words[index], pack);
            values.extend(
                body.into_iter()
                    .chain(self.other_side(index, words, writer)),
            );
            layout
        };
        values.extend(self.face(index, layout, &words[index], pack)?);

        let is_in_footer = layers
            .word(&["original_name"], PLACEMENTS, true)?
            .is_none_or(|placement| placement == "footer");
        let shown = if halves.is_some() {
            &words[..]
        } else {
            &words[index..=index]
        };
        let original = shown
            .iter()
            .filter_map(|words| words.original.as_deref().filter(|_| is_in_footer))
            .collect::<Vec<_>>()
            .join(" // ");
        let has_art_on_each_half = matches!(layout, "split" | "room" | "aftermath");
        let artist = self.artists(if has_art_on_each_half {
            0..words.len()
        } else {
            index..index + 1
        })?;
        let footer = Footer {
            card,
            layers: &layers,
            context: self.context,
            artist,
            original,
        };
        let variant = self.variant(&layers, pack)?;
        values.extend([
            ("layout", text(layout)),
            ("style", text(base)),
            (
                "own_style",
                text(if style == base || style == ORIGINAL {
                    ""
                } else {
                    &style
                }),
            ),
            ("variant", text(variant.unwrap_or_default())),
            ("hand", text(&face.hand_modifier)),
            ("life", text(&face.life_modifier)),
            ("watermark", text(writer.plain(&face.watermark()))),
            ("rarity", text(footer.rarity()?)),
            ("emblem", emblem(&layers)?),
            ("footer", footer.datum(writer)?),
            ("fonts", tuning::fonts(&layers)?),
            ("tuning", tuning::tuning(&layers)?),
        ]);
        values.extend(
            [
                "intro", "sections", "rows", "halves", "side", "is_modal", "other",
            ]
            .map(|key| (key, Datum::default())),
        );
        let mut seen = std::collections::HashSet::new();
        let fields = values
            .into_iter()
            .filter(|(key, _)| seen.insert(*key))
            .collect();
        Ok(Side {
            look: Look::Frame {
                pack: pack.id.clone(),
                layout,
                styles: [style, base.to_owned()],
            },
            fields,
        })
    }

    /// The artists of the faces on one side, each named once.
    fn artists(&self, faces: std::ops::Range<usize>) -> Result<String> {
        let mut names = Vec::new();
        for index in faces {
            let name = self.artist(index)?;
            if !name.is_empty() && !names.contains(&name) {
                names.push(name);
            }
        }
        Ok(names.join(" / "))
    }

    /// An artist who is named for the whole card is not credited with a face that keeps the real card's art, if
    /// another face has the user's.
    fn artist(&self, index: usize) -> Result<String> {
        let has_own_art = |index| {
            self.given(index)
                .and_then(|face| face.get("art")?.get("image"))
                .is_some()
        };
        if let Some(name) = Layers(self.given(index).into_iter().collect()).text(&["artist"])? {
            return Ok(name);
        }
        let layers = self.layers(index);
        let named = layers
            .text(&["footer", "artist"])?
            .or(layers.text(&["artist"])?);
        let real = self.card.faces[index].artist.clone();
        if has_own_art(index) {
            Ok(named.unwrap_or_default())
        } else if (0..self.card.faces.len()).any(has_own_art) {
            Ok(real)
        } else {
            Ok(named.unwrap_or(real))
        }
    }

    /// What every card has, in plain words, for reports and filters.
    fn summary(&self, index: usize, has_halves: bool, words: &[Words]) -> Values {
        let faces = if has_halves {
            0..words.len()
        } else {
            index..index + 1
        };
        let joined = |between: &str, part: &dyn Fn(usize) -> String| {
            text(
                faces
                    .clone()
                    .map(part)
                    .filter(|part| !part.is_empty())
                    .collect::<Vec<_>>()
                    .join(between),
            )
        };
        let (kind, subtype) = self.card.faces[index]
            .type_line
            .split_once(" — ")
            .unwrap_or((&self.card.faces[index].type_line, ""));
        vec![
            ("name", joined(" // ", &|at| words[at].name.clone())),
            ("original_name", text(&self.card.name)),
            ("type", text(kind)),
            ("subtype", text(subtype)),
            (
                "cost",
                joined(" // ", &|at| self.card.faces[at].mana_cost.clone()),
            ),
            ("rules_text", joined("\n", &|at| words[at].rules.clone())),
            ("set", text(&self.card.set)),
            ("number", text(&self.card.collector_number)),
        ]
    }

    fn pack(&mut self, layers: &Layers<'_>) -> Result<&'a Pack> {
        let (packs, id) = (
            self.context.packs,
            layers
                .text(&["frame", "pack"])?
                .unwrap_or_else(|| USUAL.to_owned()),
        );
        let missing = || {
            let problem =
                Problem::warning(Kind::PackLacksLayout, "there is no frame pack `{pack}`")
                    .with("pack", &id);
            let problem = problem
                .hint("install it with `overhand add frames`")
                .suggest(&id, packs.iter().map(|pack| &*pack.id));
            layers
                .get(&["frame", "pack"])
                .map_or(problem.clone(), |json| problem.at(json.place.clone()))
        };
        let found = packs.iter().find(|pack| pack.id == id);
        self.warnings.extend(found.is_none().then(missing));
        found
            .or(packs.iter().find(|pack| pack.id == USUAL))
            .ok_or_else(|| missing().into_error())
    }

    /// A variant that came with another pack, from a layer further down, is no fault.
    fn variant(&mut self, layers: &Layers<'_>, pack: &Pack) -> Result<Option<String>> {
        let wanted = layers.text(&["frame", "variant"])?;
        let is_foreign = |name: &String| {
            self.context
                .packs
                .iter()
                .any(|other| other.variants.contains(name))
        };
        if let Some((name, json)) = wanted
            .as_ref()
            .filter(|name| !is_foreign(name))
            .zip(layers.get(&["frame", "variant"]))
        {
            let problem = Problem::warning(
                Kind::BadValue,
                "the frame pack `{pack}` has no variant `{variant}`",
            )
            .with("pack", &pack.id);
            self.warnings.push(
                problem
                    .with("variant", name)
                    .among(name, pack.variants.iter().map(String::as_str))
                    .at(json.place.clone()),
            );
        }
        Ok(wanted
            .filter(|variant| pack.variants.contains(variant))
            .or(pack.variants.first().cloned()))
    }

    fn picture(&mut self, index: usize, style: &str, layout: &str) -> Option<Look> {
        let size = if layout::is_oversized(layout) {
            OVERSIZED
        } else {
            CARD
        };
        if style != ORIGINAL {
            return Some(Look::Picture {
                file: self.given(index)?.get("image")?.into(),
                size,
                is_scan: false,
            });
        }
        let scan = (self.context.image)(self.card, index, ImageKind::Scan);
        self.warnings
            .extend(scan.is_none().then(|| lacks_scan(self.card)));
        Some(Look::Picture {
            file: text(scan?),
            size,
            is_scan: true,
        })
    }

    /// The values of a side, or of one half of it.
    fn face(&mut self, index: usize, layout: &str, words: &Words, pack: &Pack) -> Result<Values> {
        let (face, layers, writer) = (
            &self.card.faces[index],
            self.layers(index),
            Writer { pack: &pack.id },
        );
        let scheme = colors::scheme(face, layers.get(&["frame", "color"]), pack)?;
        let crown = layers
            .get(&["frame", "crown"])
            .filter(|json| json.string() != Ok("auto"))
            .map(Json::boolean)
            .transpose()?;
        let frame = map([
            ("kind", text(scheme.kind)),
            ("body", list(scheme.body.map(text))),
            ("lines", list(scheme.lines.map(text))),
            ("bars", text(scheme.bars)),
            ("box", list(scheme.tints.map(text))),
            (
                "crown",
                flag(crown.unwrap_or(face.is("Legendary") && !face.is("Planeswalker"))),
            ),
            (
                "rules_box",
                text(
                    layers
                        .word(&["frame", "rules_box"], RULES_BOXES, false)?
                        .unwrap_or("auto"),
                ),
            ),
        ]);
        let is_subtitle = layers.word(&["original_name"], PLACEMENTS, true)? == Some("subtitle");
        let indicator = colors::among(|letter, _| face.color_indicator.contains(letter));
        let plain = |words: &str| text(writer.plain(words));
        Ok(vec![
            ("title", plain(&words.name)),
            (
                "subtitle",
                plain(
                    words
                        .original
                        .as_deref()
                        .filter(|_| is_subtitle)
                        .unwrap_or_default(),
                ),
            ),
            ("mana", plain(&face.mana_cost)),
            ("type_line", plain(&words.type_line)),
            ("rules", text(writer.rules(&words.rules, &words.upright()))),
            ("flavor", text(writer.flavor(&words.flavor))),
            ("is_flavor_own", flag(words.is_flavor_own)),
            ("stats", plain(&face.stats())),
            ("loyalty", plain(&face.loyalty)),
            ("defense", plain(&face.defense)),
            (
                "indicator",
                list(
                    indicator
                        .into_iter()
                        .filter_map(|key| pack.color(key))
                        .map(text),
                ),
            ),
            ("art", self.art(index, layout, words)),
            ("frame", frame),
        ])
    }

    fn art(&mut self, index: usize, layout: &str, words: &Words) -> Datum {
        let (face, count) = (&self.card.faces[index], self.card.faces.len() as f64);
        let given = |key: &str| {
            self.given(index)
                .and_then(|face| face.get("art")?.get(key))
                .map(Datum::from)
        };
        let is_from_scan = given("source").is_some_and(|source| source.text() == "scan");
        // Scryfall has one picture of all that is on one side.
        let on_side = if ["split", "room", "aftermath", "flip", "adventure"].contains(&layout) {
            0
        } else {
            index
        };
        let theirs = || {
            (self.context.image)(
                self.card,
                on_side,
                if is_from_scan {
                    ImageKind::Scan
                } else {
                    ImageKind::Art
                },
            )
            .map(text)
        };
        let usual_crop = match layout {
            _ if given("image").is_some() => None,
            _ if is_from_scan => Some(ART_IN_SCAN),
            "split" => Some([index as f64 / count, 0.0, 1.0 / count, 1.0]),
            "aftermath" => Some(if index == 0 {
                [0.0, 0.0, 0.6, 1.0]
            } else {
                [0.6, 0.0, 0.4, 1.0]
            }),
            _ => None,
        };
        let image = given("image").or_else(theirs);
        let lacking = (image.is_none() && is_from_scan).then(|| lacks_scan(self.card));
        let art = map([
            ("image", image.unwrap_or_default()),
            (
                "crop",
                given("crop")
                    .or(usual_crop.map(|crop| list(crop.map(number))))
                    .unwrap_or_default(),
            ),
            ("focus", given("focus").unwrap_or_default()),
            ("zoom", given("zoom").unwrap_or_default()),
            ("seed", text(&face.name)),
            ("about", list([&*words.name, &face.name, &face.type_line])),
        ]);
        self.warnings.extend(lacking);
        art
    }

    fn other_side(&self, index: usize, words: &[Words], writer: Writer<'_>) -> Values {
        if words.len() != 2 || !["transform", "modal_dfc", "battle"].contains(&&*self.card.layout) {
            return Vec::new();
        }
        let (face, words) = (&self.card.faces[1 - index], &words[1 - index]);
        let kind = [
            "Land",
            "Creature",
            "Planeswalker",
            "Artifact",
            "Enchantment",
            "Instant",
            "Sorcery",
        ]
        .into_iter()
        .find(|kind| face.is(kind));
        let kind = kind.map_or("", |kind| {
            crate::language::word(kind, self.context.language)
        });
        let other = [
            ("title", &*words.name),
            ("mana", &face.mana_cost),
            ("kind", kind),
            ("stats", &face.stats()),
        ];
        let other = map(other.map(|(key, words)| (key, text(writer.plain(words)))));
        vec![
            ("side", text(["front", "back"][index])),
            ("is_modal", flag(self.card.layout == "modal_dfc")),
            ("other", other),
        ]
    }
}

fn lacks_scan(card: &Snapshot) -> Problem {
    if card.images().all(|(_, kind, _)| kind != ImageKind::Scan) {
        let problem = Problem::warning(
            Kind::MissingImage,
            "Scryfall has no scan of this printing of `{name}`",
        );
        return problem
            .with("name", &card.name)
            .hint("choose another printing");
    }
    let problem = Problem::warning(Kind::MissingImage, "the scan of `{name}` is not at hand")
        .with("name", &card.name);
    problem.hint("run `overhand fetch` when you are online")
}

fn emblem(layers: &Layers<'_>) -> Result<Datum> {
    let given = layers
        .get(&["emblem"])
        .map(|json| json.string().map(|_| Datum::from(json)))
        .transpose()?;
    let given = given.unwrap_or_else(|| text(USUAL_EMBLEM));
    let is_file = given.text().contains(['.', '/', '\\']);
    Ok(map([
        (if is_file { "image" } else { "icon" }, given),
        (if is_file { "icon" } else { "image" }, Datum::default()),
    ]))
}
