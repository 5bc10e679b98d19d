//! Fonts, spacing and the two themes.

use bevy_egui::egui::{
    self, FontData, FontDefinitions, FontFamily, FontId, Id, Stroke, TextStyle, vec2,
};

use super::colour;
use crate::{
    style::palette::{Role, Theme},
    style::{fonts, typeset},
};

pub fn semibold() -> FontFamily {
    FontFamily::Name("semibold".into())
}

/// The size of ordinary text.
pub const BODY_SIZE: f32 = 13.5;

/// How tall a control is for a finger, and how far outside one a touch still counts.
const FINGER_HEIGHT: f32 = 36.0;
const FINGER_REACH: f32 = 10.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Wanted {
    pub theme: Theme,
    pub animation: bool,
    pub zoom: f32,
    pub is_for_fingers: bool,
    pub is_apple: bool,
}

pub fn is_for_fingers(style: &egui::Style) -> bool {
    style.interaction.interact_radius == FINGER_REACH
}

/// False on the very first pass, before the fonts are in.
pub fn prepare(ctx: &egui::Context, wanted: Wanted) -> bool {
    let key = Id::new("applied style");
    let applied: Option<Wanted> = ctx.data(|data| data.get_temp(key));
    if applied != Some(wanted) {
        ctx.data_mut(|data| data.insert_temp(key, wanted));
        let Wanted { theme, zoom, .. } = wanted;
        ctx.set_theme(if theme == Theme::Dark { egui::Theme::Dark } else { egui::Theme::Light });
        ctx.global_style_mut(|style| restyle(style, wanted));
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        ctx.set_zoom_factor(zoom);
        if wanted.is_apple {
            ctx.set_os(egui::os::OperatingSystem::Mac);
        }
        ctx.request_repaint();
    }
    let (key, borrowed) = (Id::new("borrowed fonts"), fonts::borrowed());
    if ctx.data(|data| data.get_temp(key)) != Some(borrowed.len()) {
        ctx.data_mut(|data| data.insert_temp(key, borrowed.len()));
        ctx.set_fonts(definitions(&borrowed));
    }
    applied.is_some()
}

/// Finds a font on the system for any character that this pass drew and ours lack.
pub fn borrow_missing_fonts(ctx: &egui::Context) {
    let mut strange = Vec::new();
    let layers: Vec<_> = ctx.memory(|memory| memory.layer_ids().collect());
    ctx.graphics(|graphics| {
        let lists = layers
            .into_iter()
            .chain([egui::LayerId::background()])
            .filter_map(|layer| graphics.get(layer));
        for clipped in lists.flat_map(|list| list.all_entries()) {
            if let egui::Shape::Text(text) = &clipped.shape {
                // Below this lie Latin, Greek and Cyrillic, which we have.
                strange.extend(
                    text.galley.text().chars().filter(|c| *c >= '\u{530}' && c.is_alphabetic()),
                );
            }
        }
    });
    strange.sort_unstable();
    strange.dedup();
    strange.retain(|c| !ctx.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), *c)));
    let before = fonts::borrowed().len();
    strange.into_iter().filter_map(fonts::with).for_each(drop);
    if fonts::borrowed().len() > before {
        ctx.request_repaint();
    }
}

#[cfg(not(target_family = "wasm"))]
fn egui_fonts() -> FontDefinitions {
    FontDefinitions::default()
}

/// Only those that the lab's own text needs, since each is downloaded.
#[cfg(target_family = "wasm")]
fn egui_fonts() -> FontDefinitions {
    use epaint_default_fonts::{EMOJI_ICON, HACK_REGULAR};
    let mut fonts = FontDefinitions::empty();
    for (family, name, bytes) in [
        (FontFamily::Monospace, "code", HACK_REGULAR),
        (FontFamily::Proportional, "icons", EMOJI_ICON),
    ] {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
        fonts.families.insert(family, vec![name.into()]);
    }
    fonts
}

