//! The fonts in the binary. None is parsed until it is used.

/// One face in the binary.
pub struct Bundled {
    pub family: &'static str,
    pub weight: u16,
    pub italic: bool,
    pub data: &'static [u8],
}

macro_rules! fonts {
    ($($family:literal in $folder:literal: $($weight:literal $italic:literal $file:literal),+;)+) => {
        &[$($(Bundled {
            family: $family,
            weight: $weight,
            italic: $italic,
            data: include_bytes!(concat!("../../../../assets/fonts/", $folder, "/", $file, ".ttf")),
        }),+),+]
    };
}

/// The faces, in the order in which they stand in for a missing character. Each is written as its
/// weight, whether it is italic, and its file.
pub static FONTS: &[Bundled] = fonts! {
    "Inter" in "inter":
        400 false "400Regular", 400 true "400Regular_Italic", 600 false "600SemiBold",
        700 false "700Bold", 700 true "700Bold_Italic";
    "Alegreya" in "alegreya":
        400 false "400Regular", 400 true "400Regular_Italic",
        700 false "700Bold", 700 true "700Bold_Italic", 800 false "800ExtraBold";
    "JetBrains Mono" in "jetbrains-mono": 400 false "400Regular", 400 true "400Regular_Italic", 700 false "700Bold";
    "Noto Sans Hebrew" in "noto-sans-hebrew": 400 false "400Regular", 700 false "700Bold";
    "Noto Sans Arabic" in "noto-sans-arabic": 400 false "400Regular", 700 false "700Bold";
    "Noto Sans Symbols" in "noto-sans-symbols": 400 false "400Regular";
    "Noto Sans Symbols 2" in "noto-sans-symbols-2": 400 false "400Regular";
    "Noto Color Emoji" in "noto-color-emoji": 400 false "400Regular";
    "Cinzel" in "cinzel": 700 false "700Bold";
    "Exo 2" in "exo-2": 500 false "500Medium", 700 false "700Bold", 800 true "800ExtraBold_Italic";
    "Jost" in "jost": 400 false "400Regular", 400 true "400Regular_Italic", 600 false "600SemiBold";
    "Bitter" in "bitter": 400 false "400Regular", 400 true "400Regular_Italic", 700 false "700Bold";
    "Rubik" in "rubik": 500 false "500Medium", 500 true "500Medium_Italic", 800 false "800ExtraBold";
};

/// The names that always exist, and the families that they stand for.
pub const GENERIC: [(&str, &str); 3] = [
    ("sans", SANS),
    ("serif", "Alegreya"),
    ("mono", "JetBrains Mono"),
];

/// The family that is used when no other is found.
pub const SANS: &str = "Inter";
/// The family that draws emoji in colour.
pub const EMOJI: &str = "Noto Color Emoji";
