//! The type that each kind of text is set in.

use overhand_paint::Color;
use overhand_paint::text::{Align, Style, Wrap};

use super::{LIGHT_GOLD, Look, Theme};

/// What a text is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Title,
    Subtitle,
    /// A heading of level 1, 2 or 3.
    Heading(usize),
    Body,
    /// A list's bullet or number.
    Marker,
    Caption,
    /// The name of a component.
    Label,
    Code,
    TableHead,
    Cell,
    /// A top heading in the table of contents.
    Entry,
    RunningTitle,
    PageNumber,
}

/// How a text is set.
pub(crate) struct Type {
    pub style: Style,
    /// Its size, as a multiple of the body text's.
    pub scale: f64,
    pub line_height: f64,
    pub color: Color,
    pub wrap: Wrap,
    pub is_upper_case: bool,
}

impl Type {
    fn sized(self, scale: f64, line_height: f64) -> Self {
        Self {
            scale,
            line_height,
            ..self
        }
    }

    fn colored(self, color: Color) -> Self {
        Self { color, ..self }
    }

    fn bold(mut self) -> Self {
        self.style.weight = 700;
        self
    }
}

impl Look {
    pub(crate) fn type_of(&self, role: Role, language: &str) -> Type {
        let body = self.body_type(language);
        match role {
            Role::Title => self.title_type(language).colored(self.title_color()),
            Role::Subtitle => Type {
                wrap: Wrap::Balance,
                ..body
            }
            .sized(1.0, 1.3)
            .colored(self.subtitle_color()),
            Role::Heading(1) => self.top_heading_type(language),
            Role::Heading(2) => {
                let scale = if self.theme == Theme::Standard {
                    1.45
                } else {
                    1.22
                };
                self.display_type(language)
                    .sized(scale, 1.25)
                    .colored(self.accent())
            }
            Role::Heading(_) | Role::Entry => body.bold(),
            Role::Body => body,
            Role::Marker => body.bold().colored(self.accent()),
            Role::Caption => {
                let mut caption = Type {
                    wrap: Wrap::Balance,
                    ..body
                };
                caption.style.italic = true;
                caption.sized(0.86, 1.3).colored(self.faint())
            }
            Role::Label => body.sized(0.92, 1.25).colored(self.faint()),
            Role::Code => {
                let mut code = Type {
                    wrap: Wrap::Greedy,
                    ..body
                };
                code.style.families = vec!["mono".to_owned()];
                code.style.features = vec![(*b"calt", 0)];
                code.sized(self.code_scale(), 1.45)
            }
            Role::TableHead => body
                .bold()
                .sized(0.9, 1.35)
                .colored(self.table_head_color()),
            Role::Cell => body.sized(0.94, 1.38),
            Role::RunningTitle => body.sized(0.78, 1.4).colored(self.faint()),
            Role::PageNumber => body.bold().sized(0.78, 1.4).colored(self.accent()),
        }
    }

    /// The size of code beside the body text.
    pub(crate) fn code_scale(&self) -> f64 {
        0.84 / self.body_scale
    }

    pub(crate) fn heading_align(&self, level: usize) -> Align {
        if self.theme == Theme::Fantasy && level == 1 {
            Align::Center
        } else {
            Align::Start
        }
    }

    fn body_type(&self, language: &str) -> Type {
        Type {
            style: Style {
                families: self.body.clone(),
                language: language.to_owned(),
                features: vec![(*b"lnum", 1)],
                icon_scale: 1.02 / self.body_scale,
                ..Style::default()
            },
            scale: 1.0,
            line_height: 1.42 / self.body_scale,
            color: self.ink,
            wrap: Wrap::Pretty,
            is_upper_case: false,
        }
    }

    fn display_type(&self, language: &str) -> Type {
        let mut display = self.body_type(language);
        display.style.families.clone_from(&self.display);
        display.style.icon_scale = 0.9;
        display.style.weight = match self.theme {
            Theme::Minimalist => 600,
            Theme::Party => 800,
            _ => 700,
        };
        display.wrap = Wrap::Balance;
        display
    }

    fn title_type(&self, language: &str) -> Type {
        let mut title = self.display_type(language).sized(1.0, 1.1);
        match self.theme {
            Theme::Standard => title.style.weight = 800,
            Theme::Minimalist => title.style.weight = 400,
            Theme::SciFi => {
                title.style.weight = 800;
                title.style.italic = true;
                title.is_upper_case = true;
            }
            _ => {}
        }
        title
    }

    fn top_heading_type(&self, language: &str) -> Type {
        let title = self.title_type(language);
        match self.theme {
            Theme::Standard => title.sized(2.15, 1.12).colored(self.dark()),
            Theme::Fantasy => title.sized(1.6, 1.2).colored(self.accent()),
            Theme::SciFi => title.sized(1.4, 1.25).colored(Color::WHITE),
            Theme::Minimalist => title.sized(2.1, 1.12),
            Theme::Party => title.sized(1.6, 1.22).colored(Color::WHITE),
            Theme::InkSaver => title.sized(1.7, 1.2),
        }
    }

    fn title_color(&self) -> Color {
        match self.theme {
            Theme::Fantasy => LIGHT_GOLD,
            Theme::Standard | Theme::SciFi | Theme::Party => Color::WHITE,
            Theme::Minimalist | Theme::InkSaver => self.ink,
        }
    }

    fn subtitle_color(&self) -> Color {
        match self.theme {
            Theme::Standard => LIGHT_GOLD,
            Theme::SciFi => self.neon(),
            _ => self.title_color(),
        }
    }

    fn table_head_color(&self) -> Color {
        match self.theme {
            Theme::Fantasy => LIGHT_GOLD,
            Theme::Standard | Theme::SciFi | Theme::Party => Color::WHITE,
            Theme::Minimalist | Theme::InkSaver => self.ink,
        }
    }
}
