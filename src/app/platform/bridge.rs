//! Runs the frame inside egui, and fills the gaps in what `bevy_egui` passes on.

use bevy::{
    a11y::ActionRequest,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiFullOutput, EguiGlobalSettings, EguiInput,
    PrimaryEguiContext,
    egui::{Event, Modifiers},
    helpers::bevy_to_egui_physical_key,
};

use crate::app::{frame, paint::Painting};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.add_systems(PreStartup, spawn_camera)
        .add_systems(Update, (complete_input, run_frame).chain().before(Painting));
}

/// The figure is projected in f64 before Bevy sees it, so the camera is a flat one.
fn spawn_camera(mut commands: Commands) {
    let manual = EguiContextSettings { run_manually: true, ..default() };
    commands.spawn((
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
        PrimaryEguiContext,
        manual,
    ));
}

fn complete_input(
    context: Single<(&mut EguiContext, &mut EguiInput)>,
    mut window_events: MessageReader<WindowEvent>,
    mut actions: MessageReader<ActionRequest>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut held: Local<Modifiers>,
) {
    let (mut context, mut input) = context.into_inner();
    // It is sent every frame, which would keep the program awake.
    let known = context.get_mut().input(|input| input.modifiers);
    input.events.retain(|event| *event != Event::ModifiersChanged(known));
    input
        .events
        .extend(actions.read().map(|request| Event::AccessKitActionRequest(request.0.clone())));

    let mut searched = 0;
    for event in window_events.read() {
        match event {
            WindowEvent::CursorLeft(_) if buttons.get_pressed().len() == 0 => {
                input.events.push(Event::PointerGone)
            }
            WindowEvent::WindowFocused(focus) => {
                input.events.push(Event::WindowFocused(focus.focused))
            }
            WindowEvent::KeyboardFocusLost(_) => *held = Modifiers::NONE,
            WindowEvent::KeyboardInput(key) => {
                track_modifiers(key, &mut held);
                searched += stamp_modifiers(key, *held, &mut input.events[searched..]);
            }
            _ => {}
        }
    }
}

fn track_modifiers(key: &KeyboardInput, held: &mut Modifiers) {
    let down = key.state.is_pressed();
    match key.logical_key {
        Key::Shift => held.shift = down,
        Key::Control => held.ctrl = down,
        Key::Alt => held.alt = down,
        Key::Super | Key::Meta => held.mac_cmd = down && cfg!(target_os = "macos"),
        _ => {}
    }
    held.command = if cfg!(target_os = "macos") { held.mac_cmd } else { held.ctrl };
}

/// Keys arrive with the modifiers of the frame's end, so a quick Ctrl+S would be a plain S. This
/// gives a key the modifiers of its own moment, and says how many events it looked past.
fn stamp_modifiers(key: &KeyboardInput, held: Modifiers, events: &mut [Event]) -> usize {
    let physical = bevy_to_egui_physical_key(&key.key_code);
    for (index, event) in events.iter_mut().enumerate() {
        if let Event::Key { physical_key, pressed, modifiers, .. } = event
            && physical.is_some()
            && (*physical_key, *pressed) == (physical, key.state.is_pressed())
        {
            *modifiers = held;
            if let Some(Event::Text(letter)) = events[..index]
                .last_mut()
                .filter(|_| held.command && !held.alt && key.state.is_pressed())
            {
                letter.clear();
            }
            return index + 1;
        }
    }
    0
}

fn run_frame(
    world: &mut World,
    contexts: &mut QueryState<(&mut EguiContext, &mut EguiInput, &mut EguiFullOutput)>,
) -> Result {
    let (mut context, mut input, _) = contexts.single_mut(world)?;
    let (ctx, input) = (context.get_mut().clone(), input.take());
    let output = ctx.run_ui(input, |ui| frame::run(world, ui));
    **contexts.single_mut(world)?.2 = Some(output);
    Ok(())
}
