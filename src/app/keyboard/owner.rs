//! Decides who has the keyboard.
//!
//! A field keeps it until the user plainly leaves: by Escape, by Tab, for another field, by a click
//! in the picture or on an object, or for another scene. If a field loses it in any other way, the
//! user may well go on typing, so letters do nothing until the next click or Escape.

use bevy::prelude::*;
use bevy_egui::egui::{self, Event, Key, Order, SurrenderFocusOn, TextEdit};

use crate::app::{
    check,
    command::Command,
    frame::{EditEnded, Input, SceneReplaced},
    host::{Host, Place},
    pointer::Pointer,
    view::Viewer,
    widgets::{ExpectTyping, Focus, LeaveField, Owner, drawn},
};

pub fn plugin(app: &mut App) {
    app.add_observer(leave)
        .add_observer(present)
        .add_observer(expect_typing)
        .add_observer(|_: On<SceneReplaced>, mut commands: Commands| commands.trigger(LeaveField))
        .add_observer(|_: On<EditEnded>, mut focus: ResMut<Focus>| focus.is_mid_edit = false);
}

fn release(ctx: &egui::Context, focus: &mut Focus) {
    if matches!(focus.owner, Owner::Field(_)) {
        ctx.memory_mut(egui::Memory::stop_text_input);
    }
    (focus.owner, focus.is_mid_edit) = (Owner::Picture, false);
}

fn leave(
    _: On<LeaveField>,
    input: Option<Res<Input>>,
    (viewer, place): (Res<Viewer>, Res<Place>),
    mut focus: ResMut<Focus>,
) {
    // Whoever looks round a question's picture is still answering it, and an r would reveal it.
    let is_answering = focus.owner == Owner::Field(check::field_id()) && !viewer.answers;
    if let Some(input) = input.filter(|_| !is_answering || place.is_touched) {
        release(&input.ctx, &mut focus);
    }
}

fn expect_typing(_: On<ExpectTyping>, mut focus: ResMut<Focus>) {
    if focus.owner == Owner::Picture {
        focus.owner = Owner::Nobody { field: None, until: f64::INFINITY };
    }
}

/// A presenter's keys turn the pages.
fn present(command: On<Command>, input: Res<Input>, mut focus: ResMut<Focus>) {
    if matches!(*command, Command::TogglePresenting) {
        release(&input.ctx, &mut focus);
    }
}

/// Runs once the panels are drawn.
pub fn settle(
    input: Res<Input>,
    host: Res<Host>,
    mut focus: ResMut<Focus>,
    mut pointer: ResMut<Pointer>,
) {
    let (ctx, before) = (&input.ctx, focus.owner);
    drop_stale_focus(ctx);
    let is_click = |event: &Event| matches!(event, Event::PointerButton { pressed: true, .. });
    let clicked = input.events.iter().any(is_click);
    let [escaped, tabbed, entered] = [Key::Escape, Key::Tab, Key::Enter].map(|key| input.has(key));
    let focused = ctx.memory(|memory| memory.focused());
    let lost = |field| Owner::Nobody { field, until: f64::INFINITY };
    focus.owner = match (focused.filter(|_| ctx.text_edit_focused()), before) {
        (Some(field), _) => Owner::Field(field),
        // With a menu or a dialog open, Escape and clicks are for that.
        _ if escaped && !input.blocked => Owner::Picture,
        (_, Owner::Field(_)) if tabbed || focused.is_some() => lost(None),
        (_, Owner::Field(field)) if was_in_dialog(ctx, field) => Owner::Picture,
        (_, Owner::Field(field)) => lost(Some(field)),
        (_, Owner::Nobody { until, .. }) if clicked && !input.blocked || input.time > until => {
            Owner::Picture
        }
        _ => before,
    };
    if let (Owner::Nobody { field: Some(field), .. }, None) = (focus.owner, focused)
        && can_take_focus(ctx, field)
    {
        ctx.memory_mut(|memory| memory.request_focus(field));
        focus.owner = Owner::Field(field);
    }
    focus.on_widget = ctx.memory(|memory| memory.focused().is_some());
    if focus.is_mid_edit && (clicked || entered || focus.owner != before) {
        focus.is_mid_edit = false;
        ctx.request_repaint();
    }
    let Owner::Field(field) = focus.owner else {
        return ctx.options_mut(|options| options.input_options.surrender_focus_on = default());
    };
    // The file chooser is another crate's, and expects egui's own rule.
    let rule = if host.is_choosing() { default() } else { SurrenderFocusOn::Never };
    ctx.options_mut(|options| options.input_options.surrender_focus_on = rule);
    if focus.owner != before {
        pointer.picked = None;
    }
    // A field's own undo reaches back only through one spell of typing. It may show other text next.
    if let Some(mut state) = TextEdit::load_state(ctx, field).filter(|_| !focus.is_mid_edit) {
        state.clear_undoer();
        state.store(ctx, field);
    }
}

fn can_take_focus(ctx: &egui::Context, field: egui::Id) -> bool {
    drawn(ctx, field).is_some_and(|field| {
        field.enabled && ctx.memory(|memory| memory.allows_interaction(field.layer_id))
    })
}

fn was_in_dialog(ctx: &egui::Context, field: egui::Id) -> bool {
    ctx.read_response(field).is_some_and(|field| field.layer_id.order != Order::Background)
}

/// egui leaves the focus on a widget that has just gone, and AccessKit panics if it is told so.
fn drop_stale_focus(ctx: &egui::Context) {
    let Some(id) = ctx.memory(|memory| memory.focused()) else { return };
    let is_unknown = ctx.viewport(|viewport| {
        let tree = viewport.this_pass.accesskit_state.as_ref();
        tree.is_some_and(|tree| !tree.nodes.contains_key(&id))
    });
    if is_unknown || drawn(ctx, id).is_none() {
        ctx.memory_mut(|memory| memory.surrender_focus(id));
    }
}
