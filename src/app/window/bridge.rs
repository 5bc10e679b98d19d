//! Runs the frame inside egui, and fills the gaps in what `bevy_egui` passes on.

use bevy::{
    a11y::AccessibilityRequested,
    asset::AssetEventSystems,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiFullOutput, EguiGlobalSettings, EguiInput,
    EguiPostUpdateSet, PrimaryEguiContext,
    egui::{self, Event, Key, Modifiers, MouseWheelUnit},
};

use super::paint::Painting;

/// One frame of the lab.
#[derive(Resource)]
pub struct Frame(pub fn(&mut World, &mut egui::Ui));

/// The platform adds its keys to egui's input.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Typing;

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    // Otherwise the renderer may hear of new glyphs a frame after it is to draw them.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(PreStartup, spawn_camera).add_systems(
        Update,
        (complete_input.before(Typing), run_frame.after(Typing).before(Painting)),
    );
}

/// The figure is projected in f64 before Bevy sees it, so the camera is a flat one.
fn spawn_camera(mut commands: Commands) {
    let mut settings = EguiContextSettings { run_manually: true, ..default() };
    // It gives keys the modifiers of the frame's end, so a quick Ctrl+V would be a plain V.
    settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    let mut context = EguiContext::default();
    // egui's ready-made discs are scaled pictures, and our shader does not filter pictures.
    context.get_mut().tessellation_options_mut(|options| options.prerasterized_discs = false);
    commands.spawn((
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        PrimaryEguiContext,
        context,
        settings,
    ));
}

fn complete_input(
    context: Single<(&mut EguiContext, &mut EguiInput)>,
    mut window_events: MessageReader<WindowEvent>,
    buttons: Res<ButtonInput<MouseButton>>,
    time: Res<Time<Real>>,
) {
    let (mut context, mut input) = context.into_inner();
    // Bevy's time is when the last frame ended, so after a rest a tap would pass for a long press.
    input.time = Some(time.startup().elapsed().as_secs_f64());
    // It is sent every frame, which would keep the program awake.
    let known = context.get_mut().input(|input| input.modifiers);
    input.events.retain(|event| *event != Event::ModifiersChanged(known));

    // A touchpad's scrolling comes in the screen's pixels.
    let pixels_per_point = context.get_mut().pixels_per_point();
    for event in &mut input.events {
        if let Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } = event {
            *delta /= pixels_per_point;
        }
    }
    let has_left = window_events.read().filter(|event| matches!(event, WindowEvent::CursorLeft(_)));
    if has_left.last().is_some() && buttons.get_pressed().len() == 0 {
        input.events.push(Event::PointerGone);
    }
}

fn run_frame(
    world: &mut World,
    contexts: &mut QueryState<(&mut EguiContext, &mut EguiInput, &mut EguiFullOutput)>,
) -> Result {
    let frame = world.resource::<Frame>().0;
    let (mut context, mut input, _) = contexts.single_mut(world)?;
    let (ctx, input) = (context.get_mut().clone(), input.take());
    // Describing every widget is a good part of a frame, so it waits until a screen reader asks.
    match world.resource::<AccessibilityRequested>().get() {
        true => ctx.enable_accesskit(),
        false => ctx.disable_accesskit(),
    }
    let output = ctx.run_ui(input, |ui| frame(world, ui));
    **contexts.single_mut(world)?.2 = Some(output);
    Ok(())
}

/// The key that a press stands for. A layout with no Latin letters still has its shortcuts, by the
/// keys' places, but a typed sign such as `(` is not the digit that shares its key.
pub fn meant_key(
    named: Option<Key>,
    text: &str,
    place: Option<Key>,
    modifiers: Modifiers,
) -> Option<Key> {
    let is_sign = text.parse().is_ok_and(|typed: char| typed.is_ascii_punctuation());
    named.or(place.filter(|_| !is_sign || modifiers.command))
}
