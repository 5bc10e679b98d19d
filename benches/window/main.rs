//! The real window beside `examples/stock_baseline.rs`: pointer to pixel, idle CPU, memory and launch.

#[cfg(target_os = "linux")]
#[path = "../../tests/planelab/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[path = "../scenes.rs"]
mod scenes;

fn main() {
    #[cfg(target_os = "linux")]
    measure::report();
    #[cfg(not(target_os = "linux"))]
    println!("skipped: this benchmark needs Linux");
}
