//! The mathematics of one frame of a drag: exact solve, figure, and typeset derivations.

mod scenes;

use divan::Bencher;
use planelab::internals::DraggedScene;

fn main() {
    divan::main();
}

/// Q is at a new height each time, so nothing that depends on it comes from a cache.
fn drag(bencher: Bencher, text: &str) {
    let (mut scene, mut height) = (DraggedScene::new(text), 200);
    bencher.bench_local(|| {
        height += 1;
        scene.frame(height)
    });
}

#[divan::bench(sample_count = 400)]
fn default_scene(bencher: Bencher) {
    drag(bencher, include_str!("../assets/scenes/first-look.toml"));
}

#[divan::bench(args = [6, 64], sample_count = 20)]
fn largest_scene(bencher: Bencher, vertices: usize) {
    drag(bencher, &scenes::largest(vertices));
}
