//! The colours of text, as workbooks write them.

/// Red, green and blue.
pub(super) type Rgb = [u8; 3];

/// The colours that Excel numbers from 8, unless a workbook has its own.
const PALETTE: [u32; 56] = [
    0x000000, 0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFF00FF, 0x00FFFF, 0x800000,
    0x008000, 0x000080, 0x808000, 0x800080, 0x008080, 0xC0C0C0, 0x808080, 0x9999FF, 0x993366,
    0xFFFFCC, 0xCCFFFF, 0x660066, 0xFF8080, 0x0066CC, 0xCCCCFF, 0x000080, 0xFF00FF, 0xFFFF00,
    0x00FFFF, 0x800080, 0x800000, 0x008080, 0x0000FF, 0x00CCFF, 0xCCFFFF, 0xCCFFCC, 0xFFFF99,
    0x99CCFF, 0xFF99CC, 0xCC99FF, 0xFFCC99, 0x3366FF, 0x33CCCC, 0x99CC00, 0xFFCC00, 0xFF9900,
    0xFF6600, 0x666699, 0x969696, 0x003366, 0x339966, 0x003300, 0x333300, 0x993300, 0x993366,
    0x333399, 0x333333,
];

fn channels(number: u32) -> Rgb {
    let [_, red, green, blue] = number.to_be_bytes();
    [red, green, blue]
}

/// Reads `#rrggbb`, `rrggbb` or `aarrggbb`.
pub(super) fn from_hex(text: &str) -> Option<Rgb> {
    let number = u32::from_str_radix(text.trim_start_matches('#'), 16).ok()?;
    Some(channels(number))
}

/// The colour with this number in Excel's usual palette, whose first eight come twice.
pub(super) fn numbered(number: usize) -> Option<Rgb> {
    let position = number.checked_sub(8).unwrap_or(number);
    PALETTE.get(position).copied().map(channels)
}

/// The colour as emphasis. Black, white and grey only suit text to its cell, and are none.
pub(super) fn as_emphasis(color: Rgb) -> Option<Rgb> {
    const LEAST_SPREAD: u8 = 48;
    let [red, green, blue] = color;
    let spread = red.max(green).max(blue) - red.min(green).min(blue);
    if spread < LEAST_SPREAD {
        None
    } else {
        Some(color)
    }
}
