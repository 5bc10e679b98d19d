//! The real window beside its yardsticks in `examples/`: pointer to pixel, idle CPU, memory and launch.

#[cfg(target_os = "linux")]
#[path = "../../tests/planelab/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod report;
#[cfg(target_os = "linux")]
#[path = "../scenes.rs"]
mod scenes;

fn main() {
    #[cfg(target_os = "linux")]
    report::print();
    #[cfg(not(target_os = "linux"))]
    println!("skipped: this benchmark needs Linux");
}
