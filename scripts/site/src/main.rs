//! Usage: planelab-site PROGRAM.wasm FOLDER, from the project's root. `scripts/web` runs it.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::Write,
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{Compression, write::GzEncoder};
use libdeflater::{CompressionLvl, Compressor};
use wasm_bindgen_cli_support::Bindgen;

/// Each comes after those that it imports.
const SCRIPTS: [&str; 8] =
    ["parts", "storage", "keys", "address", "files", "screen", "transcript", "page"];
const MOST_GZIPPED_BYTES: usize = 9_000_000;

fn main() -> Result<()> {
    let [_, wasm, folder] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("give the program and a folder");
    };
    let mut bound = Bindgen::new()
        .input_path(wasm)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let program = packed(&bound.wasm_mut().emit_wasm())?;
    // A new name for each build keeps a cached program from meeting another build's page. Its
    // ending keeps servers from unpacking it on the way.
    let mut hasher = DefaultHasher::new();
    program.hash(&mut hasher);
    let file = format!("planelab-{:08x}.bin", hasher.finish() as u32);

    let mut page = read("assets/web/index.html")?;
    for (hole, text) in [
        ("{{icon}}", STANDARD.encode(fs::read("assets/icon.png")?)),
        ("{{licences}}", licences()?),
        ("{{file}}", file.clone()),
        ("{{bytes}}", program.len().to_string()),
        ("{{bindings}}", bound.js().into()),
        ("{{script}}", script()?),
    ] {
        ensure!(!text.contains("</script"), "the text for {hole} would end its script");
        page = page.replace(hole, &text);
    }
    let whole = page.replace("{{program}}", &STANDARD.encode(&program));
    let size = gzip(whole.as_bytes())?.len();
    println!(
        "planelab.html is {:.2} MB, or {:.2} MB gzipped",
        whole.len() as f64 / 1e6,
        size as f64 / 1e6
    );
    ensure!(size <= MOST_GZIPPED_BYTES, "that is over the limit of 9 MB");

    let folder = Path::new(folder);
    fs::create_dir_all(folder)?;
    fs::write(folder.join(file), program)?;
    fs::write(folder.join("index.html"), page.replace("{{program}}", ""))?;
    Ok(fs::write(folder.join("planelab.html"), whole)?)
}

fn read(path: impl AsRef<Path>) -> Result<String> {
    fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.as_ref().display()))
}

/// Gzip too, but a few per cent smaller than a server would make it.
fn packed(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed)?;
    packed.truncate(length);
    Ok(packed)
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

/// The lab's own and its fonts', which must travel with every copy.
fn licences() -> Result<String> {
    let mut paths = vec!["LICENSE".into()];
    paths.extend(fs::read_dir("assets/fonts")?.flatten().map(|entry| entry.path()));
    paths.retain(|path| path.to_string_lossy().contains("LICENSE"));
    paths.sort();
    paths.iter().map(|path| Ok(format!("== {} ==\n\n{}\n", path.display(), read(path)?))).collect()
}
