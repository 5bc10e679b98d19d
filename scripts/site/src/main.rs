//! Usage: planelab-site PROGRAM.wasm UNPACKER.wasm FOLDER, from the project's root. `scripts/web` runs it.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::Write,
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{Compression, write::GzEncoder};
use lzma_rust2::{XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

/// Each comes after those that it imports.
const SCRIPTS: [&str; 8] =
    ["parts", "storage", "keys", "address", "files", "screen", "transcript", "page"];
const MOST_GZIPPED_BYTES: usize = 7_000_000;

fn main() -> Result<()> {
    let [_, program, unpacker, folder] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("give the program, its unpacker and a folder");
    };
    let ((program, bindings), (unpacker, unpacking)) = (bound(program)?, bound(unpacker)?);
    let program = xz(&program)?;
    // A new name for each build keeps a cached program from meeting another build's page. Its
    // ending keeps servers from unpacking it on the way.
    let mut hasher = DefaultHasher::new();
    program.hash(&mut hasher);
    let file = format!("planelab-{:08x}.bin", hasher.finish() as u32);

    let mut page = read("assets/web/index.html")?;
    for (hole, text) in [
        ("{{icon}}", STANDARD.encode(fs::read("assets/icon.png")?)),
        ("{{licences}}", read("assets/NOTICES.txt")?),
        ("{{file}}", file.clone()),
        ("{{bytes}}", program.len().to_string()),
        ("{{unpacker}}", STANDARD.encode(unpacker)),
        ("{{unpacking}}", unpacking),
        ("{{bindings}}", bindings),
        ("{{script}}", script()?),
    ] {
        let is_plain = !text.contains("</script") && !text.contains("<!--");
        ensure!(is_plain, "the text for {hole} would break out of its script");
        page = page.replace(hole, &text);
    }
    let whole = page.replace("{{program}}", &STANDARD.encode(&program));
    let size = gzip(whole.as_bytes())?.len();
    println!(
        "planelab.html is {:.2} MB, or {:.2} MB gzipped",
        whole.len() as f64 / 1e6,
        size as f64 / 1e6
    );
    ensure!(size <= MOST_GZIPPED_BYTES, "that is over the limit of 7 MB");

    let folder = Path::new(folder);
    fs::create_dir_all(folder)?;
    fs::write(folder.join(file), program)?;
    fs::write(folder.join("index.html"), page.replace("{{program}}", ""))?;
    Ok(fs::write(folder.join("planelab.html"), whole)?)
}

fn read(path: impl AsRef<Path>) -> Result<String> {
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.as_ref().display()))
}

/// A program, and the script that starts it.
fn bound(path: &str) -> Result<(Vec<u8>, String)> {
    let mut output = Bindgen::new()
        .input_path(path)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    Ok((output.wasm_mut().emit_wasm(), output.js().into()))
}

fn xz(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(8);
    // WebAssembly is not aligned to words, so a byte's neighbour says more than its position.
    (options.lzma_options.lc, options.lzma_options.pb) = (4, 0);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// The modules as one, since a page that is opened from a disk may not import any.
fn script() -> Result<String> {
    let modules = SCRIPTS.iter().map(|name| read(format!("assets/web/{name}.js")));
    let text = modules.collect::<Result<String>>()?;
    Ok(text.split_inclusive('\n').filter(|line| !line.starts_with("import ")).collect())
}