fn definitions(borrowed: &[fonts::Font]) -> FontDefinitions {
    let mut fonts = egui_fonts();
    let mut add = |name: &str, bytes: &'static [u8]| {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into())
    };
    add("regular", include_bytes!("../../../assets/fonts/OpenSans-Regular.ttf"));
    add("semibold", include_bytes!("../../../assets/fonts/OpenSans-Semibold.ttf"));
    add("symbols", fonts::SYMBOLS.bytes);
    let accented = |font: ratex_font::FontId| format!("{font} accented");
    for font in typeset::FONTS {
        add(font.as_str(), typeset::font_bytes(font));
    }
    for font in typeset::TEXT_FONTS {
        add(&accented(font), typeset::accented(font).bytes);
    }

    let mut fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for (number, font) in borrowed.iter().enumerate() {
        let (name, data) = (
            format!("borrowed {number}"),
            FontData { index: font.index, ..FontData::from_static(font.bytes) },
        );
        fonts.font_data.insert(name.clone(), data.into());
        fallbacks.push(name);
    }
    let family = |first: &str| [vec![first.into(), "symbols".into()], fallbacks.clone()].concat();
    fonts
        .families
        .extend([(FontFamily::Proportional, family("regular")), (semibold(), family("semibold"))]);
    fonts.families.extend(
        typeset::FONTS.map(|font| (FontFamily::Name(font.as_str().into()), family(font.as_str()))),
    );
    for font in typeset::TEXT_FONTS {
        fonts
            .families
            .entry(FontFamily::Name(font.as_str().into()))
            .or_default()
            .insert(1, accented(font));
    }
    fonts.families.entry(FontFamily::Monospace).or_default().push("symbols".into());
    fonts
}

/// The sizes of text, times `scale`.
pub fn size_text(style: &mut egui::Style, scale: f32) {
    let sizes =
        [(TextStyle::Small, 12.0), (TextStyle::Body, BODY_SIZE), (TextStyle::Button, BODY_SIZE)];
    style.text_styles.extend(sizes.map(|(name, size)| (name, FontId::proportional(size * scale))));
    style.text_styles.insert(TextStyle::Heading, FontId::new(15.0 * scale, semibold()));
    style.text_styles.insert(TextStyle::Monospace, FontId::monospace(11.5 * scale));
    style.spacing.interact_size = vec2(24.0, 22.0) * scale;
    style.spacing.button_padding = vec2(8.0, 2.0) * scale;
    style.spacing.slider_width = 120.0 * scale;
    if is_for_fingers(style) {
        style.spacing.interact_size =
            style.spacing.interact_size.max(egui::Vec2::splat(FINGER_HEIGHT));
        style.spacing.button_padding.x = 12.0 * scale;
    }
}

fn restyle(style: &mut egui::Style, Wanted { theme, animation, is_for_fingers, .. }: Wanted) {
    (style.interaction.interact_radius, style.spacing.icon_width, style.spacing.icon_width_inner) =
        if is_for_fingers { (FINGER_REACH, 20.0, 11.0) } else { (5.0, 14.0, 8.0) };
    size_text(style, 1.0);
    style.spacing.item_spacing = vec2(6.0, 5.0);
    style.spacing.scroll = egui::style::ScrollStyle {
        foreground_color: false,
        dormant_handle_opacity: 1.0,
        dormant_background_opacity: 0.0,
        // egui panics at a press on a bar that is shorter than this.
        handle_min_length: 0.0,
        ..egui::style::ScrollStyle::thin()
    };
    style.animation_time = if animation { 0.1 } else { 0.0 };
    if !animation {
        style.scroll_animation = egui::style::ScrollAnimation::none();
    }
    style.interaction.selectable_labels = false;

    let [ink, paper, accent] =
        [Role::Ink, Role::Background, Role::Plane].map(|role| colour(theme, role));
    let shade = |share: f32| paper.lerp_to_gamma(ink, share);
    let visuals = &mut style.visuals;
    // A blinking cursor would keep the program awake.
    visuals.text_cursor.blink = false;
    // Panels show the window's own background, which spares a software renderer half the screen.
    visuals.panel_fill = egui::Color32::TRANSPARENT;
    visuals.window_fill = paper;
    visuals.window_stroke = Stroke::new(1.0, shade(0.22));
    (visuals.extreme_bg_color, visuals.faint_bg_color) = (paper, shade(0.04));
    visuals.text_edit_bg_color = Some(shade(0.07));
    visuals.weak_text_color = Some(colour(theme, Role::Muted));
    visuals.selection.bg_fill = paper.lerp_to_gamma(accent, 0.25);
    visuals.selection.stroke = Stroke::new(1.5, accent.lerp_to_gamma(ink, 0.5));

    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, 0.0, Stroke::new(1.0, shade(0.14))),
        (&mut widgets.inactive, 0.07, Stroke::NONE),
        (&mut widgets.hovered, 0.12, Stroke::new(1.0, shade(0.35))),
        (&mut widgets.open, 0.12, Stroke::NONE),
        // This one also marks the keyboard's focus.
        (&mut widgets.active, 0.16, Stroke::new(2.0, accent)),
    ] {
        (widget.weak_bg_fill, widget.bg_fill, widget.bg_stroke) =
            (shade(fill), shade(2.0 * fill), outline);
        (widget.fg_stroke.color, widget.corner_radius, widget.expansion) = (ink, 4.into(), 0.0);
    }
}
